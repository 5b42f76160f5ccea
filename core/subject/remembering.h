#pragma once

#include "subject/subject.h"

namespace assay {

/// The subject, but it is not asked again about an input that it has answered, as long as 64 MB of answers last.
std::unique_ptr<Subject> remembering(std::unique_ptr<Subject> subject);

} // namespace assay

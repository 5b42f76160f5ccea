#pragma once

#include "runtime/endpoint.h"
#include "subject/subject.h"

#include <QWidget>

/// A TorchScript file, an FMU and a command are programs. Consent to run one is kept in the user's settings, for its
/// present content.
namespace assay {

bool mayRun(const SubjectSettings& subject);
void recordConsent(const SubjectSettings& subject);
/// Asks, unless it may already run.
bool obtainConsent(QWidget* parent, const SubjectSettings& subject);
/// The same before anything is sent to an endpoint, if there is one.
bool obtainConsentToSend(QWidget* parent, const EndpointSettings& endpoint);

} // namespace assay

#pragma once

#include "language/glossary.h"

#include <string_view>

namespace assay {

/// Reads a glossary's TOML, as docs/language.md describes it. `measures` are the names that a feature's `measure` may
/// have.
Glossary readGlossary(std::string_view text, const std::string& file, OutputNames outputs,
                      const std::vector<std::string>& measures, std::optional<System> system = {});

/// A feature of a change's severity: absent, slight, moderate or strong.
Feature changeFeature(const std::string& name, const std::string& change);

} // namespace assay

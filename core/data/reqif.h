#pragma once

#include "data/table.h"

#include <filesystem>

namespace assay {

/// The column that holds each ReqIF object's own identifier.
inline constexpr const char* reqifIdentifier = "IDENTIFIER";

/// A .reqif or .reqifz file as a table: a row for each object, in the order of its specifications, and a column for
/// each attribute. XHTML becomes plain text.
Table readReqif(const std::filesystem::path& file);

/// A ReqIF 1.2 document with an object for each row. The first column is the identifier, which must be an XML name.
/// "ReqIF.Text" is written as XHTML, as the tools expect, and the others as strings.
std::string reqifText(const Table& table, const std::string& title, const std::string& time);

} // namespace assay

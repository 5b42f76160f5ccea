#pragma once

#include "store/import.h"

#include <QWidget>

namespace assay {

/// Shows the first rows, and asks which columns hold the ids and the texts. Nothing, if the user cancels.
std::optional<Mapping> askForMapping(QWidget* parent, const Table& source);

} // namespace assay

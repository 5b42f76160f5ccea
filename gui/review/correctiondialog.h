#pragma once

#include "gui/shell/workspace.h"

#include <QWidget>

namespace assay {

/// Asks for the right class and terms of a test's data item, and saves them as one step that can be undone.
void correctLabels(QWidget* parent, Workspace& workspace, const Test& test);

/// Such as "hat: none", for each correction that the project has for the item.
QStringList correctionsOf(const DataItem& item, const Project& project);

} // namespace assay

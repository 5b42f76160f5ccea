#pragma once

#include "gui/shell/workspace.h"

#include <QWidget>

/// Each edit is checked, saved at once and put on the undo stack. One that fails is reported and changes nothing.
namespace assay {

/// An index past the last feature adds one, and no feature removes one.
void editFeature(Workspace& workspace, int index, const std::optional<Feature>& feature, const QString& title);
void renameTerm(Workspace& workspace, int feature, int term, const QString& name);
void askToRenameTerm(QWidget* parent, Workspace& workspace, int feature, int term);

} // namespace assay

#pragma once

#include "campaign/explanation.h"
#include "gui/shell/widgets.h"
#include "gui/shell/workspace.h"

namespace assay {

/// A region's sentence and counts, with buttons to see its tests and to make it a requirement.
QWidget* regionCard(Workspace& workspace, const Region& region, const Callback& showTests);

} // namespace assay

#pragma once

#include "campaign/verdict.h"

#include <QIcon>

namespace assay {

/// "light", "dark", or empty for the system's.
void applyTheme(const QString& name);

// Each suits the present theme. Blue and orange stay apart under all common kinds of colour blindness, and every
// colour comes with a shape or a word.
QColor goodColour();
QColor badColour();
QColor cautionColour();
QColor quietColour();
QColor colourOf(Verdict verdict);
QColor colourOf(Status status);
/// A hue for each feature, and a shade of it for each term.
QColor colourOf(const Glossary& glossary, int feature, int term);

/// One of resources/icons, in the colour of text unless another is given.
QIcon icon(const std::string& name, const QColor& colour = {});
QIcon iconOf(Verdict verdict);
QIcon iconOf(Severity severity);

} // namespace assay

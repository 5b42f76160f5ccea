#pragma once

#include <QString>

#include <functional>

class QCustomPlot;
class QWidget;

namespace assay {

/// Gives the background, the axes and the legend the present theme's colours.
void stylePlot(QCustomPlot& plot);
/// Asks for a PNG or a PDF file, which `save` writes. It is told whether that is a PDF, and returns whether it could.
void askToSavePlot(QWidget* parent, const std::function<bool(const QString& file, bool pdf)>& save);
void askToSavePlot(QCustomPlot& plot);

} // namespace assay

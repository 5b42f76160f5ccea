#pragma once

#include "base/diagnostic.h"

#include <cmath>
#include <optional>

namespace assay {

/// A plot, apart from how it is drawn. The window and the report draw the same ones.
struct Chart {
    enum class Tone { Good, Bad, Quiet, Strong };
    enum class Style { Dots, Rings, Line, Dashes, Steps, Shape };

    struct Series {
        Message name = Message(""); ///< For the legend, unless it is empty.
        Style style = Style::Line;
        Tone tone = Tone::Strong;
        std::vector<double> x;
        std::vector<double> y;
        /// Where each point leads: a position among the run's tests.
        std::vector<int> tests;

        void add(double atX, double atY)
        {
            x.push_back(atX);
            y.push_back(atY);
        }
    };

    /// A shaded rectangle, which may be endless.
    struct Patch {
        double left;
        double right;
        double bottom = -INFINITY;
        double top = INFINITY;
    };

    struct Axis {
        Message label = Message("");
        /// In place of the numbers 0, 1, 2 and so on.
        std::vector<std::string> categories;
    };

    struct Range {
        double low;
        double high;

        double size() const { return high - low; }
        bool contains(double value) const { return value >= low && value <= high; }
    };

    /// What shows all points with a little room, in a plot of that width over its height.
    std::pair<Range, Range> ranges(double aspect) const;

    Axis xAxis;
    Axis yAxis;
    std::vector<Series> series;
    std::vector<Patch> patches;
    /// For a map, on which a unit is as long on both axes: the least that it shows.
    std::optional<std::pair<Range, Range>> map;
};

} // namespace assay

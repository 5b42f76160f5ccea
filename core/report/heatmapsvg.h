#pragma once

#include "campaign/coverage/coverageview.h"

#include <set>

namespace assay {

/// A slice of coverage at one size. The window and the report draw the same. The view must outlive it.
struct HeatmapPicture {
    enum class Shows { Totals, Failures, Before };

    struct Box {
        double left, top, width, height;
    };

    const CoverageView& view;
    CoverageView::Slice slice;
    Shows shows = Shows::Totals;
    int width = 0;
    int height = 0;
    std::string ink = "#1c2127";
    std::string good = "#0072b2";
    std::string bad = "#d55e00";
    std::set<std::size_t> selected;

    Box boxOf(std::size_t row, std::size_t column) const;
    /// A cell that lacks its quota has a dashed edge, and one that cannot occur is struck out.
    std::string svg() const;
};

} // namespace assay

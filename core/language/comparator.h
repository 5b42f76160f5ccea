#pragma once

#include "language/tokens.h"

namespace assay {

struct Comparator {
    bool upwards;
    bool strict;
    /// "within" and "beyond" do not say on which side a band's edge falls.
    bool loose = false;
};

inline std::optional<Comparator> acceptComparator(Cursor& cursor)
{
    if (cursor.acceptAny({"less than", "fewer than", "below", "under"}))
        return Comparator{.upwards = false, .strict = true};
    if (cursor.acceptAny({"greater than", "more than", "above", "over"}))
        return Comparator{.upwards = true, .strict = true};
    if (cursor.accept("at most"))
        return Comparator{.upwards = false, .strict = false};
    if (cursor.accept("at least"))
        return Comparator{.upwards = true, .strict = false};
    if (cursor.accept("within"))
        return Comparator{.upwards = false, .strict = false, .loose = true};
    if (cursor.accept("beyond"))
        return Comparator{.upwards = true, .strict = true, .loose = true};
    return std::nullopt;
}

} // namespace assay

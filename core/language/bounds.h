#pragma once

#include "language/system.h"
#include "language/temporal/formula.h"

namespace assay {

/// A box in a space.
struct Bounds {
    struct Side {
        double low;
        double high;
        /// For a category: the positions that are left.
        std::vector<int> categories;

        bool contains(double value) const;
        bool operator==(const Side&) const = default;
    };

    /// All of the space.
    explicit Bounds(const Space& space);

    /// Shrinks to what the scope allows. Returns whether the box then is the scope, and not only holds it.
    bool narrow(const Formula& scope, const Space& space);
    bool empty() const;
    bool contains(const Point& point) const;
    /// Two opposite corners.
    Point lowest() const;
    Point highest() const;

    std::vector<Side> sides; ///< By coordinate.
};

/// SNL for what `box` asks beyond `whole`, such as "the speed is at least 40 km/h and the weather is rainy".
std::string phraseOf(const Bounds& box, const Bounds& whole, const Space& space);

} // namespace assay

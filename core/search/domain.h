#pragma once

#include "base/random.h"
#include "language/bounds.h"

namespace assay {

/// A point of a domain, with each coordinate from 0 to 1.
using Unit = std::vector<double>;

/// A part of the unit cube.
struct UnitBox {
    explicit UnitBox(std::size_t size) : low(size, 0), high(size, 1) {}
    /// What lies within `radius` of the centre in every coordinate.
    UnitBox(const Unit& centre, double radius);

    Unit clamped(Unit unit) const;
    bool contains(const Unit& unit) const;

    Unit low;
    Unit high;
};

/// The part of a space that a requirement is about, as a unit cube. The space must outlive it.
class Domain {
public:
    /// `conditions` are the requirement's scope and the space's constraints.
    Domain(const Space& space, std::vector<Formula> conditions);

    const Space& space() const { return m_space; }
    const Bounds& bounds() const { return m_bounds; }
    const std::vector<Coordinate>& coordinates() const { return m_coordinates; }
    std::size_t size() const { return m_coordinates.size(); }
    bool isCategory(std::size_t at) const { return !m_bounds.sides[at].categories.empty(); }
    /// How many values a discrete coordinate has; 0 for any other.
    double levels(std::size_t at) const { return m_levels[at]; }

    double valueOf(std::size_t at, double share) const;
    Point pointOf(const Unit& unit) const;
    Unit unitOf(const Point& point) const;
    /// Inside the cube, with each discrete coordinate in the middle of its value's stretch.
    Unit snapped(Unit unit) const;
    Bounds boundsOf(const UnitBox& box) const;

    bool contains(const Point& point) const { return m_bounds.contains(point) && meetsRest(point); }
    bool admits(const Unit& unit) const { return m_rest.empty() || meetsRest(pointOf(unit)); }
    /// Evenly from what is admitted. Nothing, if many tries find nothing.
    std::optional<Unit> draw(Random& random, const UnitBox& box) const;
    std::optional<Unit> draw(Random& random) const { return draw(random, UnitBox(size())); }
    /// Fewer, once a draw finds nothing.
    std::vector<Unit> drawMany(std::size_t count, Random& random, const UnitBox& box) const;

    /// Euclidean, with two categories 1 apart.
    double distance(const Unit& one, const Unit& other) const;
    /// Its place in a grid of 10 a coordinate.
    std::string cellOf(const Unit& unit) const;

private:
    bool meetsRest(const Point& point) const;

    const Space& m_space;
    std::vector<Coordinate> m_coordinates;
    Bounds m_bounds;
    std::vector<double> m_levels;
    /// The conditions that the bounds do not settle, and the times at which they are checked.
    std::vector<Formula> m_rest;
    std::vector<double> m_times{0};
};

} // namespace assay

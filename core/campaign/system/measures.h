#pragma once

#include "search/domain.h"
#include "stats/pareto.h"

namespace assay {

/// How many cells of a grid of 10 a coordinate hold one of the points.
int cellsHeldBy(std::span<const Unit> failures, const Domain& domain);
/// How many are left if each is dropped that is within every input's resolution of an earlier one that is kept.
int distinctAmong(std::span<const Unit> failures, const Domain& domain);
/// CID: the mean distance from a dense set of failing points to the nearest failure found. Without any, it is the
/// cube's diagonal.
double coverageDistance(std::span<const Unit> failures, std::span<const Unit> reference, const Domain& domain);

/// Puts objectives on scales from 0, the best of all given points, to 1, the worst.
class ObjectiveScale {
public:
    /// There is at least one point.
    explicit ObjectiveScale(std::span<const Objectives> points);

    std::vector<Objectives> scaled(std::vector<Objectives> points) const;
    /// Of scaled points, up to 1.1 in each objective, as a share of that cube.
    static double hypervolumeOf(const std::vector<Objectives>& scaled);

private:
    Objectives m_best;
    Objectives m_worst;
};

} // namespace assay

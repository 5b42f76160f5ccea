#pragma once

#include <span>
#include <vector>

/// Every objective is minimised.
namespace assay {

using Objectives = std::vector<double>;

/// The positions of the points in each front, the best first, until at least `wanted` are placed.
std::vector<std::vector<std::size_t>> paretoFronts(std::span<const Objectives> points, std::size_t wanted);
/// The points that no other dominates, each once.
std::vector<Objectives> paretoFront(std::span<const Objectives> points);
/// NSGA-II's crowding distance for each member of a front.
std::vector<double> crowdingOf(std::span<const Objectives> points, std::span<const std::size_t> front);

/// The volume that the points dominate, up to the reference.
double hypervolume(std::vector<Objectives> points, const Objectives& reference);
/// The mean distance from each point to the nearest of the reference front. Neither is empty.
double generationalDistance(std::span<const Objectives> front, std::span<const Objectives> reference);
/// The generalised spread (Zhou et al.): 0 for even gaps that reach the reference front's ends.
double spreadOf(std::span<const Objectives> front, std::span<const Objectives> reference);

} // namespace assay

#pragma once

#include "data/scenes/scene.h"

#include <span>

namespace assay {

/// A moment on a straight road with right-hand traffic, as a camera on the ego vehicle sees it. Lengths are in metres:
/// x to the right of the camera, y above the road, and z ahead.
struct RoadScenario {
    enum class Weather { Clear, Rain, Fog };
    enum class Junction { None, Ahead, Inside };
    enum class Light { None, Red, Yellow, Green };
    struct Vehicle {
        int lane;
        double x;
        /// Along the road, to its near end.
        double distance;
        bool truck;
        int paint;

        double halfWidth() const { return truck ? 1.05 : 0.9; }
        double height() const { return truck ? 2.3 : 1.45; }
        double length() const { return truck ? 5.5 : 4; }
    };

    static constexpr int geneCount = 26;
    static constexpr int paintCount = 5;
    static constexpr int opposingLane = -1;
    static constexpr double laneWidth = 3.4;

    /// Each gene is a standard normal number, and near genes give near scenarios.
    explicit RoadScenario(std::span<const float> genes);

    /// Lanes in the ego's direction count from 0 at the left.
    double leftEdgeOf(int lane) const { return ((lane - egoLane - 0.5) * laneWidth) - offset; }
    /// Infinite if the lane is free.
    double gapIn(int lane) const;

    int lanes;
    int egoLane;
    /// To the right of the lane's middle.
    double offset;
    Weather weather;
    /// These run from 0 to 1. The last says where the dashes and trees are.
    double daylight;
    double hills;
    double travelled;
    Junction junction;
    /// Where the crossing road begins; behind the camera, when the ego is on it.
    double crossing;
    Light light = Light::None;
    /// The farthest first. Each is at least half in sight.
    std::vector<Vehicle> vehicles;
};

struct Projected {
    double x;
    double y;
};

/// Where a point lies in the frame, in shares of its width and height.
Projected project(double x, double y, double z);
Box boxOf(const RoadScenario::Vehicle& vehicle);

/// With the edges of S3C.
Scene sceneOf(const RoadScenario& scenario);

/// Both run from -1 to 1. Steering to the left is positive.
struct Controls {
    double steering;
    double acceleration;
};

/// It keeps its lane and its distance, obeys lights, and overtakes where a lane is free.
Controls expertControls(const RoadScenario& scenario);

} // namespace assay

#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace assay {

/// Red, green and blue, from 0 to 1.
using Rgb = std::array<double, 3>;

using Place = std::array<double, 3>;

struct Cloud {
    struct Point {
        Place place;
        Rgb colour;
        bool large = false;
    };

    std::vector<Point> points;
    std::array<std::string, 3> labels;
    Rgb background;
    Rgb ink;
};

/// Draws points in three dimensions with VTK, off the screen. It is a module of its own, as loading VTK takes longer
/// than starting all the rest, and as the window must work without OpenGL.
class CloudRenderer {
public:
    virtual ~CloudRenderer() = default;

    /// Its points lie in the unit cube, which is drawn around them.
    virtual void setCloud(const Cloud& cloud) = 0;
    /// In degrees.
    virtual void turn(double azimuth, double elevation) = 0;
    virtual void zoom(double factor) = 0;
    /// RGB bytes, from the bottom row up.
    virtual std::vector<unsigned char> render(int width, int height, double pixelRatio) = 0;
    /// Where a place was last drawn, from the bottom left, and its depth.
    virtual Place project(const Place& place) const = 0;
};

/// What the module exports under this name. It gives null where VTK finds no OpenGL.
using MakeCloudRenderer = CloudRenderer* (*)();
inline constexpr const char* makeCloudRendererName = "assayMakeCloudRenderer";

} // namespace assay

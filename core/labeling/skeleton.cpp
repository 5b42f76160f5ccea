#include "labeling/skeleton.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

namespace assay {
namespace {

// A 3 x 3 block is nine bits, row by row.
constexpr unsigned centreBit = 1U << 4U;
constexpr unsigned blockCount = 512;

constexpr int countParts(unsigned block)
{
    int parts = 0;
    for (; block != 0; ++parts) {
        unsigned part = block & -block;
        for (int step = 0; step < 9; ++step) {
            const unsigned wide = part | ((part & 0b011'011'011U) << 1U) | ((part & 0b110'110'110U) >> 1U);
            part = (wide | (wide << 3U) | (wide >> 3U)) & block;
        }
        block &= ~part;
    }
    return parts;
}

constexpr auto keepsCentre = [] {
    std::array<std::uint8_t, blockCount> table{};
    for (unsigned block = 0; block < blockCount; ++block)
        table[block] = std::popcount(block) < 3 || countParts(block) != countParts(block & ~centreBit) ? 1 : 0;
    return table;
}();

unsigned blockAround(const std::uint8_t* pixel, std::ptrdiff_t stride)
{
    const auto row = [](const std::uint8_t* middle) { return middle[-1] + (2U * middle[0]) + (4U * middle[1]); };
    return row(pixel - stride) + (8U * row(pixel)) + (64U * row(pixel + stride));
}

/// Exact squared distances to the background. Strokes are thin, so a sweep that stops at the largest distance
/// is several times faster than cv::distanceTransform. Distances saturate at 127 pixels.
cv::Mat1s squaredDistances(const cv::Mat1b& ink)
{
    constexpr short farthest = 127;
    cv::Mat1s vertical;
    ink.convertTo(vertical, CV_16S, farthest);
    const auto relax = [&vertical, columns = ink.cols](int row, int from) {
        short* current = vertical[row];
        const short* previous = vertical[from];
        for (int x = 0; x < columns; ++x)
            current[x] = std::min(current[x], static_cast<short>(previous[x] + 1));
    };
    for (int y = 1; y < ink.rows; ++y)
        relax(y, y - 1);
    for (int y = ink.rows - 2; y >= 0; --y)
        relax(y, y + 1);

    const cv::Mat1s squares = vertical.mul(vertical);
    cv::Mat1s distances = squares.clone();
    short* nearest = distances[0];
    const short* column = squares[0];
    // The first and last columns are background, so nothing carries over from one row to the next.
    const int count = ink.rows * ink.cols;
    for (int shift = 1, largest = farthest * farthest; shift * shift < largest; ++shift) {
        const auto cost = static_cast<short>(shift * shift);
        short remaining = 0;
        for (int at = shift; at < count; ++at)
            nearest[at] = std::min(nearest[at], static_cast<short>(column[at - shift] + cost));
        for (int at = 0; at < count - shift; ++at) {
            nearest[at] = std::min(nearest[at], static_cast<short>(column[at + shift] + cost));
            remaining = std::max(remaining, nearest[at]);
        }
        largest = remaining;
    }
    return distances;
}

/// Offsets of the ink pixels by rising distance, then by rising count of background neighbours.
std::vector<int> visitingOrder(const cv::Mat1b& ink, const cv::Mat1s& distances)
{
    std::vector<std::pair<int, int>> ranked;
    ranked.reserve(ink.total());
    int highest = 0;
    const int count = ink.rows * ink.cols;
    for (int at = 0; at < count; ++at) {
        if (ink.data[at] == 0)
            continue;
        // Only a pixel within sqrt(2) of the background can touch it.
        const int distance = distances[0][at];
        const int rank =
            distance > 2 ? distance + 27 : (distance * 9) + 9 - std::popcount(blockAround(ink.data + at, ink.cols));
        ranked.emplace_back(rank, at);
        highest = std::max(highest, rank);
    }
    std::vector<int> starts(highest + 2);
    for (const auto& [rank, at] : ranked)
        ++starts[rank + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> order(ranked.size());
    for (const auto& [rank, at] : ranked)
        order[starts[rank]++] = at;
    return order;
}

} // namespace

Skeleton measureSkeleton(const cv::Mat& ink)
{
    cv::Mat1b axis;
    cv::copyMakeBorder(ink, axis, 1, 1, 1, 1, cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
    const cv::Mat1s distances = squaredDistances(axis);
    std::vector<int> order = visitingOrder(axis, distances);
    std::uint8_t* pixels = axis.data;
    const int stride = axis.cols;
    for (const int at : order)
        pixels[at] = keepsCentre[blockAround(pixels + at, stride)];
    std::erase_if(order, [pixels](int at) { return pixels[at] == 0; });

    double radii = 0;
    double length = 0;
    for (const int at : order) {
        radii += std::sqrt(distances[0][at]);
        length += pixels[at + 1] + pixels[at + stride]
                  + (std::numbers::sqrt2 * (pixels[at + stride - 1] + pixels[at + stride + 1]));
    }
    return {.meanRadius = radii / static_cast<double>(order.size()), .length = length};
}

} // namespace assay

#include "analysis/states/partition.h"

#include "base/diagnostic.h"

#include <algorithm>
#include <cmath>

namespace assay {

ConstRows Located::score(ConstRows vectors, std::span<const float> mean, std::span<const float> scale)
{
    scoredBuffer.resize(vectors.count * mean.size());
    squares.resize(vectors.count);
    const Rows rows{scoredBuffer.data(), mean.size(), vectors.count};
    standardise(vectors, mean, scale, rows, squares.data());
    if (!std::ranges::all_of(squares, [](float square) { return square < 1e30F; }))
        fail({}, "the model's state grew without bound, or became NaN");
    return scored = rows;
}

Partition::Partition(const Regions& regions)
    : m_mean(regions.mean), m_scale(regions.scale),
      m_grid(regions.grid.bias.empty() ? Affine() : regions.grid.affine()),
      m_centres(regions.centres, regions.dimensions())
{
}

void Partition::locate(ConstRows vectors, Located& located) const
{
    located.nearest.resize(vectors.count);
    located.squaredDistances.resize(vectors.count);
    located.places = located.score(vectors, m_mean, m_scale);
    if (m_grid.outputs() > 0) {
        const Rows cells = m_grid.apply(located.scored, located.placesBuffer);
        for (std::size_t row = 0; row < cells.count; ++row)
            for (float& coordinate : std::span(cells[row], m_grid.outputs()))
                coordinate = std::floor(coordinate);
        located.places = cells;
        located.squares = squaredLengths(cells, m_grid.outputs());
    }
    m_centres.findNearest(located.places, located.squares.data(), located.nearest.data(),
                          located.squaredDistances.data());
}

} // namespace assay

#include "base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace assay {

Random::Random(std::uint64_t seed, std::string_view name, std::uint64_t index) : m_state(seed)
{
    for (const unsigned char letter : name)
        m_state = next() ^ letter;
    m_state = next() ^ index;
    m_state = next();
}

std::uint64_t Random::next()
{
    std::uint64_t bits = m_state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

double Random::uniform()
{
    return static_cast<double>(next() >> 11U) * 0x1p-53;
}

double Random::normal()
{
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

std::size_t Random::below(std::size_t count)
{
    return static_cast<std::size_t>(uniform() * static_cast<double>(count));
}

std::size_t Random::weighted(std::span<const double> runningSums)
{
    return std::ranges::upper_bound(runningSums, uniform() * runningSums.back()) - runningSums.begin();
}

std::vector<std::size_t> Random::permutation(std::size_t count)
{
    std::vector<std::size_t> order(count);
    std::ranges::iota(order, 0);
    for (std::size_t remaining = count; remaining > 1; --remaining)
        std::swap(order[remaining - 1], order[below(remaining)]);
    return order;
}

} // namespace assay

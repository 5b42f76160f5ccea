#pragma once

#include <span>
#include <vector>

/// The few loops that state machines spend their time in, compiled for each kind of processor. A row's result never
/// depends on the rows beside it.
namespace assay {

/// Rows of floats that start `stride` apart.
template <typename Value> struct RowsOf {
    Value* first;
    std::size_t stride;
    std::size_t count;

    Value* operator[](std::size_t row) const { return first + (row * stride); }
    operator RowsOf<const Value>() const { return {first, stride, count}; }
};
using Rows = RowsOf<float>;
using ConstRows = RowsOf<const float>;

inline ConstRows rowsOf(std::span<const float> values, std::size_t width)
{
    return {values.data(), width, values.size() / width};
}

/// y = W x + b for many small x, with the weights laid out once for it.
class Affine {
public:
    Affine() = default;
    /// The weights are outputs x inputs. The bias may be empty.
    Affine(std::span<const float> weights, std::span<const float> bias, std::size_t inputs);

    std::size_t inputs() const { return m_inputs; }
    std::size_t outputs() const { return m_outputs; }
    /// How many floats it writes to each row.
    std::size_t room() const { return m_bias.size(); }

    /// Makes `buffer` fit, and gives the results in it.
    Rows apply(ConstRows x, std::vector<float>& buffer) const;
    /// Adds W x, without the bias.
    void addTo(ConstRows x, Rows y) const;

private:
    struct alignas(64) Line {
        float values[16]; // NOLINT(modernize-avoid-c-arrays): lines must join into one run of floats.
    };

    std::size_t m_inputs = 0;
    std::size_t m_outputs = 0;
    std::vector<Line> m_panels;
    std::vector<float> m_bias;
};

/// z = (x - mean) * scale for each row, with its squared length.
void standardise(ConstRows x, std::span<const float> mean, std::span<const float> scale, Rows z, float* squares);
/// The position and the value of the least of each row's first `width` values.
void findLeast(ConstRows x, std::size_t width, int* positions, float* values);
/// Adds each row to the row of `sums` that its group names.
void sumByGroup(ConstRows x, std::size_t width, const int* groups, Rows sums);

} // namespace assay

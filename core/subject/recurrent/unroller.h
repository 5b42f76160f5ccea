#pragma once

#include "data/series.h"
#include "subject/recurrent/steps.h"

namespace assay {

/// A model's states and scores for some inputs. Using one again saves its memory being made anew.
struct Unrolled {
    Steps states;
    std::vector<float> scores;
    /// Each input's row in both.
    std::vector<std::size_t> rows;

    ConstRows statesOf(std::size_t input) const { return rowsOf(states.of(rows[input]), states.width()); }
    std::span<const float> scoresOf(std::size_t input) const
    {
        const std::size_t count = scores.size() / rows.size();
        return std::span(scores).subspan(rows[input] * count, count);
    }
    /// Makes room for sequences of these lengths, and gives each input its row.
    void arrange(const std::vector<int>& lengths, std::size_t width);
};

/// Gives a model's state vector at every step. Any thread may call it.
class Unroller {
public:
    virtual ~Unroller() = default;

    virtual void unroll(std::span<const Series> frames, Unrolled& result) const = 0;
    /// How many inputs it is best given at once.
    virtual std::size_t batchSize() const = 0;
    /// Its layers, and how they are run.
    virtual Message description() const = 0;
};

} // namespace assay

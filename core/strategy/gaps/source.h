#pragma once

#include "strategy/strategy.h"

namespace assay {

/// One attempt at making inputs with wished-for values. What it makes is labelled again, so it may miss.
struct SourceRound {
    /// Whether it is asked for planned rows, or for single cells.
    bool planned;
    /// `number` tells wishes apart. Several threads may ask at once, if the round is `parallel`.
    std::function<std::vector<Proposal>(const Values& wish, std::size_t number)> make;
    bool parallel = true;
};

/// What a project can make inputs with.
struct InputSource {
    std::vector<SourceRound> rounds;
    Labelers labelers;
    /// Which features it can aim at.
    std::function<bool(const Feature&)> sets;
};

/// Each records in the run where its inputs come from.
InputSource imageSource(const Brief& brief, Run& run);
InputSource sentenceSource(const Brief& brief, Run& run);

} // namespace assay

#pragma once

#include "stats/linear.h"

#include <cstdint>
#include <map>
#include <string>

namespace assay {

/// `Ends` is k-means on a sample of which half are final vectors. The last two are grids. The numbers are stored.
enum class Abstraction { KMeans, Ends, Pca, Lda };

const std::vector<std::string>& abstractionNames();
std::string nameOf(Abstraction abstraction);
constexpr bool isGrid(Abstraction abstraction)
{
    return abstraction == Abstraction::Pca || abstraction == Abstraction::Lda;
}

/// How state vectors fall into states.
struct Regions {
    /// A vector is first z-scored, as (x - mean) * scale.
    std::vector<float> mean;
    std::vector<float> scale;
    /// A grid then takes it to coordinates in which a cell is a unit wide, and rounds them down.
    LinearModel grid;
    /// A row for each state. A vector belongs to the nearest, unless it lies beyond its radius.
    std::vector<float> centres;
    std::vector<float> radii;

    std::size_t dimensions() const { return grid.bias.empty() ? mean.size() : grid.bias.size(); }
};

/// What the training data did in one state.
struct State {
    std::int64_t visits = 0;
    /// The mean position of the visits in their sequences, from 0 to 1.
    double time = 0;
    /// The inputs that ended here, and all visits, by the label that the model gave in the end.
    std::map<int, int> finals;
    std::map<int, std::int64_t> outcomes;
    /// Some items of the data that ended here, or else passed through.
    std::vector<std::size_t> members;

    int finalCount() const;
    int finalsWith(int label) const;
    /// The label that most visits lead to, and its share of them.
    std::pair<int, double> leading() const;
    /// The same among the inputs that end here. There must be some.
    std::pair<int, double> leadingFinal() const;
};

struct Quality {
    double purity = 0;
    double richness = 0;
    double scale = 0;

    double goodness(double exponent) const;
};

Quality qualityOf(const std::vector<State>& states, std::size_t classes);

struct StateMachine {
    Abstraction abstraction = Abstraction::KMeans;
    std::size_t classes = 0;
    Regions regions;
    std::vector<State> states;
    /// How often the training data went from the row's state to the column's.
    std::vector<std::int64_t> transitions;
    /// The mean squared distance of the training vectors from their centres.
    double inertia = 0;

    int size() const { return static_cast<int>(states.size()); }
    /// States from `size` on are new ones, which the training data never reached.
    bool knows(int state) const { return state < size(); }
    std::int64_t count(int from, int to) const
    {
        return knows(from) && knows(to) ? transitions[(from * states.size()) + to] : 0;
    }
    std::int64_t departures(int state) const { return states[state].visits - states[state].finalCount(); }
    Quality quality() const { return qualityOf(states, classes); }
};

} // namespace assay

#pragma once

#include "data/stimulus.h"
#include "language/glossary.h"

#include <algorithm>
#include <memory>
#include <ranges>
#include <span>

namespace assay {

/// What is known of one input.
struct Labels {
    Labels() = default;
    explicit Labels(std::size_t featureCount)
        : facts{.values = Values(featureCount, unknownValue), .listed = false}, numbers(featureCount, NAN),
          doubted(featureCount)
    {
    }

    /// The best guess for each feature.
    Facts facts;
    /// What was measured or tabulated, for features with bands.
    std::vector<float> numbers;
    /// The guesses that are too weak to count as evidence.
    std::vector<bool> doubted;
    /// Where the things in it were guessed: those that are surely there, and those that may be.
    std::optional<std::vector<Facts::Instance>> confirmedInstances;
    /// The scene that it comes with, as JSON, for people to see.
    std::string scene;
    /// The thing that a detector is to find. Its terms are among the input's own.
    std::optional<Facts::Instance> target;
    /// Why its file cannot be read, if it cannot.
    std::string unreadable;
    /// The input's own class, as the data gives it.
    std::optional<int> trueLabel;
    bool realistic = true;
    /// What the reference models say, and whether under two thirds of their weight says it.
    std::optional<int> votedLabel;
    bool splitVote = false;

    std::optional<int> ownOrVotedLabel() const { return trueLabel ? trueLabel : votedLabel; }

    bool judgedByVote(const Postcondition& demand) const
    {
        return demand.needsVote() || (demand.needsTrueLabel() && !trueLabel);
    }
    /// What "correctly" or "the references" stands for.
    std::optional<int> labelFor(const Postcondition& demand) const
    {
        return judgedByVote(demand) ? votedLabel : trueLabel;
    }

    /// Takes one of `facts.instances`.
    bool confirms(const Facts::Instance& thing) const
    {
        return !confirmedInstances || std::ranges::any_of(*confirmedInstances, [&thing](const Facts::Instance& other) {
            return other.entity == thing.entity && other.values == thing.values && other.present == Truth::True;
        });
    }

    Facts confirmed() const
    {
        Facts sure = facts;
        for (std::size_t feature = 0; feature < doubted.size(); ++feature)
            if (doubted[feature])
                sure.values[feature] = unknownValue;
        if (confirmedInstances)
            sure.instances = *confirmedInstances;
        return sure;
    }
};

/// Says which terms hold. It never sees the subject. Any thread may call it.
class Labeler {
public:
    virtual ~Labeler() = default;
    /// Fills in the features that it knows and that are still unknown, so that given labels outrank it.
    virtual void apply(std::span<const Stimulus> inputs, std::span<Labels> labels) const = 0;
    /// Whether one input takes so long that inputs should come singly.
    virtual bool isSlow() const { return false; }
};

class ImageLabeler : public Labeler {
public:
    virtual void label(std::span<const Image> images, std::span<Labels> labels) const = 0;
    void apply(std::span<const Stimulus> inputs, std::span<Labels> labels) const final
    {
        label(std::vector(std::from_range, inputs | std::views::transform(pictureOf)), labels);
    }
};

using Labelers = std::vector<std::shared_ptr<const Labeler>>;

inline void applyLabelers(const Labelers& labelers, std::span<const Stimulus> inputs, std::span<Labels> labels)
{
    for (const auto& labeler : labelers)
        labeler->apply(inputs, labels);
}

} // namespace assay

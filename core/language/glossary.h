#pragma once

#include "language/condition.h"
#include "language/postcondition.h"
#include "language/system.h"

#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

namespace assay {

struct Entity {
    std::string name;
    std::vector<std::string> nouns;
    bool many = false;
};

struct Term {
    std::string name;
    std::vector<std::string> phrases;
    /// The end of an ordered feature's band, which starts where the one before it ends.
    double upper = INFINITY;
    bool includesUpper = false;
    /// A yes-or-no column of the data, where each term has its own.
    std::string column;
    /// What stands for the term in the feature's column. It is the name, unless the glossary says otherwise.
    std::string cell;
};

inline constexpr std::array<std::string_view, 4> partsOfSpeech{"verb", "noun", "adjective", "adverb"};

/// At most one term of a feature holds.
struct Feature {
    enum class Source { Column, Class, Measure, Words };

    std::string name;
    int entity = 0;
    bool ordered = false;
    bool optional = false; ///< Whether it may be that no term holds.
    Source source = Source::Column;
    std::string key; ///< The column, the measure or the part of speech.
    std::vector<std::string> units;
    std::vector<Term> terms;

    int valueCount() const { return static_cast<int>(terms.size()) + (optional ? 1 : 0); }
    bool hasBands() const { return std::isfinite(terms.front().upper); }
    Value band(double number) const;
    /// The term's name, "none", or nothing for an unknown value.
    std::string nameOf(Value value) const;
    /// The values from `first` to just before `last`.
    ValueSet range(int first, int last) const;
};

/// Phrases that stand for a demand on the output, such as "accelerate", or for a set of labels.
struct OutputTerm {
    std::vector<std::string> phrases;
    Postcondition meaning;
};

/// What the subject's output holds: a score for each class, or named numbers.
struct OutputNames {
    std::vector<std::string> classes;
    std::vector<std::string> numbers;
};

struct Glossary {
    std::vector<Entity> entities;
    std::vector<Feature> features;
    OutputNames outputs;
    std::vector<OutputTerm> labelSets;
    std::vector<OutputTerm> actions;
    /// What is true of every input: none of the glossary's impossible cases holds.
    Condition background;
    /// Set if the subject gives traces. Its features then divide its inputs.
    std::optional<System> system;

    /// The feature whose terms are the subject's classes, in their order.
    std::optional<int> classFeature() const;
};

} // namespace assay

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
    /// The types of node, or the categories of box, that are this entity.
    std::vector<std::string> types;
    /// Whether each of a detector's classes counts as finding it.
    std::vector<bool> detectedAs;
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
    /// In a scene graph, it holds if one of the paths is there and none of the others.
    std::vector<std::string> paths;
    std::vector<std::string> unless;
    /// For a vision-language model, in place of the one made from the first phrase.
    std::string question;
    /// In a text, it holds if one of these words or phrases is there, or the regular expression matches.
    std::vector<std::string> mentions;
    std::string pattern;

    bool hasPaths() const { return !paths.empty() || !unless.empty(); }
};

inline constexpr std::array<std::string_view, 4> partsOfSpeech{"verb", "noun", "adjective", "adverb"};

/// At most one term of a feature holds.
struct Feature {
    enum class Source { Column, Class, Measure, Words, Scene, Change, Pattern };

    std::string name;
    int entity = 0;
    bool ordered = false;
    bool optional = false; ///< Whether it may be that no term holds.
    Source source = Source::Column;
    std::string key; ///< The column, the measure, the part of speech, a node's attribute or the change.
    std::vector<std::string> units;
    std::vector<Term> terms;
    /// Its entity's, if it comes from a scene.
    std::vector<std::string> types;

    int valueCount() const { return static_cast<int>(terms.size()) + (optional ? 1 : 0); }
    bool hasBands() const { return std::isfinite(terms.front().upper); }
    /// Whether Assay works out a number for it, and no data has cells for its terms.
    bool isNumeric() const { return source == Source::Measure || source == Source::Change; }
    /// Whether only examples can teach it.
    bool isLearned() const { return source == Source::Column || source == Source::Class || source == Source::Scene; }
    Value band(double number) const;
    /// The term's name, "none", or nothing for an unknown value.
    std::string nameOf(Value value) const;
    /// The values from `first` to just before `last`.
    ValueSet range(int first, int last) const;
};

/// From a yes or no for each term. Naming a term denies its siblings, so claiming two confirms neither.
Value termAmong(const std::vector<std::optional<bool>>& flags, const Feature& feature);

/// Phrases that stand for a demand on the output, such as "accelerate", or for a set of labels.
struct OutputTerm {
    std::vector<std::string> phrases;
    Postcondition meaning;
};

/// A node of a taxonomy, with the classes that lie under it.
struct ClassGroup {
    std::string id;
    std::vector<std::string> names;
    std::vector<int> classes;
};

/// What the subject's output holds: a score for each class, or named numbers.
struct OutputNames {
    std::vector<std::string> classes;
    std::vector<std::string> numbers;
    /// From a taxonomy, if the project has one: each class's id, and all that lies above them.
    std::vector<std::string> ids;
    std::vector<ClassGroup> groups;
    /// Above 0, the numbers are the probabilities of labels, each given from this up.
    double threshold = 0;
    /// A detector's classes. It has neither of the others.
    std::vector<std::string> detected;
};

struct Glossary {
    std::vector<Entity> entities;
    std::vector<Feature> features;
    OutputNames outputs;
    std::vector<OutputTerm> labelSets;
    std::vector<OutputTerm> actions;
    /// What a box needs to detect a thing.
    double leastOverlap = 0.5;
    double leastConfidence = 0.5;
    /// What is true of every input: none of the glossary's impossible cases holds.
    Condition background;
    /// Set if the subject gives traces. Its features then divide its inputs.
    std::optional<System> system;

    /// The feature whose terms are the subject's classes, in their order.
    std::optional<int> classFeature() const;
    bool hasChanges() const;
    /// Whether the feature is of something that an input may hold many of.
    bool isOfMany(int feature) const { return entities[features[feature].entity].many; }
    /// Whether someone who looks at the input can tell it: it is neither measured, the class, nor of one among many.
    bool isToldByEye(int feature) const;
};

} // namespace assay

#pragma once

#include "base/box.h"

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace assay {

/// The index of a feature's term. One past the last term means that none of them holds.
using Value = std::int16_t;
inline constexpr Value unknownValue = -1;
/// A value for each feature of the glossary.
using Values = std::vector<Value>;
/// Whether each value of one feature is allowed.
using ValueSet = std::vector<bool>;

/// Ordered so that "and" is the minimum and "or" the maximum.
enum class Truth { False, Unknown, True };

/// What the labelers say of one input.
struct Facts {
    struct Instance {
        int entity;
        Values values;
        /// Unknown for one that may or may not be there.
        Truth present = Truth::True;
        /// What was measured, as in `Labels`; or nothing.
        std::vector<float> numbers;
        /// Its node's, if it comes from a scene.
        std::string name;
        std::optional<Box> box;
    };

    Values values;
    /// The things of which an input may hold many, such as vehicles.
    std::vector<Instance> instances;
    /// Whether there are no others.
    bool listed = true;
};

/// A formula over terms. The functions below keep it canonical: negations pushed into the value sets, lists flat and
/// sorted. Rewording a requirement therefore leaves its condition, and all that is cached under it, the same.
struct Condition {
    enum class Kind { Is, All, Any, Some, No };

    Kind kind = Kind::All; ///< With no parts: always true.
    int subject = 0;       ///< The feature of Is; the entity of Some and No.
    ValueSet allowed;
    std::vector<Condition> parts;

    bool operator==(const Condition&) const = default;
    std::strong_ordering operator<=>(const Condition& other) const;
};

Condition isOneOf(int feature, ValueSet allowed);
Condition allOf(std::vector<Condition> parts);
Condition anyOf(std::vector<Condition> parts);
Condition someInstance(int entity, Condition body);
Condition negated(Condition condition);

Truth evaluate(const Condition& condition, const Facts& facts);
/// The input's own values beside those of each thing in it, or of one thing of each entity in every combination.
std::vector<Values> rowsOf(const Facts& facts);
/// For a condition that asks for exactly one thing among many: its entity, and the condition with that thing's terms
/// as if they were the input's own.
std::optional<std::pair<int, Condition>> focusedOnThing(const Condition& condition);
/// Sorted, each once.
std::vector<int> featuresIn(const Condition& condition);

} // namespace assay

#pragma once

#include "store/run.h"

namespace assay {

/// What a person made of a test.
struct Decision {
    enum class Kind { Fault, NotValid, Accepted };

    Kind kind = Kind::Fault;
    std::string requirement; ///< Its id, only for those who read the file.
    std::string output;      ///< What was accepted.
    std::string who;
    std::string when;
    std::string why;

    bool operator==(const Decision&) const = default;
};

/// A project's review.toml. A decision belongs to an input and to a requirement's meaning, so it follows the input
/// into later runs and survives rewording.
class Review {
public:
    struct Key {
        std::string input;
        std::string meaning;

        auto operator<=>(const Key&) const = default;
    };
    /// An empty decision removes the one before.
    using Changes = std::map<Key, std::optional<Decision>>;

    Review() = default;
    explicit Review(const std::filesystem::path& projectFolder);

    static Key keyOf(const Run& run, const Test& test)
    {
        return {.input = test.hash, .meaning = run.requirements[test.requirement].meaning};
    }
    /// A decision made now, by the user who is logged in.
    static Decision decide(Decision::Kind kind, const Run& run, const Test& test, std::string why);
    /// Reads the file afresh, changes and saves it. Returns the changes that undo these.
    static Changes change(const std::filesystem::path& projectFolder, const Changes& changes);

    /// Null if there is none, or if it was about another output than this test's.
    const Decision* decisionOn(const Run& run, const Test& test) const;
    /// Whether the test passed or failed, and was not removed.
    bool counts(const Run& run, const Test& test) const;

    bool operator==(const Review&) const = default;

private:
    std::string text() const;

    std::map<Key, Decision> m_decisions;
};

std::string nameOf(Decision::Kind kind);
/// Who is logged in.
std::string userName();
/// The present time in ISO 8601, UTC.
std::string timestamp();

} // namespace assay

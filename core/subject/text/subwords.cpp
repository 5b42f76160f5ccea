#include "subject/text/subwords.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace assay {
namespace {

using nlohmann::json;
using Vocabulary = std::unordered_map<std::string, int>;

bool startsCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

std::string textOr(const json& model, const char* key)
{
    return model.value(key, json()).is_string() ? model[key].get<std::string>() : "";
}

/// Takes the longest known piece each time.
Subwords wordPiece(const json& model)
{
    auto vocabulary = model.at("vocab").get<Vocabulary>();
    const int unknown = vocabulary.at(model.at("unk_token"));
    return [vocabulary = std::move(vocabulary), unknown, prefix = textOr(model, "continuing_subword_prefix"),
            longest = model.value("max_input_chars_per_word", 100)](const std::string& word, std::vector<int>& tokens) {
        const std::size_t before = tokens.size();
        std::size_t start = 0;
        for (std::size_t end = std::ranges::count_if(word, startsCharacter) > longest ? 0 : word.size(); start < end;) {
            const auto piece = vocabulary.find((start > 0 ? prefix : "") + word.substr(start, end - start));
            if (piece == vocabulary.end()) {
                --end;
                continue;
            }
            tokens.push_back(piece->second);
            start = std::exchange(end, word.size());
        }
        if (start < word.size()) {
            tokens.resize(before);
            tokens.push_back(unknown);
        }
    };
}

class BytePairs {
public:
    explicit BytePairs(const json& model)
        : m_vocabulary(model.at("vocab").get<Vocabulary>()), m_unknown(textOr(model, "unk_token"))
    {
        for (int rank = 0; const json& merge : model.at("merges")) {
            const std::string joined = merge.is_string()
                                           ? merge.get<std::string>()
                                           : merge.at(0).get<std::string>() + " " + merge.at(1).get<std::string>();
            const std::string left = joined.substr(0, joined.find(' '));
            const std::string right = joined.substr(left.size() + 1);
            m_merges[keyOf(m_vocabulary.at(left), m_vocabulary.at(right))] = {rank++, m_vocabulary.at(left + right)};
        }
    }

    void operator()(const std::string& word, std::vector<int>& tokens) const
    {
        std::vector<int> pieces;
        for (const auto character :
             word | std::views::chunk_by([](char, char next) { return !startsCharacter(next); })) {
            const auto known = m_vocabulary.find(std::string(std::from_range, character));
            if (known != m_vocabulary.end() || !m_unknown.empty())
                pieces.push_back(known != m_vocabulary.end() ? known->second : m_vocabulary.at(m_unknown));
        }
        // What each piece and the next would merge into, and how early that merge was learned.
        std::vector<Merge> offers(pieces.size());
        const auto renew = [&](std::size_t at) {
            const auto found =
                at + 1 < pieces.size() ? m_merges.find(keyOf(pieces[at], pieces[at + 1])) : m_merges.end();
            offers[at] = found == m_merges.end() ? Merge() : found->second;
        };
        std::ranges::for_each(std::views::iota(0UZ, pieces.size()), renew);
        while (!pieces.empty()) {
            const auto at = std::ranges::min_element(offers, {}, &Merge::rank) - offers.begin();
            if (offers[at].token < 0)
                break;
            pieces[at] = offers[at].token;
            pieces.erase(pieces.begin() + at + 1);
            offers.erase(offers.begin() + at + 1);
            renew(at);
            renew(std::max(at - 1, 0Z));
        }
        tokens.append_range(pieces);
    }

private:
    struct Merge {
        int rank = std::numeric_limits<int>::max();
        int token = -1;
    };

    static std::uint64_t keyOf(std::uint64_t left, std::uint64_t right) { return (left << 32U) | right; }

    Vocabulary m_vocabulary;
    std::string m_unknown;
    std::unordered_map<std::uint64_t, Merge> m_merges;
};

} // namespace

Subwords subwordsOf(const json& model)
{
    // Early files do not name their type.
    const std::string type = model.value("type", model.contains("max_input_chars_per_word") ? "WordPiece" : "BPE");
    if (type == "WordPiece")
        return wordPiece(model);
    const bool plain = textOr(model, "continuing_subword_prefix").empty() && textOr(model, "end_of_word_suffix").empty()
                       && !model.value("byte_fallback", false) && !model.value("fuse_unk", false)
                       && !model.value("ignore_merges", false);
    return type == "BPE" && plain ? Subwords(BytePairs(model)) : Subwords();
}

} // namespace assay

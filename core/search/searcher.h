#pragma once

#include "search/history.h"
#include "store/systemsettings.h"

namespace assay {

/// Proposes the scenarios for one requirement.
class Searcher {
public:
    virtual ~Searcher() = default;

    /// How many of its own results must be known before it proposes the scenario with this index. `lag` of them may
    /// be under way at once. The answer fixes what it knows then, so runs repeat whatever the number of workers.
    virtual int needs(int /*index*/, int /*lag*/) const { return 0; }
    /// Nothing, once it has no more.
    virtual std::optional<Unit> propose(int index, Random& random) = 0;
};

/// What a searcher is made from. All of it must outlive the searcher.
struct Quest {
    const History& history;
    int budget;
    const SurrogateSettings& surrogate;
    const std::vector<Output>& outputs;
    const Job& job;
    /// For choices that are made once.
    Random& random;
    /// The scenarios that fill gaps.
    std::span<const Point> planned;
};

struct SearchMethod {
    std::string name;
    std::unique_ptr<Searcher> (*make)(const Quest&);
    /// Whether it looks at results at all, and at whole traces.
    bool adaptive = false;
    bool sketches = false;
};

/// The default comes first.
const std::vector<SearchMethod>& searchMethods();

std::unique_ptr<Searcher> makeRandom(const Quest& quest);
std::unique_ptr<Searcher> makeCorners(const Quest& quest);
std::unique_ptr<Searcher> makeLatinHypercube(const Quest& quest);
std::unique_ptr<Searcher> makePlanned(const Quest& quest);
std::unique_ptr<Searcher> makeNsga2(const Quest& quest);
std::unique_ptr<Searcher> makeNsga2WithTrees(const Quest& quest);
std::unique_ptr<Searcher> makeAristeo(const Quest& quest);
std::unique_ptr<Searcher> makeComposed(const Quest& quest);
std::unique_ptr<Searcher> makePortfolio(const Quest& quest);

} // namespace assay

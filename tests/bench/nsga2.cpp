// Assay's NSGA-II on ZDT1, for peers.py: assay-nsga2-bench SEED EVALUATIONS prints the seconds, then all objectives.

#include "base/stopwatch.h"
#include "search/searcher.h"

#include <numeric>
#include <print>

int main(int count, char** words)
{
    using namespace assay;
    if (count != 3)
        return 2;
    constexpr int variables = 30;
    const int budget = std::stoi(words[2]);
    const Stopwatch watch;
    const Space space{.inputs = std::vector<Input>(variables, {.high = 1})};
    const Domain domain(space, {});
    History history(domain, {}, false);
    Random random(std::stoul(words[1]), "ZDT1");
    const SurrogateSettings surrogate;
    const std::vector<Output> outputs;
    const Job job;
    const std::unique_ptr<Searcher> searcher = makeNsga2({.history = history,
                                                          .budget = budget,
                                                          .surrogate = surrogate,
                                                          .outputs = outputs,
                                                          .job = job,
                                                          .random = random});
    for (int index = 0; index < budget; ++index) {
        Unit unit = searcher->propose(index, random).value();
        const double distance = 1 + (9 * std::reduce(unit.begin() + 1, unit.end()) / (variables - 1));
        std::vector objectives{unit[0], distance * (1 - std::sqrt(unit[0] / distance))};
        history.addProposal(unit);
        history.add({.unit = std::move(unit), .judged = true, .objectives = std::move(objectives)}, true, nullptr);
    }
    std::println("{}", watch.seconds());
    for (const Sample& sample : history.samples())
        std::println("{} {}", sample.objectives[0], sample.objectives[1]);
}

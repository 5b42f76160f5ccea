#include "search/searcher.h"

namespace assay {

const std::vector<SearchMethod>& searchMethods()
{
    static const std::vector<SearchMethod> all{
        {.name = "search", .make = makePortfolio, .adaptive = true, .sketches = true},
        {.name = "random", .make = makeRandom},
        {.name = "corners", .make = makeCorners},
        {.name = "lhs", .make = makeLatinHypercube},
        {.name = "gaps", .make = makePlanned},
        {.name = "nsga2", .make = makeNsga2, .adaptive = true},
        {.name = "nsga2-dt", .make = makeNsga2WithTrees, .adaptive = true},
        {.name = "aristeo", .make = makeAristeo, .adaptive = true, .sketches = true},
        {.name = "surrogate", .make = makeComposed, .adaptive = true, .sketches = true},
    };
    return all;
}

} // namespace assay

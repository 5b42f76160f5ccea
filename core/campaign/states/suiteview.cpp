#include "campaign/states/suiteview.h"

#include <ranges>

namespace assay {

SuiteView SuiteView::of(std::shared_ptr<const Project> project, std::shared_ptr<const StateStudy> study, Suite suite,
                        const Effort& effort)
{
    SuiteView view{.project = std::move(project), .study = std::move(study), .suite = std::move(suite)};
    view.coverage = coverSuite(*view.project, view.study, view.suite, effort,
                               [&view](std::size_t, Passage& passage) { view.passages.push_back(std::move(passage)); });
    return view;
}

std::vector<std::size_t> SuiteView::where(const std::function<bool(const Passage&)>& holds) const
{
    std::vector<std::size_t> inputs = all();
    std::erase_if(inputs, [&](std::size_t input) { return !holds(passages[input]); });
    return inputs;
}

std::vector<std::size_t> SuiteView::all() const
{
    return {std::from_range, std::views::iota(0UZ, passages.size())};
}

std::vector<std::size_t> SuiteView::passingThrough(int state) const
{
    return where([state](const Passage& passage) { return std::ranges::contains(passage.path.states, state); });
}

std::vector<std::size_t> SuiteView::under(const TreeNode& node) const
{
    return where([&](const Passage& passage) {
        return passage.risk && std::ranges::contains(branchOf(study->predictor()->tree, passage.risk->signs), &node);
    });
}

std::vector<std::size_t> SuiteView::targetedBy(Criterion criterion) const
{
    return where([criterion](const Passage& passage) {
        return std::ranges::contains(passage.targets, criterion, &Target::criterion);
    });
}

std::vector<std::size_t> SuiteView::byRisk(std::vector<std::size_t> inputs) const
{
    std::ranges::stable_sort(inputs, std::greater(), [this](std::size_t input) {
        return passages[input].risk ? passages[input].risk->best : 0;
    });
    return inputs;
}

std::vector<std::size_t> SuiteView::smallSuite() const
{
    return selectSuite({std::from_range, passages | std::views::transform(&Passage::targets)});
}

std::vector<int> SuiteView::testsOf(const std::vector<std::size_t>& inputs) const
{
    std::vector<int> tests;
    for (const std::size_t input : inputs)
        if (!suite.tests.empty())
            tests.append_range(suite.tests[input]);
    std::ranges::sort(tests);
    return tests;
}

} // namespace assay

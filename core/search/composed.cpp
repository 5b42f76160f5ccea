#include "search/designs.h"
#include "search/recipe.h"
#include "search/searcher.h"

namespace assay {
namespace {

/// A Latin hypercube, and then one recipe again and again.
class ComposedSearcher : public Searcher {
public:
    ComposedSearcher(const Quest& quest, SurrogateSettings settings, bool sequential)
        : m_history(quest.history), m_settings(std::move(settings)), m_sequential(sequential),
          m_start(latinHypercube(m_history.domain(), std::min(m_settings.start, quest.budget), quest.random))
    {
        if (m_settings.recipe.model == Recipe::Model::Own)
            m_own.emplace(m_settings, m_history, quest.outputs, quest.job);
    }

    int needs(int index, int lag) const override
    {
        return index < m_settings.start ? 0 : std::max(index + 1 - (m_sequential ? 1 : lag), m_settings.start);
    }

    std::optional<Unit> propose(int index, Random& random) override
    {
        constexpr double localRadius = 0.2;
        if (index < std::ssize(m_start))
            return m_start[index];
        const Lessons known = m_history.ranked();
        if (known.empty())
            return m_history.drawOpen(random);
        const Recipe& recipe = m_settings.recipe;
        const Focus focus{.anchor = known.front(), .radius = localRadius};
        if (m_settings.refined || !m_surrogate)
            m_surrogate = learn(recipe, m_history, lessonsFor(recipe, m_history, known, focus),
                                m_own ? &*m_own : nullptr, random);
        return recommend(recipe, *m_surrogate, m_history, focus, random).or_else([&] {
            return m_history.drawOpen(random);
        });
    }

private:
    const History& m_history;
    SurrogateSettings m_settings;
    bool m_sequential;
    std::vector<Unit> m_start;
    std::optional<OwnModel> m_own;
    std::unique_ptr<Surrogate> m_surrogate;
};

} // namespace

/// One simulation; then, in turn, identify an ARX model, falsify it, and try that input on the subject.
std::unique_ptr<Searcher> makeAristeo(const Quest& quest)
{
    return std::make_unique<ComposedSearcher>(
        quest, SurrogateSettings{.recipe = {.model = Recipe::Model::Arx}, .start = 1}, true);
}

std::unique_ptr<Searcher> makeComposed(const Quest& quest)
{
    return std::make_unique<ComposedSearcher>(quest, quest.surrogate, false);
}

} // namespace assay

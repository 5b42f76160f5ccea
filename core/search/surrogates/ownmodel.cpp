#include "search/surrogates/ownmodel.h"

#include "runtime/worker.h"
#include "search/optimiser.h"
#include "store/tracecache.h"

#include <ranges>

namespace assay {
namespace {

constexpr double hopeless = 1e12;

class FunctionSurrogate : public Surrogate {
public:
    explicit FunctionSurrogate(std::function<double(const Unit&)> margin) : m_margin(std::move(margin)) {}

    std::vector<Estimate> estimate(std::span<const Unit> units) const override
    {
        return {std::from_range,
                units | std::views::transform([this](const Unit& unit) { return Estimate{m_margin(unit)}; })};
    }

private:
    std::function<double(const Unit&)> m_margin;
};

} // namespace

OwnModel::OwnModel(const SurrogateSettings& settings, const History& history, const std::vector<Output>& outputs,
                   Job job)
    : m_history(history), m_job(std::move(job)), m_parameterSpace{.inputs = settings.fitted},
      m_parameters(m_parameterSpace, {}), m_space(history.domain().space()),
      m_best(m_parameters.snapped(Unit(m_parameters.size(), 0.5)))
{
    m_space.inputs.append_range(settings.fitted);
    m_simulator = openSimulator(settings.own, {.outputs = outputs, .spaces = {m_space}});
}

std::optional<Trace> OwnModel::traceOf(const Unit& unit, const Unit& parameters) const
{
    Point point = m_history.domain().pointOf(unit);
    point.append_range(m_parameters.pointOf(parameters));
    try {
        return withInputs(m_simulator->simulate(m_space.traceOf(point, m_space.times()), m_job), m_space, point);
    } catch (const StartError&) {
        throw;
    } catch (const Error& error) {
        // One that has never worked is set up wrongly, and the search would silently do without it.
        if (!m_hasWorked)
            fail({}, "the surrogate failed: %1", error.diagnostic().message);
        return std::nullopt;
    }
}

double OwnModel::misfit(const Lessons& lessons, const Unit& parameters) const
{
    double sum = 0;
    for (const Sample* lesson : lessons) {
        const std::optional<Trace> trace = traceOf(lesson->unit, parameters);
        if (!trace)
            return hopeless;
        for (const auto& [own, real] : std::views::zip(m_history.guide().sketchOf(*trace), lesson->sketch))
            sum += (own - real) * (own - real);
    }
    return sum;
}

std::unique_ptr<Surrogate> OwnModel::fitted(const Lessons& lessons, Random& random)
{
    constexpr std::size_t mostLessons = 3;
    const Lessons chosen(std::from_range, lessons | std::views::take(mostLessons));
    m_hasWorked = m_hasWorked || misfit(chosen, m_best) < hopeless;
    const FunctionSurrogate misfits([&](const Unit& parameters) { return misfit(chosen, parameters); });
    if (!m_best.empty())
        m_best =
            minimise(misfits, m_parameters,
                     {.box = UnitBox(m_best.size()), .starts = {m_best}, .population = 8, .generations = 12}, random)
                .front();
    return std::make_unique<FunctionSurrogate>([this, parameters = m_best](const Unit& unit) {
        const std::optional<Trace> trace = traceOf(unit, parameters);
        const Outcome<double> margin = attempt([&] { return trace ? m_history.guide().marginOf(*trace) : hopeless; });
        return std::holds_alternative<double>(margin) ? std::get<double>(margin) : hopeless;
    });
}

} // namespace assay

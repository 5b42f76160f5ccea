#include "strategy/states/statesearch.h"

#include "data/download.h"
#include "data/files.h"
#include "labeling/selection.h"
#include "store/projectsubject.h"
#include "store/weightfiles.h"
#include "strategy/states/extraction.h"
#include "strategy/states/studiedmodel.h"
#include "strategy/validity.h"

#include <ranges>

namespace assay {
namespace {

constexpr std::size_t firstAmount = 2;

/// What the searches of all requirements share.
struct Material {
    const Project& project;
    std::shared_ptr<const DataPool> pool;
    std::unique_ptr<const StudiedModel> model;
    ProjectLabelers labelers;
    std::uint64_t seed;
    /// The items that copies may be made of.
    Items sources;

    /// Only term classifiers can tell that a strong change has left the class as it was.
    double reach() const { return labelers.classifiers ? 1 : 0.5; }

    Stimulus inputAt(const Point& point) const
    {
        return transformed(pool->input(static_cast<std::size_t>(point[0])), std::span(point).subspan(firstAmount),
                           Random(seed, "noise", static_cast<std::uint64_t>(point[1])));
    }

    Proposal proposalAt(Point point) const
    {
        const Labels& given = pool->given(static_cast<std::size_t>(point[0]));
        Proposal proposal{.input = inputAt(point), .labels = given, .point = std::move(point)};
        if (labelers.classifiers && project.glossary.classFeature()) {
            proposal.labels = Labels(project.glossary.features.size());
            proposal.intendedClass = given.trueLabel;
        }
        return proposal;
    }
};

/// How often the tests so far have reached each target.
class Tally {
public:
    explicit Tally(const StateMachine& machine) : m_machine(&machine), m_frontier(machine) {}

    std::vector<Target> targetsOf(const Walk& walk) { return assay::targetsOf(*m_machine, m_frontier.pathOf(walk)); }

    /// A target that nothing has reached counts 1, and the others soon nothing.
    double noveltyOf(const std::vector<Target>& targets) const
    {
        double novelty = 0;
        for (const Target& target : targets) {
            const auto found = m_counts.find(target);
            novelty += found == m_counts.end() ? 1 : 0.2 / (found->second * found->second);
        }
        return novelty;
    }

    void add(const std::vector<Target>& targets)
    {
        for (const Target& target : targets)
            ++m_counts[target];
    }

private:
    const StateMachine* m_machine;
    Frontier m_frontier;
    std::map<Target, double> m_counts;
};

class StateSearch : public Strategy {
public:
    StateSearch(std::shared_ptr<const Material> material, const Requirement& requirement, Items meeting)
        : m_material(std::move(material)), m_requirement(requirement), m_meeting(std::move(meeting)),
          m_possible(m_material->sources), m_tally(m_material->model->machine())
    {
        std::erase_if(m_possible, [this](std::size_t item) {
            return evaluate(m_requirement.precondition, m_material->pool->given(item).facts) == Truth::False;
        });
    }

    bool adaptive() const override { return true; }
    int batchSize() const override { return 64; }

    std::vector<Proposal> propose(int first, int count) const override
    {
        constexpr int candidatesForOne = 4;
        if (m_possible.empty())
            return {};
        std::vector<Proposal> candidates;
        for (int at = first * candidatesForOne; at < (first + count) * candidatesForOne; ++at)
            candidates.push_back(m_material->proposalAt(draw(at, first)));
        const Glossary& glossary = m_material->project.glossary;
        labelProposals(candidates, m_material->labelers.all, glossary);
        const auto invalid = std::ranges::stable_partition(
            candidates, [&](const Proposal& each) { return flawOf(each, m_requirement, glossary) == Flaw::None; });
        const auto valid = static_cast<int>(candidates.size() - invalid.size());
        if (valid > count)
            return mostNovel(std::span(candidates).first(valid), first, count);
        candidates.resize(count);
        return candidates;
    }

    void observe(const Test& test) override
    {
        if (test.index % batchSize() == 0)
            m_tallyBefore = {test.index, m_tally};
        if (test.status != Status::Passed && test.status != Status::Failed)
            return;
        const std::vector<Target> targets =
            m_tally.targetsOf(m_material->model->walker().walk(m_material->inputAt(test.point)));
        if (m_tally.noveltyOf(targets) >= 1)
            m_pioneers.emplace_back(test.index, test.point);
        m_tally.add(targets);
    }

private:
    /// A fresh copy, or one near a test before `first` that reached something new.
    Point draw(int index, int first) const
    {
        Random random(m_material->seed, m_requirement.id, index);
        const Items& sources = !m_meeting.empty() && random.uniform() < 0.5 ? m_meeting : m_possible;
        Point point{static_cast<double>(sources[random.below(sources.size())]), static_cast<double>(index)};
        point.append_range(drawAmounts(m_material->project.transformations, m_material->reach(), random));
        const std::size_t known = std::ranges::lower_bound(m_pioneers, first, {}, &Pioneer::first) - m_pioneers.begin();
        if (known > 0 && random.uniform() < 0.4) {
            const Point& parent = m_pioneers[random.below(known)].second;
            point[0] = parent[0];
            for (std::size_t at = firstAmount; at < point.size(); ++at)
                point[at] = std::lerp(parent[at], point[at], 0.4);
        }
        return point;
    }

    std::vector<Proposal> mostNovel(std::span<Proposal> candidates, int first, std::size_t count) const
    {
        // A run may be resumed in the middle of a batch, which must then come out as it did.
        Tally tally = m_tallyBefore && m_tallyBefore->first == first ? m_tallyBefore->second : m_tally;
        std::vector<std::vector<Target>> targets;
        m_material->model->walker().walkAll(
            {.count = candidates.size(), .at = [&](std::size_t at) { return candidates[at].input; }}, {},
            [&](std::size_t, const Walk& walk) { targets.push_back(tally.targetsOf(walk)); });
        std::vector<Proposal> chosen;
        for (std::size_t turn = 0; turn < count; ++turn) {
            const auto rivals =
                std::views::iota(turn * candidates.size() / count, (turn + 1) * candidates.size() / count);
            const std::size_t best =
                std::ranges::max(rivals, {}, [&](std::size_t at) { return tally.noveltyOf(targets[at]); });
            tally.add(targets[best]);
            chosen.push_back(std::move(candidates[best]));
        }
        return chosen;
    }

    using Pioneer = std::pair<int, Point>;

    std::shared_ptr<const Material> m_material;
    const Requirement& m_requirement;
    /// The sources that meet the precondition, and those that a transformation might bring to meet it.
    Items m_meeting;
    Items m_possible;
    Tally m_tally;
    /// As it was when the newest batch that has tests began.
    std::optional<std::pair<int, Tally>> m_tallyBefore;
    std::vector<Pioneer> m_pioneers;
};

/// Where no classifier confirms a copy's class, a search would dwell on the data's wrong labels.
Items sourcesFor(const Material& material, const Effort& effort)
{
    Items originals = material.pool->originals();
    if (material.labelers.classifiers)
        return originals;
    Items sound;
    material.model->walker().walkAll(inputsOf(material.pool, originals), effort, [&](std::size_t at, const Walk& walk) {
        if (material.pool->given(originals[at]).trueLabel.value_or(walk.label) == walk.label)
            sound.push_back(originals[at]);
    });
    return sound;
}

std::shared_ptr<const StateStudy> studyFor(const Brief& brief)
{
    std::optional<StateStudy> study = findStateStudy(brief.project);
    if (!study) {
        study = Extraction(brief.project)
                    .extract(brief.project.states, true, {.threads = brief.machine.threads, .job = brief.job});
        saveStateStudy(brief.project, *study);
    }
    return std::make_shared<const StateStudy>(std::move(*study));
}

} // namespace

std::optional<Message> originOfTransformed(const Run& run, const Test& test, Medium medium)
{
    if (run.strategy != "states" || test.point.size() <= firstAmount)
        return std::nullopt;
    return Message("test input %1, with %2", static_cast<std::size_t>(test.point[0]),
                   amountsText(medium, std::span(test.point).subspan(firstAmount)));
}

Plan planStateSearch(const Brief& brief, Run& run)
{
    const Project& project = brief.project;
    const std::shared_ptr<const StateStudy> study = studyFor(brief);
    if (project.data.empty())
        fail({project.settingsFile()}, "the project has no data to test on; add a [[data]] table");
    const auto pool = std::make_shared<const DataPool>(project.testingData(), project.glossary, project.shape);
    const auto material = std::make_shared<Material>(
        project, pool, std::make_unique<const StudiedModel>(project, study, inputsOf(pool, pool->originals()).probes()),
        isTrained(project) ? labelersForGenerated(project, brief.machine.device)
                           : labelersForData(project, *pool, {}, brief.machine.device),
        run.seed);
    material->sources = sourcesFor(*material, {.threads = brief.machine.threads, .job = brief.job});
    recordLabelers(material->labelers, run);
    run.shape = pool->shape();
    run.fingerprints["state machine"] = sha256(std::format("{}", study->machine.regions.centres)).substr(0, 16);
    for (const Transformation& each : project.transformations)
        run.fingerprints[each.name] = std::format("{} to {}", each.low, each.high);
    for (const DataSource& source : project.testingData())
        run.fingerprints["data " + source.name] = summaryOf(source);

    constexpr std::size_t mostSources = 2000;
    Items order;
    for (const std::size_t at : Random(run.seed, "data").permutation(material->sources.size()))
        order.push_back(material->sources[at]);
    const SelectionRequest request{
        .conditions = {std::from_range, brief.requirements | std::views::transform(&Requirement::precondition)},
        .order = order,
        .wanted = mostSources};
    std::vector<Selection> selections =
        selectItems(*pool, request, material->labelers.all, brief.machine.threads, brief.job);
    Plan plan;
    for (auto [requirement, record, selection] : std::views::zip(brief.requirements, run.requirements, selections)) {
        record.basis = Basis::Search;
        plan.strategies.push_back(std::make_unique<StateSearch>(material, requirement, std::move(selection.items)));
    }
    return plan;
}

} // namespace assay

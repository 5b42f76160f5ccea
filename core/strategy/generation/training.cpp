#include "strategy/generation/training.h"

#include "base/parallel.h"
#include "base/stopwatch.h"
#include "data/safetensors.h"
#include "labeling/termclassifiers.h"
#include "neural/library.h"
#include "store/weightfiles.h"
#include "strategy/generation/adapter.h"
#include "strategy/generation/generatorworker.h"
#include "strategy/generation/judges.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <ranges>

namespace assay {
namespace {

/// Rare combinations of terms are drawn more often than their share, as requirements are mostly about those.
std::vector<double> balancedShares(const Examples& examples)
{
    const Census census(examples.facts);
    const std::vector<Values> items = examples.rows();
    std::vector<double> sums;
    sums.reserve(items.size());
    for (const Values& values : items)
        sums.push_back((sums.empty() ? 0 : sums.back()) + (1 / std::sqrt(census.countOf(values) + 50)));
    return sums;
}

class Trainer {
public:
    Trainer(const Project& project, const Machine& machine, const Job& job)
        : m_project(project), m_files(project), m_machine(machine), m_job(job),
          m_labelers(labelersForTraining(project, learnedFeatures(project.glossary), &job).all)
    {
    }

    /// The generator and its judges are trained side by side: small networks gain more from that than from threads.
    void trainBase()
    {
        if (m_files.trained())
            return;
        const Examples examples = data().load(data().fitted, m_labelers, m_machine.threads, m_job);
        const Examples heldOut = exists(m_files.classifiers)
                                     ? Examples()
                                     : data().load(data().heldOut, m_labelers, m_machine.threads, m_job);
        const bool generates =
            !m_project.generator.isWorker() && !(exists(m_files.autoencoder) && exists(m_files.flow));
        const bool both = generates && !exists(m_files.classifiers);
        std::stop_source stop;
        const std::stop_callback forward(m_job.stop, [&stop] { stop.request_stop(); });
        std::atomic<bool> generatorDone = false;
        neural::Training forGenerator =
            settings(both ? std::max(m_machine.threads / 2, 1) : m_machine.threads, balancedShares(examples));
        forGenerator.job.stop = stop.get_token();
        neural::Training forJudges = forGenerator;
        forJudges.job.onProgress = [&](const Message& stage, double share) {
            if (generatorDone && m_job.onProgress)
                m_job.onProgress(stage, share);
        };
        std::exception_ptr firstFailure;
        parallelFor(2, m_machine.threads, [&](std::size_t chain) {
            try {
                if (chain == 1)
                    produce("term classifiers", m_files.classifiers,
                            [&] { return trainJudges(m_project, examples, heldOut, forJudges); });
                else if (generates)
                    trainGenerator(examples, forGenerator);
                generatorDone = generatorDone || chain == 0;
            } catch (...) {
                if (stop.request_stop())
                    firstFailure = std::current_exception();
            }
        });
        if (firstFailure)
            std::rethrow_exception(firstFailure);
        m_job.throwIfCancelled();
    }

    void trainAdapters(const std::vector<Requirement>& requirements)
    {
        const Census census(readWeights(m_files.flow));
        const std::vector<Requirement> lacking =
            lackingAdapters(requirements, [&census](const Condition& precondition) {
                const double count = census.meeting(precondition).total();
                return count >= fewestAdapterExamples && count < census.total();
            });
        if (lacking.empty())
            return;
        const std::vector<Selection> selections = examplesFor(lacking, mostAdapterExamples);
        const AdapterMaker maker(m_project, m_machine.device);
        neural::Training training = settings(std::max(m_machine.threads / static_cast<int>(lacking.size()), 1), {});
        training.job.onProgress = {};
        parallelFor(lacking.size(), m_machine.threads, [&](std::size_t at) {
            m_job.advance(Message("Training adapters"), at, lacking.size());
            produce("adapter for " + lacking[at].id, adapterFile(lacking[at].precondition), [&] {
                return maker.make(lacking[at].precondition, data().pool.images(selections[at].items),
                                  selections[at].labels, training);
            });
        });
    }

    /// A pretrained generator needs few examples, and takes them at its own size.
    void tuneAdapters(const std::vector<Requirement>& requirements)
    {
        constexpr std::size_t fewestExamples = 5;
        constexpr std::size_t mostExamples = 200;
        const GeneratorSettings& generator = m_project.generator;
        const std::vector<Requirement> lacking =
            lackingAdapters(requirements, [&generator](const Condition&) { return generator.trainingSteps > 0; });
        if (lacking.empty())
            return;
        const std::vector<Selection> selections = examplesFor(lacking, mostExamples);
        const DataPool large(m_project.trainingData(), {}, ImageShape{generator.width, generator.height, 3});
        GeneratorWorker worker(m_project, m_machine.device, m_job.stop);
        for (const auto& [requirement, selection] : std::views::zip(lacking, selections)) {
            if (selection.items.size() < fewestExamples) {
                if (m_job.onNews)
                    m_job.onNews(Message("%1 gets no adapter, as only %2 training images meet it.", requirement.id,
                                         selection.items.size()));
                continue;
            }
            const std::filesystem::path file = adapterFile(requirement.precondition);
            record("adapter for " + requirement.id, file, [&] {
                worker.tune(large.images(selection.items), worker.promptFor(requirement.precondition), file,
                            Message("Tuning the generator for %1", requirement.id), m_job);
            });
        }
    }

    std::vector<TrainedFile> trained() const { return m_trained; }

private:
    const TrainingData& data() { return m_data ? *m_data : m_data.emplace(m_project, m_machine.threads, m_job); }
    std::filesystem::path adapterFile(const Condition& precondition) const
    {
        return m_files.adapter(precondition, m_project.glossary);
    }

    neural::Training settings(int threads, std::vector<double> runningShares) const
    {
        return {.device = m_machine.device,
                .threads = threads,
                .seed = m_project.trainingSeed,
                .effort = m_project.trainingEffort,
                .runningShares = std::move(runningShares),
                .job = m_job};
    }

    /// One requirement for each precondition that has no adapter and deserves one.
    std::vector<Requirement> lackingAdapters(const std::vector<Requirement>& requirements,
                                             const std::function<bool(const Condition&)>& deserves) const
    {
        std::vector<Requirement> lacking;
        for (const Requirement& requirement : requirements)
            if (const Condition& wanted = requirement.precondition;
                !exists(adapterFile(wanted)) && !std::ranges::contains(lacking, wanted, &Requirement::precondition)
                && deserves(wanted))
                lacking.push_back(requirement);
        return lacking;
    }

    std::vector<Selection> examplesFor(const std::vector<Requirement>& requirements, std::size_t most)
    {
        const SelectionRequest request{
            .conditions = {std::from_range, requirements | std::views::transform(&Requirement::precondition)},
            .order = data().fitted,
            .wanted = most};
        return selectItems(data().pool, request, m_labelers, m_machine.threads, m_job);
    }

    void record(std::string name, const std::filesystem::path& file, const std::function<void()>& write)
    {
        if (exists(file))
            return;
        const Stopwatch watch;
        write();
        const std::scoped_lock lock(m_mutex);
        m_trained.push_back({.name = std::move(name), .file = file, .seconds = watch.seconds()});
    }

    void produce(std::string name, const std::filesystem::path& file, const std::function<Weights()>& train)
    {
        record(std::move(name), file, [&] { writeWeights(file, train()); });
    }

    void trainGenerator(const Examples& examples, const neural::Training& training)
    {
        produce("autoencoder", m_files.autoencoder,
                [&] { return neural::library().trainAutoencoder(examples.pixels, training); });
        produce("flow", m_files.flow, [&] {
            const FloatArray latents =
                neural::library().encode(readWeights(m_files.autoencoder), examples.pixels, training);
            const Census census(examples.facts);
            Weights flow =
                neural::library().trainFlow(latents, census.flowTermsOf(examples.rows(), m_project.glossary), training);
            census.addTo(flow);
            return flow;
        });
    }

    const Project& m_project;
    WeightFiles m_files;
    const Machine& m_machine;
    const Job& m_job;
    Labelers m_labelers;
    std::optional<TrainingData> m_data;
    std::mutex m_mutex;
    std::vector<TrainedFile> m_trained;
};

} // namespace

std::vector<TrainedFile> trainProject(const Project& project, const std::vector<Requirement>& requirements,
                                      const Machine& machine, const Job& job)
{
    neural::requireDevice(machine.device);
    Trainer trainer(project, machine, job);
    trainer.trainBase();
    recordTrainingData(project);
    project.generator.isWorker() ? trainer.tuneAdapters(requirements) : trainer.trainAdapters(requirements);
    return trainer.trained();
}

} // namespace assay

#include "strategy/generation/training.h"

#include "base/parallel.h"
#include "base/stopwatch.h"
#include "data/safetensors.h"
#include "labeling/measures.h"
#include "labeling/termclassifiers.h"
#include "neural/library.h"
#include "store/weightfiles.h"
#include "strategy/generation/adapter.h"
#include "strategy/generation/trainingdata.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <ranges>

namespace assay {
namespace {

struct Examples {
    neural::Pixels pixels;
    std::vector<Values> values;
};

/// Rare combinations of terms are drawn more often than their share, as requirements are mostly about those.
std::vector<double> balancedShares(const std::vector<Values>& items)
{
    const Census census(items);
    std::vector<double> sums;
    sums.reserve(items.size());
    for (const Values& values : items)
        sums.push_back((sums.empty() ? 0 : sums.back()) + (1 / std::sqrt(census.countOf(values) + 50)));
    return sums;
}

class Trainer {
public:
    Trainer(const Project& project, const Machine& machine, const Job& job)
        : m_project(project), m_files(project), m_machine(machine), m_job(job)
    {
    }

    /// The generator and its judges are trained side by side: small networks gain more from that than from threads.
    void trainBase()
    {
        if (m_files.trained())
            return;
        const Examples examples = load(data().fitted);
        const bool both = !(exists(m_files.autoencoder) && exists(m_files.flow)) && !exists(m_files.classifiers);
        std::stop_source stop;
        const std::stop_callback forward(m_job.stop, [&stop] { stop.request_stop(); });
        std::atomic<bool> generatorDone = false;
        neural::Training forGenerator =
            settings(both ? std::max(m_machine.threads / 2, 1) : m_machine.threads, balancedShares(examples.values));
        forGenerator.job.stop = stop.get_token();
        neural::Training forJudges = forGenerator;
        forJudges.job.onProgress = [&](const Message& stage, double share) {
            if (generatorDone && m_job.onProgress)
                m_job.onProgress(stage, share);
        };
        std::exception_ptr firstFailure;
        parallelFor(2, m_machine.threads, [&](std::size_t chain) {
            try {
                chain == 0 ? trainGenerator(examples, forGenerator) : trainJudges(examples, forJudges);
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
        SelectionRequest request{.wanted = mostAdapterExamples};
        std::vector<std::string> ids;
        for (const Requirement& requirement : requirements) {
            const double count = census.meeting(requirement.precondition).total();
            if (count >= fewestAdapterExamples && count < census.total()
                && !exists(adapterFile(requirement.precondition))
                && !std::ranges::contains(request.conditions, requirement.precondition)) {
                request.conditions.push_back(requirement.precondition);
                ids.push_back(requirement.id);
            }
        }
        if (ids.empty())
            return;
        request.order = data().fitted;
        const std::vector<Selection> selections =
            selectItems(data().pool, request, measureLabelers(m_project.glossary), m_machine.threads, m_job);
        const AdapterMaker maker(m_project, m_machine.device);
        neural::Training training = settings(std::max(m_machine.threads / static_cast<int>(ids.size()), 1), {});
        training.job.onProgress = {};
        parallelFor(ids.size(), m_machine.threads, [&](std::size_t at) {
            m_job.advance(Message("Training adapters"), at, ids.size());
            produce("adapter for " + ids[at], adapterFile(request.conditions[at]), [&] {
                return maker.make(request.conditions[at], data().pool.images(selections[at].items),
                                  selections[at].labels, training);
            });
        });
    }

    std::vector<TrainedFile> trained() const { return m_trained; }

private:
    const TrainingData& data() { return m_data ? *m_data : m_data.emplace(m_project); }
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

    Examples load(const Items& items, const Job* job = nullptr)
    {
        const DataPool& pool = data().pool;
        const auto [width, height, channels] = pool.shape();
        Examples examples{.pixels = {.width = width,
                                     .height = height,
                                     .channels = channels,
                                     .bytes = std::vector<std::uint8_t>(items.size() * pool.shape().size())},
                          .values = std::vector<Values>(items.size())};
        const Labelers measures = measureLabelers(m_project.glossary);
        forEachStretch(items.size(), m_machine.threads, job != nullptr ? *job : m_job, Message("Labelling the data"),
                       [&](std::size_t first, std::size_t count) {
                           const std::vector<Image> images = pool.images(std::span(items).subspan(first, count));
                           for (std::size_t at = first; at < first + count; ++at) {
                               Labels labels = pool.given(items[at]);
                               applyLabelers(measures, std::array<Stimulus, 1>{images[at - first]}, {&labels, 1});
                               examples.values[at] = std::move(labels.facts.values);
                               std::ranges::copy(images[at - first].pixels,
                                                 &examples.pixels.bytes[at * pool.shape().size()]);
                           }
                       });
        return examples;
    }

    void produce(std::string name, const std::filesystem::path& file, const std::function<Weights()>& train)
    {
        if (exists(file))
            return;
        const Stopwatch watch;
        writeWeights(file, train());
        const std::scoped_lock lock(m_mutex);
        m_trained.push_back({.name = std::move(name), .file = file, .seconds = watch.seconds()});
    }

    void trainGenerator(const Examples& examples, const neural::Training& training)
    {
        produce("autoencoder", m_files.autoencoder,
                [&] { return neural::library().trainAutoencoder(examples.pixels, training); });
        produce("flow", m_files.flow, [&] {
            const FloatArray latents =
                neural::library().encode(readWeights(m_files.autoencoder), examples.pixels, training);
            Weights flow =
                neural::library().trainFlow(latents, flowTermsOf(examples.values, m_project.glossary), training);
            Census(examples.values).addTo(flow);
            return flow;
        });
    }

    void trainJudges(const Examples& examples, neural::Training training)
    {
        produce("term classifiers", m_files.classifiers, [&] {
            const neural::Terms terms =
                termsOf(examples.values, m_project.glossary, learnedFeatures(m_project.glossary));
            std::vector<Weights> members;
            while (members.size() < TermClassifiers::memberCount) {
                ++training.seed;
                members.push_back(neural::library().trainClassifier(examples.pixels, terms, training));
            }
            const Examples heldOut = load(data().heldOut, &training.job);
            return TermClassifiers::assemble(members, m_project.glossary, imagesOf(heldOut.pixels), heldOut.values,
                                             m_machine.device);
        });
    }

    const Project& m_project;
    WeightFiles m_files;
    const Machine& m_machine;
    const Job& m_job;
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
    trainer.trainAdapters(requirements);
    return trainer.trained();
}

} // namespace assay

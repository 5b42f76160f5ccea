#include "strategy/generation/workersampler.h"

#include "store/weightfiles.h"
#include "strategy/generation/generatorworker.h"

namespace assay {

namespace {

class WorkerGenerator : public ImageGenerator {
public:
    WorkerGenerator(const Project& owner, const std::string& device, const Job& job)
        : project(owner), files(owner), worker(owner, device, job.stop)
    {
        // The term classifiers take the training images' shape.
        shape = project.shape ? *project.shape : DataPool(project.trainingData(), {}, std::nullopt).shape();
        noiseSize = worker.noiseSize();
        settings = std::format("steps {} guidance {}", project.generator.steps, project.generator.guidance);
        thrift = 8;
    }

    std::unique_ptr<Sampler> samplerFor(Sampler::Order order) const override;

    const Project& project;
    WeightFiles files;
    mutable GeneratorWorker worker;
};

class WorkerSampler : public Sampler {
public:
    WorkerSampler(const WorkerGenerator& generator, Order order)
        : Sampler(std::move(order), generator.noiseSize), m_generator(generator),
          m_adapter(generator.files.adapter(precondition(), generator.project.glossary))
    {
        if (!exists(m_adapter))
            m_adapter.clear();
    }

    int batchSize() const override { return 8; }

    std::vector<Proposal> express(std::span<const Genes> genes) const override
    {
        const Project& project = m_generator.project;
        GeneratorWorker& worker = m_generator.worker;
        std::vector<Proposal> proposals;
        for (const auto part : genes | std::views::chunk(batchSize()))
            for (const Image& image : worker.generate(noiseOf(part), worker.promptFor(precondition()), m_adapter))
                proposals.push_back(
                    {.input = conformed(image, m_generator.shape), .labels = Labels(project.glossary.features.size())});
        return proposals;
    }

    void describe(RunRequirement& record) const override
    {
        Sampler::describe(record);
        record.adapter = m_adapter.filename();
    }

private:
    const WorkerGenerator& m_generator;
    std::filesystem::path m_adapter;
};

std::unique_ptr<Sampler> WorkerGenerator::samplerFor(Sampler::Order order) const
{
    return std::make_unique<WorkerSampler>(*this, std::move(order));
}

} // namespace

std::shared_ptr<ImageGenerator> openWorkerGenerator(const Project& project, const std::string& device, const Job& job)
{
    return std::make_shared<WorkerGenerator>(project, device, job);
}

} // namespace assay

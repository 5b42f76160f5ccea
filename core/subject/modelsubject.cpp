#include "subject/modelsubject.h"

#include <algorithm>

namespace assay {

// A processor's batch keeps a network's activations in cache. A GPU's only has to fit in memory.
ModelSubject::ModelSubject(std::unique_ptr<Network> network, const SubjectSettings& settings, const ImageShape& shape,
                           const std::string& device)
    : m_settings(settings), m_shape(shape), m_valuesInBatch(device == "cpu" ? 1U << 15U : 1U << 24U),
      m_framer(settings, shape), m_network(std::move(network), settings, m_framer)
{
}

/// When a batch fails, as for lack of memory, its halves are tried, so that only the inputs to blame become errors.
void ModelSubject::answerBatch(std::span<const Series> batch, std::vector<Answer>& answers, const Job& job) const
{
    job.throwIfCancelled();
    const std::size_t count = m_network.outputCount();
    std::vector<float> values;
    try {
        values = m_network.run(batch);
        if (values.size() != m_network.rowsFor(batch) * count)
            fail({}, "the model gave %1 numbers for %2 inputs", values.size(), batch.size());
    } catch (const StartError&) {
        throw;
    } catch (const Error& error) {
        if (batch.size() == 1)
            answers.push_back({.error = error.diagnostic().message.text()});
        else
            for (const std::span half : {batch.first(batch.size() / 2), batch.subspan(batch.size() / 2)})
                answerBatch(half, answers, job);
        return;
    }
    for (std::size_t row = 0; row < batch.size(); ++row) {
        const std::span output = std::span(values).subspan(row * count, count);
        if (std::ranges::all_of(output, [](float value) { return std::isfinite(value); }))
            answers.push_back({.output = m_settings.outputFrom(output, m_shape)});
        else
            answers.push_back({.error = "the model gave NaN or infinity"});
    }
}

std::vector<Answer> ModelSubject::answer(std::span<const Stimulus> inputs, const Job& job) const
{
    std::vector<Answer> answers;
    std::vector<Series> waiting;
    while (answers.size() < inputs.size()) {
        if (waiting.empty())
            waiting.push_back(m_framer(inputs[answers.size()]));
        const std::size_t most = std::max(m_valuesInBatch / waiting.front().values.size(), 1UZ);
        while (waiting.size() < std::min(m_network.batchSize(most), inputs.size() - answers.size()))
            waiting.push_back(m_framer(inputs[answers.size() + waiting.size()]));
        const std::span batch = m_network.firstBatch(waiting, most);
        answerBatch(batch, answers, job);
        waiting.erase(waiting.begin(), waiting.begin() + std::ssize(batch));
    }
    return answers;
}

} // namespace assay

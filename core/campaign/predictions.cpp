#include "campaign/predictions.h"

#include "base/parallel.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "store/projectsubject.h"
#include "store/test.h"
#include "subject/text/modelfolder.h"
#include "subject/text/tokenizer.h"

namespace assay {

namespace {

std::string boxesText(std::span<const float> output, const OutputNames& names)
{
    std::vector<std::string> parts;
    for (const auto& [label, confidence, box] : detectionsIn(output))
        parts.push_back(std::format("{} {:.5f} {:.5f} {:.5f} {:.5f} {:.5f}", names.detected[label], confidence,
                                    box.left, box.top, box.right, box.bottom));
    return join(parts, "; ");
}

/// The lines of the CSV. Any thread may make them.
class Lines {
public:
    Lines(const Project& project, Medium medium)
        : m_names(project.subject.outputs),
          m_tokenize(medium == Medium::Texts && isTextModel(project.subject.model)
                         ? openTokenizer(project.subject.model, project.subject.maxTokens)
                         : Tokenizer())
    {
        for (const std::string& name : m_names.classes.empty() ? m_names.numbers : m_names.classes)
            m_header.push_back("score_" + name);
        if (!m_names.detected.empty())
            m_header.emplace_back("boxes");
        if (m_tokenize)
            m_header.emplace_back("tokens");
    }

    std::string header() const { return csvLine(m_header); }

    std::string of(const std::string& name, const Stimulus& input, const Answer& answer) const
    {
        std::vector cells{name, outputText(answer.output, m_names), answer.error};
        if (!m_names.detected.empty())
            cells.push_back(boxesText(answer.output, m_names));
        else
            for (const float score : answer.output)
                cells.push_back(std::format("{}", score));
        cells.resize(m_header.size());
        if (m_tokenize)
            cells.back() = join(m_tokenize(std::get<Text>(input).content)
                                    | std::views::transform([](int token) { return std::to_string(token); }),
                                " ");
        return csvLine(cells);
    }

private:
    const OutputNames& m_names;
    Tokenizer m_tokenize;
    std::vector<std::string> m_header{"input", "output", "error"};
};

} // namespace

Predictions predict(const Project& project, const DataSource& source, const Machine& machine, const Job& job)
{
    const DataPool pool({source}, Glossary(), project.shape);
    const std::unique_ptr<Subject> subject = openSubject(project, pool.shape(), machine.device);
    const Lines lines(project, source.medium);
    std::vector<std::string> rows(pool.size());
    const Stopwatch watch;
    const auto predictStretch = [&](std::size_t first, std::size_t count) {
        std::vector<Stimulus> inputs;
        std::vector<std::string> problems;
        for (std::size_t item = first; item < first + count; ++item) {
            Loaded loaded = pool.read(item);
            inputs.push_back(std::move(loaded.input));
            problems.push_back(std::move(loaded.problem));
        }
        const std::vector<Answer> answers = subject->answer(inputs, job);
        for (std::size_t at = 0; at < count; ++at)
            rows[first + at] = lines.of(pool.place(first + at).data.name(first + at), inputs[at],
                                        problems[at].empty() ? answers[at] : Answer{.error = problems[at]});
    };
    forEachStretch(rows.size(), machine.threads, job, Message("Testing"), predictStretch,
                   pool.shape().size() < 100'000 ? 128 : 8);
    return {.inputs = rows.size(), .seconds = watch.seconds(), .csv = lines.header() + join(rows, "")};
}

} // namespace assay

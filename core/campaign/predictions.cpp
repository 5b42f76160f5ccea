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

} // namespace

Predictions predict(const Project& project, const DataSource& source, const Machine& machine, const Job& job)
{
    const DataPool pool({source}, Glossary(), project.shape);
    const Items items = pool.all();
    const std::unique_ptr<Subject> subject = openSubject(project, pool.shape(), machine.device);
    std::vector<Answer> answers(items.size());
    const Stopwatch watch;
    forEachStretch(
        items.size(), machine.threads, job, Message("Testing"),
        [&](std::size_t first, std::size_t count) {
            std::vector<Stimulus> inputs;
            std::vector<std::string> problems;
            for (std::size_t item = first; item < first + count; ++item) {
                Loaded loaded = pool.read(item);
                inputs.push_back(std::move(loaded.input));
                problems.push_back(std::move(loaded.problem));
            }
            for (auto&& [answer, problem] : std::views::zip(subject->answer(inputs, job), problems))
                answers[first++] = problem.empty() ? std::move(answer) : Answer{.error = problem};
        },
        pool.shape().size() < 100'000 ? 128 : 8);
    Predictions predictions{.inputs = items.size(), .seconds = watch.seconds()};

    const OutputNames& names = project.subject.outputs;
    const Tokenizer tokenize = source.medium == Medium::Texts && isTextModel(project.subject.model)
                                   ? openTokenizer(project.subject.model, project.subject.maxTokens)
                                   : Tokenizer();
    std::vector<std::string> header{"input", "output", "error"};
    for (const std::string& name : names.classes.empty() ? names.numbers : names.classes)
        header.push_back("score_" + name);
    if (!names.detected.empty())
        header.emplace_back("boxes");
    const std::size_t columns = header.size();
    if (tokenize)
        header.emplace_back("tokens");
    predictions.csv = csvLine(header);
    for (const auto& [item, answer] : std::views::zip(items, answers)) {
        std::vector cells{pool.place(item).data.name(item), outputText(answer.output, names), answer.error};
        if (!names.detected.empty())
            cells.push_back(boxesText(answer.output, names));
        else
            for (const float score : answer.output)
                cells.push_back(std::format("{}", score));
        cells.resize(columns);
        if (tokenize)
            cells.push_back(join(tokenize(std::get<Text>(pool.input(item)).content)
                                     | std::views::transform([](int token) { return std::to_string(token); }),
                                 " "));
        predictions.csv += csvLine(cells);
    }
    return predictions;
}

} // namespace assay

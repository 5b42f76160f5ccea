#include "campaign/predictions.h"

#include "base/parallel.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "store/projectsubject.h"
#include "store/test.h"
#include "subject/text/modelfolder.h"
#include "subject/text/tokenizer.h"

namespace assay {

Predictions predict(const Project& project, const DataSource& source, const Machine& machine, const Job& job)
{
    const DataPool pool({source}, Glossary(), project.shape);
    const Items items = pool.all();
    const std::unique_ptr<Subject> subject = openSubject(project, pool.shape(), machine.device);
    std::vector<Answer> answers(items.size());
    const Stopwatch watch;
    forEachStretch(items.size(), machine.threads, job, Message("Testing"), [&](std::size_t first, std::size_t count) {
        std::ranges::move(subject->answer(pool.inputs(std::span(items).subspan(first, count)), job), &answers[first]);
    });
    Predictions predictions{.inputs = items.size(), .seconds = watch.seconds()};

    const OutputNames& names = project.subject.outputs;
    const Tokenizer tokenize = source.medium == Medium::Texts && isTextModel(project.subject.model)
                                   ? openTokenizer(project.subject.model)
                                   : Tokenizer();
    std::vector<std::string> header{"input", "output", "error"};
    for (const std::string& name : names.classes.empty() ? names.numbers : names.classes)
        header.push_back("score_" + name);
    const std::size_t columns = header.size();
    if (tokenize)
        header.emplace_back("tokens");
    predictions.csv = csvLine(header);
    for (const auto& [item, answer] : std::views::zip(items, answers)) {
        std::vector cells{pool.place(item).data.name(item), outputText(answer.output, names), answer.error};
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

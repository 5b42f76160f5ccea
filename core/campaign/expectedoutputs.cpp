#include "campaign/expectedoutputs.h"

#include "labeling/datapool.h"
#include "store/observations.h"
#include "subject/scaling.h"

#include <algorithm>

namespace assay {

namespace {

struct Expected {
    int label;
    /// Of that class, where it is given.
    std::optional<double> probability;
};

struct Examples {
    std::vector<Stimulus> inputs;
    std::vector<Expected> expected;
};

Examples readExamples(const Project& project, const ImageShape& shape)
{
    constexpr std::size_t mostExamples = 100;
    DataSource source = sourceAt(project, project.subject.expectedOutputs);
    const std::unique_ptr<Dataset> dataset = openDataset(source);
    const Table* table = dataset->attributes();
    const std::optional<std::size_t> column =
        table != nullptr ? table->firstColumn({"output", "label", "class"}) : std::nullopt;
    if (!column || project.subject.outputs.classes.empty())
        fail({source.inputs.path}, "expected outputs are for a classifier, and need the columns 'file' or 'text', "
                                   "'output' and perhaps 'score'");
    source.labelColumn = table->header[*column];
    const Glossary classes{.outputs = project.subject.outputs};
    const DataPool pool({source}, classes, shape);
    Examples examples;
    for (std::size_t item = 0; item < std::min(pool.size(), mostExamples); ++item) {
        const auto score = table->column("score").and_then([&](std::size_t at) { return table->number(item, at); });
        if (!pool.given(item).trueLabel || score.value_or(0) < 0 || score.value_or(0) > 1)
            fail(table->location(item), "each row needs an output, and a score is a probability from 0 to 1");
        examples.inputs.push_back(pool.input(item));
        examples.expected.push_back({*pool.given(item).trueLabel, score});
    }
    return examples;
}

/// Another library's resizing moves scores by a little, and may turn a close call.
int mismatchesOf(const SubjectSettings& settings, const Examples& examples, const ImageShape& shape, const Job& job)
{
    int count = 0;
    for (const auto& [answer, expected] :
         std::views::zip(openSubject(settings, shape, "cpu")->answer(examples.inputs, job), examples.expected)) {
        const std::vector<double> shares = answer.output.empty() ? std::vector<double>() : probabilities(answer.output);
        const bool same = !shares.empty() && shares[expected.label] >= 0.9 * std::ranges::max(shares)
                          && std::abs(shares[expected.label] - expected.probability.value_or(shares[expected.label]))
                                 <= 0.01 + (0.1 * std::min(shares[expected.label], 1 - shares[expected.label]));
        count += same ? 0 : 1;
    }
    return count;
}

std::vector<std::pair<SubjectSettings, Message>> usualMends(const SubjectSettings& own, const ImageShape& shape)
{
    std::vector<std::pair<SubjectSettings, Message>> mends;
    if (own.medium != Medium::Images)
        return mends;
    for (const bool swapped : {false, true}) {
        SubjectSettings settings = own;
        settings.bgr = own.bgr != swapped;
        const std::string order = swapped ? std::format("channel_order = \"{}\"", settings.bgr ? "bgr" : "rgb") : "";
        if (swapped)
            mends.emplace_back(settings, Message("%1", order));
        for (const Scaling& scaling : usualScalings(shape)) {
            std::tie(settings.divide, settings.mean, settings.deviation) =
                std::tie(scaling.divide, scaling.mean, scaling.deviation);
            mends.emplace_back(settings,
                               Message("%1", std::format("divide = {}, mean = {}, deviation = {}{}{}", scaling.divide,
                                                         scaling.mean, scaling.deviation, swapped ? ", " : "", order)));
        }
    }
    return mends;
}

} // namespace

std::optional<Message> expectedOutputsProblem(const Project& project, const ImageShape& shape, const Job& job)
{
    if (project.subject.expectedOutputs.empty())
        return std::nullopt;
    const Examples examples = readExamples(project, shape);
    const auto tolerated = static_cast<int>(examples.inputs.size() / 10);
    const int mismatches = mismatchesOf(project.subject, examples, shape, job);
    if (mismatches <= tolerated)
        return std::nullopt;
    const auto problem =
        Message("the model's answers differ from %1 of the %2 expected outputs", mismatches, examples.inputs.size());
    for (const auto& [settings, text] : usualMends(project.subject, shape))
        if (const Outcome<int> left = attempt([&] { return mismatchesOf(settings, examples, shape, job); });
            std::holds_alternative<int>(left) && std::get<int>(left) <= tolerated)
            return Message("%1; they agree with this under [subject] in assay.toml: %2", problem, text);
    return Message("%1; check its scaling, channel order and resizing in assay.toml, or remove 'expected_outputs' if "
                   "it is another model",
                   problem);
}

} // namespace assay

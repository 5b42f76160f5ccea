#include "campaign/states/charts.h"

#include "base/text.h"

namespace assay {
namespace {

Chart sizeChart(const StateStudy& study, const Message& label, const std::function<double(const Quality&)>& measure)
{
    Chart chart{
        .xAxis = {Message("States")},
        .yAxis = {label},
        .series = {{.name = describe(Abstraction::KMeans), .style = Chart::Style::Dashes, .tone = Chart::Tone::Quiet},
                   {.name = describe(Abstraction::Ends), .tone = Chart::Tone::Good},
                   {.name = Message("Chosen"), .style = Chart::Style::Rings, .tone = Chart::Tone::Bad}}};
    for (const SizeTrial& trial : study.sizes)
        chart.series[std::to_underlying(trial.abstraction)].add(trial.states, measure(trial.quality));
    chart.series.back().add(study.machine.size(), measure(study.machine.quality()));
    return chart;
}

} // namespace

std::vector<Chart> sizeCharts(const StateStudy& study)
{
    return {sizeChart(study, Message("Goodness"),
                      [&study](const Quality& quality) { return quality.goodness(study.exponent); }),
            sizeChart(study, Message("Purity"), &Quality::purity),
            sizeChart(study, Message("Richness"), &Quality::richness),
            sizeChart(study, Message("Scale"), &Quality::scale)};
}

Chart rocChart(const HeldOutScores& scores)
{
    const auto curve = [](const Roc& roc, const Message& name, Chart::Style style, Chart::Tone tone) {
        return Chart::Series{.name = Message("%1 %2", name, std::format("{:.3f}", roc.area)),
                             .style = style,
                             .tone = tone,
                             .x = roc.falseRates,
                             .y = roc.trueRates};
    };
    return {.xAxis = {Message("Share of right answers flagged")},
            .yAxis = {Message("Share of errors found")},
            .series = {curve(scores.best, Message("Predictor"), Chart::Style::Line, Chart::Tone::Good),
                       curve(scores.confidence, Message("Confidence"), Chart::Style::Dashes, Chart::Tone::Strong),
                       curve(scores.tree, Message("Tree"), Chart::Style::Line, Chart::Tone::Bad)}};
}

Message describe(Abstraction abstraction)
{
    return std::array{Message("k-means"), Message("k-means, weighted to the ends"), Message("a grid over PCA"),
                      Message("a grid over LDA")}
        .at(std::to_underlying(abstraction));
}

Message summaryOf(const StateMachine& machine)
{
    return Message("%1 states by %2", machine.size(), describe(machine.abstraction));
}

Message findingOf(const Relevance& relevance, double accuracy)
{
    if (relevance.inputs == 0)
        return Message("no input reaches it");
    if (!relevance.significant())
        return Message("no difference");
    return relevance.accuracy < accuracy ? Message("matters: only %1 right", percent(relevance.accuracy))
                                         : Message("matters: %1 right", percent(relevance.accuracy));
}

} // namespace assay

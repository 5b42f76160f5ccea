#include "subject/fednetwork.h"

#include "base/text.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

constexpr std::string_view naturalAxes = "NTXC";

std::vector<std::string> axisOrders(const SubjectSettings& settings, int channels)
{
    const auto allows = [&settings](Layout layout) { return settings.layout.value_or(layout) == layout; };
    std::vector<std::string> orders;
    const auto add = [&orders](bool wanted, const char* axes) {
        if (wanted)
            orders.emplace_back(axes);
    };
    const bool images = settings.medium == Medium::Images;
    const bool byRows = channels == 1 ? settings.layout != Layout::Flat : allows(Layout::Nhwc);
    // A traced LSTM takes a fourth axis without complaint and misreads it, where a convolution refuses three.
    const bool rowsFirst = !images || (channels == 1 && settings.command.empty());
    add(rowsFirst && byRows, "N T XC");
    add(allows(Layout::Nchw), "N C T X");
    add(allows(Layout::Nhwc), "N T X C");
    add(!rowsFirst && byRows, "N T XC");
    add(true, settings.layout == Layout::Nhwc ? "N TXC" : "N CTX");
    add(byRows && settings.command.empty(), "T N XC");
    add(!images, "N XC T");
    return orders;
}

std::vector<std::int64_t> extentsFor(std::string_view axes, const std::vector<std::int64_t>& natural)
{
    std::vector<std::int64_t> extents{1};
    for (const char letter : axes) {
        if (letter == ' ')
            extents.push_back(1);
        else
            extents.back() *= natural[naturalAxes.find(letter)];
    }
    return extents;
}

} // namespace

FedNetwork::FedNetwork(std::unique_ptr<Network> network, const SubjectSettings& settings, const Framer& framer)
    : m_network(std::move(network)), m_channels(framer.channels()), m_outputCount(settings.outputCount())
{
    const std::vector blanks(settings.detector ? 1 : 2, framer.blank());
    std::optional<Message> problem;
    std::optional<std::size_t> otherCount;
    for (const Option& option : options(settings, blanks.front())) {
        std::tie(m_axes, m_fixedBatch) = std::pair(option.axes, option.fixedBatch);
        const std::span batch = firstBatch(blanks, blanks.size());
        try {
            const std::size_t count = run(batch).size();
            m_outputCount = settings.detector ? count / rowsFor(batch) : m_outputCount;
            if (count == rowsFor(batch) * m_outputCount)
                return;
            otherCount = otherCount.value_or(count / rowsFor(batch));
        } catch (const StartError&) {
            throw;
        } catch (const Error& error) {
            problem = problem.value_or(error.diagnostic().message);
        }
    }
    if (otherCount)
        fail({settings.model}, "the model gives %1 numbers an input, and assay.toml names %2 classes or outputs",
             *otherCount, m_outputCount);
    if (problem)
        fail({settings.model}, "the model cannot be run on %1: %2", framer.text(), *problem);
    const auto text = [](std::int64_t extent) { return extent > 0 ? std::to_string(extent) : "?"; };
    fail({settings.model},
         "the model takes [%1], and the project has %2; [images] or [sound] in assay.toml can change them",
         join(m_network->inputShape() | std::views::transform(text), ", "), framer.text());
}

std::vector<FedNetwork::Option> FedNetwork::options(const SubjectSettings& settings, const Series& blank) const
{
    const std::vector<std::int64_t> declared = m_network->inputShape();
    const auto fits = [](std::int64_t wanted, std::int64_t given) { return wanted <= 0 || wanted == given; };
    std::vector<Option> all;
    for (const std::string& axes : axisOrders(settings, m_channels)) {
        const std::size_t batchAxis = axes.starts_with('N') ? 0 : 1;
        const std::int64_t fixed = batchAxis < declared.size() ? std::max<std::int64_t>(declared[batchAxis], 0) : 0;
        if (declared.empty()
            || std::ranges::equal(declared,
                                  extentsFor(axes, {fixed, blank.steps(), blank.width / m_channels, m_channels}), fits))
            all.push_back({.axes = axes, .fixedBatch = static_cast<std::size_t>(fixed)});
    }
    // Tracing may have fixed the batch at one, whatever the file says.
    for (std::size_t at = 0, count = all.size(); at < count; ++at)
        if (all[at].fixedBatch == 0)
            all.push_back({.axes = all[at].axes, .fixedBatch = 1});
    return all;
}

std::span<const Series> FedNetwork::firstBatch(std::span<const Series> frames, std::size_t most) const
{
    frames = frames.first(std::min(frames.size(), batchSize(most)));
    return {frames.begin(),
            std::ranges::find_if(frames, [&](const Series& each) { return each.steps() != frames.front().steps(); })};
}

Feed FedNetwork::feedOf(std::span<const Series> batch) const
{
    const std::vector<std::int64_t> natural{static_cast<std::int64_t>(rowsFor(batch)), batch.front().steps(),
                                            batch.front().width / m_channels, m_channels};
    FloatArray array{.shape = natural};
    array.values.reserve(rowsFor(batch) * batch.front().values.size());
    for (std::size_t row = 0; row < rowsFor(batch); ++row)
        array.values.append_range(batch[std::min(row, batch.size() - 1)].values);
    std::vector<int> order;
    for (const char letter : m_axes)
        if (letter != ' ' && (letter != 'C' || m_channels > 1))
            order.push_back(static_cast<int>(naturalAxes.find(letter)));
    array.shape.resize(order.size());
    return {.array = {.shape = extentsFor(m_axes, natural), .values = permuted(std::move(array), order).values},
            .rows = natural[0],
            .steps = natural[1]};
}

std::vector<float> FedNetwork::run(std::span<const Series> batch) const
{
    return m_network->run(feedOf(batch));
}

Insight FedNetwork::inspect(std::span<const Series> batch, bool withWeights) const
{
    return m_network->inspect(feedOf(batch), withWeights);
}

} // namespace assay

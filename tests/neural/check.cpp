// Checks and times core/neural with nothing but LibTorch: assay-neural-check [cpu|cuda] [--time]

#include "base/random.h"
#include "base/stopwatch.h"
#include "neural/library.h"
#include "neural/memory.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <iostream>
#include <numeric>
#include <span>

namespace assay::neural {
namespace {

constexpr int side = 28;
/// The most that a probability may differ between a device and the processor.
constexpr float margin = 0.05F;

/// The first feature says which of ten rows is lit. The others are those of the digits example, and say nothing.
Terms termsFor(int count)
{
    Terms terms{.choices = {10, 5, 5, 4}};
    for (std::int64_t item = 0; item < count; ++item)
        terms.values.insert(terms.values.end(), {item % 10, item % 3, item / 10 % 5, item / 50 % 4});
    return terms;
}

Pixels stripes(int count)
{
    Random random(0, "stripes");
    Pixels images{.width = side, .height = side, .channels = 1};
    for (int item = 0; item < count; ++item)
        for (std::size_t at = 0, level = 150 + random.below(90); at < std::size_t{side} * side; ++at)
            images.bytes.push_back(random.below(10) + (std::cmp_equal(at / side / 2, 2 + (item % 10)) ? level : 0));
    return images;
}

int litStripeOf(const Pixels& images, std::int64_t item)
{
    std::array<int, side / 2> sums{};
    for (int at = 0; at < side * side; ++at)
        sums.at(at / side / 2) += images.bytes[(item * side * side) + at];
    return static_cast<int>(std::ranges::max_element(sums) - sums.begin()) - 2;
}

FloatArray noiseFor(int count, const Generator& generator)
{
    Random random(0, "noise");
    FloatArray noise{.shape = {count, generator.noiseSize()}};
    noise.values.resize(std::int64_t{count} * generator.noiseSize());
    std::ranges::generate(noise.values, [&random] { return static_cast<float>(random.normal()); });
    return noise;
}

bool report(bool holds, const std::string& what)
{
    std::cout << (holds ? "ok: " : "FAILED: ") << what << '\n';
    return holds;
}

bool checkHalving()
{
    std::vector<int> visits(100);
    std::int64_t largest = 0;
    inPartsThatFit(std::ssize(visits), [&](std::int64_t first, std::int64_t end) {
        TORCH_CHECK_WITH(OutOfMemoryError, end - first <= 30, "out of memory");
        largest = std::max(largest, end - first);
        for (int& count : std::span(visits).subspan(first, end - first))
            ++count;
    });
    return report(largest == 25 && std::ranges::count(visits, 1) == 100, "a batch halves until it fits");
}

bool checkGenerator(Generator& generator)
{
    constexpr int count = 200;
    const Pixels images = generator.generate(noiseFor(count, generator), termsFor(count), {}, 2);
    int right = 0;
    for (int item = 0; item < count; ++item)
        right += litStripeOf(images, item) == item % 10 ? 1 : 0;
    return report(right >= 0.95 * count, std::format("{} of {} generated images have their term", right, count));
}

bool checkClassifier(const Weights& weights, const std::string& device)
{
    constexpr int count = 200;
    const FloatArray own = library().openClassifier(weights, device)(stripes(count), {}).probabilities;
    const FloatArray plain = library().openClassifier(weights, "cpu")(stripes(count), {}).probabilities;
    int right = 0;
    for (int item = 0; item < count; ++item)
        right += own.row(item)[item % 10] > 0.5F ? 1 : 0;
    const float gap =
        std::transform_reduce(own.values.begin(), own.values.end(), plain.values.begin(), 0.0F, std::ranges::max,
                              [](float one, float other) { return std::abs(one - other); });
    return report(
        right >= 0.95 * count && gap <= margin,
        std::format("{} of {} images are classified rightly, within {:.3f} of the processor", right, count, gap));
}

void time(Generator& generator, int batch)
{
    const FloatArray noise = noiseFor(batch, generator);
    const Terms terms = termsFor(batch);
    generator.generate(noise, terms, {}, 2);
    std::int64_t count = 0;
    const Stopwatch watch;
    while (watch.seconds() < 3)
        count += generator.generate(noise, terms, {}, 2).count();
    std::cout << std::format("images a second: {:.0f}\n", static_cast<double>(count) / watch.seconds());
}

bool check(const std::string& device, bool timed)
{
    constexpr int count = 2000;
    requireDevice(device);
    std::cout << device << ", " << library().precisionOn(device) << '\n';
    Training training{.device = device, .effort = 0.07, .runningShares = std::vector<double>(count)};
    std::ranges::iota(training.runningShares, 1);
    const Pixels images = stripes(count);
    const Terms terms = termsFor(count);
    const Weights autoencoder = library().trainAutoencoder(images, training);
    const Weights classifier = library().trainClassifier(images, terms, training);
    training.effort = 0.5;
    const Weights flow = library().trainFlow(library().encode(autoencoder, images, training), terms, training);
    const std::unique_ptr<Generator> generator = library().openGenerator(autoencoder, flow, device);
    const std::array results{checkHalving(), checkGenerator(*generator), checkClassifier(classifier, device)};
    if (timed)
        time(*generator, device == "cpu" ? 128 : 1024);
    return !std::ranges::contains(results, false);
}

} // namespace
} // namespace assay::neural

int main(int count, char** words)
{
    const std::vector<std::string> arguments(words + 1, words + count);
    try {
        return assay::neural::check(std::ranges::contains(arguments, "cuda") ? "cuda" : "cpu",
                                    std::ranges::contains(arguments, "--time"))
                   ? 0
                   : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}

#include "campaign/inspector.h"

#include "base/parallel.h"
#include "campaign/fingerprints.h"
#include "campaign/runner.h"
#include "data/imagemat.h"
#include "labeling/appearance.h"
#include "store/projectsubject.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

constexpr int gridSide = 12;
constexpr std::size_t mostCandidates = 50'000;

Image sketchOf(const Image& image)
{
    constexpr int side = 32;
    return conformed(image, {.width = std::min(image.shape.width, side),
                             .height = std::min(image.shape.height, side),
                             .channels = image.shape.channels});
}

/// The patch is three cells wide, so that it can hide a whole stroke or part.
Image occluded(const Image& image, int row, int column, const cv::Scalar& background)
{
    cv::Mat mat = viewOf(image).clone();
    const auto span = [](int cell, int extent) {
        return cv::Range(std::max(cell - 1, 0) * extent / gridSide, std::min(cell + 2, gridSide) * extent / gridSide);
    };
    mat(span(row, mat.rows), span(column, mat.cols)).setTo(background);
    return imageOf(mat);
}

} // namespace

Inspector::Inspector(const Project& project, Run run)
    : m_project(withModel(project, run.modelOverride)), m_run(std::move(run))
{
}

FloatArray Inspector::occlusionMap(const Test& test, const Image& image, const Job& job)
{
    if (m_project.subject.medium != Medium::Images)
        fail({}, "only images can be covered in parts");
    if (test.labels.target)
        fail({}, "it is not made for detectors");
    if (!test.margin)
        fail({}, "this test has no margin");
    if (!m_subject) {
        if (!hasSubjectOf(m_run, m_project))
            fail({}, "the model has changed since the run");
        m_requirements = requirementsOf(m_run, m_run.glossary());
        m_subject = openSubject(m_project, m_run.shape, "cpu");
    }
    const cv::Scalar background = backgroundOf(viewOf(image));
    FloatArray map{.shape = {gridSide, gridSide}};
    for (int row = 0; row < gridSide; ++row) {
        std::vector<Stimulus> covered(gridSide);
        for (int column = 0; column < gridSide; ++column)
            covered[column] = occluded(image, row, column, background);
        for (const Answer& answer : m_subject->answer(covered, job)) {
            const double margin =
                answer.output.empty()
                    ? *test.margin
                    : judge(m_requirements[test.requirement].postcondition, answer.output,
                            test.labels.labelFor(m_requirements[test.requirement].postcondition), test.counterpart())
                          .margin;
            map.values.push_back(static_cast<float>(margin - *test.margin));
        }
    }
    return map;
}

const DataPool& Inspector::pool()
{
    const std::vector<DataSource> sources =
        m_project.trainingData().empty() ? m_project.data : m_project.trainingData();
    if (sources.empty())
        fail({}, "the project has no data");
    return m_pool ? *m_pool : m_pool.emplace(sources, m_project.glossary, m_run.shape);
}

Neighbour Inspector::nearestReal(const Test& test, const Image& image, int threads, const Job& job)
{
    const DataPool& data = pool();
    if (m_sketches.empty() || m_class != test.labels.trueLabel) {
        Items items = data.all();
        std::erase_if(items, [&](std::size_t item) {
            return test.labels.trueLabel
                   && data.given(item).trueLabel.value_or(*test.labels.trueLabel) != test.labels.trueLabel;
        });
        items.resize(std::min(items.size(), mostCandidates));
        std::vector<Image> sketches(items.size());
        forEachStretch(
            items.size(), threads, job, Message("Looking through the data"), [&](std::size_t first, std::size_t count) {
                std::ranges::transform(data.images(std::span(items).subspan(first, count)), &sketches[first], sketchOf);
            });
        std::tie(m_class, m_items, m_sketches) =
            std::tuple(test.labels.trueLabel, std::move(items), std::move(sketches));
    }
    const Image sketch = sketchOf(image);
    std::optional<std::size_t> nearest;
    double least = INFINITY;
    for (const auto& [item, other] : std::views::zip(m_items, m_sketches)) {
        const double distance = cv::norm(viewOf(sketch), viewOf(other)) / 255;
        const bool itself = test.item && distance == 0 && data.place(item).data.source().name == test.item->source;
        if (distance < least && !itself)
            std::tie(nearest, least) = std::pair(item, distance);
    }
    if (!nearest)
        fail({}, "the data has no other image of this class");
    const auto [set, item] = data.place(*nearest);
    return {.image = set.image(item), .name = set.source().name + ": " + set.name(item), .distance = least};
}

} // namespace assay

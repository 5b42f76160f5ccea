#include "campaign/states/streamscorer.h"

#include "base/limits.h"
#include "base/text.h"
#include "data/json.h"

namespace assay {
namespace {

/// The extents of the first value at each depth, which all others must share.
FloatArray arrayIn(std::string_view line)
{
    constexpr std::size_t deepest = 3;
    const auto json = jsonOrNull(line);
    FloatArray array;
    std::vector level{&json};
    while (array.shape.size() < deepest && level.front()->is_array() && !level.front()->empty()) {
        array.shape.push_back(std::ssize(*level.front()));
        std::vector<const nlohmann::json*> inner;
        for (const nlohmann::json* list : level) {
            if (!list->is_array() || std::ssize(*list) != array.shape.back())
                fail({}, "the array's rows differ in length");
            for (const nlohmann::json& value : *list)
                inner.push_back(&value);
        }
        level = std::move(inner);
    }
    for (const nlohmann::json* value : level) {
        if (!value->is_number() || !std::isfinite(value->get<float>()))
            fail({}, "this is no JSON array of numbers, or of rows of numbers");
        array.values.push_back(value->get<float>());
    }
    if (array.values.size() > limits::seriesValues)
        fail({}, "the series has %1 values; the limit is %2", array.values.size(), limits::seriesValues);
    return array;
}

Image imageOf(const FloatArray& array)
{
    const auto isByte = [](float value) { return value >= 0 && value <= 255 && value == std::floor(value); };
    const int channels = array.shape.size() == 3 ? static_cast<int>(array.shape[2]) : 1;
    if (array.shape.size() < 2 || (channels != 1 && channels != 3) || !std::ranges::all_of(array.values, isByte))
        fail({}, "an image is rows of whole numbers from 0 to 255, or of three such for each pixel");
    return {.shape = {.width = static_cast<int>(array.shape[1]),
                      .height = static_cast<int>(array.shape[0]),
                      .channels = channels},
            .pixels = {array.values.begin(), array.values.end()}};
}

} // namespace

StreamScorer::StreamScorer(const Project& project)
    : m_project(project), m_study(std::make_shared<const StateStudy>(readStateStudy(project)))
{
    if (const std::optional<Message> obstacle = m_study->predictorObstacle())
        throw Error({.message = *obstacle});
}

Stimulus StreamScorer::inputOn(std::string_view line) const
{
    const Medium medium = m_project.subject.medium;
    if (medium == Medium::Texts)
        return decodeStimulus(std::string(line), medium);
    if (std::error_code notAPath; !line.starts_with('[') || std::filesystem::exists(line, notAPath))
        return readStimulus(line, medium);
    FloatArray array = arrayIn(line);
    if (medium == Medium::Images)
        return imageOf(array);
    if (array.shape.size() > (medium == Medium::Clips ? 1 : 2))
        fail({}, "the array has too many dimensions for %1", nameOf(medium));
    if (medium == Medium::Clips)
        return Sound{.rate = m_project.subject.sound.rate, .samples = std::move(array.values)};
    return Series{.width = static_cast<int>(std::ssize(array.values) / array.shape.front()),
                  .values = std::move(array.values)};
}

RankedInput StreamScorer::score(std::string_view line)
{
    Stimulus input = inputOn(trimmed(line));
    if (m_project.shape)
        input = conformed(std::get<Image>(input), *m_project.shape);
    if (!m_model)
        m_model.emplace(m_project, m_study, std::span(&input, 1));
    const Walk walk = m_model->walker().walk(input);
    return {.position = 0, .label = walk.label, .risk = m_model->riskOf(walk).value()};
}

} // namespace assay

#include "labeling/measures.h"

#include "base/diagnostic.h"
#include "base/limits.h"
#include "data/imagemat.h"
#include "labeling/appearance.h"
#include "labeling/morphometry.h"
#include "labeling/textmatcher.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace assay {
namespace {

const auto& strokeMeasures()
{
    static const std::map<std::string, double Morphometrics::*> measures{
        {"area", &Morphometrics::area},   {"length", &Morphometrics::length}, {"thickness", &Morphometrics::thickness},
        {"slant", &Morphometrics::slant}, {"width", &Morphometrics::width},   {"height", &Morphometrics::height}};
    return measures;
}

const auto& appearanceMeasures()
{
    static const std::map<std::string, double Appearance::*> measures{
        {"brightness", &Appearance::brightness}, {"contrast", &Appearance::contrast},
        {"sharpness", &Appearance::sharpness},   {"object_size", &Appearance::objectSize},
        {"object_x", &Appearance::objectX},      {"object_y", &Appearance::objectY}};
    return measures;
}

const auto& variants()
{
    static const std::map<std::string, cv::Mat (*)(const cv::Mat&)> changes{{"thinned", thinStroke},
                                                                            {"thickened", thickenStroke}};
    return changes;
}

Image strokeImage(const Image& image)
{
    if (std::max(image.shape.width, image.shape.height) > limits::measuredSide)
        fail({},
             "strokes are measured on images of at most %1 pixels a side, not %2; [images] in assay.toml can resize "
             "them",
             limits::measuredSide, image.shape.text());
    return conformed(image, {.width = image.shape.width, .height = image.shape.height, .channels = 1});
}

/// Works out each family of measures once, and only if it is asked for.
class Measurements {
public:
    explicit Measurements(const Image& image) : m_image(image) {}

    double operator[](const std::string& name)
    {
        if (const auto measure = strokeMeasures().find(name); measure != strokeMeasures().end())
            return (m_stroke ? *m_stroke : m_stroke.emplace(measureStroke(viewOf(strokeImage(m_image)))))
                   .*measure->second;
        return (m_appearance ? *m_appearance : m_appearance.emplace(measureAppearance(viewOf(m_image))))
               .*appearanceMeasures().at(name);
    }

private:
    const Image& m_image;
    std::optional<Morphometrics> m_stroke;
    std::optional<Appearance> m_appearance;
};

class MeasureLabeler : public ImageLabeler {
public:
    explicit MeasureLabeler(const Glossary& glossary) : m_glossary(glossary) {}

    void label(std::span<const Image> images, std::span<Labels> labels) const override
    {
        for (const auto& [image, known] : std::views::zip(images, labels)) {
            Measurements measurements(image);
            for (const auto& [index, feature] : std::views::enumerate(m_glossary.features)) {
                if (feature.source != Feature::Source::Measure || known.facts.values[index] != unknownValue)
                    continue;
                const double number = measurements[feature.key];
                known.numbers[index] = static_cast<float>(number);
                known.facts.values[index] = feature.band(number);
            }
        }
    }

private:
    const Glossary& m_glossary;
};

} // namespace

std::vector<std::string> measureNames()
{
    auto names = strokeMeasures() | std::views::keys | std::ranges::to<std::vector>();
    names.append_range(appearanceMeasures() | std::views::keys);
    names.append_range(textMeasures);
    return names;
}

std::vector<std::string> measureNames(Medium medium)
{
    std::vector<std::string> names = measureNames();
    std::erase_if(names, [medium](const std::string& name) {
        return medium != (std::ranges::contains(textMeasures, name) ? Medium::Texts : Medium::Images);
    });
    return names;
}

Labelers measureLabelers(const Glossary& glossary)
{
    if (std::shared_ptr<const Labeler> matcher = openTextMatcher(glossary))
        return {matcher};
    if (!std::ranges::contains(glossary.features, Feature::Source::Measure, &Feature::source))
        return {};
    return {std::make_shared<MeasureLabeler>(glossary)};
}

std::vector<std::string> variantNames()
{
    return variants() | std::views::keys | std::ranges::to<std::vector>();
}

Image makeVariant(const Image& image, const std::string& name)
{
    return conformed(imageOf(variants().at(name)(viewOf(strokeImage(image)))), image.shape);
}

} // namespace assay

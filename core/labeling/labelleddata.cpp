#include "labeling/labelleddata.h"

#include "data/download.h"
#include "labeling/givenlabels.h"
#include "labeling/measures.h"

namespace assay {

LabelledData::LabelledData(DataSource source, const Glossary& glossary, std::optional<ImageShape> shape)
    : m_source(std::move(source)), m_dataset(openDataset(m_source)), m_resizes(shape.has_value()),
      m_shape(shape || !hasInputs() ? shape.value_or(ImageShape{1, 1, 1}) : shapeOf(firstInputOf(*m_dataset))),
      m_given(givenLabels(*m_dataset, glossary, m_source))
{
    if (m_source.fitting.mode == Fitting::Mode::Crop && m_given.front().facts.listed
        && std::ranges::any_of(glossary.entities, &Entity::many))
        fail({m_source.inputs.path},
             "a crop would cut off things that these scenes list; choose another 'fit' under [images]");
}

Stimulus LabelledData::input(std::size_t item) const
{
    return fitted(m_dataset->input(item % originalCount()), item);
}

Loaded LabelledData::read(std::size_t item) const
{
    Stimulus stimulus;
    try {
        stimulus = m_dataset->input(item % originalCount());
    } catch (const Error& error) {
        if (m_source.medium != Medium::Images)
            throw;
        return {.input = standIn(), .problem = name(item) + ": " + error.diagnostic().message.text()};
    }
    const Box place = m_source.fitting.placeOf(shapeOf(stimulus), m_shape);
    return {.input = fitted(std::move(stimulus), item), .place = place};
}

Stimulus LabelledData::fitted(Stimulus stimulus, std::size_t item) const
{
    if (m_source.medium != Medium::Images) {
        if (shapeOf(stimulus).width != m_shape.width)
            fail({m_source.inputs.path}, "'%1' has %2 columns, and the first series has %3", name(item),
                 shapeOf(stimulus).width, m_shape.width);
        return stimulus;
    }
    const auto& original = std::get<Image>(stimulus);
    if (original.shape == m_shape && m_source.fitting.crop == 1 && item < originalCount())
        return stimulus;
    const bool fits = original.shape.width == m_shape.width && original.shape.height == m_shape.height
                      && original.shape.channels <= m_shape.channels;
    if (!fits && !m_resizes)
        fail({m_source.inputs.path},
             "'%1' is %2, and the first image is %3; [images] in assay.toml can resize them all", name(item),
             original.shape.text(), m_shape.text());
    const Image image = m_source.fitting(original, m_shape);
    return item < originalCount() ? image : makeVariant(image, m_source.variants[(item / originalCount()) - 1]);
}

std::string LabelledData::fingerprint() const
{
    return fingerprintOf(m_source, m_dataset.get());
}

std::string LabelledData::name(std::size_t item) const
{
    const std::string original = m_dataset->name(item % originalCount());
    return item < originalCount() ? original : original + " " + m_source.variants[(item / originalCount()) - 1];
}

} // namespace assay

#pragma once

#include "labeling/kinds.h"
#include "labeling/labels.h"
#include "neural/classifier.h"
#include "runtime/backbone.h"

namespace assay {

/// The features that can only be learned from examples: the class, a table's columns, and what scenes say of the whole.
std::vector<int> learnedFeatures(const Glossary& glossary);
/// Their names, then those of the entities that an image may hold many of.
std::vector<std::string> learnedNames(const Glossary& glossary);

neural::Pixels pixelsOf(std::span<const Image> images);
std::vector<Image> imagesOf(const neural::Pixels& pixels);

/// Several classifiers that were trained apart. A term is confirmed only if every one of them is sure of it.
class TermClassifiers : public ImageLabeler {
public:
    /// How they did on real images that they were not trained on.
    struct Record {
        std::vector<float> accuracy;          ///< By learned name. An entity's list counts only if all of it is right.
        std::vector<float> confirmedAccuracy; ///< Among the images whose term they confirmed.
        float realismThreshold = 0;
        float rejectedShare = 0; ///< Of real images, for any doubt or as unrealistic.
        float imageCount = 0;
    };

    static constexpr int memberCount = 3;

    /// Joins trained members into one set of weights, with their record on held-out images.
    static Weights assemble(const std::vector<Weights>& members, const Kinds& kinds, const Glossary& glossary,
                            std::span<const Image> heldOut, std::span<const Facts> truths, const std::string& device,
                            const Backbone& backbone);

    /// The glossary must outlive it. The backbone is the one that they were trained on, or empty.
    TermClassifiers(const Weights& weights, const Glossary& glossary, const std::string& device, Backbone backbone);

    void label(std::span<const Image> images, std::span<Labels> labels) const override;
    const Record& record() const { return m_record; }
    /// The first member's last hidden layer.
    FloatArray embed(std::span<const Image> images) const;

private:
    /// Labels the images, and returns how real each looks.
    std::vector<float> vote(std::span<const Image> images, std::span<Labels> labels) const;
    void listThings(std::span<const float> sums, std::span<const float> lowest, Labels& labels) const;
    FloatArray featuresOf(std::span<const Image> images) const
    {
        return m_backbone ? m_backbone(images) : FloatArray();
    }
    Record examine(std::span<const Image> heldOut, std::span<const Facts> truths) const;

    const Glossary& m_glossary;
    std::vector<int> m_features;
    Kinds m_kinds;
    Backbone m_backbone;
    std::vector<neural::Classifier> m_members;
    Record m_record;
};

} // namespace assay

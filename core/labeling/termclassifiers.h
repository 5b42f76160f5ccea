#pragma once

#include "labeling/labels.h"
#include "neural/classifier.h"

namespace assay {

/// The features that can only be learned from examples: the class, and a table's columns.
std::vector<int> learnedFeatures(const Glossary& glossary);

neural::Pixels pixelsOf(std::span<const Image> images);
std::vector<Image> imagesOf(const neural::Pixels& pixels);

/// Several classifiers that were trained apart. A term is confirmed only if every one of them is sure of it.
class TermClassifiers : public ImageLabeler {
public:
    /// How they did on real images that they were not trained on.
    struct Record {
        std::vector<float> accuracy;          ///< By learned feature.
        std::vector<float> confirmedAccuracy; ///< Among the images whose term they confirmed.
        float realismThreshold = 0;
        float rejectedShare = 0; ///< Of real images, for any doubt or as unrealistic.
        float imageCount = 0;
    };

    static constexpr int memberCount = 3;

    /// Joins trained members into one set of weights, with their record on held-out images.
    static Weights assemble(const std::vector<Weights>& members, const Glossary& glossary,
                            std::span<const Image> heldOut, std::span<const Values> truths, const std::string& device);

    /// The glossary must outlive it.
    TermClassifiers(const Weights& weights, const Glossary& glossary, const std::string& device);

    void label(std::span<const Image> images, std::span<Labels> labels) const override;
    const Record& record() const { return m_record; }
    /// The first member's last hidden layer.
    FloatArray embed(std::span<const Image> images) const;

private:
    /// Labels the images, and returns how real each looks.
    std::vector<float> vote(std::span<const Image> images, std::span<Labels> labels) const;
    Record examine(std::span<const Image> heldOut, std::span<const Values> truths) const;

    const Glossary& m_glossary;
    std::vector<int> m_features;
    std::vector<neural::Classifier> m_members;
    Record m_record;
};

} // namespace assay

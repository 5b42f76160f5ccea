#pragma once

#include "runtime/network.h"
#include "subject/subject.h"

namespace assay {

/// A network that takes images of one shape.
class ImageModel : public Subject {
public:
    ImageModel(std::unique_ptr<Network> network, SubjectSettings settings, const ImageShape& shape);

    std::vector<Answer> answer(std::span<const Image> inputs, const Job& job) const override;

private:
    struct Arrangement {
        std::vector<std::int64_t> extents; ///< Of one input.
        bool planar;
    };

    std::vector<Arrangement> arrangements() const;
    void chooseFromFile(const std::vector<std::int64_t>& declared);
    void chooseByTrial();
    void checkOutputs() const;
    FloatArray batchOf(std::span<const Image> inputs) const;
    std::vector<float> runBlank(std::size_t count) const;
    void answerChunk(std::span<const Image> inputs, std::vector<Answer>& answers, const Job& job) const;

    std::unique_ptr<Network> m_network;
    SubjectSettings m_settings;
    ImageShape m_shape;
    Arrangement m_arrangement;
    std::size_t m_fixedBatch = 0;
    std::size_t m_outputCount;
    /// What each of a channel's 256 levels becomes.
    std::vector<float> m_levels;
};

} // namespace assay

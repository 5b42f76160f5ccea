#pragma once

#include "subject/fednetwork.h"

namespace assay {

/// A network as a subject.
class ModelSubject : public Subject {
public:
    ModelSubject(std::unique_ptr<Network> network, const SubjectSettings& settings, const ImageShape& shape,
                 const std::string& device);

    std::vector<Answer> answer(std::span<const Stimulus> inputs, const Job& job) const override;

private:
    void answerBatch(std::span<const Series> batch, std::vector<Answer>& answers, const Job& job) const;

    SubjectSettings m_settings;
    ImageShape m_shape;
    std::size_t m_valuesInBatch;
    Framer m_framer;
    FedNetwork m_network;
};

} // namespace assay

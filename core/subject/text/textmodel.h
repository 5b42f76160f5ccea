#pragma once

#include "subject/subject.h"

namespace assay {

/// Of a Hugging Face folder or an ONNX export.
ClassifyTokens openTokenClassifier(const std::filesystem::path& model, const std::string& device);

/// A classifier of texts: a Hugging Face folder, an ONNX export or a program. Any thread may call it.
class TextModel : public Subject {
public:
    /// Refuses a model that does not give the named classes, or that names them in another order.
    TextModel(const SubjectSettings& settings, const std::string& device);

    std::vector<Answer> answer(std::span<const Stimulus> inputs, const Job& job) const override;
    /// Each text's scores, and its state after each layer if the model shows them.
    void unroll(std::span<const Stimulus> inputs,
                const std::function<void(const Series& states, std::span<const float> scores)>& visit) const;

private:
    struct Reply {
        Answer answer;
        Series states;
    };

    using Classify = std::function<Insight(std::span<const std::string> texts, std::span<const std::vector<int>> tokens,
                                           bool withStates)>;

    std::vector<Reply> repliesTo(std::span<const Stimulus> inputs, bool withStates, const Job& job) const;
    std::vector<Reply> repliesTo(std::span<const std::string> texts, std::span<const std::vector<int>> tokens,
                                 bool withStates) const;

    std::function<std::vector<int>(const std::string&)> m_tokenize;
    Classify m_classify;
    SubjectSettings m_settings;
    std::size_t m_outputCount;
};

} // namespace assay

#pragma once

#include "subject/framer.h"
#include "subject/recurrent/unroller.h"

namespace assay {

class TextModel;

/// A subject whose states can be seen. A text model's steps are its layers. Any thread may call it.
class RecurrentModel {
public:
    /// Checks Assay's reading of the file against the file's own runtime, on some real inputs and on made-up ones.
    /// There must be at least one real one.
    RecurrentModel(const SubjectSettings& settings, std::span<const Stimulus> probes);

    std::size_t width() const { return m_width; }
    std::size_t classes() const { return m_classes; }
    Message description() const;

    using Visitor = std::function<void(std::size_t input, ConstRows states, std::span<const float> scores)>;
    /// Shows each input's states and scores, in order. They are gone after the call.
    void unroll(std::size_t count, const std::function<Stimulus(std::size_t)>& input, const Visitor& visit) const;

private:
    void unrollTexts(std::size_t count, const std::function<Stimulus(std::size_t)>& input, const Visitor& visit) const;

    std::shared_ptr<const TextModel> m_textModel;
    Framer m_framer;
    std::unique_ptr<Unroller> m_unroller;
    std::size_t m_width = 0;
    std::size_t m_classes;
};

/// Whether the subject has states, or may have: only running TorchScript or a program would tell.
bool mayBeRecurrent(const SubjectSettings& settings);

} // namespace assay

#pragma once

#include "campaign/states/suite.h"

namespace assay {

/// Scores inputs one at a time. It needs none of the project's data, and the project must outlive it.
class StreamScorer {
public:
    /// Refuses a project that has no error predictor.
    explicit StreamScorer(const Project& project);

    const StateStudy& study() const { return *m_study; }
    /// The line is a text, a file's name, or a JSON array: an image's rows of pixels, a clip's samples at the project's
    /// rate, or the rows of a series.
    RankedInput score(std::string_view line);

private:
    Stimulus inputOn(std::string_view line) const;

    const Project& m_project;
    std::shared_ptr<const StateStudy> m_study;
    /// Opened with the first input, on which its import is checked.
    std::optional<StudiedModel> m_model;
};

} // namespace assay

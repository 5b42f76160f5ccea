#pragma once

#include "gui/review/gallery.h"
#include "labeling/words/wordreader.h"

namespace assay {

/// Reads the texts of a run's tests, with their words coloured by emotion. One thread at a time may use it.
class TextReader {
public:
    TextReader(std::shared_ptr<const Project> project, const Run& run);

    /// As rich text.
    QString coloured(const Test& test);
    QString legend() const;

private:
    std::shared_ptr<const Project> m_project;
    Glossary m_glossary;
    InputReader m_inputs;
    std::optional<std::shared_ptr<const WordReader>> m_words;
};

/// Empty unless the project has texts.
Thumbnailer textThumbnailer(const std::shared_ptr<const Project>& project, const Run& run);

} // namespace assay

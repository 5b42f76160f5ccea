#pragma once

#include "gui/editor/cachepreview.h"
#include "gui/shell/imagestrip.h"
#include "gui/shell/widgets.h"
#include "gui/shell/workspace.h"

namespace assay {

/// What Assay makes of one requirement: its meaning, its source, the data that meets it and fresh samples.
class MeaningPanel : public QWidget {
public:
    MeaningPanel(Workspace& workspace, const Callback& download);

    /// `line` is where its statement starts. While that has an error, the panel keeps its last meaning, greyed out.
    void setRequirement(std::optional<Requirement> requirement, int line);

private:
    void showMeaning();
    void showSource();
    void showVerdict();
    void showData();
    void generate();

    Workspace& m_workspace;
    std::optional<Requirement> m_requirement;
    int m_line = 0;
    std::uint64_t m_seed = 0;

    QLabel* m_hint;
    QWidget* m_content;
    QLabel* m_id = heading({}, 1.2);
    QPushButton* m_verdict;
    QLabel* m_words = label();
    QLabel* m_logic = quietLabel();
    QLabel* m_source = quietLabel();
    Banner* m_reviewNote = new Banner;
    CachePreview* m_cached = nullptr;
    QWidget* m_inputs;
    QLabel* m_counts = quietLabel();
    QPushButton* m_download;
    ImageStrip* m_examples;
    QLabel* m_sampleNote = quietLabel();
    ImageStrip* m_samples;

    /// Opened and used on the generator's thread alone.
    std::shared_ptr<std::optional<SamplePreview>> m_preview;
    Worker m_counter;
    Worker m_generator;
};

} // namespace assay

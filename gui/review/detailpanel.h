#pragma once

#include "campaign/inspector.h"
#include "gui/review/sceneview.h"
#include "gui/review/textpictures.h"
#include "gui/shell/imagestrip.h"
#include "gui/shell/widgets.h"
#include "gui/shell/workspace.h"

namespace assay {

/// One test, close up: its image, an occlusion map, the nearest real example, its scene, terms and its scores; or its
/// trace.
class DetailPanel : public QWidget {
public:
    /// `triage` goes below the pictures.
    DetailPanel(Workspace& workspace, QWidget* triage);

    /// A position in the shown run's tests.
    void present(std::optional<int> position);

private:
    /// What one worker's thread keeps open for a run.
    struct Tools {
        InputReader reader;
        Inspector inspector;
    };

    void showFacts(const Test& test);
    void showPictures(const Test& test);
    void listen();
    void showText(const Test& test);
    void putToolsAway();

    Workspace& m_workspace;
    std::optional<int> m_position;
    std::string m_requirementId;
    QLabel* m_hint;
    QWidget* m_content;
    QPushButton* m_title;
    QLabel* m_status = label();
    QWidget* m_pictures;
    TracePanel* m_trace = nullptr;
    ImageStrip* m_input;
    ImageStrip* m_occlusion;
    ImageStrip* m_nearest;
    ImageStrip* m_original;
    SceneView* m_scene = new SceneView;
    QLabel* m_notes = quietLabel();
    QLabel* m_facts = label();

    std::shared_ptr<Tools> m_forOcclusion;
    std::shared_ptr<Tools> m_forNearest;
    QLabel* m_text = label();
    std::shared_ptr<TextReader> m_texts;
    Worker m_occluder;
    Worker m_seeker{Worker::Newer::Waits};
};

} // namespace assay

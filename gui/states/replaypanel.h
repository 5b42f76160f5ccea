#pragma once

#include "campaign/states/suite.h"
#include "gui/shell/imagestrip.h"
#include "gui/shell/widgets.h"

#include <QSlider>
#include <QTimer>

namespace assay {

struct Replayed {
    QString name;
    QImage picture;
    Passage passage;
};

/// Steps through one input's path.
class ReplayPanel : public QWidget {
    Q_OBJECT

public:
    ReplayPanel();

    /// It starts at the last step.
    void present(Replayed replayed, std::shared_ptr<const StateStudy> study, const SubjectSettings& subject);
    void clear();

Q_SIGNALS:
    /// With the states so far.
    void stepped(const std::vector<int>& states);

private:
    void showStep();
    void togglePlaying();

    Replayed m_replayed;
    std::shared_ptr<const StateStudy> m_study;
    bool m_byRows = false;
    QLabel* m_hint;
    QWidget* m_content;
    ImageStrip* m_picture;
    QLabel* m_name = heading();
    QLabel* m_outcome = label();
    QLabel* m_step = label();
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QPushButton* m_play;
    QTimer m_clock;
};

} // namespace assay

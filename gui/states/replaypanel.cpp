#include "gui/states/replaypanel.h"

#include "base/text.h"
#include "campaign/states/diagram.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"

#include <QPainter>

namespace assay {

ReplayPanel::ReplayPanel()
    : m_hint(quietLabel(ui("Choose an input to follow its path."))),
      m_picture(new ImageStrip(ui("Replayed input"), 1, 1)), m_play(button({}, [this] { togglePlaying(); }, "run"))
{
    m_picture->setFixedSize(112, 112);
    m_slider->setAccessibleName(ui("Step"));
    m_play->setAccessibleName(ui("Play"));
    m_play->setToolTip(ui("Play"));
    QBoxLayout* top = row({m_picture, column({m_name, m_outcome, nullptr})});
    top->setStretch(1, 1);
    m_content = widgetWith(column({top, row({m_play, m_slider}), m_step}));
    setLayout(column({m_hint, m_content}));
    connect(m_slider, &QSlider::valueChanged, this, &ReplayPanel::showStep);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        m_slider->setValue(m_slider->value() + 1);
        if (m_slider->value() == m_slider->maximum())
            togglePlaying();
    });
    clear();
}

void ReplayPanel::clear()
{
    if (m_clock.isActive())
        togglePlaying();
    m_study.reset();
    m_content->hide();
    m_hint->show();
    Q_EMIT stepped({});
}

void ReplayPanel::present(Replayed replayed, std::shared_ptr<const StateStudy> study, const SubjectSettings& subject)
{
    clear();
    m_replayed = std::move(replayed);
    m_byRows = subject.medium == Medium::Images;
    const Passage& passage = m_replayed.passage;
    const std::vector<std::string>& classes = subject.outputs.classes;
    m_name->setText(m_replayed.name);
    m_outcome->setText(passage.risk ? ui("Labelled %1, with a risk of %2: %3.", classes.at(passage.path.label),
                                         percent(passage.risk->best), passage.risk->reason(classes))
                                    : ui("Labelled %1.", classes.at(passage.path.label)));
    m_slider->setRange(1, static_cast<int>(passage.path.states.size()));
    m_slider->setValue(m_slider->maximum());
    m_study = std::move(study);
    m_step->setToolTip(toolTipOf(qs(pathText(m_study->machine, passage.path.states))));
    m_hint->hide();
    m_content->show();
    showStep();
}

void ReplayPanel::showStep()
{
    if (!m_study)
        return;
    const std::vector<int>& states = m_replayed.passage.path.states;
    const int step = m_slider->value();
    // What the model has not read yet is veiled.
    QImage picture(2 * m_picture->size(), QImage::Format_RGB32);
    picture.fill(palette().window().color());
    QPainter painter(&picture);
    QRectF unread = drawFitted(painter, picture.rect(), m_replayed.picture);
    const double read = static_cast<double>(step) / m_slider->maximum();
    unread.adjust(m_byRows ? 0 : read * unread.width(), m_byRows ? read * unread.height() : 0, 0, 0);
    painter.fillRect(unread, QColor(128, 128, 128, 190));
    painter.setPen(QPen(badColour(), 3));
    painter.drawLine(unread.topLeft(), m_byRows ? unread.topRight() : unread.bottomLeft());
    painter.end();
    m_picture->setImage(picture);
    m_step->setText(ui("Step %1 of %2: %3", step, states.size(), stateName(m_study->machine, states[step - 1])));
    Q_EMIT stepped({states.begin(), states.begin() + step});
}

void ReplayPanel::togglePlaying()
{
    constexpr int wholeMilliseconds = 4000;
    if (m_clock.isActive()) {
        m_clock.stop();
    } else {
        if (m_slider->value() == m_slider->maximum())
            m_slider->setValue(1);
        m_clock.start(std::clamp(wholeMilliseconds / m_slider->maximum(), 15, 400));
    }
    m_play->setIcon(icon(m_clock.isActive() ? "stop" : "run"));
}

} // namespace assay

#include "gui/states/machineview.h"

#include "gui/shell/theme.h"
#include "gui/shell/translation.h"

#include <QMouseEvent>

namespace assay {

MachineView::MachineView() : SvgView(ui("State machine")) {}

void MachineView::present(std::shared_ptr<const StateStudy> study, std::vector<std::string> classes)
{
    m_study = std::move(study);
    m_classes = std::move(classes);
    m_chosen.reset();
    m_path.clear();
    setLeastShare(m_leastShare);
}

void MachineView::setLeastShare(double share)
{
    m_leastShare = share;
    m_diagram = diagramOf(m_study->machine, share);
    update();
}

void MachineView::choose(int state)
{
    m_chosen = state;
    update();
}

void MachineView::setPath(std::vector<int> states)
{
    m_path = std::move(states);
    update();
}

MachinePicture MachineView::picture() const
{
    return {.machine = m_study->machine,
            .diagram = m_diagram,
            .classes = m_classes,
            .width = width(),
            .height = height(),
            .ink = palette().text().color().name().toStdString(),
            .quiet = quietColour().name().toStdString(),
            .accent = badColour().name().toStdString(),
            .path = m_path,
            .chosen = m_chosen};
}

QPointF MachineView::centreOf(const Diagram::Node& node) const
{
    const MachinePicture::Circle circle = picture().circleOf(node);
    return {circle.x, circle.y};
}

std::string MachineView::svg() const
{
    return m_study ? picture().svg() : "";
}

std::optional<int> MachineView::stateAt(const QPointF& pixel) const
{
    constexpr double reach = 6;
    for (const Diagram::Node& node : m_diagram.nodes)
        if (QLineF(centreOf(node), pixel).length() <= picture().circleOf(node).radius + reach)
            return node.state;
    return std::nullopt;
}

void MachineView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<int> state = stateAt(event->position()))
        Q_EMIT stateChosen(*state);
}

void MachineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const std::optional<int> state = stateAt(event->position()))
        Q_EMIT stateActivated(*state);
}

void MachineView::keyPressEvent(QKeyEvent* event)
{
    const std::map<int, int> moves{{Qt::Key_Left, -1}, {Qt::Key_Up, -1}, {Qt::Key_Right, 1}, {Qt::Key_Down, 1}};
    if (m_study && moves.contains(event->key()))
        Q_EMIT stateChosen(std::clamp(m_chosen.value_or(-1) + moves.at(event->key()), 0, m_study->machine.size() - 1));
    else if (m_chosen && event->key() == Qt::Key_Return)
        Q_EMIT stateActivated(*m_chosen);
    else
        SvgView::keyPressEvent(event);
}

} // namespace assay

#pragma once

#include "gui/plots/svgview.h"
#include "report/machinesvg.h"

namespace assay {

/// Shows a state machine as a graph. A click or the arrow keys choose a state.
class MachineView : public SvgView {
    Q_OBJECT

public:
    MachineView();

    void present(std::shared_ptr<const StateStudy> study, std::vector<std::string> classes);
    void setLeastShare(double share);
    void choose(int state);
    void setPath(std::vector<int> states);
    const Diagram& diagram() const { return m_diagram; }
    QPointF centreOf(const Diagram::Node& node) const;

Q_SIGNALS:
    void stateChosen(int state);
    void stateActivated(int state);

protected:
    std::string svg() const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    MachinePicture picture() const;
    std::optional<int> stateAt(const QPointF& pixel) const;

    std::shared_ptr<const StateStudy> m_study;
    std::vector<std::string> m_classes;
    Diagram m_diagram;
    double m_leastShare = usualLeastShare;
    std::optional<int> m_chosen;
    std::vector<int> m_path;
};

} // namespace assay

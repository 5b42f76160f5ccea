#pragma once

#include "campaign/coverage/coverageview.h"
#include "gui/shell/widgets.h"

#include <QComboBox>

namespace assay {

/// Chooses the two features of a heatmap, and for a higher k the terms that the others are held at.
class SliceChooser : public QWidget {
    Q_OBJECT

public:
    SliceChooser();

    /// It keeps its choice where that still applies.
    void present(std::shared_ptr<const CoverageView> view);
    /// Turns to a slice that shows the cell.
    void reveal(std::size_t cell);
    CoverageView::Slice slice() const;

Q_SIGNALS:
    void changed();

private:
    struct Pick {
        int feature;
        Value value;
    };

    void rebuild();
    QComboBox* featureBox(std::size_t position);
    QComboBox* valueBox(std::size_t position);

    std::shared_ptr<const CoverageView> m_view;
    /// Across, down, and then those that are held.
    std::vector<Pick> m_picks;
    QBoxLayout* m_boxes = row({});
};

} // namespace assay

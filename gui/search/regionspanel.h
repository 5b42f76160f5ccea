#pragma once

#include "campaign/system/searchview.h"
#include "gui/shell/widgets.h"
#include "gui/shell/workspace.h"

namespace assay {

/// A search's tree, and its failing regions as sentences.
class RegionsPanel : public QWidget {
public:
    RegionsPanel(Workspace& workspace, QAction* explain);

    void present(const std::shared_ptr<const SearchView>& view);

private:
    void listBranches();
    void listSentences();

    Workspace& m_workspace;
    std::shared_ptr<const SearchView> m_view;
    QTreeWidget* m_tree;
    QLabel* m_note = quietLabel();
    QWidget* m_explain;
    QBoxLayout* m_cards = column({});
};

} // namespace assay

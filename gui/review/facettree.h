#pragma once

#include "campaign/browsing.h"

#include <QTreeWidget>

namespace assay {

/// The gallery's filters: a branch for each facet, with a box and a count for each value.
class FacetTree : public QTreeWidget {
    Q_OBJECT

public:
    FacetTree();

    void present(const OpenRun& run, const TestQuery& query, const QueryResult& result);

Q_SIGNALS:
    void toggled(const assay::Facet& facet, int value, bool chosen);

private:
    void fillBranch(const Facet& facet, const QString& title, const std::vector<std::pair<int, int>>& counts,
                    const OpenRun& run, const std::vector<int>& chosen);

    std::map<Facet, QTreeWidgetItem*> m_branches;
    std::size_t m_groupedFeatures = 0;
};

/// "7 → 1" for a test that fails, and the output alone for any other.
QString captionOf(const Test& test, const Run& run);

} // namespace assay

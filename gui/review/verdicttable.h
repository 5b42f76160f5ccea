#pragma once

#include "campaign/results.h"

#include <QTreeWidget>

namespace assay {

/// A row for each requirement of a run, with its verdict and the interval of its pass rate.
class VerdictTable : public QTreeWidget {
public:
    VerdictTable();

    /// Rows that stay keep their selection.
    void present(const Results& results);
    /// Positions in the run.
    std::vector<int> chosen() const;
    void choose(std::optional<int> requirement);

    QSize sizeHint() const override;
};

} // namespace assay

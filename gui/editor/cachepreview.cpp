#include "gui/editor/cachepreview.h"

#include "campaign/system/cachedverdict.h"
#include "gui/shell/translation.h"

namespace assay {

CachePreview::CachePreview(Workspace& workspace)
    : m_workspace(workspace), m_worst(new ChartView(ui("The worst trace so far")))
{
    m_worst->setFixedHeight(190);
    m_worst->hide();
    setLayout(column({heading(ui("Simulated so far")), m_counts, m_worst}));
    layout()->setContentsMargins(0, 8, 0, 0);
    connect(&m_judge, &Worker::failed, this,
            [this](const Diagnostic& diagnostic) { m_counts->setText(translated(diagnostic)); });
    for (const auto signal : {&Workspace::runOpened, &Workspace::projectChanged})
        connect(&workspace, signal, this, &CachePreview::judge);
}

void CachePreview::setRequirement(const Requirement& requirement)
{
    const bool same = m_requirement
                      && std::tie(m_requirement->id, m_requirement->scope, m_requirement->demand)
                             == std::tie(requirement.id, requirement.scope, requirement.demand);
    m_requirement = requirement;
    if (!same)
        judge();
}

void CachePreview::judge()
{
    if (!m_requirement || !m_workspace.project()->hasSpace())
        return;
    m_judge.start([project = m_workspace.project(),
                   requirement = *m_requirement](const Job& job) { return judgeCached(*project, requirement, job); },
                  [this](CachedVerdict verdict) {
                      m_counts->setText(verdict.judged == 0 ? ui("No simulation meets the precondition yet.")
                                                            : ui("%1 of %2 recent traces violate it. The worst:",
                                                                 countText(verdict.failed), countText(verdict.judged)));
                      m_worst->setVisible(verdict.worst.has_value());
                      if (verdict.worst)
                          m_worst->present(std::move(*verdict.worst));
                  });
}

} // namespace assay

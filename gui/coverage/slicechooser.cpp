#include "gui/coverage/slicechooser.h"

#include "gui/shell/translation.h"

namespace assay {

SliceChooser::SliceChooser()
{
    setLayout(row({m_boxes, nullptr}));
}

void SliceChooser::present(std::shared_ptr<const CoverageView> view)
{
    m_view = std::move(view);
    const std::vector<int>& features = m_view->grid().features();
    std::erase_if(m_picks, [&](const Pick& pick) {
        return !std::ranges::contains(features, pick.feature)
               || pick.value >= m_view->grid().cells().sizes()[pick.feature];
    });
    for (const int feature : features)
        if (!std::ranges::contains(m_picks, feature, &Pick::feature))
            m_picks.push_back({.feature = feature, .value = 0});
    m_picks.resize(m_view->settings().k);
    rebuild();
}

void SliceChooser::reveal(std::size_t cell)
{
    const Cells& cells = m_view->grid().cells();
    const Values values = cells.valuesOf(cell);
    m_picks.clear();
    for (const int feature : cells.projectionOf(cell).features)
        m_picks.push_back({.feature = feature, .value = values[feature]});
    rebuild();
}

CoverageView::Slice SliceChooser::slice() const
{
    CoverageView::Slice slice{.down = m_picks.size() > 1 ? m_picks[1].feature : -1,
                              .across = m_picks[0].feature,
                              .held = Values(m_view->glossary().features.size(), unknownValue)};
    for (const Pick& pick : m_picks | std::views::drop(2))
        slice.held[pick.feature] = pick.value;
    return slice;
}

QComboBox* SliceChooser::featureBox(std::size_t position)
{
    auto* box = new QComboBox;
    box->setAccessibleName(
        QStringList{ui("Across"), ui("Down")}.value(static_cast<qsizetype>(position), ui("Held feature")));
    box->setToolTip(box->accessibleName());
    for (const int feature : m_view->grid().features())
        box->addItem(qs(m_view->glossary().features[feature].name), feature);
    box->setCurrentIndex(box->findData(m_picks[position].feature));
    // A feature that is in use changes places with this one.
    connect(box, &QComboBox::activated, this, [this, box, position] {
        const int feature = box->currentData().toInt();
        const auto used = std::ranges::find(m_picks, feature, &Pick::feature);
        if (used == m_picks.end())
            m_picks[position] = {.feature = feature, .value = 0};
        else
            std::swap(*used, m_picks[position]);
        rebuild();
    });
    return box;
}

QComboBox* SliceChooser::valueBox(std::size_t position)
{
    auto* box = new QComboBox;
    box->setAccessibleName(ui("Held term"));
    const auto [feature, held] = m_picks[position];
    for (int value = 0; value < m_view->grid().cells().sizes()[feature]; ++value)
        box->addItem(qs(m_view->glossary().features[feature].nameOf(static_cast<Value>(value))));
    box->setCurrentIndex(held);
    connect(box, &QComboBox::activated, this, [this, position](int value) {
        m_picks[position].value = static_cast<Value>(value);
        Q_EMIT changed();
    });
    return box;
}

void SliceChooser::rebuild()
{
    while (const std::unique_ptr<QLayoutItem> item{m_boxes->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (std::size_t position = 0; position < m_picks.size(); ++position) {
        if (position > 0)
            m_boxes->addWidget(
                new QLabel(QStringList{"", "×", ui("where")}.value(static_cast<qsizetype>(position), ui("and"))));
        m_boxes->addWidget(featureBox(position));
        if (position > 1)
            m_boxes->addWidget(valueBox(position));
    }
    Q_EMIT changed();
}

} // namespace assay

#include "gui/review/gallery.h"

#include "gui/shell/imagestrip.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace assay {
namespace {

constexpr int side = 78;
constexpr int padding = 4;

/// A trace looks different for another requirement or another subject.
QString keyOf(const Test& test)
{
    return qs(std::format("{} {} {}", test.hash, test.requirement, test.margin.value_or(0)));
}

QImage pictureFor(const Test& test, InputReader& reader, const Thumbnailer& thumbnailer)
{
    if (thumbnailer)
        return thumbnailer(test, 2 * side);
    const Image image = reader.image(test);
    return toQImage(
        withTarget(std::max(image.shape.width, image.shape.height) > 2 * side ? thumbnailOf(image, 2 * side) : image,
                   test.labels));
}

class TileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {index.data(GalleryModel::WidthRole).toInt() + (2 * padding),
                side + (2 * padding) + option.fontMetrics.height() + 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect tile(option.rect.topLeft() + QPoint(padding, padding),
                         QSize(index.data(GalleryModel::WidthRole).toInt(), side));
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.highlight());
            painter->setPen(QPen(option.palette.accent(), option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1));
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
        if (const auto picture = index.data(Qt::DecorationRole).value<QImage>(); picture.isNull())
            painter->fillRect(tile, option.palette.mid());
        else
            drawFitted(*painter, tile, picture);

        const auto status = static_cast<Status>(index.data(GalleryModel::StatusRole).toInt());
        const int height = option.fontMetrics.height();
        const QRect line(tile.left(), tile.bottom() + 3, tile.width(), height);
        icon(
            std::array{"holds", "violated", "not-valid", "inconclusive", "inconclusive"}.at(std::to_underlying(status)),
            colourOf(status))
            .paint(painter, QRect(line.topLeft(), QSize(height, height)));
        painter->setPen(option.palette.color(QPalette::Text));
        const QRect words = line.adjusted(height + 3, 0, 0, 0);
        // Of a caption that is too long, the model's answer matters most.
        QString caption = index.data().toString();
        if (option.fontMetrics.horizontalAdvance(caption) > words.width())
            caption = caption.mid(std::max<qsizetype>(caption.indexOf(u'→'), 0));
        painter->drawText(words, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(caption, Qt::ElideRight, words.width()));

        if (const QVariant decision = index.data(GalleryModel::DecisionRole); decision.isValid()) {
            const QRect badge(tile.right() - 19, tile.top(), 20, 20);
            painter->fillRect(badge, option.palette.base());
            icon(nameOf(static_cast<Decision::Kind>(decision.toInt()))).paint(painter, badge.adjusted(2, 2, -2, -2));
        }
    }
};

} // namespace

Stimulus InputReader::original(Test test)
{
    test.point.clear();
    return input(test);
}

Stimulus InputReader::input(const Test& test)
{
    if (!m_inputs)
        m_inputs = std::make_unique<StoredInputs>(*m_project);
    return m_inputs->input(test);
}

GalleryModel::GalleryModel()
{
    m_asking.setSingleShot(true);
    connect(&m_asking, &QTimer::timeout, this, &GalleryModel::readWanted);
}

void GalleryModel::present(std::shared_ptr<const Project> project, Contents contents)
{
    if (project != m_project || contents.thumbnailer) { // Traces are drawn in the theme's colours.
        m_reader = std::make_shared<InputReader>(project);
        m_pictures.clear();
        m_project = std::move(project);
    }
    // A decision mostly leaves the list as it is, and the view then keeps its place and its selection.
    if (contents.tests == m_contents.tests && contents.shown == m_contents.shown) {
        m_contents = std::move(contents);
        if (rowCount() > 0)
            Q_EMIT dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_contents = std::move(contents);
    m_wanted.clear();
    endResetModel();
}

int GalleryModel::rowOf(int position) const
{
    const auto found = std::ranges::find(m_contents.shown, position);
    return found == m_contents.shown.end() ? -1 : static_cast<int>(found - m_contents.shown.begin());
}

QVariant GalleryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int position = positionAt(index.row());
    const Test& test = (*m_contents.tests)[position];
    switch (role) {
    case Qt::DisplayRole:
        return m_contents.caption(position);
    case Qt::AccessibleTextRole:
        return titleOf(test.status) + ": " + m_contents.caption(position);
    case Qt::DecorationRole:
        return pictureOf(position);
    case WidthRole: // Sentences, and words as labels, need the room.
        return m_project->subject.medium == Medium::Images ? side : side * 7 / 4;
    case StatusRole:
        return std::to_underlying(test.status);
    case DecisionRole: {
        const Decision* decision = m_contents.decision ? m_contents.decision(position) : nullptr;
        return decision != nullptr ? std::to_underlying(decision->kind) : QVariant();
    }
    default:
        return {};
    }
}

QImage GalleryModel::pictureOf(int position) const
{
    if (const QImage* picture = m_pictures.object(keyOf((*m_contents.tests)[position])))
        return *picture;
    m_wanted.push_back(position);
    if (!m_asking.isActive())
        m_asking.start();
    return {};
}

/// Each batch ends in a repaint, which asks again for what is still in view. So what has scrolled by is never read.
void GalleryModel::readWanted()
{
    constexpr auto timeForBatch = std::chrono::milliseconds(30);
    using Pictures = std::vector<std::pair<QString, QImage>>;
    const std::vector<int> wanted = std::exchange(m_wanted, {});
    if (m_worker.busy() || wanted.empty())
        return;
    m_worker.start(
        [=, reader = m_reader, tests = m_contents.tests, thumbnailer = m_contents.thumbnailer](const Job&) {
            Pictures pictures;
            const QDeadlineTimer deadline(timeForBatch);
            for (const int position : wanted) {
                const Test& test = (*tests)[position];
                const Outcome<QImage> read = attempt([&] { return pictureFor(test, *reader, thumbnailer); });
                pictures.emplace_back(keyOf(test),
                                      std::holds_alternative<QImage>(read) ? std::get<QImage>(read) : QImage());
                if (deadline.hasExpired())
                    break;
            }
            return pictures;
        },
        [this](const Pictures& pictures) {
            for (const auto& [hash, picture] : pictures)
                m_pictures.insert(hash, new QImage(picture), picture.sizeInBytes() + 100);
            if (rowCount() > 0)
                Q_EMIT dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
        });
}

Gallery::Gallery(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setModel(&m_model);
    setItemDelegate(new TileDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setLayoutMode(Batched);
    setBatchSize(20'000);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(side / 2);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
}

void Gallery::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

/// Tiles never change size, and the base class would visit every row of the range.
void Gallery::dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/, const QList<int>& /*roles*/)
{
    viewport()->update();
}

void Gallery::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (m_model.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(quietColour());
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

} // namespace assay

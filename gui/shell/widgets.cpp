#include "gui/shell/widgets.h"

#include "gui/shell/theme.h"
#include "gui/shell/translation.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QMessageBox>
#include <QPainter>
#include <QScrollArea>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace assay {
namespace {

QBoxLayout* filled(QBoxLayout* layout, std::initializer_list<QObject*> items)
{
    layout->setContentsMargins({});
    for (QObject* item : items) {
        if (auto* widget = qobject_cast<QWidget*>(item))
            layout->addWidget(widget);
        else if (auto* inner = qobject_cast<QLayout*>(item))
            layout->addLayout(inner);
        else
            layout->addStretch(1);
    }
    return layout;
}

class RoomyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(10, 5);
    }
};

} // namespace

QLabel* label(const QString& text)
{
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setWordWrap(true);
    made->setText(text);
    return made;
}

QLabel* quietLabel(const QString& text)
{
    QLabel* made = label(text);
    made->setForegroundRole(QPalette::PlaceholderText);
    return made;
}

QLabel* heading(const QString& text, double scale)
{
    QLabel* made = label(text);
    QFont font = made->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    made->setFont(font);
    return made;
}

QPushButton* button(const QString& text, const Callback& onClick, const std::string& iconName)
{
    auto* made = new QPushButton(iconName.empty() ? QIcon() : icon(iconName), QString(text).replace("&", "&&"));
    made->setAutoDefault(false);
    if (onClick)
        QObject::connect(made, &QPushButton::clicked, made, onClick);
    return made;
}

QWidget* buttonFor(QAction* action)
{
    auto* made = new QToolButton;
    made->setDefaultAction(action);
    made->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    made->setMinimumHeight(made->fontMetrics().height() + 12);
    return made;
}

QTreeWidget* table(const QString& accessibleName, const QStringList& columns)
{
    auto* made = new QTreeWidget;
    made->setAccessibleName(accessibleName);
    made->setHeaderLabels(columns);
    made->setItemDelegate(new RoomyDelegate(made));
    made->setRootIsDecorated(false);
    made->setUniformRowHeights(true);
    made->setAllColumnsShowFocus(true);
    made->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    made->header()->setResizeContentsPrecision(50);
    return made;
}

QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QString toolTipOf(const QString& text)
{
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QBoxLayout* row(std::initializer_list<QObject*> items)
{
    return filled(new QHBoxLayout, items);
}

QBoxLayout* column(std::initializer_list<QObject*> items)
{
    return filled(new QVBoxLayout, items);
}

QWidget* widgetWith(QLayout* layout, int margin)
{
    auto* made = new QWidget;
    made->setLayout(layout);
    layout->setContentsMargins(margin, margin, margin, margin);
    return made;
}

QAction* addCommand(QMenu* menu, QObject* owner, const QString& text, const QKeySequence& keys,
                    const Callback& onTrigger, const std::string& iconName)
{
    auto* action = new QAction(iconName.empty() ? QIcon() : icon(iconName), text, owner);
    action->setShortcut(keys);
    if (!keys.isEmpty())
        action->setToolTip(action->toolTip() + " (" + keys.toString(QKeySequence::NativeText) + ")");
    QObject::connect(action, &QAction::triggered, owner, onTrigger);
    menu->addAction(action);
    return action;
}

int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers)
{
    QMessageBox box(QMessageBox::Question, "Assay", question + "\n\n" + detail, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons += box.addButton(answer, QMessageBox::AcceptRole);
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

std::filesystem::path askWhereToSave(QWidget* parent, const QString& title, const std::filesystem::path& suggestion,
                                     const QStringList& filters)
{
    QFileDialog dialog(parent, title, qs(suggestion), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto follow = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1, 1).remove(')'));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, follow);
    follow(filters.value(0));
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front().toStdString() : "";
}

Banner::Banner()
{
    QBoxLayout* layout = row({m_sign, m_text, m_buttons});
    layout->setStretch(1, 1);
    layout->setContentsMargins(8, 5, 8, 5);
    setLayout(layout);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::present(const QString& text, const std::vector<Choice>& choices, const QIcon& sign)
{
    // Later, as this may be called from one of them.
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater();
    }
    for (const auto& [caption, onClick] : choices)
        m_buttons->addWidget(button(caption, onClick));
    m_sign->setPixmap((sign.isNull() ? iconOf(Severity::Warning) : sign).pixmap({18, 18}, devicePixelRatio()));
    m_text->setText(text);
    setHidden(text.isEmpty());
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QColor tint = cautionColour();
    tint.setAlpha(28);
    QPainter(this).fillRect(rect(), tint);
}

QWidget* emptyState(const std::string& iconName, const QString& title, const QString& text, QWidget* next)
{
    auto* picture = new QLabel;
    picture->setPixmap(icon(iconName, Qt::gray).pixmap({48, 48}, picture->devicePixelRatio()));
    QLabel* headline = heading(title, 1.2);
    QLabel* explanation = quietLabel(text);
    for (QLabel* each : {picture, headline, explanation})
        each->setAlignment(Qt::AlignCenter);
    return widgetWith(column({nullptr, picture, headline, explanation, row({nullptr, next, nullptr}), nullptr}), 12);
}

} // namespace assay

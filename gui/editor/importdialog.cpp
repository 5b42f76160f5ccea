#include "gui/editor/importdialog.h"

#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

#include <ranges>

namespace assay {

std::optional<Mapping> askForMapping(QWidget* parent, const Table& source)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(ui("Import requirements"));
    auto* form = new QFormLayout;
    const auto chooser = [&](const QString& caption, const std::string& likely) {
        auto* box = new QComboBox;
        for (const std::string& name : source.header)
            box->addItem(qs(name));
        box->setCurrentText(qs(likely));
        form->addRow(caption, box);
        return box;
    };
    const QComboBox* ids = chooser(ui("Ids:"), likelyMapping(source).id);
    const QComboBox* texts = chooser(ui("Texts:"), likelyMapping(source).text);
    QTreeWidget* preview = table(ui("Preview"), {ui("Id"), ui("Text")});
    const auto fill = [&] {
        preview->clear();
        for (const auto& [line, cells] : source.rows | std::views::take(100))
            if (!cells[texts->currentIndex()].empty())
                preview->addTopLevelItem(new QTreeWidgetItem(
                    {qs(cells[ids->currentIndex()]), qs(cells[texts->currentIndex()]).simplified()}));
    };
    fill();
    for (const QComboBox* box : {ids, texts})
        QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, fill);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setLayout(column(
        {form, preview, quietLabel(ui("Text that is not yet SNL becomes a draft. No existing sentence is changed.")),
         buttons}));
    dialog.layout()->setContentsMargins(12, 12, 12, 12);
    dialog.resize(720, 440);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return Mapping{.id = ids->currentText().toStdString(), .text = texts->currentText().toStdString()};
}

} // namespace assay

#include "gui/shell/translation.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLibraryInfo>
#include <QTranslator>

namespace assay {

QString translated(const Message& message)
{
    return qs(message.text([](const char* id) { return QCoreApplication::translate("Assay", id).toStdString(); }));
}

QString translated(const Diagnostic& diagnostic)
{
    const Location& place = diagnostic.location;
    const QString line = place.line > 0 ? ":" + QString::number(place.line) : QString();
    return (place.file.empty() ? "" : qs(place.file) + line + ": ") + translated(diagnostic.message);
}

void installTranslations(const QString& language)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    const QLocale locale = language.isEmpty() ? QLocale::system() : QLocale(language);
    QLocale::setDefault(locale == QLocale::c() || locale.language() == QLocale::C ? QLocale("en_GB") : locale);
    for (const auto& [name, folder] :
         {std::pair("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)), {"assay", ":/translations"}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (QLocale().language() == QLocale::German && translator->load(QString(name) + "_de", folder))
            QCoreApplication::installTranslator(translator);
    }
}

QString titleOf(Verdict verdict)
{
    return QStringList{ui("Holds"), ui("Not falsified"), ui("Inconclusive"), ui("Violated")}.at(
        std::to_underlying(verdict));
}

QString titleOf(Status status)
{
    return QStringList{ui("Passed"), ui("Failed"), ui("Invalid"), ui("Disputed"), ui("Error")}.at(
        std::to_underlying(status));
}

QString titleOf(Decision::Kind kind)
{
    return QStringList{ui("Real fault"), ui("Not a valid test"), ui("Accepted")}.at(std::to_underlying(kind));
}

QString titleOf(const Run& run)
{
    const QString time =
        QLocale().toString(QDateTime::fromString(qs(run.started), Qt::ISODate).toLocalTime(), QLocale::ShortFormat);
    const QString strategy = run.rendered ? ui("%1, rendered", run.strategy) : qs(run.strategy);
    const QString inputs = run.replayOf ? ui("replay of run %1", *run.replayOf) : strategy;
    const QString title = ui("Run %1 · %2 · %3 · %4", run.id, run.modelName, inputs, time);
    return run.finished() ? title : ui("%1 · partial", title);
}

QString countText(std::size_t count)
{
    return QLocale().toString(static_cast<qulonglong>(count));
}

} // namespace assay

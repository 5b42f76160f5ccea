#include "gui/editor/requirementsdocument.h"

#include "data/files.h"
#include "gui/shell/translation.h"
#include "language/checks.h"

#include <QPlainTextDocumentLayout>
#include <QRegularExpression>
#include <QStandardPaths>

namespace assay {
namespace {

QString idAtStartOf(const QTextBlock& block)
{
    static const QRegularExpression id(R"(^\s*([^\s:#,()]+)\s*:)");
    return id.match(block.text()).captured(1);
}

QString withPlainLineEndings(const std::string& text)
{
    return qs(text).replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace

RequirementsDocument::RequirementsDocument(std::shared_ptr<const Project> project)
    : m_project(std::move(project)), m_onDisk(readDisk())
{
    m_text.setDocumentLayout(new QPlainTextDocumentLayout(&m_text));
    m_text.setDocumentMargin(12); // Later, this would count as an edit.
    m_text.setPlainText(withPlainLineEndings(m_onDisk));
    m_text.setModified(false);
    if (const std::string copy = exists(recoveryFile()) ? readText(recoveryFile()) : plainText(); copy != plainText()) {
        replaceText(copy);
        std::error_code absent;
        const bool fileIsNewer =
            last_write_time(m_project->requirementsFile(), absent) > last_write_time(recoveryFile());
        m_alert = fileIsNewer ? Alert::ChangedOnDisk : Alert::Recovered;
    }
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &RequirementsDocument::checkAll);
    connect(&m_pause, &QTimer::timeout, this, &RequirementsDocument::keepRecoveryCopy);
    connect(&m_text, &QTextDocument::contentsChange, this,
            [this](int position, int /*removed*/, int added) { checkAround(position + added); });
    for (const Worker* worker : {&m_checker, &m_copier})
        connect(worker, &Worker::failed, this, &RequirementsDocument::troubled);
    checkAll();
}

std::string RequirementsDocument::readDisk() const
{
    return exists(m_project->requirementsFile()) ? readText(m_project->requirementsFile()) : "";
}

std::string RequirementsDocument::fileText(const std::string& plain) const
{
    return m_onDisk.contains("\r\n") ? qs(plain).replace("\n", "\r\n").toStdString() : plain;
}

std::filesystem::path RequirementsDocument::recoveryFile() const
{
    const std::filesystem::path folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString();
    return folder / "assay" / "unsaved"
           / (sha256(weakly_canonical(m_project->requirementsFile()).string()).substr(0, 24) + ".snl");
}

void RequirementsDocument::keepRecoveryCopy()
{
    const auto keep = [file = recoveryFile(),
                       text = m_text.isModified() ? std::optional(plainText()) : std::nullopt](const Job&) {
        if (text)
            writeFile(file, *text);
        return text || remove(file);
    };
    // Also at once when there is nothing to keep, as the window may be closing.
    if (!m_text.isModified())
        attempt([&keep] { return keep({}); });
    m_copier.start(keep, [](bool /*done*/) {});
}

std::pair<QTextBlock, QTextBlock> RequirementsDocument::statementAround(const QTextBlock& block) const
{
    QTextBlock first = block;
    while (idAtStartOf(first).isEmpty() && first != m_text.firstBlock())
        first = first.previous();
    QTextBlock last = block;
    while (last.next().isValid() && idAtStartOf(last.next()).isEmpty())
        last = last.next();
    return {first, last};
}

RequirementFile RequirementsDocument::checkStatement(const QTextBlock& first, const QTextBlock& last) const
{
    // Blank lines in front keep the line numbers right.
    std::string text(first.blockNumber(), '\n');
    for (QTextBlock block = first; block.isValid() && block.blockNumber() <= last.blockNumber(); block = block.next())
        text += block.text().toStdString() + '\n';
    return checkRequirements(text, m_project->requirementsFile(), m_project->glossary);
}

std::optional<Requirement> RequirementsDocument::requirementAround(const QTextBlock& block) const
{
    auto [first, last] = statementAround(block);
    if (idAtStartOf(first).isEmpty() && last.next().isValid()) // The comment at the top belongs to what follows.
        std::tie(first, last) = statementAround(last.next());
    RequirementFile checked = checkStatement(first, last);
    return checked.requirements.empty() ? std::nullopt : std::optional(std::move(checked.requirements.front()));
}

QTextCursor RequirementsDocument::rangeOf(const Location& location) const
{
    // Locations count characters, and the document counts UTF-16 units.
    const auto advanced = [this](int position, int characters) {
        for (; characters > 0 && position < m_text.characterCount() - 1; --characters)
            position += m_text.characterAt(position).isHighSurrogate() ? 2 : 1;
        return position;
    };
    QTextCursor range(m_text.findBlockByNumber(std::clamp(location.line, 1, m_text.blockCount()) - 1));
    range.setPosition(advanced(range.position(), location.column - 1));
    range.setPosition(advanced(range.position(), location.length), QTextCursor::KeepAnchor);
    return range;
}

QTextBlock RequirementsDocument::blockOf(const std::string& id) const
{
    QTextBlock block = m_text.firstBlock();
    while (block.isValid() && idAtStartOf(block) != qs(id))
        block = block.next();
    return block;
}

/// Only the edited requirement is checked at once. The whole file follows on the worker, after a pause in typing.
void RequirementsDocument::checkAround(int position)
{
    m_checker.forget();
    m_pause.start();
    const auto [first, last] = statementAround(m_text.findBlock(std::min(position, m_text.characterCount() - 1)));
    std::erase_if(m_problems, [&](const Problem& problem) {
        return problem.range.selectionEnd() >= first.position()
               && problem.range.selectionStart() < last.position() + last.length();
    });
    for (Diagnostic& diagnostic : checkStatement(first, last).diagnostics)
        m_problems.push_back({.diagnostic = diagnostic, .range = rangeOf(diagnostic.location)});
    Q_EMIT problemsChanged();
}

void RequirementsDocument::checkAll()
{
    using Checked = std::pair<RequirementFile, Sources>;
    m_checker.start(
        [project = m_project, text = plainText()](const Job&) {
            return Checked(checkWithSources(*project, text, project->requirementsFile()), readSources(*project));
        },
        [this](Checked checked) {
            m_sources = std::move(checked.second);
            m_problems.clear();
            for (const Diagnostic& diagnostic : checked.first.diagnostics)
                m_problems.push_back({.diagnostic = diagnostic, .range = rangeOf(diagnostic.location)});
            Q_EMIT problemsChanged();
        });
}

void RequirementsDocument::setProject(std::shared_ptr<const Project> project)
{
    m_project = std::move(project);
    checkAll();
}

std::string RequirementsDocument::append(const std::string& baseId, const std::string& sentence)
{
    int number = 1;
    const auto id = [&] { return baseId + "." + std::to_string(number); };
    while (blockOf(id()).isValid())
        ++number;
    QTextCursor end(&m_text);
    end.movePosition(QTextCursor::End);
    end.insertText(qs((end.atBlockStart() ? "" : "\n") + id() + ": " + sentence + "\n"));
    return id();
}

/// Only the part that differs is replaced, so that the cursor and the view stay.
void RequirementsDocument::replaceText(const std::string& text)
{
    const QString before = m_text.toPlainText();
    const QString after = withPlainLineEndings(text);
    const auto head = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto tail = std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first
                      - before.rbegin();
    QTextCursor range(&m_text);
    range.setPosition(static_cast<int>(head));
    range.setPosition(static_cast<int>(before.size() - tail), QTextCursor::KeepAnchor);
    range.insertText(after.mid(head, after.size() - head - tail));
}

void RequirementsDocument::setAlert(Alert alert)
{
    if (std::exchange(m_alert, alert) != alert)
        Q_EMIT alertChanged();
}

void RequirementsDocument::revert()
{
    m_onDisk = readDisk();
    replaceText(m_onDisk);
    m_text.setModified(false);
    keepRecoveryCopy();
    setAlert(Alert::None);
    Q_EMIT saved();
}

void RequirementsDocument::dismissAlert()
{
    m_onDisk = readDisk();
    setAlert(Alert::None);
}

void RequirementsDocument::takeChangesOnDisk()
{
    if (readDisk() == m_onDisk)
        checkAll(); // The sources may have changed.
    else if (m_text.isModified() || !exists(m_project->requirementsFile()))
        setAlert(Alert::ChangedOnDisk);
    else
        revert();
}

bool RequirementsDocument::save()
{
    const Outcome<bool> outcome = attempt([this] {
        takeChangesOnDisk();
        if (m_alert == Alert::ChangedOnDisk)
            fail({m_project->requirementsFile()}, "the file has changed on disk; choose which text to keep");
        if (!m_text.isModified() && exists(m_project->requirementsFile()))
            return true;
        const std::string text = fileText(plainText());
        writeFile(m_project->requirementsFile(), text);
        m_onDisk = text;
        m_text.setModified(false);
        keepRecoveryCopy();
        setAlert(Alert::None);
        Q_EMIT saved();
        return true;
    });
    if (const auto* diagnostic = std::get_if<Diagnostic>(&outcome))
        Q_EMIT troubled(*diagnostic);
    return std::holds_alternative<bool>(outcome);
}

} // namespace assay

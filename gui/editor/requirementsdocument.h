#pragma once

#include "gui/shell/worker.h"
#include "store/sources.h"

#include <QFileSystemWatcher>
#include <QTextBlock>
#include <QTextCursor>
#include <QTimer>

namespace assay {

/// requirements.snl while it is open: its text, its problems, and its tie to the file. Unsaved text is copied to the
/// user's data folder, from where it is recovered after a crash.
class RequirementsDocument : public QObject {
    Q_OBJECT

public:
    struct Problem {
        Diagnostic diagnostic;
        QTextCursor range; ///< It follows the text as that is edited.
    };
    /// What the user should know about the text.
    enum class Alert { None, Recovered, ChangedOnDisk };

    explicit RequirementsDocument(std::shared_ptr<const Project> project);

    QTextDocument& text() { return m_text; }
    std::string plainText() const { return m_text.toPlainText().toStdString(); }
    /// The text as it would be saved, with the file's own line endings.
    std::string fileText(const std::string& plain) const;
    const std::vector<Problem>& problems() const { return m_problems; }
    const Sources& sources() const { return m_sources; }
    Alert alert() const { return m_alert; }

    /// The lines of the requirement that the block belongs to.
    std::pair<QTextBlock, QTextBlock> statementAround(const QTextBlock& block) const;
    /// Empty if it has an error.
    std::optional<Requirement> requirementAround(const QTextBlock& block) const;
    QTextCursor rangeOf(const Location& location) const;
    /// Invalid if there is no such id.
    QTextBlock blockOf(const std::string& id) const;

    void setProject(std::shared_ptr<const Project> project);
    /// Adds the sentence under an unused id that begins with `baseId`, and returns that.
    std::string append(const std::string& baseId, const std::string& sentence);
    /// Never overwrites a change on disk that the user has not seen. Returns whether text and file now agree.
    bool save();
    /// Takes the file's text. The editor can undo that.
    void revert();
    /// Keeps the text, and lets the next save replace the file.
    void dismissAlert();
    void takeChangesOnDisk();
    void checkAll();

Q_SIGNALS:
    void problemsChanged();
    void alertChanged();
    void saved();
    void troubled(const assay::Diagnostic& diagnostic);

private:
    std::string readDisk() const;
    std::filesystem::path recoveryFile() const;
    void keepRecoveryCopy();
    void replaceText(const std::string& text);
    RequirementFile checkStatement(const QTextBlock& first, const QTextBlock& last) const;
    void checkAround(int position);
    void setAlert(Alert alert);

    std::shared_ptr<const Project> m_project;
    QTextDocument m_text;
    std::string m_onDisk;
    Alert m_alert = Alert::None;
    std::vector<Problem> m_problems;
    Sources m_sources;
    QTimer m_pause;
    Worker m_checker;
    Worker m_copier{Worker::Newer::Waits};
};

} // namespace assay

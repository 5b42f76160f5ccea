#pragma once

#include "campaign/verdict.h"

#include <QString>

namespace assay {

inline QString qs(const std::string& text)
{
    return QString::fromStdString(text);
}

QString translated(const Message& message);
/// With its place, and no severity.
QString translated(const Diagnostic& diagnostic);

/// Text for the window, in the user's language. scripts/translations.py collects the ids.
template <typename... Arguments> QString ui(const char* id, const Arguments&... arguments)
{
    [[maybe_unused]] const auto plain = []<typename Argument>(const Argument& argument) {
        if constexpr (std::is_same_v<Argument, QString>)
            return argument.toStdString();
        else
            return argument;
    };
    return translated(Message(id, plain(arguments)...));
}

/// For Assay's texts and Qt's own. An empty name stands for the system's language.
void installTranslations(const QString& language);

QString titleOf(Verdict verdict);
QString titleOf(Status status);
QString titleOf(Decision::Kind kind);
QString titleOf(const Run& run);
/// With the locale's grouping.
QString countText(std::size_t count);

} // namespace assay

#include "gui/shell/consent.h"

#include "base/job.h"
#include "data/files.h"
#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"
#include "subject/subject.h"

#include <QSettings>

namespace assay {
namespace {

/// Empty for a subject that cannot be read, and so cannot run.
QString keyOf(const SubjectSettings& subject)
{
    const Outcome<std::string> hash = attempt([&subject] { return fingerprintOf(subject); });
    return std::holds_alternative<std::string>(hash) ? "consent/" + qs(std::get<std::string>(hash)) : "";
}

} // namespace

bool mayRun(const SubjectSettings& subject)
{
    if (!runsUserCode(subject))
        return true;
    // A command can start although a file that it depends on is missing.
    const QString key = keyOf(subject);
    return key.isEmpty() ? subject.command.empty() : QSettings().contains(key);
}

void recordConsent(const SubjectSettings& subject)
{
    if (const QString key = mayRun(subject) ? "" : keyOf(subject); !key.isEmpty())
        QSettings().setValue(key, qs(subject.name()));
}

bool obtainConsent(QWidget* parent, const SubjectSettings& subject)
{
    if (mayRun(subject))
        return true;
    if (ask(parent, ui("Run this program?"),
            ui("%1 is a program, and can do all that you can on this machine. Run it only if you trust where it came "
               "from.",
               subject.model.empty() ? subject.name() : subject.model.string()),
            {ui("Trust and run")})
        != 0)
        return false;
    recordConsent(subject);
    return true;
}

bool obtainConsentToSend(QWidget* parent, const EndpointSettings& endpoint)
{
    const QString key = "consent/" + qs(sha256(endpoint.url));
    if (endpoint.url.empty() || QSettings().contains(key))
        return true;
    if (ask(parent, ui("Ask this endpoint for sentences?"),
            ui("Assay will send up to %1 requests to %2. They name words and the glossary's emotions, and hold none of "
               "your data.",
               endpoint.requests, endpoint.url),
            {ui("Send")})
        != 0)
        return false;
    QSettings().setValue(key, qs(endpoint.url));
    return true;
}

} // namespace assay

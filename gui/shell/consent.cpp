#include "gui/shell/consent.h"

#include "base/job.h"
#include "base/text.h"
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

bool trusts(QWidget* parent, const std::string& program)
{
    return ask(parent, ui("Run this program?"),
               ui("%1 is a program, and can do all that you can on this machine. Run it only if you trust where it "
                  "came "
                  "from.",
                  program),
               {ui("Trust and run")})
           == 0;
}

/// A yes is kept for as long as `matter` stays the same.
bool askOnce(const std::string& matter, const std::string& name, const std::function<bool()>& agrees)
{
    const QString key = "consent/" + qs(sha256(matter));
    if (!QSettings().contains(key) && !agrees())
        return false;
    QSettings().setValue(key, qs(name));
    return true;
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
    if (!trusts(parent, subject.model.empty() ? subject.name() : subject.model.string()))
        return false;
    recordConsent(subject);
    return true;
}

bool obtainConsentToGenerate(QWidget* parent, const Project& project)
{
    const GeneratorSettings& generator = project.generator;
    const std::string name = join(generator.command, " ") + " " + generator.pipeline;
    std::string contents = name;
    for (const std::string& word : generator.command)
        if (std::error_code notAPath; is_regular_file(project.folder / word, notAPath))
            contents += readFile(project.folder / word);
    return !generator.isWorker() || askOnce(contents, name, [&] { return trusts(parent, name); });
}

bool obtainConsentToSend(QWidget* parent, const EndpointSettings& endpoint)
{
    return endpoint.url.empty() || askOnce(endpoint.url, endpoint.url, [&] {
               return ask(parent, ui("Ask this endpoint for sentences?"),
                          ui("Assay will send up to %1 requests to %2. They name words and the glossary's emotions, "
                             "and hold none of "
                             "your data.",
                             endpoint.requests, endpoint.url),
                          {ui("Send")})
                      == 0;
           });
}

bool obtainConsentToShow(QWidget* parent, const EndpointSettings& endpoint)
{
    return endpoint.url.empty() || askOnce("images " + endpoint.url, endpoint.url, [&] {
               return ask(parent, ui("Send your images to this endpoint?"),
                          ui("To label them, Assay will send the project's images to %1, in up to %2 requests.",
                             endpoint.url, endpoint.requests),
                          {ui("Send")})
                      == 0;
           });
}

} // namespace assay

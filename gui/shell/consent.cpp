#include "gui/shell/consent.h"

#include "base/job.h"
#include "data/files.h"
#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"
#include "subject/subject.h"

#include <QSettings>

namespace assay {
namespace {

/// Empty for a file that cannot be read, and so cannot run.
QString keyOf(const std::filesystem::path& model)
{
    const Outcome<std::string> hash = attempt([&model] { return sha256(readFile(model)); });
    return std::holds_alternative<std::string>(hash) ? "consent/" + qs(std::get<std::string>(hash)) : "";
}

} // namespace

bool mayRun(const std::filesystem::path& model)
{
    if (!runsUserCode({.model = model}))
        return true;
    const QString key = keyOf(model);
    return key.isEmpty() || QSettings().contains(key);
}

void recordConsent(const std::filesystem::path& model)
{
    if (!mayRun(model))
        QSettings().setValue(keyOf(model), qs(model));
}

bool obtainConsent(QWidget* parent, const std::filesystem::path& model)
{
    if (mayRun(model))
        return true;
    if (ask(parent, ui("Run this TorchScript file?"),
            ui("%1 is a program, and can do all that you can on this machine. Run it only if you trust where it came "
               "from.",
               model.string()),
            {ui("Trust and run")})
        != 0)
        return false;
    recordConsent(model);
    return true;
}

} // namespace assay

#include "report/html.h"

#include "base/text.h"
#include "data/files.h"
#include "report/document.h"
#include "report/formats.h"

#include <inja/inja.hpp>

namespace assay {

std::string renderPage(const Project& project, const ReportOptions& options, bool forPrint)
{
    inja::json data = documentData(project, options);
    data["print"] = forPrint;
    inja::Environment environment((resourceFolder() / "report/").string());
    environment.set_html_autoescape(true);
    environment.add_callback("percent", 1, [](const inja::Arguments& given) {
        return given[0]->is_null() ? "–" : percent(given[0]->get<double>());
    });
    environment.add_callback("figure", 1, [](const inja::Arguments& given) {
        return given[0]->is_null() ? "–" : std::format("{:.3g}", given[0]->get<double>());
    });
    return environment.render_file(data["run"].is_null() ? "study.html" : "report.html", data);
}

std::string htmlReport(const Project& project, const ReportOptions& options)
{
    return renderPage(project, options, false);
}

} // namespace assay

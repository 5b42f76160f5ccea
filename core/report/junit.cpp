#include "report/formats.h"

#include "base/text.h"

#include <QXmlStreamWriter>

#include <ranges>

namespace assay {
namespace {

void writeProperty(QXmlStreamWriter& xml, const std::string& name, const std::string& value)
{
    xml.writeEmptyElement("property");
    xml.writeAttribute("name", printable(name));
    xml.writeAttribute("value", printable(value));
}

void writeCase(QXmlStreamWriter& xml, const std::string& suite, const RunRequirement& requirement,
               const RequirementResult& result)
{
    const auto& [verdict, reason, interval] = result.ruling;
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", suite);
    xml.writeAttribute("name", printable(requirement.id));
    // Not "skipped", which most build servers show as a pass.
    if (verdict == Verdict::Violated || verdict == Verdict::Inconclusive) {
        xml.writeStartElement(verdict == Verdict::Violated ? "failure" : "error");
        xml.writeAttribute("type", nameOf(verdict));
        xml.writeAttribute("message", printable(reason.text()));
        xml.writeCharacters(printable(requirement.sentence));
        xml.writeEndElement();
    }
    xml.writeTextElement(
        "system-out", printable(std::format("{}\n{}: {}\nbasis {}, invalid {}, before review {}", requirement.sentence,
                                            nameOf(verdict), reason.text(), nameOf(requirement.basis),
                                            result.tally.invalid, nameOf(result.beforeReview.verdict))));
    xml.writeEndElement();
}

} // namespace

std::string junitReport(const Project& project, const ReportOptions& options)
{
    const Results results = readResults(project, options.run);
    const std::string suite = printable(project.name());
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", suite);
        xml.writeAttribute("tests", std::to_string(results.requirements.size()));
        xml.writeAttribute("failures", std::to_string(results.count(Verdict::Violated)));
        xml.writeAttribute("errors", std::to_string(results.count(Verdict::Inconclusive)));
        xml.writeAttribute("time", std::format("{:.3f}", results.run.seconds));
    }
    xml.writeAttribute("timestamp", results.run.started);
    xml.writeStartElement("properties");
    writeProperty(xml, "run", std::to_string(results.run.id));
    writeProperty(xml, "version", results.run.version);
    writeProperty(xml, "seed", std::to_string(results.run.seed));
    for (const auto& [name, value] : results.run.fingerprints)
        writeProperty(xml, name, value);
    for (const Message& caution : results.cautions())
        writeProperty(xml, "caution", caution.text());
    xml.writeEndElement();
    for (const auto& [requirement, result] : std::views::zip(results.run.requirements, results.requirements))
        writeCase(xml, suite, requirement, result);
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace assay

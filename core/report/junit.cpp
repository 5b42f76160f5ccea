#include "report/formats.h"

#include "base/text.h"
#include "report/junit.h"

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

struct Case {
    std::string id;
    std::string sentence;
    Verdict verdict;
    Message reason;
    std::string details;
};

void writeCase(QXmlStreamWriter& xml, const std::string& suite, const Case& each)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", suite);
    xml.writeAttribute("name", printable(each.id));
    xml.writeAttribute("time", "0"); // Requirements share their tests, so only the suite has a time.
    // Not "skipped", which most build servers show as a pass.
    if (each.verdict == Verdict::Violated || each.verdict == Verdict::Inconclusive) {
        xml.writeStartElement(each.verdict == Verdict::Violated ? "failure" : "error");
        xml.writeAttribute("type", nameOf(each.verdict));
        xml.writeAttribute("message", printable(each.reason.text()));
        xml.writeCharacters(printable(each.sentence));
        xml.writeEndElement();
    }
    xml.writeTextElement("system-out", printable(std::format("{}\n{}: {}\n{}", each.sentence, nameOf(each.verdict),
                                                             each.reason.text(), each.details)));
    xml.writeEndElement();
}

std::string documentOf(const Project& project, const Run& run, const std::vector<Case>& cases,
                       const std::vector<Message>& cautions)
{
    const std::string suite = printable(project.name());
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", suite);
        xml.writeAttribute("tests", std::to_string(cases.size()));
        xml.writeAttribute("failures", std::to_string(std::ranges::count(cases, Verdict::Violated, &Case::verdict)));
        xml.writeAttribute("errors", std::to_string(std::ranges::count(cases, Verdict::Inconclusive, &Case::verdict)));
        xml.writeAttribute("time", std::format("{:.3f}", run.seconds));
    }
    xml.writeAttribute("skipped", "0");
    xml.writeAttribute("timestamp", run.started);
    xml.writeStartElement("properties");
    writeProperty(xml, "run", std::to_string(run.id));
    writeProperty(xml, "version", run.version);
    writeProperty(xml, "seed", std::to_string(run.seed));
    for (const auto& [name, value] : run.fingerprints)
        writeProperty(xml, name, value);
    for (const Message& caution : cautions)
        writeProperty(xml, "caution", caution.text());
    xml.writeEndElement();
    for (const Case& each : cases)
        writeCase(xml, suite, each);
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace

std::string junitReport(const Project& project, const ReportOptions& options)
{
    const Results results = readResults(project, options.run);
    std::vector<Case> cases;
    for (const auto& [requirement, result] : std::views::zip(results.run.requirements, results.requirements))
        cases.push_back({requirement.id, requirement.sentence, result.ruling.verdict, result.ruling.reason,
                         std::format("basis {}, invalid {}, before review {}", nameOf(requirement.basis),
                                     result.tally.invalid, nameOf(result.beforeReview.verdict))});
    return documentOf(project, results.run, cases, results.cautions());
}

std::string junitOf(const Project& project, const GateResult& gate)
{
    std::vector<Case> cases;
    cases.reserve(gate.requirements.size());
    for (const Regression& each : gate.requirements)
        cases.push_back(
            {each.id, each.sentence, each.verdict(), each.reason(), std::format("p = {:.2g}", each.pValue)});
    return documentOf(project, gate.run, cases, {});
}

} // namespace assay

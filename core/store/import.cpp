#include "store/import.h"

#include "base/text.h"
#include "data/files.h"
#include "data/reqif.h"
#include "language/checks.h"
#include "language/tokens.h"
#include "store/sources.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace assay {
namespace {

std::vector<std::string> idColumns()
{
    return {"ReqIF.ForeignID", "id", "uid", "req id", "reqid", "requirement id", "key", "issue key", reqifIdentifier};
}

std::vector<std::string> textColumns()
{
    return {"ReqIF.Text", "text",     "object text", "requirement text", "requirement",
            "statement",  "fulltext", "sentence",    "description",      "ReqIF.Description"};
}

std::string oneLine(const std::string& text)
{
    return QString::fromStdString(text).simplified().toStdString();
}

/// Without the apostrophe that keeps a spreadsheet from running a cell.
std::string cellText(const std::string& cell)
{
    return oneLine(cell.starts_with('\'') && cell.find_first_of("=+-@") == 1 ? cell.substr(1) : cell);
}

std::string idFor(const std::string& foreignId)
{
    static const QRegularExpression forbidden(R"([\s:#,"'()\x{2018}-\x{201f}]+)");
    return QString::fromStdString(foreignId).replace(forbidden, "-").toStdString();
}

std::size_t columnFor(const Table& table, const std::string& given, const std::string& likely, const Message& whatFor)
{
    const std::optional<std::size_t> column =
        given.empty() && likely.empty() ? std::nullopt : table.column(given.empty() ? likely : given);
    if (!column)
        fail({table.file}, "name the column that holds %1; the columns are %2", whatFor, join(table.header, ", "));
    return *column;
}

/// In the table's order. Rows without text are headings.
std::vector<std::pair<std::string, Source>> sourcesIn(const Table& table, const Mapping& mapping)
{
    const Mapping likely = likelyMapping(table);
    const std::size_t idColumn = columnFor(table, mapping.id, likely.id, Message("the ids"));
    const std::size_t textColumn = columnFor(table, mapping.text, likely.text, Message("the texts"));
    const bool reqif = table.header.front() == reqifIdentifier;
    std::vector<std::pair<std::string, Source>> sources;
    std::map<std::string, int> lines;
    for (const auto& [line, cells] : table.rows) {
        Source source{.text = cellText(cells[textColumn]),
                      .document = std::filesystem::path(table.file).filename(),
                      .foreignId = cellText(cells[idColumn]),
                      .identifier = reqif ? cells.front() : ""};
        if (source.text.empty())
            continue;
        const std::string id = idFor(source.foreignId.empty() ? source.identifier : source.foreignId);
        if (id.empty())
            fail({.file = table.file, .line = line}, "this requirement has no id");
        if (const auto [first, isNew] = lines.try_emplace(id, line); !isNew)
            fail({.file = table.file, .line = line}, "the id %1 is already used on line %2", id, first->second);
        sources.emplace_back(id, std::move(source));
    }
    if (sources.empty())
        fail({table.file}, "the column '%1' holds no text", table.header[textColumn]);
    return sources;
}

std::string asSentence(const std::string& text)
{
    return text.ends_with('.') ? text : text + ".";
}

class Importer {
public:
    explicit Importer(const Project& project)
        : m_project(project), m_text(exists(project.requirementsFile()) ? readText(project.requirementsFile()) : ""),
          m_sources(readSources(project))
    {
        // From the tokens, so that a requirement with an error is known too.
        for (const Token& token : tokenize(m_text))
            if (token.kind == Token::Kind::Id)
                m_sentences[token.word];
        for (const Requirement& requirement : parseRequirements(m_text, "", project.glossary).requirements)
            m_sentences[requirement.id] = requirement.sentence;
    }

    void take(const std::string& id, Source source)
    {
        m_documents.insert(source.document);
        m_seen.insert(id);
        const auto known = m_sources.find(id);
        if (known != m_sources.end())
            m_documents.insert(known->second.document);
        if (!m_sentences.contains(id)) {
            append(id, source.text);
        } else if (const Source before = known != m_sources.end() ? known->second : Source{.text = m_sentences[id]};
                   asSentence(before.text) != asSentence(source.text)) {
            source.mark = Source::Mark::Changed;
            source.earlierText = before.earlierText.empty() ? before.text : before.earlierText;
            m_summary.changed.push_back(id);
            if (const std::size_t at = m_text.find(draftLine(id, before.text)); at != std::string::npos)
                m_text.replace(at, draftLine(id, before.text).size(), draftLine(id, source.text));
        } else {
            source.earlierText = before.earlierText;
            source.mark = before.earlierText.empty() ? Source::Mark::None : Source::Mark::Changed;
            m_summary.unchanged.push_back(id);
        }
        m_sources[id] = std::move(source);
    }

    /// A document is known by its name, or by a requirement that it shares with the new one.
    ImportSummary finish()
    {
        for (auto& [id, source] : m_sources) {
            if (!m_seen.contains(id) && m_documents.contains(source.document) && m_sentences.contains(id)) {
                source.mark = Source::Mark::Removed;
                m_summary.removed.push_back(id);
            }
        }
        std::vector files{std::pair(sourcesFile(m_project), sourcesText(m_sources))};
        if (m_summary.added.size() + m_summary.drafts.size() + m_summary.changed.size() > 0)
            files.emplace_back(m_project.requirementsFile(), m_text);
        writeFiles(files);
        return m_summary;
    }

private:
    static std::string draftLine(const std::string& id, const std::string& text)
    {
        return std::format("{}: draft. # {}\n", id, text);
    }

    void append(const std::string& id, const std::string& text)
    {
        const std::string line = std::format("{}: {}\n", id, asSentence(text));
        const RequirementFile checked = checkRequirements(line, "", m_project.glossary);
        const bool isSnl = checked.requirements.size() == 1 && checked.diagnostics.empty() && !text.contains('#');
        m_text += (m_text.empty() || m_text.ends_with('\n') ? "" : "\n") + (isSnl ? line : draftLine(id, text));
        (isSnl ? m_summary.added : m_summary.drafts).push_back(id);
    }

    const Project& m_project;
    std::string m_text;
    Sources m_sources;
    std::map<std::string, std::string> m_sentences;
    std::set<std::string> m_seen;
    std::set<std::string> m_documents;
    ImportSummary m_summary;
};

} // namespace

Table readRequirementTable(const std::filesystem::path& file)
{
    const std::string extension = endingOf(file);
    if (extension == ".reqif" || extension == ".reqifz" || extension == ".xml")
        return readReqif(file);
    if (extension != ".csv" && extension != ".tsv" && extension != ".txt")
        fail({file}, "requirements are imported from .csv, .reqif or .reqifz files");
    return parseAnyTable(readText(file), file, idColumns());
}

Mapping likelyMapping(const Table& table)
{
    const auto first = [&table](const std::vector<std::string>& names) {
        return table.firstColumn(names)
            .transform([&table](std::size_t column) { return table.header[column]; })
            .value_or("");
    };
    return {.id = first(idColumns()), .text = first(textColumns())};
}

Message ImportSummary::text() const
{
    return Message("Added as SNL: %1. Added as drafts: %2. Unchanged: %3. Marked for review: %4 changed, %5 removed.",
                   added.size(), drafts.size(), unchanged.size(), changed.size(), removed.size());
}

ImportSummary importRequirements(const Project& project, const Table& table, const Mapping& mapping)
{
    Importer importer(project);
    for (auto& [id, source] : sourcesIn(table, mapping))
        importer.take(id, std::move(source));
    return importer.finish();
}

} // namespace assay

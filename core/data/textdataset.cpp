#include "data/textdataset.h"

#include "base/job.h"
#include "base/text.h"
#include "data/download.h"
#include "data/filedataset.h"
#include "data/files.h"
#include "data/json.h"

#include <QRegularExpression>

#include <ranges>

namespace assay {
namespace {

using Names = std::vector<std::string>;
using Lines = std::vector<std::pair<int, std::string_view>>;

/// With their numbers, and without the blank ones.
Lines linesOf(std::string_view text)
{
    Lines lines;
    for (int number = 0; const auto part : text | std::views::split(text.contains('\n') ? '\n' : '\r'))
        if (++number; !trimmed(std::string_view(part)).empty())
            lines.emplace_back(number, trimmed(std::string_view(part)));
    return lines;
}

Table jsonTable(const Lines& lines, const std::string& file)
{
    Table table{.file = file};
    for (const auto& [number, line] : lines) {
        const auto object = parseJson(line, {.file = file, .line = number});
        if (!object.is_object())
            fail({.file = file, .line = number}, "the line is not a JSON object");
        table.rows.emplace_back(number);
        for (const auto& [key, value] : object.items())
            if (!value.is_structured() && !value.is_null())
                table.setInLastRow(key, value.is_string() ? value.get<std::string>() : value.dump());
    }
    for (Table::Row& row : table.rows)
        row.cells.resize(table.header.size());
    return table;
}

std::string unquoted(QString cell)
{
    cell = cell.trimmed();
    const bool quoted = cell.size() > 1 && cell.startsWith(u'"') && cell.endsWith(u'"');
    return (quoted ? cell.mid(1).chopped(1).replace("\"\"", "\"") : cell).toStdString();
}

/// A way to write a text and its label on a line.
struct LineForm {
    /// What tells it from prose, which has a blank after a comma, or more than a word after a semicolon.
    QRegularExpression sign;
    QRegularExpression parts;

    LineForm(const char* signPattern, const char* partsPattern) : sign(signPattern), parts(partsPattern) {}
};

/// The first form that most lines have counts.
Table plainTable(const Lines& lines, const std::string& file)
{
    static const std::vector<LineForm> forms{
        {R"(^[\w-]+\t[^\t]* [^\t]*$)", R"(^(?<label>[^\t]+)\t(?<text>.*))"},
        {R"(\t)", R"(^(?<text>[^\t]*)(?:\t(?<label>[^\t]*))?)"},
        {R"(; ?[^;\s]+;*$)", R"(^(?<text>.*);(?<label>[^;]+);*$)"},
        {R"(,"?[\w-]+"?,*$)", R"(^(?<text>.*),(?<label>[^,]+),*$)"},
        {R"(^"?[\w-]+"?[;,]\S)", R"(^(?<label>[^;,]+)[;,](?<text>.*))"},
    };
    const std::vector all(std::from_range,
                          lines | std::views::values
                              | std::views::transform([](std::string_view line) { return QString::fromUtf8(line); }));
    const auto form = std::ranges::find_if(forms, [&all](const LineForm& each) {
        return 2 * std::ranges::count_if(all, [&each](const QString& line) { return line.contains(each.sign); })
               > std::ssize(all);
    });
    Table table{.file = file, .header = {"text", "label"}};
    for (const auto& [number, line] : std::views::zip(lines | std::views::keys, all)) {
        if (form == forms.end()) {
            table.rows.emplace_back(number, Names{line.toStdString(), ""});
            continue;
        }
        const QRegularExpressionMatch parts = form->parts.match(line);
        if (!parts.hasMatch())
            fail({.file = file, .line = number}, "the line has no label, as the others have");
        table.rows.emplace_back(number, Names{unquoted(parts.captured("text")), unquoted(parts.captured("label"))});
    }
    return table;
}

Table tableOf(const std::string& text, const std::filesystem::path& file, const Names& textNames)
{
    const std::string extension = endingOf(file);
    if (extension == ".jsonl" || extension == ".ndjson" || extension == ".json")
        return jsonTable(linesOf(text), file);
    const Outcome<TableReader> headed = attempt([&] { return TableReader::of(text, file, textNames); });
    const auto* reader = std::get_if<TableReader>(&headed);
    if (reader == nullptr && extension == ".csv")
        throw Error(std::get<Diagnostic>(headed));
    if (reader == nullptr)
        return plainTable(linesOf(text), file);
    // Tabs need no quoting, and most files of texts have none: their quotation marks belong to the text.
    const bool quoted = reader->head().separator != '\t' || !text.contains("\" ") || text.contains("\"\"");
    return quoted ? reader->whole() : reader->unquoted().whole();
}

class TextDataset : public Dataset {
public:
    explicit TextDataset(const DataSource& source)
    {
        const std::filesystem::path file = locate(source.inputs);
        const std::string text = readText(file);
        const Names textNames = source.textColumn.empty()
                                    ? Names{"text", "sentence", "comment", "review", "tweet", "content", "message"}
                                    : Names{source.textColumn};
        m_fingerprint = sha256(text + source.textColumn + " " + source.labelColumn);
        m_table = tableOf(text, file, textNames);
        if (m_table.rows.empty())
            fail({file}, "the file holds no texts");
        if (!m_table.firstColumn(textNames))
            fail({file}, "found no header with a column named %1", join(textNames, " or "));
        m_textColumn = m_table.firstColumn(textNames).value_or(0);
        m_labelColumn = labelColumnOf(m_table, source);
        for (std::size_t row = 0; row < size(); ++row)
            requireFit(Text{m_table.rows[row].cells[m_textColumn]}, m_table.location(row));
    }

    std::size_t size() const override { return m_table.rows.size(); }
    Stimulus input(std::size_t item) const override { return Text{m_table.rows[item].cells[m_textColumn]}; }
    std::string label(std::size_t item) const override
    {
        return m_labelColumn ? m_table.rows[item].cells[*m_labelColumn] : "";
    }
    std::string name(std::size_t item) const override { return std::format("line {}", m_table.rows[item].line); }
    const Table* attributes() const override { return &m_table; }
    std::string fingerprint() const override { return m_fingerprint; }

private:
    Table m_table;
    std::size_t m_textColumn = 0;
    std::optional<std::size_t> m_labelColumn;
    std::string m_fingerprint;
};

} // namespace

std::unique_ptr<Dataset> openTexts(const DataSource& source)
{
    return std::make_unique<TextDataset>(source);
}

} // namespace assay

#include "data/textdataset.h"

#include "base/job.h"
#include "base/text.h"
#include "data/download.h"
#include "data/filedataset.h"
#include "data/files.h"

#include <nlohmann/json.hpp>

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
        const auto object = nlohmann::json::parse(line, nullptr, false);
        if (!object.is_object())
            fail({.file = file, .line = number}, "the line is not a JSON object");
        Table::Row& row = table.rows.emplace_back(number);
        for (const auto& [key, value] : object.items()) {
            if (value.is_structured() || value.is_null())
                continue;
            const std::size_t column = std::ranges::find(table.header, key) - table.header.begin();
            if (column == table.header.size())
                table.header.push_back(key);
            row.cells.resize(std::max(row.cells.size(), column + 1));
            row.cells[column] = value.is_string() ? value.get<std::string>() : value.dump();
        }
    }
    for (Table::Row& row : table.rows)
        row.cells.resize(table.header.size());
    return table;
}

/// The last semicolon counts, or the first tab. It must be on most lines, and what follows it one word.
Table plainTable(const Lines& lines, const std::string& file)
{
    const auto split = [](std::string_view line, char mark) {
        const std::size_t at = mark == ';' ? line.rfind(mark) : line.find(mark);
        const std::string_view rest = at == std::string_view::npos ? "" : trimmed(line.substr(at + 1));
        return Names{std::string(trimmed(line.substr(0, at))), std::string(rest.substr(0, rest.find('\t')))};
    };
    const auto isUsual = [&](char mark) {
        return 2
                   * std::ranges::count_if(lines,
                                           [&](const auto& line) {
                                               const std::string label = split(line.second, mark).back();
                                               return !label.empty() && (mark == '\t' || !label.contains(' '));
                                           })
               > std::ssize(lines);
    };
    constexpr std::array marks{'\t', ';'};
    const auto* mark = std::ranges::find_if(marks, isUsual);
    Table table{.file = file, .header = {"text", "label"}};
    for (const auto& [number, line] : lines) {
        table.rows.emplace_back(number, mark == marks.end() ? Names{std::string(line), ""} : split(line, *mark));
        if (mark != marks.end() && *mark == ';' && table.rows.back().cells.back().empty())
            fail({.file = file, .line = number}, "the line has no ';label' at its end, as the others have");
    }
    return table;
}

Table tableOf(const std::string& text, const std::filesystem::path& file, const Names& textNames)
{
    const std::string extension = lowered(file.extension().string());
    if (extension == ".jsonl" || extension == ".ndjson" || extension == ".json")
        return jsonTable(linesOf(text), file);
    const Outcome<TableReader> headed = attempt([&] { return TableReader::of(text, file, textNames); });
    const auto* reader = std::get_if<TableReader>(&headed);
    if (reader == nullptr && extension == ".csv")
        throw Error(std::get<Diagnostic>(headed));
    if (reader == nullptr)
        return plainTable(linesOf(text), file);
    // Tabs need no quoting, and most files of texts have none: their quotation marks belong to the text.
    const bool quoted = reader->head().separator != '\t' || !(text.contains("\" ") && !text.contains("\"\""));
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

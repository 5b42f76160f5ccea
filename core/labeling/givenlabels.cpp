#include "labeling/givenlabels.h"

#include "base/parallel.h"
#include "base/text.h"
#include "labeling/scenereader.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace assay {
namespace {

/// "7.0", as a spreadsheet or pandas may write it, is "7".
std::string plainName(const std::string& text)
{
    return toNumber(text).transform([](double number) { return std::format("{}", number); }).value_or(lowered(text));
}

template <typename Names> std::optional<int> positionIn(const Names& names, const std::string& text)
{
    auto found = std::ranges::find(names, text);
    if (found == names.end())
        found = std::ranges::find(names, plainName(text), plainName);
    return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()));
}

/// Labels are class names, ids of a taxonomy or, where no class is named by a number, positions in the list of classes.
int classOf(const std::string& label, const OutputNames& outputs, const Location& origin)
{
    const std::vector<std::string>& classes = outputs.classes;
    if (const auto id = std::ranges::find(outputs.ids, label); id != outputs.ids.end())
        return static_cast<int>(id - outputs.ids.begin());
    if (const std::optional<int> named = positionIn(classes, label))
        return *named;
    // CelebA, like many sets of two classes, has -1 for the first.
    const double position = classes.size() == 2 && label == "-1" ? 0 : toNumber(label).value_or(-1);
    if (position >= 0 && position < static_cast<double>(classes.size()) && position == std::floor(position)
        && std::ranges::none_of(classes, [](const std::string& name) { return toNumber(name).has_value(); }))
        return static_cast<int>(position);
    fail(origin, "the label '%1' is not among the classes in assay.toml: %2", label,
         join(classes | std::views::take(20), ", "));
}

class ColumnReader {
public:
    ColumnReader(const Table& table, const Feature& feature)
        : m_table(table), m_feature(feature),
          m_termNames(std::from_range, feature.terms | std::views::transform(&Term::cell))
    {
        const bool columnPerTerm = !feature.terms.front().column.empty();
        for (const Term& term : feature.terms | std::views::take(columnPerTerm ? feature.terms.size() : 1))
            if (const std::optional<std::size_t> column = table.column(columnPerTerm ? term.column : feature.key))
                m_columns.push_back(*column);
        if (columnPerTerm && !m_columns.empty() && m_columns.size() != feature.terms.size())
            fail({table.file}, "the table has columns for only some terms of '%1'", feature.name);
    }

    bool found() const { return !m_columns.empty(); }

    void read(const Table::Row& row, Value& value, float& number) const
    {
        if (m_columns.empty())
            return;
        if (!m_feature.terms.front().column.empty()) {
            value = fromFlags(row);
            return;
        }
        const std::string& cell = row.cells[m_columns.front()];
        const std::optional<double> measured =
            m_feature.hasBands() ? m_table.number(row, m_columns.front()) : std::nullopt;
        if (measured) {
            number = static_cast<float>(*measured);
            value = m_feature.band(*measured);
        } else if (const std::optional<int> term = positionIn(m_termNames, cell)) {
            value = static_cast<Value>(*term);
        } else if (m_feature.optional && lowered(cell) == "none") {
            value = static_cast<Value>(m_feature.terms.size());
        } else if (!isBlankCell(cell)) {
            fail({.file = m_table.file, .line = row.line}, "'%1' is %2 of '%3': %4", cell,
                 m_feature.hasBands() ? Message("neither a number nor a term") : Message("not a term"), m_feature.name,
                 join(m_termNames, ", "));
        }
    }

private:
    std::optional<bool> flag(const Table::Row& row, std::size_t column) const
    {
        const std::string& cell = row.cells[column];
        if (isBlankCell(cell))
            return std::nullopt;
        const std::optional<bool> said = flagIn(cell);
        if (!said)
            fail({.file = m_table.file, .line = row.line},
                 "'%1' in the column '%2' is not yes or no, true or false, 1, 0 or -1", cell, m_table.header[column]);
        return said;
    }

    Value fromFlags(const Table::Row& row) const
    {
        std::vector<std::optional<bool>> flags;
        flags.reserve(m_columns.size());
        for (const std::size_t column : m_columns)
            flags.push_back(flag(row, column));
        return termAmong(flags, m_feature);
    }

    const Table& m_table;
    const Feature& m_feature;
    std::vector<std::string> m_termNames;
    std::vector<std::size_t> m_columns;
};

void readClasses(const Dataset& dataset, const Glossary& glossary, const Location& origin, std::vector<Labels>& labels)
{
    const std::optional<int> feature = glossary.classFeature();
    std::map<std::string, int> classes;
    for (std::size_t item = 0; item < labels.size(); ++item) {
        const std::string label = dataset.label(item);
        if (label.empty())
            continue;
        const auto [entry, isNew] = classes.try_emplace(label);
        if (isNew)
            entry->second = classOf(label, glossary.outputs,
                                    dataset.attributes() != nullptr ? dataset.attributes()->location(item) : origin);
        labels[item].trueLabel = entry->second;
        if (feature)
            labels[item].facts.values[*feature] = static_cast<Value>(entry->second);
    }
}

void readScenes(const Dataset& dataset, const Glossary& glossary, const Location& origin, std::vector<Labels>& labels)
{
    const SceneReader reader(glossary, dataset);
    for (std::size_t item = 0; item < labels.size(); ++item) {
        try {
            reader.read(dataset.scene(item).value_or(Scene()), labels[item]);
        } catch (const Error& error) {
            fail(origin, "in '%1': %2", dataset.name(item), error.diagnostic().message);
        }
    }
}

void correct(const std::string& key, const std::string& term, const Glossary& glossary, Labels& labels)
{
    const Location origin{"corrections.toml"};
    if (key == correctedClass && !glossary.outputs.classes.empty()) {
        labels.trueLabel = classOf(term, glossary.outputs, origin);
        if (const std::optional<int> feature = glossary.classFeature())
            labels.facts.values[*feature] = static_cast<Value>(*labels.trueLabel);
    }
    for (const auto& [index, feature] : std::views::enumerate(glossary.features)) {
        if (!glossary.isToldByEye(static_cast<int>(index)) || (correctionKeyOf(feature) != key && feature.name != key))
            continue;
        const auto values = std::views::iota(Value{0}, static_cast<Value>(feature.valueCount()));
        const auto value = std::ranges::find_if(values, [&](Value each) {
            return correctionTermOf(feature, each) == term || feature.nameOf(each) == term;
        });
        if (value == values.end())
            fail(origin, "'%1' is %2 of '%3': %4", term, Message("not a term"), feature.name,
                 join(feature.terms | std::views::transform(&Term::name), ", "));
        labels.facts.values[index] = *value;
        labels.numbers[index] = NAN;
    }
}

} // namespace

void markUnchanged(Labels& labels, const Glossary& glossary)
{
    for (auto [feature, value, number] : std::views::zip(glossary.features, labels.facts.values, labels.numbers))
        if (feature.source == Feature::Source::Change && value == unknownValue)
            std::tie(value, number) = std::pair(feature.band(0), 0.0F);
}

std::string correctionKeyOf(const Feature& feature)
{
    return feature.source == Feature::Source::Column ? feature.key : feature.name;
}

std::string correctionTermOf(const Feature& feature, Value value)
{
    if (value == std::ssize(feature.terms))
        return feature.nameOf(value);
    return feature.terms[value].column.empty() ? feature.terms[value].cell : feature.terms[value].column;
}

std::optional<std::vector<Values>> givenColumns(const TableReader& table, const Glossary& glossary,
                                                const std::vector<int>& features, int threads)
{
    std::vector<Feature> sought = glossary.features;
    for (Feature& feature : sought)
        if (const auto label = table.head().firstColumn({feature.key, "label", "class"});
            label && feature.source == Feature::Source::Class)
            feature.key = table.head().header[*label];
    const std::vector readers(std::from_range, features | std::views::transform([&](int feature) {
                                                   return ColumnReader(table.head(), sought[feature]);
                                               }));
    if (!std::ranges::all_of(readers, &ColumnReader::found))
        return std::nullopt;
    const std::vector<TableReader> parts = table.parts(threads);
    std::vector ofParts(parts.size(), std::vector<Values>(sought.size()));
    parallelFor(parts.size(), threads, [&](std::size_t part) {
        float number = 0;
        parts[part].forEachRow([&](const Table::Row& row) {
            for (Values& column : ofParts[part])
                column.push_back(unknownValue);
            for (const auto& [feature, reader] : std::views::zip(features, readers))
                reader.read(row, ofParts[part][feature].back(), number);
        });
    });
    for (const std::vector<Values>& later : ofParts | std::views::drop(1))
        for (auto [column, rest] : std::views::zip(ofParts.front(), later))
            column.append_range(rest);
    return std::move(ofParts.front());
}

std::vector<Labels> givenLabels(const Dataset& dataset, const Glossary& glossary, const DataSource& source)
{
    const Location origin{source.labels.value_or(source.inputs).path};
    const CorrectedLabels& corrections = source.corrections;
    Labels blank(glossary.features.size());
    markUnchanged(blank, glossary);
    std::vector<Labels> labels(dataset.size(), blank);
    if (!glossary.outputs.classes.empty() && source.labelled)
        readClasses(dataset, glossary, origin, labels);
    for (const auto& [index, feature] : std::views::enumerate(glossary.features)) {
        if (dataset.attributes() == nullptr || feature.source != Feature::Source::Column
            || glossary.isOfMany(static_cast<int>(index)))
            continue;
        const ColumnReader reader(*dataset.attributes(), feature);
        for (std::size_t item = 0; item < labels.size(); ++item)
            reader.read(dataset.attributes()->rows[item], labels[item].facts.values[index],
                        labels[item].numbers[index]);
    }
    if (dataset.scene(0))
        readScenes(dataset, glossary, origin, labels);
    for (std::size_t item = 0; item < labels.size() && !corrections.empty(); ++item)
        if (const auto found = corrections.find(dataset.name(item)); found != corrections.end())
            for (const auto& [key, term] : found->second)
                correct(key, term, glossary, labels[item]);
    return labels;
}

} // namespace assay

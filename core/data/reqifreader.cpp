#include "data/reqif.h"

#include "base/text.h"
#include "data/archives.h"
#include "data/files.h"
#include "data/xml.h"

#include <QStringList>

#include <algorithm>
#include <map>

namespace assay {
namespace {

/// Those whose name matches, where a final dash stands for any ending. Only a hierarchy is found within its like.
std::vector<QDomElement> descendants(const QDomElement& root, const QString& name)
{
    std::vector<QDomElement> found;
    for (std::vector open{root}; !open.empty();) {
        const QDomElement element = open.back();
        open.pop_back();
        if (name.endsWith('-') ? element.localName().startsWith(name) : element.localName() == name) {
            found.push_back(element);
            if (name != "SPEC-HIERARCHY")
                continue;
        }
        for (QDomElement child = element.lastChildElement(); !child.isNull(); child = child.previousSiblingElement())
            open.push_back(child);
    }
    return found;
}

/// The ends of paragraphs, list items and cells separate words, as the ends of <b> and the like do not.
QString plainText(const QDomNode& root)
{
    static const QStringList withinLine{"a",     "b",    "big",    "code", "em",  "i",  "ins",
                                        "small", "span", "strong", "sub",  "sup", "tt", "u"};
    QString text;
    for (std::vector open{root}; !open.empty();) {
        const QDomNode node = open.back();
        open.pop_back();
        if (node.localName() == "del")
            continue;
        // Else ten to the third would read as 103.
        text += node.localName() == "sup" ? "^" : "";
        const bool breaks = node.isNull() || (node.isElement() && !withinLine.contains(node.localName()));
        text += node.isText() ? node.nodeValue() : QString(breaks ? 1 : 0, ' ');
        if (breaks && !node.isNull())
            open.emplace_back();
        for (QDomNode child = node.lastChild(); !child.isNull(); child = child.previousSibling())
            open.push_back(child);
    }
    return text.simplified();
}

class Reader {
public:
    Reader(const QDomElement& root, Table& table) : m_root(root), m_table(table)
    {
        for (const char* prefix : {"ATTRIBUTE-DEFINITION-", "ENUM-VALUE"})
            for (const QDomElement& element : descendants(root, prefix))
                if (const QString id = element.attribute("IDENTIFIER"); !id.isEmpty())
                    m_names[id] = element.attribute("LONG-NAME", id);
        for (const QDomElement& type : descendants(root, "SPEC-OBJECT-TYPE")) {
            m_table.rows.push_back({.line = type.lineNumber()});
            addValues(type);
            m_defaults[type.attribute("IDENTIFIER")] = std::move(m_table.rows.back().cells);
            m_table.rows.pop_back();
        }
    }

    void addObjects()
    {
        std::map<QString, std::size_t> places;
        for (const QDomElement& node : descendants(m_root, "SPEC-HIERARCHY"))
            places.try_emplace(node.firstChildElement("OBJECT").text().trimmed(), places.size());
        std::vector<QDomElement> objects = descendants(m_root, "SPEC-OBJECT");
        std::ranges::stable_sort(objects, {}, [&places](const QDomElement& object) {
            const auto place = places.find(object.attribute("IDENTIFIER"));
            return place == places.end() ? places.size() : place->second;
        });
        for (const QDomElement& object : objects) {
            m_table.rows.push_back(
                {object.lineNumber(), m_defaults[object.firstChildElement("TYPE").text().trimmed()]});
            m_table.setInLastRow(reqifIdentifier, object.attribute("IDENTIFIER").toStdString());
            addValues(object);
        }
    }

private:
    QString nameOf(const QDomElement& reference) const
    {
        const auto name = m_names.find(reference.text().trimmed());
        return name == m_names.end() ? reference.text().trimmed() : name->second;
    }

    QString textOf(const QDomElement& value) const
    {
        QStringList choices;
        for (const QDomElement& choice : descendants(value, "ENUM-VALUE-REF"))
            choices += nameOf(choice);
        return value.attribute("THE-VALUE") + plainText(value.firstChildElement("THE-VALUE")) + choices.join(", ");
    }

    void addValues(const QDomElement& owner)
    {
        for (const QDomElement& value : descendants(owner, "ATTRIBUTE-VALUE-")) {
            const std::string name = nameOf(value.firstChildElement("DEFINITION")).toStdString();
            const std::optional<std::size_t> known = m_table.column(name);
            m_table.setInLastRow(known ? m_table.header[*known] : name, textOf(value).trimmed().toStdString());
        }
    }

    QDomElement m_root;
    Table& m_table;
    std::map<QString, QString> m_names;
    /// By type: the cells that an object has unless it gives others.
    std::map<QString, std::vector<std::string>> m_defaults;
};

void addDocument(Table& table, const std::string& bytes)
{
    const QDomDocument document = parseXml(bytes, table.file);
    if (document.documentElement().localName() != "REQ-IF")
        fail({table.file}, "this is XML, but not ReqIF");
    Reader(document.documentElement(), table).addObjects();
}

} // namespace

Table readReqif(const std::filesystem::path& file)
{
    Table table{.file = file, .header = {reqifIdentifier}};
    if (endingOf(file) != ".reqifz")
        addDocument(table, readFile(file));
    else
        for (const std::string& name : zipMemberNames(file))
            if (lowered(name).ends_with(".reqif") && !name.starts_with("__MACOSX"))
                addDocument(table, readZipMember(file, name));
    for (Table::Row& row : table.rows)
        row.cells.resize(table.header.size());
    return table;
}

} // namespace assay

#include "data/reqif.h"

#include "base/text.h"

#include <QXmlStreamWriter>

namespace assay {
namespace {

class Writer {
public:
    Writer(const Table& table, const std::string& time, QByteArray& bytes) : m_table(table), m_time(time), m_xml(&bytes)
    {
    }

    void write(const std::string& title)
    {
        m_xml.setAutoFormatting(true);
        m_xml.writeStartDocument();
        open("REQ-IF");
        m_xml.writeAttribute("xmlns", "http://www.omg.org/spec/ReqIF/20110401/reqif.xsd");
        m_xml.writeAttribute("xmlns:xhtml", "http://www.w3.org/1999/xhtml");
        open("THE-HEADER");
        open("REQ-IF-HEADER");
        m_xml.writeAttribute("IDENTIFIER", "assay-header");
        m_xml.writeTextElement("CREATION-TIME", m_time);
        m_xml.writeTextElement("REQ-IF-TOOL-ID", "Assay");
        m_xml.writeTextElement("REQ-IF-VERSION", "1.0");
        m_xml.writeTextElement("SOURCE-TOOL-ID", "Assay");
        m_xml.writeTextElement("TITLE", printable(title));
        close(2);
        open("CORE-CONTENT");
        open("REQ-IF-CONTENT");
        writeTypes();
        open("SPEC-OBJECTS");
        for (const Table::Row& row : m_table.rows)
            writeObject(row.cells);
        close();
        writeSpecification(title);
        m_xml.writeEndDocument();
    }

private:
    std::string kindOf(std::size_t column) const { return m_table.header[column] == "ReqIF.Text" ? "XHTML" : "STRING"; }
    std::string idOf(std::size_t column) const { return "assay-" + m_table.header[column]; }

    void open(const std::string& element) { m_xml.writeStartElement(element); }

    void open(const std::string& element, const std::string& id, const std::string& name = {})
    {
        open(element);
        m_xml.writeAttribute("IDENTIFIER", id);
        m_xml.writeAttribute("LAST-CHANGE", m_time);
        if (!name.empty())
            m_xml.writeAttribute("LONG-NAME", printable(name));
    }

    void close(int count = 1)
    {
        while (count-- > 0)
            m_xml.writeEndElement();
    }

    void refer(const std::string& role, const std::string& kind, const std::string& id)
    {
        open(role);
        m_xml.writeTextElement(kind + "-REF", id);
        close();
    }

    void writeTypes()
    {
        open("DATATYPES");
        open("DATATYPE-DEFINITION-STRING", "assay-STRING", "String");
        m_xml.writeAttribute("MAX-LENGTH", "100000");
        close();
        open("DATATYPE-DEFINITION-XHTML", "assay-XHTML", "Text");
        close(2);
        open("SPEC-TYPES");
        open("SPEC-OBJECT-TYPE", "assay-requirement", "Requirement");
        open("SPEC-ATTRIBUTES");
        for (std::size_t column = 1; column < m_table.header.size(); ++column) {
            open("ATTRIBUTE-DEFINITION-" + kindOf(column), idOf(column), m_table.header[column]);
            refer("TYPE", "DATATYPE-DEFINITION-" + kindOf(column), "assay-" + kindOf(column));
            close();
        }
        close(2);
        open("SPECIFICATION-TYPE", "assay-document", "Document");
        close(2);
    }

    void writeObject(const std::vector<std::string>& cells)
    {
        open("SPEC-OBJECT", cells.front());
        open("VALUES");
        for (std::size_t column = 1; column < cells.size(); ++column) {
            open("ATTRIBUTE-VALUE-" + kindOf(column));
            if (kindOf(column) == "STRING") {
                m_xml.writeAttribute("THE-VALUE", printable(cells[column]));
            } else {
                open("THE-VALUE");
                m_xml.writeTextElement("xhtml:div", printable(cells[column]));
                close();
            }
            refer("DEFINITION", "ATTRIBUTE-DEFINITION-" + kindOf(column), idOf(column));
            close();
        }
        close();
        refer("TYPE", "SPEC-OBJECT-TYPE", "assay-requirement");
        close();
    }

    void writeSpecification(const std::string& title)
    {
        open("SPECIFICATIONS");
        open("SPECIFICATION", "assay-specification", title);
        refer("TYPE", "SPECIFICATION-TYPE", "assay-document");
        open("CHILDREN");
        for (const Table::Row& row : m_table.rows) {
            open("SPEC-HIERARCHY", "assay-place-" + row.cells.front());
            refer("OBJECT", "SPEC-OBJECT", row.cells.front());
            close();
        }
    }

    const Table& m_table;
    const std::string& m_time;
    QXmlStreamWriter m_xml;
};

} // namespace

std::string reqifText(const Table& table, const std::string& title, const std::string& time)
{
    QByteArray bytes;
    Writer(table, time, bytes).write(title);
    return bytes.toStdString();
}

} // namespace assay

#pragma once

#include "base/diagnostic.h"
#include "base/limits.h"

#include <QDomDocument>
#include <QXmlStreamReader>

namespace assay {

inline QDomDocument parseXml(const std::string& bytes, const std::string& file)
{
    // The tree is freed by recursion.
    QXmlStreamReader ahead(QByteArray::fromStdString(bytes));
    for (int depth = 0; !ahead.atEnd(); ahead.readNext()) {
        depth += static_cast<int>(ahead.isStartElement()) - static_cast<int>(ahead.isEndElement());
        if (depth > limits::nesting)
            fail({file}, "this is nested deeper than the limit of %1 levels", limits::nesting);
    }
    QDomDocument document;
    using enum QDomDocument::ParseOption;
    if (const auto result =
            document.setContent(QByteArray::fromStdString(bytes),
                                QDomDocument::ParseOptions(UseNamespaceProcessing) | PreserveSpacingOnlyNodes);
        !result)
        fail({.file = file, .line = static_cast<int>(result.errorLine), .column = static_cast<int>(result.errorColumn)},
             "this is not well-formed XML: %1", result.errorMessage.toStdString());
    return document;
}

} // namespace assay

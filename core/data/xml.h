#pragma once

#include "base/diagnostic.h"

#include <QDomDocument>

namespace assay {

inline QDomDocument parseXml(const std::string& bytes, const std::string& file)
{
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

#pragma once

#include "store/test.h"

#include <QString>

/// What is known of a test, as rows of an HTML table.
namespace assay {

/// `value` is HTML.
QString htmlRow(const QString& name, const QString& value);
QString termRows(const Labels& labels, const Glossary& glossary);
QString thingRows(const Labels& labels, const Glossary& glossary);
QString scoreRows(const Test& test, const OutputNames& outputs);

} // namespace assay

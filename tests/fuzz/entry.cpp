// libFuzzer's entry. ASSAY_PARSER names the parser.

#include "base/diagnostic.h"
#include "fuzz/parsers.h"

#include <QByteArray>
#include <QtEnvironmentVariables>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    static const std::string parser = qgetenv("ASSAY_PARSER").toStdString();
    try {
        assay::parseAs(parser, {bytes, size});
    } catch (const assay::Error&) { // NOLINT(bugprone-empty-catch): a refusal is fine, and anything else is a find.
    }
    return 0;
}

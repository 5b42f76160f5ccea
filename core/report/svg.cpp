#include "report/svg.h"

#include "base/text.h"

#include <QString>

#include <format>

namespace assay::svg {

std::string document(int width, int height, const std::string& shapes)
{
    return std::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {} {}">{}</svg>)",
                       4 * width, 4 * height, width, height, shapes);
}

std::string box(double left, double top, double width, double height, std::string_view colour)
{
    return std::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" fill="{}"/>)", left, top, width,
                       height, colour);
}

std::string caption(double x, double y, std::string_view anchor, const std::string& text, std::string_view colour)
{
    return std::format(
        R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" font-family="sans-serif" font-size="10" fill="{}">{}</text>)",
        x, y, anchor, colour, QString::fromStdString(printable(text)).toHtmlEscaped().toStdString());
}

std::string dataUrl(std::string_view type, const std::string& bytes)
{
    return std::format("data:image/{};base64,{}", type, QByteArray::fromStdString(bytes).toBase64().toStdString());
}

} // namespace assay::svg

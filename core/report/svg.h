#pragma once

#include <string>

namespace assay::svg {

/// Four times its shown size, as a PDF gets it as pixels.
std::string document(int width, int height, const std::string& shapes);
std::string box(double left, double top, double width, double height, std::string_view colour);
std::string caption(double x, double y, std::string_view anchor, const std::string& text,
                    std::string_view colour = "#555");
/// For an image's `src`. The type is such as "png" or "svg+xml".
std::string dataUrl(std::string_view type, const std::string& bytes);

} // namespace assay::svg

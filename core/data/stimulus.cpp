#include "data/stimulus.h"

#include "base/limits.h"
#include "base/text.h"
#include "data/files.h"
#include "data/imagemat.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace assay {
namespace {

constexpr int pictureSide = 128;

/// Time runs to the right, and the first column is at the bottom.
Image heatmapOf(const cv::Mat& steps)
{
    cv::Mat mat;
    cv::normalize(steps, mat, 0, 255, cv::NORM_MINMAX, CV_8U);
    cv::rotate(mat, mat, cv::ROTATE_90_COUNTERCLOCKWISE);
    cv::resize(mat, mat, {pictureSide, pictureSide}, 0, 0, cv::INTER_AREA);
    cv::applyColorMap(mat, mat, cv::COLORMAP_MAGMA);
    cv::cvtColor(mat, mat, cv::COLOR_BGR2RGB);
    return imageOf(mat);
}

/// Each column has a lane and a scale of its own.
Image curvesOf(const cv::Mat& steps)
{
    cv::Mat mat(pictureSide, pictureSide, CV_8UC3, cv::Scalar(24, 28, 36));
    const int lane = pictureSide / steps.cols;
    for (int column = 0; column < steps.cols; ++column) {
        cv::Mat heights;
        cv::normalize(steps.col(column), heights, 2, lane - 2, cv::NORM_MINMAX, CV_32S);
        std::vector<cv::Point> points(steps.rows);
        for (int step = 0; step < steps.rows; ++step)
            points[step] = {static_cast<int>((step + 0.5) * pictureSide / steps.rows),
                            ((column + 1) * lane) - heights.at<int>(step)};
        cv::polylines(mat, points, false, cv::Scalar(120, 195, 245), 1, cv::LINE_AA);
    }
    return imageOf(mat);
}

/// OpenCV's lettering is plain ASCII. Where there is room, the window and the report set the text itself.
Image letteringOf(const Text& text)
{
    constexpr std::size_t lettersInLine = 14;
    constexpr int lineHeight = 18;
    cv::Mat mat(pictureSide, pictureSide, CV_8UC3, cv::Scalar(24, 28, 36));
    std::string_view rest = text.content;
    for (int baseline = lineHeight - 2; baseline < pictureSide && !rest.empty(); baseline += lineHeight) {
        const std::size_t end =
            rest.size() <= lettersInLine ? rest.size() : std::min(rest.rfind(' ', lettersInLine), lettersInLine);
        cv::putText(mat, printable(std::string(rest.substr(0, end))), {3, baseline}, cv::FONT_HERSHEY_SIMPLEX, 0.5,
                    cv::Scalar::all(235), 1, cv::LINE_AA);
        rest = trimmed(rest.substr(std::max(end, 1UZ)));
    }
    return imageOf(mat);
}

cv::Mat matrixOf(const Series& series)
{
    return cv::Mat(series.values).reshape(1, series.steps());
}

template <typename Number> std::string hashOf(const std::string& kind, const std::vector<Number>& values)
{
    return sha256(
        std::string(kind).append(reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes()));
}

} // namespace

void requireFit(const Text& text, const Location& origin)
{
    if (text.content.size() > limits::textBytes)
        fail(origin, "the text has %1 bytes; the limit is %2", text.content.size(), limits::textBytes);
}

std::string nameOf(Medium medium)
{
    return std::array{"images", "clips", "series", "texts"}.at(std::to_underlying(medium));
}

std::string extensionOf(Medium medium)
{
    return std::array{".png", ".wav", ".npy", ".txt"}.at(std::to_underlying(medium));
}

bool holdsOne(const std::filesystem::path& file, Medium medium)
{
    static const std::array<std::vector<std::string>, 4> extensions{
        {{".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp", ".pgm", ".ppm"},
         {std::string(".wav"), ".flac"},
         {".npy", ".csv", ".tsv"},
         {".txt"}}};
    return std::ranges::contains(extensions.at(std::to_underlying(medium)), endingOf(file));
}

Stimulus readStimulus(const std::filesystem::path& file, Medium medium)
{
    if (medium == Medium::Series && endingOf(file) != extensionOf(medium))
        return readSeriesTable(file);
    if (medium == Medium::Texts)
        return decodeStimulus(std::string(trimmed(readText(file))), medium, file);
    return decodeStimulus(readFile(file), medium, file);
}

ImageShape shapeOf(const Stimulus& stimulus)
{
    if (const auto* sound = std::get_if<Sound>(&stimulus))
        return {.width = 1, .height = static_cast<int>(sound->samples.size()), .channels = 1};
    if (const auto* series = std::get_if<Series>(&stimulus))
        return {.width = series->width, .height = series->steps(), .channels = 1};
    return std::holds_alternative<Text>(stimulus) ? ImageShape{1, 1, 1} : std::get<Image>(stimulus).shape;
}

Image pictureOf(const Stimulus& stimulus)
{
    constexpr int mostCurves = 8;
    if (const auto* sound = std::get_if<Sound>(&stimulus)) {
        cv::Mat levels;
        cv::log(matrixOf(spectrogramOf(*sound, {})) + 0.02, levels);
        return heatmapOf(levels);
    }
    if (const auto* series = std::get_if<Series>(&stimulus))
        return series->width <= mostCurves ? curvesOf(matrixOf(*series)) : heatmapOf(matrixOf(*series));
    if (const auto* text = std::get_if<Text>(&stimulus))
        return letteringOf(*text);
    return std::get<Image>(stimulus);
}

std::string contentHash(const Stimulus& stimulus)
{
    if (const auto* sound = std::get_if<Sound>(&stimulus))
        return hashOf(std::format("{} Hz", sound->rate), sound->samples);
    if (const auto* series = std::get_if<Series>(&stimulus))
        return hashOf(std::format("{} columns", series->width), series->values);
    if (const auto* text = std::get_if<Text>(&stimulus))
        return sha256("text " + text->content);
    const auto& image = std::get<Image>(stimulus);
    return hashOf(image.shape.text(), image.pixels);
}

std::string encodeStimulus(const Stimulus& stimulus)
{
    if (const auto* sound = std::get_if<Sound>(&stimulus))
        return encodeWav(*sound);
    if (const auto* series = std::get_if<Series>(&stimulus))
        return encodeNpy(*series);
    if (const auto* text = std::get_if<Text>(&stimulus))
        return text->content;
    return encodePng(std::get<Image>(stimulus));
}

Stimulus decodeStimulus(std::string bytes, Medium medium, const std::filesystem::path& origin)
{
    if (medium == Medium::Clips)
        return decodeSound(bytes, origin);
    if (medium == Medium::Series)
        return decodeSeries(std::move(bytes), origin);
    if (medium == Medium::Images)
        return decodeImage(std::move(bytes), origin);
    Text text{std::move(bytes)};
    requireFit(text, {origin});
    return text;
}

} // namespace assay

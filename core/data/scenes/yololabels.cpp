#include "data/scenes/yololabels.h"

#include "base/text.h"
#include "data/filedataset.h"
#include "data/files.h"
#include "data/scenes/boxfiles.h"

#include <QRegularExpression>

#include <format>

namespace assay {

namespace fs = std::filesystem;

namespace {

/// Empty where the path has no part "images".
fs::path labelsFor(const fs::path& images)
{
    const std::string path = absolute(images).lexically_normal().string() + "/";
    const std::size_t at = path.rfind("/images/");
    return at == std::string::npos ? "" : path.substr(0, at) + "/labels/" + path.substr(at + 8);
}

fs::path imagesIn(const fs::path& folder)
{
    return is_directory(folder / "images") ? folder / "images" : folder;
}

/// The `names` of a data.yaml: a list in brackets, or lines that start with a dash or a number.
QStringList namesInYaml(const QString& text)
{
    static const QRegularExpression block(R"(^names:[ \t]*(?:\[([^\]]*)\]|.*\n((?:[ \t-].*(?:\n|$))*)))",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression trimmings(R"(^\s*(?:-\s+|\d+:\s*)?['"]?|['"]?\s*(?:#.*)?$)");
    const QRegularExpressionMatch match = block.match(text);
    QStringList names = match.hasCaptured(1) ? match.captured(1).split(',') : match.captured(2).split('\n');
    names.replaceInStrings(trimmings, "").removeAll("");
    return names;
}

QStringList classNamesAbove(fs::path folder)
{
    for (int level = 0; level < 4; ++level, folder = folder.parent_path()) {
        for (const char* name : {"classes.txt", "obj.names", "data.yaml", "dataset.yaml"}) {
            if (!is_regular_file(folder / name))
                continue;
            const QString text = QString::fromStdString(readText(folder / name)).remove('\r');
            return endingOf(name) == ".yaml" ? namesInYaml(text) : text.trimmed().split('\n');
        }
    }
    return {};
}

Scene sceneIn(const fs::path& file, const QStringList& names)
{
    Scene scene;
    Location place{file};
    for (const QString& line : QString::fromStdString(exists(file) ? readText(file) : "").split('\n')) {
        ++place.line;
        std::vector<double> numbers;
        for (const QString& word : line.simplified().split(' ', Qt::SkipEmptyParts))
            numbers.push_back(toNumber(word.toStdString()).value_or(NAN));
        if (numbers.empty())
            continue;
        if (numbers.size() != 5 || numbers[0] != std::floor(std::abs(numbers[0]))
            || !std::all_of(numbers.begin() + 1, numbers.end(),
                            [](double share) { return share >= 0 && share <= 1.01; }))
            fail(place, "a line of YOLO's labels is a class's number, then x, y, width and height from 0 to 1");
        if (!names.empty() && numbers[0] >= static_cast<double>(names.size()))
            fail(place, "there is no class %1; the names are %2", numbers[0], names.join(", ").toStdString());
        const std::string type =
            names.empty() ? std::format("{}", numbers[0]) : names[static_cast<int>(numbers[0])].trimmed().toStdString();
        const auto [x, y, width, height] = std::tie(numbers[1], numbers[2], numbers[3], numbers[4]);
        scene.nodes.push_back(
            {.name = std::format("{}_{}", type, scene.nodes.size()),
             .type = type,
             .box = boxIn({x - (width / 2), y - (height / 2), x + (width / 2), y + (height / 2)}, 1, 1, place)});
    }
    return scene;
}

} // namespace

bool hasYoloLabels(const fs::path& folder)
{
    const fs::path labels = labelsFor(imagesIn(folder));
    return is_directory(labels)
           && std::ranges::any_of(fs::recursive_directory_iterator(labels),
                                  [](const fs::path& file) { return endingOf(file) == ".txt"; });
}

std::vector<ListedScene> readYoloLabels(const fs::path& folder)
{
    const fs::path labels = labelsFor(imagesIn(folder));
    const QStringList names = classNamesAbove(labels);
    const std::unique_ptr<Dataset> images = openFolder(imagesIn(folder), Medium::Images);
    std::vector<ListedScene> scenes;
    scenes.reserve(images->size());
    for (std::size_t item = 0; item < images->size(); ++item)
        scenes.push_back({.file = images->name(item),
                          .scene = sceneIn((labels / images->name(item)).replace_extension(".txt"), names)});
    return scenes;
}

} // namespace assay

#include "data/scenes/boxfiles.h"

#include "base/text.h"
#include "data/files.h"
#include "data/xml.h"

#include <algorithm>
#include <format>

namespace assay {

Box boxIn(const std::array<double, 4>& corners, double width, double height, const Location& origin)
{
    if (width <= 0 || height <= 0)
        fail(origin, "a box needs its image's width and height");
    if (corners[2] < corners[0] || corners[3] < corners[1])
        fail(origin, "a box ends before it begins");
    const auto share = [](double pixels, double extent) { return std::clamp(pixels / extent, 0.0, 1.0); };
    return {.left = share(corners[0], width),
            .top = share(corners[1], height),
            .right = share(corners[2], width),
            .bottom = share(corners[3], height)};
}

ListedScene readVoc(const std::filesystem::path& file)
{
    const QDomElement root = parseXml(readFile(file), file).documentElement();
    if (root.tagName() != "annotation")
        fail({file}, "this is XML, but not Pascal VOC");
    const auto placeOf = [&file](const QDomElement& element) {
        return Location{.file = file, .line = element.lineNumber()};
    };
    const auto text = [](const QDomElement& parent, const char* name) {
        return parent.firstChildElement(name).text().trimmed().toStdString();
    };
    const auto number = [&](const QDomElement& parent, const char* group, const char* name) {
        const std::optional<double> value = toNumber(text(parent.firstChildElement(group), name));
        if (!value)
            fail(placeOf(parent), "'%1' must be a number", std::format("{}/{}", group, name));
        return *value;
    };
    // Its own name is more often right than the <filename> in it, which is from where it was drawn.
    ListedScene listed{.file = file.stem().string() + ".jpg"};
    for (QDomElement object = root.firstChildElement("object"); !object.isNull();
         object = object.nextSiblingElement("object")) {
        const auto corner = [&](const char* name) { return number(object, "bndbox", name); };
        Scene::Node node{.name = std::format("{}_{}", text(object, "name"), listed.scene.nodes.size()),
                         .type = text(object, "name"),
                         .box = boxIn({corner("xmin"), corner("ymin"), corner("xmax"), corner("ymax")},
                                      number(root, "size", "width"), number(root, "size", "height"), placeOf(object))};
        if (node.type.empty())
            fail(placeOf(object), "'%1' is missing", "name");
        for (const char* name : {"pose", "truncated", "difficult", "occluded"})
            if (!text(object, name).empty())
                node.attributes[name] = text(object, name);
        listed.scene.nodes.push_back(std::move(node));
    }
    return listed;
}

} // namespace assay

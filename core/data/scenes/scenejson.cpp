#include "data/scenes/scenejson.h"

#include "base/text.h"
#include "data/files.h"
#include "data/json.h"
#include "data/scenes/boxfiles.h"

#include <format>

namespace assay {

namespace {

using nlohmann::json;
using Keys = std::initializer_list<const char*>;

/// Ids and attributes may be numbers or flags.
std::string textOf(const json& value)
{
    return value.is_string() ? std::string(trimmed(value.get_ref<const std::string&>())) : value.dump();
}

const json* firstOf(const json& object, Keys keys)
{
    for (const char* key : keys)
        if (object.is_object() && object.contains(key) && !object[key].is_null())
            return &object[key];
    return nullptr;
}

const json& required(const json& object, Keys keys)
{
    const json* found = firstOf(object, keys);
    if (found == nullptr)
        fail({}, "'%1' is missing", *keys.begin());
    return *found;
}

std::string textOr(const json& object, Keys keys, const std::string& otherwise)
{
    const json* found = firstOf(object, keys);
    return found != nullptr ? textOf(*found) : otherwise;
}

Box boxOf(const json& numbers, double width, double height)
{
    const auto [left, top, across, down] = numbers.get<std::array<double, 4>>();
    return boxIn({left, top, left + across, top + down}, width, height, {});
}

void addAttributes(const json& object, Keys others, Scene::Node& node)
{
    for (const auto& [key, value] : object.items()) {
        if (key == "attributes" && value.is_object())
            addAttributes(value, {"attributes"}, node);
        else if (value.is_primitive() && !value.is_null() && !std::ranges::contains(others, key))
            node.attributes[key] = textOf(value);
    }
}

void addNode(const json& given, const json& graph, Scene& scene)
{
    const std::string name = textOf(given.is_object() ? required(given, {"id", "name"}) : given);
    const auto count = std::ssize(scene.nodes);
    if (scene.nodeNamed(name) != count)
        fail({}, "'%1' is defined twice", name);
    if (!given.is_object())
        return;
    Scene::Node& node = scene.nodes.back();
    node.type = textOr(given, {"type", "label", "class"}, node.type);
    addAttributes(given, {"id", "name", "type"}, node);
    if (const json* box = firstOf(given, {"box", "bbox"})) {
        if (!graph.contains("width") && box->at(2).get<double>() > 1)
            fail({}, "a box needs its image's width and height");
        node.box = boxOf(*box, graph.value("width", 1.0), graph.value("height", 1.0));
    }
}

void addEdge(const json& edge, Scene& scene)
{
    const std::string from = textOf(edge.is_array() ? edge.at(0) : required(edge, {"source", "from"}));
    const std::string to = textOf(edge.is_array() ? edge.at(2) : required(edge, {"target", "to"}));
    scene.relate(from, textOf(edge.is_array() ? edge.at(1) : required(edge, {"label", "relation", "edge"})), to);
}

ListedScene graphIn(const json& graph, const std::string& usualFile)
{
    ListedScene listed{.file = textOr(graph, {"image", "file", "file_name"}, usualFile),
                       .label = textOr(graph, {"label"}, "")};
    const json* edges = firstOf(graph, {"edges", "links"});
    for (const json& node : edges != nullptr ? graph.value("nodes", json::array()) : required(graph, {"nodes"}))
        addNode(node, graph, listed.scene);
    const std::size_t declared = listed.scene.nodes.size();
    for (const json& edge : edges != nullptr ? *edges : json::array())
        addEdge(edge, listed.scene);
    if (declared > 0 && listed.scene.nodes.size() > declared)
        fail({}, "an edge names '%1', which is no node", listed.scene.nodes[declared].name);
    if (listed.file.empty())
        fail({}, "'%1' is missing", "image");
    return listed;
}

/// Says in which entry of a list an error is.
void forEachEntry(const json& list, const char* name, const Location& origin,
                  const std::function<void(const json&)>& visit)
{
    std::size_t number = 0;
    try {
        for (const json& entry : list) {
            ++number;
            visit(entry);
        }
    } catch (const Error& error) {
        fail(origin, "in entry %1 of '%2': %3", number, name, error.diagnostic().message);
    } catch (const json::exception& error) {
        fail(origin, "in entry %1 of '%2': %3", number, name, error.what());
    }
}

std::vector<ListedScene> cocoIn(const json& document, const Location& origin)
{
    std::map<std::string, std::string> categories;
    forEachEntry(document.value("categories", json::array()), "categories", origin, [&](const json& category) {
        categories[textOf(required(category, {"id"}))] = textOf(required(category, {"name"}));
    });
    std::vector<ListedScene> scenes;
    std::map<std::string, std::size_t> positions;
    forEachEntry(document["images"], "images", origin, [&](const json& image) {
        if (!positions.emplace(textOf(required(image, {"id"})), scenes.size()).second)
            fail({}, "'%1' is defined twice", textOf(image["id"]));
        scenes.push_back({.file = textOf(required(image, {"file_name"}))});
    });
    forEachEntry(document["annotations"], "annotations", origin, [&](const json& annotation) {
        const auto position = positions.find(textOf(required(annotation, {"image_id"})));
        const auto category = categories.find(textOf(required(annotation, {"category_id"})));
        if (position == positions.end() || category == categories.end())
            fail({}, "its '%1' is not listed", position == positions.end() ? "image_id" : "category_id");
        const json& image = document["images"].at(position->second);
        std::vector<Scene::Node>& nodes = scenes[position->second].scene.nodes;
        nodes.push_back(
            {.name = std::format("{}_{}", category->second, nodes.size()),
             .type = category->second,
             .box = boxOf(required(annotation, {"bbox"}), image.value("width", 0.0), image.value("height", 0.0))});
        addAttributes(annotation, {"id", "image_id", "category_id", "area"}, nodes.back());
    });
    return scenes;
}

json parseDocument(const std::filesystem::path& file)
{
    const std::string text = readText(file);
    Location place{file};
    if (endingOf(file) != ".jsonl")
        return parseJson(text, place);
    json list = json::array();
    for (const auto line : std::views::split(text, '\n'))
        if (++place.line; !trimmed(std::string_view(line)).empty())
            list.push_back(parseJson(std::string_view(line), place));
    return list;
}

} // namespace

std::vector<ListedScene> readSceneJson(const std::filesystem::path& file)
{
    const json document = parseDocument(file);
    if (firstOf(document, {"images"}) != nullptr && firstOf(document, {"annotations"}) != nullptr)
        return cocoIn(document, {file});
    const json* list = document.is_array() ? &document : firstOf(document, {"scenes"});
    if (list == nullptr && firstOf(document, {"nodes", "edges"}) == nullptr)
        fail({file}, "this JSON has neither COCO's 'images' and 'annotations', nor scene graphs");
    std::vector<ListedScene> scenes;
    const auto add = [&](const json& graph) {
        scenes.push_back(graphIn(graph, list != nullptr ? "" : file.stem().string() + ".png"));
    };
    if (list != nullptr)
        forEachEntry(*list, "scenes", {file}, add);
    else
        forEachEntry(json::array({document}), "scenes", {file}, add);
    return scenes;
}

std::string toJson(const ListedScene& listed)
{
    nlohmann::ordered_json graph;
    if (!listed.file.empty())
        graph["image"] = listed.file;
    graph["nodes"] = graph["edges"] = nlohmann::ordered_json::array();
    const std::vector<Scene::Node>& nodes = listed.scene.nodes;
    for (const Scene::Node& node : nodes) {
        nlohmann::ordered_json entry{{"id", node.name}, {"type", node.type}};
        if (const std::optional<Box>& box = node.box)
            entry["box"] = {box->left, box->top, box->right - box->left, box->bottom - box->top};
        if (!node.attributes.empty())
            entry["attributes"] = node.attributes;
        graph["nodes"].push_back(std::move(entry));
    }
    for (const Scene::Edge& edge : listed.scene.edges)
        graph["edges"].push_back({nodes[edge.from].name, edge.label, nodes[edge.to].name});
    return graph.dump(-1, ' ', false, json::error_handler_t::replace);
}

Scene sceneFromJson(std::string_view text)
{
    return graphIn(json::parse(text), "stored").scene;
}

} // namespace assay

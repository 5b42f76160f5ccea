#include "data/scenes/scene.h"
#include "base/diagnostic.h"
#include "base/limits.h"

#include <algorithm>
#include <format>

namespace assay {

namespace {

/// "car" for "car_12" and "car 12".
std::string withoutNumber(const std::string& name)
{
    const std::size_t last = name.find_last_not_of("0123456789");
    const bool numbered = last != std::string::npos && last > 0 && last + 1 < name.size();
    return numbered && std::string_view("_ :-").contains(name[last]) ? name.substr(0, last) : name;
}

} // namespace

std::optional<std::string> Scene::Node::attribute(const std::string& key) const
{
    if (const auto own = attributes.find(key); own != attributes.end())
        return own->second;
    if (!box)
        return std::nullopt;
    for (const auto& [measure, value] : {std::pair("area", box->area()),
                                         {"width", box->right - box->left},
                                         {"height", box->bottom - box->top},
                                         {"x", (box->left + box->right) / 2},
                                         {"y", (box->top + box->bottom) / 2}})
        if (key == measure)
            return std::format("{:.9g}", value);
    return std::nullopt;
}

int Scene::nodeNamed(const std::string& name)
{
    const auto position = static_cast<int>(std::ranges::find(nodes, name, &Node::name) - nodes.begin());
    if (position == limits::sceneNodes)
        fail({}, "a scene may have %1 nodes at most", limits::sceneNodes);
    if (position == std::ssize(nodes))
        nodes.push_back({.name = name, .type = withoutNumber(name)});
    return position;
}

void Scene::relate(const std::string& from, const std::string& label, const std::string& to)
{
    edges.push_back({.from = nodeNamed(from), .label = label, .to = nodeNamed(to)});
}

} // namespace assay

#pragma once

#include "base/box.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace assay {

/// What an image shows: things and their relations. A list of boxes is a scene without edges.
struct Scene {
    struct Node {
        std::string name;
        std::string type;
        std::map<std::string, std::string> attributes;
        std::optional<Box> box;

        /// Its own, or else one of its box: area, width, height, or the centre's x or y.
        std::optional<std::string> attribute(const std::string& key) const;
        bool operator==(const Node&) const = default;
    };
    struct Edge {
        int from;
        std::string label;
        int to;

        bool operator==(const Edge&) const = default;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;

    /// The position of the node with that name. A new one has the name without its number as its type.
    int nodeNamed(const std::string& name);
    void relate(const std::string& from, const std::string& label, const std::string& to);
    bool operator==(const Scene&) const = default;
};

} // namespace assay

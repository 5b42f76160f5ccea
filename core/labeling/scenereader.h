#pragma once

#include "data/dataset.h"
#include "labeling/labels.h"
#include "language/scenepath.h"

#include <set>

namespace assay {

/// Reads terms and the things in an image off its scene, by the glossary's paths and attributes. Any thread may call
/// it, and the glossary must outlive it.
class SceneReader {
public:
    explicit SceneReader(const Glossary& glossary);
    /// For a data set's scenes. What none of them has a word for stays unknown: a set that marks no junctions does
    /// not say that there are none.
    SceneReader(const Glossary& glossary, const Dataset& dataset);

    void read(const Scene& scene, Labels& labels) const;

private:
    /// Its names are resolved to types, as `columnKey` gives them.
    struct Path {
        ScenePath pattern;
        /// The stop that stands for the thing in question, if there is one.
        int own = -1;
    };
    struct Rule {
        std::vector<Path> paths;
        std::vector<Path> unless;
    };
    struct Words {
        std::set<std::string> types;
        std::set<std::string> labels;
        std::set<std::string> attributes;

        bool canSay(const Path& path) const;
    };
    class Graph;

    Path resolved(const std::string& text, int entity) const;
    Value termByPaths(int feature, const Graph& graph, int node) const;
    void readFeatures(int entity, const Graph& graph, int node, Values& values, std::vector<float>& numbers) const;

    const Glossary& m_glossary;
    /// By entity.
    std::vector<std::vector<std::string>> m_types;
    std::vector<bool> m_unmarked;
    /// By feature and term. Empty for a feature that no path tells.
    std::vector<std::vector<Rule>> m_rules;
};

} // namespace assay

#include "labeling/scenereader.h"

#include "base/text.h"
#include "data/table.h"

#include <algorithm>

namespace assay {

namespace {

std::vector<std::string> keysOf(const std::vector<std::string>& names)
{
    return {std::from_range, names | std::views::transform(columnKey)};
}

Value termByFlags(const Feature& feature, const Scene::Node& node)
{
    std::vector<std::optional<bool>> flags;
    flags.reserve(feature.terms.size());
    for (const Term& term : feature.terms)
        flags.push_back(node.attribute(term.column).and_then(flagIn));
    return termAmong(flags, feature);
}

Value termByAttribute(const Feature& feature, const Scene::Node& node, float& number)
{
    if (!feature.terms.front().column.empty())
        return termByFlags(feature, node);
    const std::string cell = node.attribute(feature.key).value_or("");
    if (const std::optional<double> measured = feature.hasBands() ? toNumber(cell) : std::nullopt) {
        number = static_cast<float>(*measured);
        return feature.band(*measured);
    }
    const auto term =
        std::ranges::find(feature.terms, columnKey(cell), [](const Term& each) { return columnKey(each.cell); });
    if (term != feature.terms.end() || (feature.optional && lowered(cell) == "none"))
        return static_cast<Value>(term - feature.terms.begin());
    if (!isBlankCell(cell))
        fail({}, "'%1' is %2 of '%3': %4", cell, Message("not a term"), feature.name,
             join(feature.terms | std::views::transform(&Term::cell), ", "));
    return unknownValue;
}

} // namespace

class SceneReader::Graph {
public:
    explicit Graph(const Scene& scene)
        : m_scene(scene), m_types(std::from_range, scene.nodes | std::views::transform(&Scene::Node::type)
                                                       | std::views::transform(columnKey)),
          m_labels(std::from_range,
                   scene.edges | std::views::transform(&Scene::Edge::label) | std::views::transform(columnKey))
    {
    }

    const Scene::Node& node(int position) const { return m_scene.nodes[position]; }

    std::vector<int> nodesOf(const std::vector<std::string>& types) const
    {
        std::vector<int> nodes;
        for (const auto& [position, type] : std::views::enumerate(m_types))
            if (std::ranges::contains(types, type))
                nodes.push_back(static_cast<int>(position));
        return nodes;
    }

    /// Whether some walk that visits no node twice fits the path.
    bool has(const Path& path, int own) const
    {
        std::vector<int> walk;
        return std::ranges::any_of(std::views::iota(0, static_cast<int>(m_types.size())),
                                   [&](int start) { return goesOn(path, own, start, walk); });
    }

private:
    bool fits(const ScenePath::Stop& stop, int position) const
    {
        return (stop.names.empty() || std::ranges::contains(stop.names, m_types[position]))
               && (stop.attribute.empty()
                   || columnKey(node(position).attribute(stop.attribute).value_or("")) == stop.value);
    }

    bool goesOn(const Path& path, int own, int next, std::vector<int>& walk) const
    {
        const std::size_t place = walk.size();
        if ((std::cmp_equal(place, path.own) && next != own) || !fits(path.pattern.stops[place], next)
            || std::ranges::contains(walk, next))
            return false;
        if (place == path.pattern.steps.size())
            return true;
        const ScenePath::Step& step = path.pattern.steps[place];
        walk.push_back(next);
        bool found = false;
        for (std::size_t at = 0; at < m_labels.size() && !found; ++at) {
            const Scene::Edge& edge = m_scene.edges[at];
            found = (step.forward ? edge.from : edge.to) == next && std::ranges::contains(step.labels, m_labels[at])
                    && goesOn(path, own, step.forward ? edge.to : edge.from, walk);
        }
        walk.pop_back();
        return found;
    }

    const Scene& m_scene;
    std::vector<std::string> m_types;
    std::vector<std::string> m_labels;
};

bool SceneReader::Words::canSay(const Path& path) const
{
    const auto knowsAny = [](const std::set<std::string>& known, const std::vector<std::string>& names) {
        return names.empty()
               || std::ranges::any_of(names, [&](const std::string& name) { return known.contains(name); });
    };
    return std::ranges::all_of(path.pattern.steps,
                               [&](const ScenePath::Step& step) { return knowsAny(labels, step.labels); })
           && std::ranges::all_of(path.pattern.stops, [&](const ScenePath::Stop& stop) {
                  return knowsAny(types, stop.names) && (stop.attribute.empty() || attributes.contains(stop.attribute));
              });
}

SceneReader::SceneReader(const Glossary& glossary)
    : m_glossary(glossary), m_types(std::from_range, glossary.entities | std::views::transform(&Entity::types)
                                                         | std::views::transform(keysOf)),
      m_unmarked(glossary.entities.size()), m_rules(glossary.features.size())
{
    for (auto [feature, rules] : std::views::zip(glossary.features, m_rules)) {
        if (std::ranges::none_of(feature.terms, &Term::hasPaths))
            continue;
        const auto resolve =
            std::views::transform([&](const std::string& text) { return resolved(text, feature.entity); });
        for (const Term& term : feature.terms)
            rules.push_back(
                {.paths = {std::from_range, term.paths | resolve}, .unless = {std::from_range, term.unless | resolve}});
    }
}

SceneReader::SceneReader(const Glossary& glossary, const Dataset& dataset) : SceneReader(glossary)
{
    std::set<std::string> types;
    std::set<std::string> labels;
    Words words;
    for (std::size_t item = 0; item < dataset.size(); ++item) {
        const Scene scene = dataset.scene(item).value_or(Scene());
        labels.insert_range(scene.edges | std::views::transform(&Scene::Edge::label));
        for (const Scene::Node& node : scene.nodes) {
            types.insert(node.type);
            words.attributes.insert_range(node.attributes | std::views::keys);
        }
    }
    words.types.insert_range(types | std::views::transform(columnKey));
    words.labels.insert_range(labels | std::views::transform(columnKey));
    for (std::size_t entity = 0; entity < m_types.size(); ++entity)
        m_unmarked[entity] = !words.canSay({.pattern = {.stops = {{.names = m_types[entity]}}}});
    const auto sayable = std::bind_front(&Words::canSay, &words);
    for (std::vector<Rule>& rules : m_rules)
        if (std::ranges::none_of(rules, [&sayable](const Rule& rule) {
                return std::ranges::any_of(rule.paths, sayable) || std::ranges::any_of(rule.unless, sayable);
            }))
            rules.clear();
}

SceneReader::Path SceneReader::resolved(const std::string& text, int entity) const
{
    Path path{.pattern = parsePath(text)};
    const std::vector<Entity>& entities = m_glossary.entities;
    for (auto [position, stop] : std::views::enumerate(path.pattern.stops)) {
        if (path.own < 0 && entities[entity].many && stop.names == std::vector{entities[entity].name})
            path.own = static_cast<int>(position);
        for (const std::string& name : std::exchange(stop.names, {})) {
            const auto named = std::ranges::find(entities, name, &Entity::name);
            stop.names.append_range(named != entities.end() ? m_types[named - entities.begin()] : keysOf({name}));
        }
        stop.value = columnKey(stop.value);
    }
    for (ScenePath::Step& step : path.pattern.steps)
        step.labels = keysOf(step.labels);
    return path;
}

Value SceneReader::termByPaths(int feature, const Graph& graph, int node) const
{
    const auto isThere = [&](const Path& path) { return graph.has(path, node); };
    std::vector<std::optional<bool>> flags;
    std::optional<std::size_t> fallback;
    for (const auto& [paths, unless] : m_rules[feature]) {
        const bool bare = paths.empty() && unless.empty();
        fallback = bare ? flags.size() : fallback;
        flags.emplace_back(!bare && (paths.empty() || std::ranges::any_of(paths, isThere))
                           && std::ranges::none_of(unless, isThere));
    }
    if (fallback)
        flags[*fallback] = !std::ranges::contains(flags, std::optional(true));
    return termAmong(flags, m_glossary.features[feature]);
}

void SceneReader::readFeatures(int entity, const Graph& graph, int node, Values& values,
                               std::vector<float>& numbers) const
{
    for (const auto& [index, feature] : std::views::enumerate(m_glossary.features)) {
        if (feature.source != Feature::Source::Scene || feature.entity != entity)
            continue;
        if (!m_rules[index].empty())
            values[index] = termByPaths(static_cast<int>(index), graph, node);
        else if (!feature.key.empty() && node >= 0)
            values[index] = termByAttribute(feature, graph.node(node), numbers[index]);
    }
}

void SceneReader::read(const Scene& scene, Labels& labels) const
{
    const Graph graph(scene);
    const std::size_t count = m_glossary.features.size();
    labels.facts.listed = true;
    for (int entity = 0; entity < std::ssize(m_types); ++entity) {
        const std::vector<int> nodes = graph.nodesOf(m_types[entity]);
        if (!m_glossary.entities[entity].many) {
            readFeatures(entity, graph, nodes.size() == 1 ? nodes.front() : -1, labels.facts.values, labels.numbers);
            continue;
        }
        Facts::Instance blank{.entity = entity, .values = Values(count, unknownValue)};
        blank.numbers.assign(count, NAN);
        for (const int node : nodes) {
            Facts::Instance& thing = labels.facts.instances.emplace_back(blank);
            thing.name = graph.node(node).name;
            // A crowd is no one thing to detect.
            thing.box = graph.node(node).attribute("iscrowd") == "1" ? std::nullopt : graph.node(node).box;
            readFeatures(entity, graph, node, thing.values, thing.numbers);
        }
        if (m_unmarked[entity])
            labels.facts.instances.emplace_back(blank).present = Truth::Unknown;
    }
}

} // namespace assay

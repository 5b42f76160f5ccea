#include "setup/thingproposals.h"

#include "base/rounding.h"
#include "base/text.h"
#include "stats/statistics.h"

#include <algorithm>

namespace assay {

namespace {

Feature bandedFeature(const Entity& entity, int position, const std::string& name, const std::string& attribute,
                      const std::array<std::string, 3>& terms, const std::array<double, 2>& edges)
{
    Feature feature{.name = entity.name + " " + name,
                    .entity = position,
                    .ordered = true,
                    .source = Feature::Source::Scene,
                    .key = attribute};
    for (const std::string& term : terms)
        feature.terms.push_back({.name = term, .phrases = {"is " + term}, .cell = term});
    std::tie(feature.terms[0].upper, feature.terms[1].upper) = edges;
    return feature;
}

} // namespace

ThingProposals proposeThings(const Project& project)
{
    constexpr std::size_t mostEntities = 12;
    std::map<std::string, std::vector<double>> areas;
    for (const DataSource& source : project.data) {
        const std::unique_ptr<Dataset> dataset = openDataset(source);
        for (std::size_t item = 0; item < dataset->size(); ++item)
            for (const Scene::Node& node : dataset->scene(item).value_or(Scene()).nodes)
                if (node.box)
                    areas[node.type].push_back(node.box->area());
    }
    std::vector types(std::from_range, areas | std::views::keys);
    std::ranges::stable_sort(types, std::greater(), [&areas](const std::string& type) { return areas[type].size(); });
    ThingProposals proposals;
    for (const std::string& type : types | std::views::take(mostEntities)) {
        Entity entity{.name = lowered(type), .many = true, .types = {type}};
        std::ranges::replace(entity.name, '_', ' ');
        if (std::ranges::contains(proposals.entities, entity.name, &Entity::name) || entity.name == "image")
            continue;
        proposals.entities.push_back(entity);
        const auto position = static_cast<int>(proposals.entities.size());
        const std::array edges{roundedTo(2, quantile(areas[type], 1.0 / 3)),
                               roundedTo(2, quantile(areas[type], 2.0 / 3))};
        if (edges[0] < edges[1])
            proposals.features.push_back(
                bandedFeature(entity, position, "size", "area", {"small", "medium", "large"}, edges));
        proposals.features.push_back(bandedFeature(entity, position, "position", "x",
                                                   {"on the left", "in the middle", "on the right"}, {0.35, 0.65}));
    }
    return proposals;
}

} // namespace assay

#include "data/road/roaddataset.h"

#include "base/parallel.h"
#include "base/random.h"
#include "base/text.h"
#include "data/files.h"
#include "data/road/renderer.h"
#include "data/scenes/scenejson.h"

#include <algorithm>
#include <array>
#include <format>

namespace assay {

namespace {

class RoadDataset : public Dataset {
public:
    explicit RoadDataset(const Rendering& rendering) : m_rendering(rendering) {}

    std::size_t size() const override { return m_rendering.count; }
    Stimulus input(std::size_t item) const override { return renderRoad(scenario(item), m_rendering.shape); }
    std::string label(std::size_t /*item*/) const override { return {}; }
    std::string name(std::size_t item) const override { return std::format("frames/{:06}.png", item); }
    std::optional<Scene> scene(std::size_t item) const override { return sceneOf(scenario(item)); }

    std::string fingerprint() const override
    {
        return sha256(std::format("road {} {} {} {}", roadVersion, size(), m_rendering.seed, m_rendering.shape.text()));
    }

    RoadScenario scenario(std::size_t item) const
    {
        Random random(m_rendering.seed, "road", item);
        std::array<float, RoadScenario::geneCount> genes{};
        std::ranges::generate(genes, [&random] { return static_cast<float>(random.normal()); });
        return RoadScenario(genes);
    }

private:
    Rendering m_rendering;
};

} // namespace

std::unique_ptr<Dataset> openRoad(const Rendering& rendering)
{
    return std::make_unique<RoadDataset>(rendering);
}

void writeRoad(const Rendering& rendering, const std::filesystem::path& folder, int threads, const Job& job)
{
    requireUnused(folder);
    makeFolder(folder / "frames");
    const RoadDataset road(rendering);
    std::vector<std::string> graphs(road.size());
    std::vector<std::string> rows(road.size());
    forEachStretch(road.size(), threads, job, Message("Rendering"), [&](std::size_t first, std::size_t count) {
        for (std::size_t item = first; item < first + count; ++item) {
            const RoadScenario scenario = road.scenario(item);
            const auto [steering, acceleration] = expertControls(scenario);
            writeUnflushed(folder / road.name(item), encodeStimulus(road.input(item)));
            graphs[item] = toJson({.file = road.name(item), .scene = sceneOf(scenario)}) + "\n";
            rows[item] = std::format("{},{:.4f},{:.4f}\n", road.name(item), steering, acceleration);
        }
    });
    writeFiles({{folder / "scenes.jsonl", join(graphs, "")},
                {folder / "controls.csv", "file,steering,acceleration\n" + join(rows, "")}});
}

} // namespace assay

#include "base/limits.h"
#include "data/road/renderer.h"
#include "data/road/roaddataset.h"
#include "terminal/verbs.h"

namespace assay {

namespace {

class RenderVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.required("folder", m_folder, "A folder that is new or empty");
        arguments.option("--count", m_count, 1, limits::renderedFrames, "Frames (default: 1000)");
        arguments.option("--width", m_width, 32, 4096, "In pixels; the height is half of it (default: 128)");
        arguments.seed(m_seed);
        arguments.jobs(m_threads);
    }

    Reply execute(const Job& job) override
    {
        const int width = m_width.value_or(usualRoadShape.width);
        const Rendering rendering{.count = m_count.value_or(1000),
                                  .seed = m_seed.value_or(0),
                                  .shape = {.width = width, .height = width / 2, .channels = 3}};
        writeRoad(rendering, m_folder, m_threads, job);
        return {.text = std::format("Rendered {} frames into {}.\n", rendering.count, m_folder.string()),
                .json = {{"frames", rendering.count}, {"folder", m_folder.string()}}};
    }

private:
    std::filesystem::path m_folder;
    std::optional<int> m_count;
    std::optional<int> m_width;
    std::optional<std::uint64_t> m_seed;
    int m_threads = 1;
};

} // namespace

VerbEntry renderVerb()
{
    return {.name = "render",
            .help = "Write road scenes with their graphs and an expert's controls",
            .verb = std::make_unique<RenderVerb>()};
}

} // namespace assay

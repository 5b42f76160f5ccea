#include "strategy/generation/generatorworker.h"

#include "base/limits.h"
#include "data/files.h"
#include "language/glossarywriter.h"
#include "language/phrasing.h"

#include <QTemporaryDir>

#include <algorithm>
#include <ranges>

namespace assay {

namespace fs = std::filesystem;
using nlohmann::json;

GeneratorWorker::GeneratorWorker(const Project& project, std::string device, std::stop_token stop)
    : m_project(project), m_device(std::move(device)), m_stop(std::move(stop)),
      m_process({.command = project.generator.command,
                 .folder = project.folder,
                 .timeoutSeconds = project.generator.timeoutSeconds,
                 .own = true})
{
}

Packet GeneratorWorker::call(json fields, FloatArray array)
{
    const GeneratorSettings& settings = m_project.generator;
    fields.update({{"pipeline", settings.pipeline},
                   {"device", m_device},
                   {"width", settings.width},
                   {"height", settings.height}});
    const std::scoped_lock lock(m_mutex);
    try {
        return m_process.call({.fields = std::move(fields), .array = std::move(array)}, m_stop);
    } catch (const Error& error) {
        fail({m_project.settingsFile()}, "the generator failed: %1", error.diagnostic().message);
    }
}

int GeneratorWorker::noiseSize()
{
    const json size = call({{"task", "describe"}}).fields.value("noise", json());
    if (!size.is_number_unsigned() || size.get<std::size_t>() == 0 || size.get<std::size_t>() > limits::seriesValues)
        fail({m_project.settingsFile()}, "the generator must say under 'noise' how many numbers an image takes");
    return size.get<int>();
}

std::string GeneratorWorker::promptFor(const Condition& precondition) const
{
    const Glossary& glossary = m_project.glossary;
    std::string phrase = precondition == Condition() ? "the " + glossary.entities.front().name + " is seen"
                                                     : phraseOf(precondition, glossary);
    std::erase_if(phrase, [](char letter) { return letter == '(' || letter == ')'; });
    return filledPatterns({m_project.generator.prompt}, phrase).front();
}

std::vector<Image> GeneratorWorker::generate(const FloatArray& noise, const std::string& prompt,
                                             const fs::path& adapter)
{
    const GeneratorSettings& settings = m_project.generator;
    const std::vector<float> levels = call({{"task", "generate"},
                                            {"prompt", prompt},
                                            {"adapter", adapter.empty() ? json() : json(absolute(adapter).string())},
                                            {"steps", settings.steps},
                                            {"guidance", settings.guidance}},
                                           noise)
                                          .array.values;
    const ImageShape shape{.width = settings.width, .height = settings.height, .channels = 3};
    if (levels.size() != noise.shape.front() * shape.size()
        || !std::ranges::all_of(levels, [](float level) { return level >= 0 && level <= 255; }))
        fail({m_project.settingsFile()}, "the generator must give %1 images of %2, with levels from 0 to 255",
             noise.shape.front(), shape.text());
    const auto rounded =
        std::views::transform([](float level) { return static_cast<std::uint8_t>(std::lround(level)); });
    std::vector<Image> images;
    for (const auto ofImage : levels | std::views::chunk(shape.size()))
        images.push_back({.shape = shape, .pixels = {std::from_range, ofImage | rounded}});
    return images;
}

void GeneratorWorker::tune(std::span<const Image> images, const std::string& caption, const fs::path& adapter,
                           const Message& stage, const Job& job)
{
    makeFolder(adapter.parent_path());
    const QTemporaryDir scratch(QString::fromStdString(absolute(adapter).parent_path() / ".tuning-XXXXXX"));
    if (!scratch.isValid())
        fail({adapter}, "cannot write the file: %1", scratch.errorString().toStdString());
    const fs::path folder = scratch.path().toStdString();
    std::string captions;
    for (const auto& [number, image] : std::views::enumerate(images)) {
        const std::string name = std::to_string(number) + ".png";
        writeUnflushed(folder / name, encodePng(image));
        captions += json{{"file_name", name}, {"text", caption}}.dump() + "\n";
    }
    writeUnflushed(folder / "metadata.jsonl", captions);
    const GeneratorSettings& settings = m_project.generator;
    const fs::path result = folder / "adapter.safetensors";
    // A request for each hundredth, which is how progress is known.
    for (int done = 0; done < settings.trainingSteps;) {
        job.advance(stage, done, settings.trainingSteps);
        done = std::min(done + (settings.trainingSteps / 100) + 1, settings.trainingSteps);
        call({{"task", "tune"},
              {"folder", folder.string()},
              {"adapter", result.string()},
              {"until", done},
              {"steps", settings.trainingSteps},
              {"rank", settings.rank},
              {"learning_rate", settings.learningRate},
              {"seed", m_project.trainingSeed}});
    }
    writeFile(adapter, readFile(result));
}

} // namespace assay

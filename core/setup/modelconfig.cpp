#include "setup/modelconfig.h"

#include "base/diagnostic.h"
#include "base/text.h"
#include "data/files.h"
#include "data/json.h"

#include <set>

namespace assay {

namespace fs = std::filesystem;
using nlohmann::json;

namespace {

/// A repository keeps its ONNX files in a folder of that name.
fs::path folderOf(const fs::path& model)
{
    if (is_directory(model))
        return model;
    const fs::path beside = absolute(model).parent_path();
    return beside.filename() == "onnx" && !exists(beside / "config.json") ? beside.parent_path() : beside;
}

/// "tench" for "tench, Tinca tinca". A name that was there before gets its position.
std::vector<std::string> classesIn(const json& config)
{
    std::vector<std::string> names = config.value("label_names", std::vector<std::string>());
    for (const json byPosition = config.value("id2label", json::object()); names.size() < byPosition.size();)
        names.push_back(byPosition.value(std::to_string(names.size()), "N/A"));
    std::set<std::string> seen;
    for (std::size_t at = 0; at < names.size(); ++at) {
        names[at] = trimmed(names[at].substr(0, names[at].find(',')));
        if (!seen.insert(lowered(names[at])).second)
            names[at] += " " + std::to_string(at);
    }
    return !names.empty() && names.front() == "LABEL_0" ? std::vector<std::string>() : names;
}

void addTimm(const json& own, ModelConfig& config)
{
    const auto [channels, height, width] = own.at("input_size").get<std::array<int, 3>>();
    config.shape = {.width = width, .height = height, .channels = channels};
    config.scaling = {.mean = own.at("mean"), .deviation = own.at("std")};
    const double crop = own.value("crop_pct", 0.875);
    config.fitting = {
        .mode = own.value("crop_mode", "center") == "center" ? Fitting::Mode::Crop : Fitting::Mode::Stretch,
        .filter = own.value("interpolation", "") == "bicubic" ? Fitting::Filter::Bicubic : Fitting::Filter::Bilinear,
        .crop = crop};
}

ImageShape shapeIn(const json& size)
{
    return size.is_object() ? ImageShape{size.at("width"), size.at("height"), 3} : ImageShape{size, size, 3};
}

void addSize(const json& own, std::optional<ImageShape> sample, ModelConfig& config)
{
    const json& size = own.at("size");
    const json shortest = size.is_object() ? size.value("shortest_edge", json()) : size;
    const int longest = size.is_object() ? size.value("longest_edge", 0) : own.value("max_size", 0);
    const bool crops = own.value("do_center_crop", false) && own.contains("crop_size");
    if (crops || (own.contains("crop_pct") && shortest.is_number() && shortest < 384)) {
        config.shape = shapeIn(crops ? own["crop_size"] : shortest);
        config.fitting.mode = Fitting::Mode::Crop;
        config.fitting.roundsDown = true;
        config.fitting.crop =
            crops ? std::min(config.shape->height / (shortest.is_number() ? shortest : size.at("height")).get<double>(),
                             1.0)
                  : own["crop_pct"].get<double>();
    } else if (shortest.is_number() && longest > 0 && sample) {
        const auto [least, most] = std::minmax(sample->width, sample->height);
        const double scale = std::min(shortest.get<double>() / least, static_cast<double>(longest) / most);
        config.shape = {static_cast<int>(std::lround(scale * sample->width)),
                        static_cast<int>(std::lround(scale * sample->height)), 3};
    } else {
        config.shape = shapeIn(shortest.is_number() ? shortest : size);
    }
}

void addProcessor(const json& own, std::optional<ImageShape> sample, ModelConfig& config)
{
    constexpr int pillowsBicubic = 3;
    Scaling& scaling = config.scaling.emplace();
    scaling.divide = own.value("do_rescale", true) ? std::round(1e6 / own.value("rescale_factor", 1.0 / 255)) / 1e6 : 1;
    if (own.value("do_normalize", true) && own.contains("image_mean")) {
        own["image_mean"].get_to(scaling.mean);
        own.at("image_std").get_to(scaling.deviation);
    }
    config.bgr = own.value("do_flip_channel_order", false);
    config.fitting.filter =
        own.value("resample", 2) == pillowsBicubic ? Fitting::Filter::Bicubic : Fitting::Filter::Bilinear;
    if (own.value("do_resize", true) && own.contains("size"))
        addSize(own, sample, config);
}

void addModel(const json& own, ModelConfig& config)
{
    config.classes = classesIn(own);
    config.multiLabel = own.value("problem_type", json()) == "multi_label_classification";
    const std::string type = own.value("model_type", "");
    if (own.value("architectures", json()).dump().contains("ForObjectDetection"))
        config.detector = type == "detr" || type == "yolos" || type == "table-transformer" ? DetectorKind::Detr
                                                                                           : DetectorKind::RtDetr;
    if (own.contains("pretrained_cfg"))
        addTimm(own["pretrained_cfg"], config);
}

} // namespace

ModelConfig readModelConfig(const fs::path& model, std::optional<ImageShape> sample)
{
    ModelConfig config;
    for (const std::string name : {"config.json", "preprocessor_config.json"}) {
        const fs::path file = folderOf(model) / name;
        try {
            if (const json own = exists(file) ? parseJson(readText(file), {file}) : json(); own.is_object())
                name == "config.json" ? addModel(own, config) : addProcessor(own, sample, config);
        } catch (const json::exception& error) {
            fail({file}, "cannot read the model's configuration: %1", error.what());
        }
    }
    return config;
}

fs::path modelFileIn(const fs::path& path)
{
    if (!is_directory(path) || exists(path / "tokenizer.json") || exists(path / "vocab.txt")
        || exists(path / "vocab.json"))
        return path;
    for (fs::path file : {path / "model.onnx", path / "onnx" / "model.onnx"})
        if (exists(file))
            return file;
    if (const ModelConfig config = readModelConfig(path, {}); config.scaling)
        fail({path}, "an image model must be exported to ONNX; save it as model.onnx in this folder");
    return path;
}

} // namespace assay

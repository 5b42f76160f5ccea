#include "subject/text/modelfolder.h"

#include "base/diagnostic.h"
#include "data/files.h"
#include "data/json.h"
#include "data/safetensors.h"

#include <algorithm>

namespace assay {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

bool hasTokenizer(const fs::path& folder)
{
    return exists(folder / "tokenizer.json") || exists(folder / "vocab.txt") || exists(folder / "vocab.json");
}

/// What one architecture calls its parts.
struct Naming {
    std::string layer;
    /// In the order of a layer's members.
    std::array<std::string, 8> parts;
    std::string pooler;
    std::string classifier;
    std::string poolerActivation;
};

Naming namingOf(const std::string& type, const Location& config)
{
    const std::array<std::string, 8> ofBert{
        "attention.self.query",       "attention.self.key", "attention.self.value", "attention.output.dense",
        "attention.output.LayerNorm", "intermediate.dense", "output.dense",         "output.LayerNorm"};
    if (type == "bert")
        return {"encoder.layer", ofBert, "bert.pooler.dense", "classifier", "tanh"};
    if (type == "roberta")
        return {"encoder.layer", ofBert, "classifier.dense", "classifier.out_proj", "tanh"};
    if (type != "distilbert")
        fail(config,
             "Assay runs bert, distilbert and roberta models, and this is '%1'; export it as ONNX, or run it as a "
             "program",
             type);
    return {"transformer.layer",
            {"attention.q_lin", "attention.k_lin", "attention.v_lin", "attention.out_lin", "sa_layer_norm", "ffn.lin1",
             "ffn.lin2", "output_layer_norm"},
            "pre_classifier",
            "classifier",
            "relu"};
}

class Tensors {
public:
    explicit Tensors(const fs::path& folder) : m_file{folder / "model.safetensors"}
    {
        if (!exists(folder / "model.safetensors"))
            fail({folder}, "the folder has no model.safetensors; Assay reads no pickled weights, so save the model "
                           "again with a recent transformers");
        m_all = readSafetensors(folder / "model.safetensors");
    }

    bool has(const std::string& name) const { return m_all.contains(name); }

    /// An extent of 0 may be any.
    FloatArray take(const std::string& name, const std::vector<std::int64_t>& shape)
    {
        if (!has(name))
            fail(m_file, "there is no tensor '%1', so this is no model for sequence classification", name);
        if (!std::ranges::equal(shape, m_all[name].shape,
                                [](auto wanted, auto given) { return given > 0 && (wanted == 0 || wanted == given); }))
            fail(m_file, "the shape of '%1' does not fit the rest of the model", name);
        return std::move(m_all[name]);
    }

    /// Early checkpoints call a norm's parameters gamma and beta.
    Dense takeDense(const std::string& name, const std::vector<std::int64_t>& shape)
    {
        const bool early = has(name + ".gamma");
        FloatArray weights = take(name + (early ? ".gamma" : ".weight"), shape);
        FloatArray bias = take(name + (early ? ".beta" : ".bias"), {weights.shape.front()});
        return {.weights = std::move(weights), .bias = std::move(bias)};
    }

private:
    Location m_file;
    Weights m_all;
};

void readLayers(Tensors& tensors, const std::string& type, const Naming& naming, std::int64_t width,
                neural::Encoder& encoder)
{
    const auto name = [&](std::size_t part) {
        return std::format("{}.{}.{}.{}", type, naming.layer, encoder.layers.size(), naming.parts.at(part));
    };
    while (encoder.layers.empty() || tensors.has(name(0) + ".weight")) {
        const auto square = [&](std::size_t part) { return tensors.takeDense(name(part), {width, width}); };
        neural::Encoder::Layer layer{.query = square(0),
                                     .key = square(1),
                                     .value = square(2),
                                     .attended = square(3),
                                     .attendedNorm = tensors.takeDense(name(4), {width}),
                                     .widen = tensors.takeDense(name(5), {0, width})};
        layer.narrow = tensors.takeDense(name(6), {width, layer.widen.outputs()});
        layer.narrowNorm = tensors.takeDense(name(7), {width});
        encoder.layers.push_back(std::move(layer));
    }
}

} // namespace

json readJsonIfAny(const fs::path& file)
{
    const json value = exists(file) ? parseJson(readFile(file), {file}) : json::object();
    if (!value.is_object())
        fail({file}, "this is not a JSON object");
    return value;
}

fs::path tokenizerFolderOf(const fs::path& model)
{
    const fs::path beside = absolute(model).parent_path();
    if (is_directory(model))
        return model;
    return !hasTokenizer(beside) && hasTokenizer(beside.parent_path()) ? beside.parent_path() : beside;
}

bool isTextModel(const fs::path& model)
{
    return is_directory(model) || (endingOf(model) == ".onnx" && hasTokenizer(tokenizerFolderOf(model)));
}

std::vector<fs::path> filesOfTextModel(const fs::path& model)
{
    std::vector files{is_directory(model) ? model / "model.safetensors" : model};
    for (const char* name :
         {"config.json", "tokenizer.json", "tokenizer_config.json", "vocab.txt", "vocab.json", "merges.txt"})
        files.push_back(tokenizerFolderOf(model) / name);
    std::erase_if(files, [](const fs::path& file) { return !exists(file); });
    return files;
}

std::vector<std::string> classesOfTextModel(const fs::path& model)
{
    const json names = readJsonIfAny(tokenizerFolderOf(model) / "config.json").value("id2label", json::object());
    std::vector<std::string> classes;
    while (names.contains(std::to_string(classes.size())) && names[std::to_string(classes.size())].is_string())
        classes.push_back(names[std::to_string(classes.size())]);
    return classes;
}

std::size_t mostTokensOf(const fs::path& model)
{
    constexpr double usual = 512;
    const json config = readJsonIfAny(tokenizerFolderOf(model) / "config.json");
    const double skipped = config.value("model_type", "") == "roberta" ? config.value("pad_token_id", 1) + 1 : 0;
    const double positions = config.value("max_position_embeddings", usual + skipped) - skipped;
    const double declared =
        readJsonIfAny(tokenizerFolderOf(model) / "tokenizer_config.json").value("model_max_length", positions);
    return static_cast<std::size_t>(std::max(std::min(positions, declared), 3.0));
}

neural::Encoder readEncoder(const fs::path& folder)
{
    const Location file{folder / "config.json"};
    requireFile(file.file);
    const json config = readJsonIfAny(file.file);
    const std::string type = config.value("model_type", "");
    const Naming naming = namingOf(type, file);
    neural::Encoder encoder{.heads = config.value("n_heads", config.value("num_attention_heads", 12)),
                            .epsilon = type == "distilbert" ? 1e-12 : config.value("layer_norm_eps", 1e-12),
                            .activation = config.value(type == "distilbert" ? "activation" : "hidden_act", "gelu"),
                            .poolerActivation = naming.poolerActivation,
                            .paddingToken = type == "roberta" ? config.value("pad_token_id", 1) : -1};
    if (!std::ranges::contains(std::array{"gelu", "gelu_new", "relu"}, encoder.activation)
        || config.value("position_embedding_type", "absolute") != "absolute" || config.value("is_decoder", false))
        fail(file, "Assay runs encoders with absolute positions and gelu or relu; export this one as ONNX");
    Tensors tensors(folder);
    const std::string embeddings = type + ".embeddings.";
    encoder.words = tensors.take(embeddings + "word_embeddings.weight", {0, 0});
    const std::int64_t width = encoder.words.shape.back();
    if (encoder.heads < 1 || width % encoder.heads != 0)
        fail(file, "the shape of '%1' does not fit the rest of the model", "num_attention_heads");
    encoder.positions = tensors.take(embeddings + "position_embeddings.weight", {0, width});
    if (type != "distilbert") {
        const FloatArray types = tensors.take(embeddings + "token_type_embeddings.weight", {0, width});
        for (std::size_t at = 0; at < encoder.positions.values.size(); ++at)
            encoder.positions.values[at] += types.values[at % width];
    }
    encoder.embeddingNorm = tensors.takeDense(embeddings + "LayerNorm", {width});
    readLayers(tensors, type, naming, width, encoder);
    encoder.pooler = tensors.takeDense(naming.pooler, {width, width});
    encoder.classifier = tensors.takeDense(naming.classifier, {0, width});
    return encoder;
}

} // namespace assay

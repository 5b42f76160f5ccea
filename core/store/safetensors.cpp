#include "store/safetensors.h"

#include "base/diagnostic.h"
#include "data/files.h"

#include <QFloat16>
#include <nlohmann/json.hpp>

namespace assay {
namespace {

template <typename Element> void append(std::string& bytes, const std::vector<Element>& values)
{
    bytes.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Element));
}

/// Throws if the bytes are not exactly so many elements.
template <typename Element> std::vector<float> valuesIn(std::string_view bytes, double count)
{
    if (static_cast<double>(bytes.size()) != count * sizeof(Element))
        throw std::length_error("a tensor's shape and size differ");
    std::vector<Element> elements(bytes.size() / sizeof(Element));
    std::ranges::copy(bytes, reinterpret_cast<char*>(elements.data()));
    return {elements.begin(), elements.end()};
}

Weights parseWeights(std::string_view bytes)
{
    std::uint64_t headerSize = 0;
    bytes.copy(reinterpret_cast<char*>(&headerSize), sizeof headerSize);
    const auto header = nlohmann::json::parse(bytes.substr(sizeof headerSize, headerSize));
    const std::string_view body = bytes.substr(sizeof headerSize + headerSize);
    Weights weights;
    for (const auto& [name, entry] : header.items()) {
        const auto [first, last] = entry.at("data_offsets").get<std::pair<std::size_t, std::size_t>>();
        FloatArray& array = weights[name];
        entry.at("shape").get_to(array.shape);
        const double count = std::ranges::fold_left(array.shape, 1.0, std::multiplies());
        array.values = (entry.at("dtype") == "F16" ? valuesIn<qfloat16>
                                                   : valuesIn<float>)(body.substr(first, last - first), count);
    }
    return weights;
}

} // namespace

void writeWeights(const std::filesystem::path& path, const Weights& weights)
{
    nlohmann::json header;
    std::string body;
    for (const auto& [name, array] : weights) {
        const std::size_t first = body.size();
        const bool exact = name.contains("info.");
        if (exact)
            append(body, array.values);
        else
            append(body, std::vector<qfloat16>(array.values.begin(), array.values.end()));
        header[name] = {
            {"dtype", exact ? "F32" : "F16"}, {"shape", array.shape}, {"data_offsets", {first, body.size()}}};
    }
    const std::string text = header.dump();
    std::string bytes;
    append(bytes, std::vector<std::uint64_t>{text.size()});
    writeFile(path, bytes + text + body);
}

Weights readWeights(const std::filesystem::path& path)
{
    const std::string bytes = readFile(path);
    try {
        return parseWeights(bytes);
    } catch (const std::exception&) {
        fail({path}, "the weights are truncated or damaged; delete the file and train again");
    }
}

} // namespace assay

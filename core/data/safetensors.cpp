#include "data/safetensors.h"

#include "base/diagnostic.h"
#include "data/files.h"
#include "data/json.h"

#include <QFloat16>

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
    if constexpr (std::is_same_v<Element, float>)
        return elements;
    else
        return {elements.begin(), elements.end()};
}

struct BrainFloat {
    std::uint16_t bits;
    operator float() const { return std::bit_cast<float>(std::uint32_t{bits} << 16U); }
};

Weights parseWeights(std::string_view bytes, const Location& file)
{
    static const std::map<std::string, decltype(&valuesIn<float>)> readers{{"BF16", valuesIn<BrainFloat>},
                                                                           {"F16", valuesIn<qfloat16>},
                                                                           {"F32", valuesIn<float>},
                                                                           {"F64", valuesIn<double>},
                                                                           {"I64", valuesIn<std::int64_t>}};
    std::uint64_t headerSize = 0;
    bytes.copy(reinterpret_cast<char*>(&headerSize), sizeof headerSize);
    const auto header = jsonOrNull(bytes.substr(sizeof headerSize, headerSize));
    if (!header.is_object() || headerSize > bytes.size())
        throw std::length_error("the header is damaged");
    const std::string_view body = bytes.substr(sizeof headerSize + headerSize);
    Weights weights;
    std::size_t taken = 0;
    for (const auto& [name, entry] : header.items()) {
        if (name == "__metadata__")
            continue;
        const auto [first, last] = entry.at("data_offsets").get<std::pair<std::size_t, std::size_t>>();
        FloatArray& array = weights[name];
        entry.at("shape").get_to(array.shape);
        const double count = std::ranges::fold_left(array.shape, 1.0, std::multiplies());
        const auto type = entry.at("dtype").get<std::string>();
        if (!readers.contains(type))
            fail(file, "the tensor '%1' holds %2, and not floats", name, type);
        if (std::ranges::any_of(array.shape, [](std::int64_t extent) { return extent < 0; }))
            throw std::length_error("a tensor has a negative extent");
        const std::string_view stored = body.substr(first, last - first);
        taken += stored.size();
        if (taken > body.size())
            throw std::length_error("tensors overlap");
        array.values = readers.at(type)(stored, count);
    }
    return weights;
}

void write(const std::filesystem::path& path, const Weights& weights, bool allExact)
{
    nlohmann::json header;
    std::string body;
    for (const auto& [name, array] : weights) {
        const std::size_t first = body.size();
        const bool exact = allExact || name.contains("info.");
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

} // namespace

void writeWeights(const std::filesystem::path& path, const Weights& weights)
{
    write(path, weights, false);
}

void writeSafetensors(const std::filesystem::path& path, const Weights& arrays)
{
    write(path, arrays, true);
}

Weights parseSafetensors(std::string_view bytes, const std::filesystem::path& path)
{
    try {
        return parseWeights(bytes, {path});
    } catch (const Error&) {
        throw;
    } catch (const std::exception&) {
        fail({path}, "this is not a safetensors file, or it is truncated");
    }
}

Weights readSafetensors(const std::filesystem::path& path)
{
    return parseSafetensors(readFile(path), path);
}

Weights readWeights(const std::filesystem::path& path)
{
    const std::string bytes = readFile(path);
    try {
        return parseWeights(bytes, {path});
    } catch (const std::exception&) {
        fail({path}, "the weights are truncated or damaged; delete the file and train again");
    }
}

} // namespace assay

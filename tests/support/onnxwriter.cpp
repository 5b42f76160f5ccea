#include "support/onnxwriter.h"

namespace assay {
namespace {

// The numbers are those of the fields in onnx.proto.

std::string varint(std::uint64_t value)
{
    std::string bytes;
    for (; value >= 128; value /= 128)
        bytes += static_cast<char>(128 + (value % 128));
    return bytes + static_cast<char>(value);
}

std::string number(std::uint64_t field, std::uint64_t value)
{
    return varint(8 * field) + varint(value);
}

std::string nested(std::uint64_t field, const std::string& bytes)
{
    return varint((8 * field) + 2) + varint(bytes.size()) + bytes;
}

std::string valueInfo(const std::string& name, const std::vector<std::int64_t>& shape)
{
    std::string extents;
    for (const std::int64_t extent : shape)
        extents += nested(1, extent < 0 ? nested(2, "batch") : number(1, extent));
    return nested(1, name) + nested(2, nested(1, number(1, 1) + nested(2, extents)));
}

std::string matrix(const std::string& name, std::size_t columns, const std::vector<float>& values)
{
    return number(1, values.size() / columns) + number(1, columns) + number(2, 1) + nested(8, name)
           + nested(9, {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(float)});
}

} // namespace

std::string linearOnnx(const std::vector<std::int64_t>& inputShape, const std::vector<float>& weights,
                       const std::vector<float>& bias)
{
    const std::string graph =
        nested(1, nested(1, "image") + nested(2, "flat") + nested(4, "Flatten"))
        + nested(1,
                 nested(1, "flat") + nested(1, "weights") + nested(1, "bias") + nested(2, "scores") + nested(4, "Gemm"))
        + nested(2, "linear") + nested(5, matrix("weights", bias.size(), weights))
        + nested(5, matrix("bias", bias.size(), bias)) + nested(11, valueInfo("image", inputShape))
        + nested(12, valueInfo("scores", {inputShape.front(), std::ssize(bias)}));
    return number(1, 8) + nested(7, graph) + nested(8, number(2, 13));
}

} // namespace assay

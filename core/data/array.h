#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace assay {

/// The contents of an IDX or NumPy file, in row-major order.
struct Array {
    std::vector<std::size_t> shape;
    char kind = 'u'; ///< As NumPy names them: 'u', 'i', 'f' or 'b'.
    std::size_t itemBytes = 1;
    bool bigEndian = false;
    std::string bytes;

    std::size_t size() const { return bytes.size() / itemBytes; }
    double at(std::size_t index) const;
    void copyFloats(std::size_t first, std::span<float> values) const;
};

/// Tells the two formats apart by their first bytes.
Array parseArray(std::string bytes, const std::filesystem::path& file);

} // namespace assay

#include "data/array.h"

#include "base/diagnostic.h"

#include <QFloat16>
#include <QRegularExpression>

#include <algorithm>
#include <bit>
#include <map>

namespace assay {
namespace {

std::uint64_t unsignedAt(std::string_view bytes, bool bigEndian)
{
    std::uint64_t value = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at)
        value = (value << 8U) | static_cast<unsigned char>(bytes[bigEndian ? at : bytes.size() - 1 - at]);
    return value;
}

std::string_view slice(std::string_view bytes, std::size_t offset, std::size_t length, const Location& file)
{
    if (bytes.size() < offset + length)
        fail(file, "the file is truncated inside its header");
    return bytes.substr(offset, length);
}

/// Both return the header's length.
std::size_t readIdxHeader(Array& array, const Location& file)
{
    static const std::map<char, std::pair<char, std::size_t>> types{
        {0x08, {'u', 1}}, {0x09, {'i', 1}}, {0x0b, {'i', 2}}, {0x0c, {'i', 4}}, {0x0d, {'f', 4}}, {0x0e, {'f', 8}}};
    const std::string_view magic = slice(array.bytes, 0, 4, file);
    if (magic[0] != 0 || magic[1] != 0 || !types.contains(magic[2]))
        fail(file, "this is neither an IDX file nor a NumPy array; for an .npz archive, name its 'array'");
    std::tie(array.kind, array.itemBytes) = types.at(magic[2]);
    array.bigEndian = true;
    while (array.shape.size() < static_cast<unsigned char>(magic[3]))
        array.shape.push_back(unsignedAt(slice(array.bytes, 4 + (4 * array.shape.size()), 4, file), true));
    return 4 + (4 * array.shape.size());
}

std::size_t readNumPyHeader(Array& array, const Location& file)
{
    static const QRegularExpression type(R"('descr':\s*'([<>|=])(?|(b)(1)|([ui])([1248])|(f)([248]))')");
    static const QRegularExpression shape(R"('shape':\s*\(([\d\s,]*)\))");
    const std::size_t lengthBytes = slice(array.bytes, 6, 1, file) == "\x01" ? 2 : 4;
    const std::size_t length = unsignedAt(slice(array.bytes, 8, lengthBytes, file), false);
    const QString header = QString::fromLatin1(slice(array.bytes, 8 + lengthBytes, length, file));
    const QRegularExpressionMatch found = type.match(header);
    if (!found.hasMatch())
        fail(file, "the array must hold plain numbers, not objects, text or records");
    if (header.contains(QLatin1String("'fortran_order': True")))
        fail(file, "the array is in Fortran order; save numpy.ascontiguousarray of it");
    array.bigEndian = found.captured(1) == u'>';
    array.kind = found.captured(2).front().toLatin1();
    array.itemBytes = found.captured(3).toUInt();
    for (const QString& extent : shape.match(header).captured(1).remove(u' ').split(u',', Qt::SkipEmptyParts))
        array.shape.push_back(extent.toULongLong());
    return 8 + lengthBytes + length;
}

} // namespace

double Array::at(std::size_t index) const
{
    const std::uint64_t bits = unsignedAt(std::string_view(bytes).substr(index * itemBytes, itemBytes), bigEndian);
    if (kind == 'i') {
        const std::int64_t unit = std::int64_t{1} << (64 - (8 * itemBytes));
        const std::int64_t value = static_cast<std::int64_t>(bits * unit) / unit;
        return static_cast<double>(value);
    }
    if (kind != 'f')
        return static_cast<double>(bits);
    if (itemBytes == 2)
        return static_cast<float>(std::bit_cast<qfloat16>(static_cast<std::uint16_t>(bits)));
    return itemBytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits)) : std::bit_cast<double>(bits);
}

void Array::copyFloats(std::size_t first, std::span<float> values) const
{
    if (kind == 'f' && itemBytes == sizeof(float) && !bigEndian)
        bytes.copy(reinterpret_cast<char*>(values.data()), values.size_bytes(), first * itemBytes);
    else
        for (float& value : values)
            value = static_cast<float>(at(first++));
}

Array parseArray(std::string bytes, const std::filesystem::path& file)
{
    Array array{.bytes = std::move(bytes)};
    array.bytes.erase(0, array.bytes.starts_with("\x93NUMPY") ? readNumPyHeader(array, {file})
                                                              : readIdxHeader(array, {file}));
    auto expected = static_cast<double>(array.itemBytes);
    for (const std::size_t extent : array.shape)
        expected *= static_cast<double>(extent);
    if (array.shape.empty() || expected == 0)
        fail({file}, "the array is empty");
    if (expected != static_cast<double>(array.bytes.size()))
        fail({file}, "the file is truncated or damaged: its header promises %1 bytes of data, and there are %2",
             expected, array.bytes.size());
    return array;
}

} // namespace assay

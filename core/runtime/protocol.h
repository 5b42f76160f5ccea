#pragma once

#include "runtime/network.h"

#include <functional>
#include <optional>
#include <span>
#include <string>

namespace assay {

/// What Assay and a worker process send each other: a line of JSON, then the array's float32 values.
struct Packet {
    FloatArray array;
    std::string error;
};

std::string encodePacket(const Packet& packet);
/// `read` fills its buffer, or returns false at the end of the stream.
std::optional<Packet> readPacket(const std::function<bool(std::span<char>)>& read);

} // namespace assay

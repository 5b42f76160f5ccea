#pragma once

#include "base/floatarray.h"

#include <nlohmann/json.hpp>

#include <functional>
#include <optional>

namespace assay {

/// What Assay and a worker process send each other: a JSON object on one line. docs/simulators.md has its keys.
struct Packet {
    nlohmann::json fields = nlohmann::json::object();
    FloatArray array;
};

/// With `binary`, the array follows the line as float32, and is not written out in it.
std::string encodePacket(const Packet& packet, bool binary);

class PacketReader {
public:
    /// `read` puts some bytes into its buffer and returns their count, which is 0 at the end of the stream.
    using Read = std::function<std::size_t(std::span<char>)>;

    /// Nothing at the end of the stream. Lines that are no JSON object, as programs print them, go to `chatter`.
    std::optional<Packet> next(const Read& read, std::string& chatter);

private:
    bool fill(const Read& read);
    std::optional<std::string> line(const Read& read);

    std::string m_buffer;
};

/// The main loop of Assay's own workers. It answers an empty packet first, which is the time to load. An Error becomes
/// the reply.
int servePackets(const std::function<void()>& load, const std::function<Packet(const Packet&)>& answer);

} // namespace assay

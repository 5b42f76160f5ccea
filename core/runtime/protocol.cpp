#include "runtime/protocol.h"

#include "base/diagnostic.h"
#include "base/limits.h"

#include <nlohmann/json.hpp>

namespace assay {

std::string encodePacket(const Packet& packet)
{
    const nlohmann::json header{
        {"shape", packet.array.shape}, {"values", packet.array.values.size()}, {"error", packet.error}};
    std::string bytes = header.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    return bytes.append(reinterpret_cast<const char*>(packet.array.values.data()),
                        packet.array.values.size() * sizeof(float));
}

std::optional<Packet> readPacket(const std::function<bool(std::span<char>)>& read)
{
    std::string line;
    for (char letter = 0; letter != '\n' && line.size() < limits::workerReplyBytes; line += letter)
        if (!read({&letter, 1}))
            return std::nullopt;
    const auto header = nlohmann::json::parse(line, nullptr, false);
    if (!header.is_object() || header.value("values", std::size_t{0}) > limits::workerReplyBytes / sizeof(float))
        fail({}, "the worker's reply is not a header of the protocol, or it is too large");
    Packet packet{.array = {.shape = header.value("shape", std::vector<std::int64_t>()),
                            .values = std::vector<float>(header.value("values", std::size_t{0}))},
                  .error = header.value("error", "")};
    if (!read({reinterpret_cast<char*>(packet.array.values.data()), packet.array.values.size() * sizeof(float)}))
        return std::nullopt;
    return packet;
}

} // namespace assay

#include "runtime/protocol.h"

#include "base/job.h"
#include "base/limits.h"
#include "base/text.h"
#include "data/json.h"

#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <ranges>

namespace assay {
namespace {

using nlohmann::json;

/// Python writes NaN and Infinity, which JSON lacks.
json parseLeniently(std::string line)
{
    json fields = jsonOrNull(line);
    if (!fields.is_null())
        return fields;
    for (const std::string_view word : {"-Infinity", "Infinity", "NaN"}) {
        std::string mended;
        for (const auto part : std::views::split(line, word))
            mended.append(mended.empty() ? "" : "null").append(std::string_view(part));
        line = std::move(mended);
    }
    return jsonOrNull(line);
}

void appendNumbers(const json& values, std::vector<float>& numbers)
{
    if (values.is_array())
        for (const json& value : values)
            appendNumbers(value, numbers);
    else
        numbers.push_back(values.is_number() ? values.get<float>() : NAN);
}

} // namespace

std::string encodePacket(const Packet& packet, bool binary)
{
    json fields = packet.fields;
    const std::vector<float>& values = packet.array.values;
    if (!values.empty()) {
        fields["shape"] = packet.array.shape;
        fields[binary ? "floats" : "values"] = binary ? json(values.size()) : json(values);
    }
    std::string bytes = fields.dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
    return bytes.append(reinterpret_cast<const char*>(values.data()), binary ? values.size() * sizeof(float) : 0);
}

bool PacketReader::fill(const Read& read)
{
    constexpr std::size_t step = 1U << 16U;
    const std::size_t size = m_buffer.size();
    m_buffer.resize(size + step);
    m_buffer.resize(size + read(std::span(m_buffer).subspan(size)));
    return m_buffer.size() > size;
}

std::optional<std::string> PacketReader::line(const Read& read)
{
    std::size_t end = m_buffer.find('\n');
    for (std::size_t searched = m_buffer.size(); end == std::string::npos; searched = m_buffer.size()) {
        if (searched > limits::workerLineBytes)
            fail({}, "the worker's reply is larger than the limit of %1 bytes", limits::workerLineBytes);
        if (!fill(read))
            return std::nullopt;
        end = m_buffer.find('\n', searched);
    }
    std::string text = m_buffer.substr(0, end + 1);
    m_buffer.erase(0, end + 1);
    return text;
}

std::optional<Packet> PacketReader::next(const Read& read, std::string& chatter)
{
    while (const std::optional<std::string> text = line(read)) {
        Packet packet{.fields = trimmed(*text).starts_with('{') ? parseLeniently(*text) : json()};
        if (!packet.fields.is_object()) {
            chatter += *text;
            chatter.erase(0, chatter.size() - std::min(chatter.size(), limits::workerOutputBytes));
            continue;
        }
        if (packet.fields.contains("values"))
            appendNumbers(packet.fields["values"], packet.array.values);
        if (!packet.fields.value("floats", json()).is_number_unsigned())
            return packet;
        const std::size_t count = packet.fields["floats"];
        if (count > limits::workerReplyBytes / sizeof(float))
            fail({}, "the worker's reply is larger than the limit of %1 bytes", limits::workerReplyBytes);
        while (m_buffer.size() < count * sizeof(float))
            if (!fill(read))
                return std::nullopt;
        packet.array = {.values = std::vector<float>(count)};
        if (const json shape = packet.fields.value("shape", json());
            shape.is_array() && std::ranges::all_of(shape, &json::is_number_unsigned))
            shape.get_to(packet.array.shape);
        m_buffer.copy(reinterpret_cast<char*>(packet.array.values.data()), count * sizeof(float));
        m_buffer.erase(0, count * sizeof(float));
        return packet;
    }
    return std::nullopt;
}

int servePackets(const std::function<void()>& load, const std::function<Packet(const Packet&)>& answer)
{
    // What the user's code prints must not end up among the packets.
    std::FILE* replies = fdopen(dup(STDOUT_FILENO), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    const auto readInput = [](std::span<char> buffer) {
        return std::max<ssize_t>(read(STDIN_FILENO, buffer.data(), buffer.size()), 0);
    };
    PacketReader reader;
    std::string chatter;
    for (bool loaded = false; const std::optional<Packet> request = reader.next(readInput, chatter); loaded = true) {
        const Outcome<Packet> outcome = attempt([&] { return loaded ? answer(*request) : (load(), Packet()); });
        const auto* problem = std::get_if<Diagnostic>(&outcome);
        const std::string bytes = encodePacket(
            problem != nullptr ? Packet{.fields = {{"error", problem->message.text()}}} : std::get<Packet>(outcome),
            true);
        if (std::fwrite(bytes.data(), 1, bytes.size(), replies) != bytes.size() || std::fflush(replies) != 0)
            return 1;
    }
    return 0;
}

} // namespace assay

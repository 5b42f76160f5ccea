#include "base/limits.h"
#include "data/sound.h"

#include <sndfile.hh>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace assay {
namespace {

/// libsndfile's view of bytes in memory.
struct MemoryFile {
    std::string bytes;
    sf_count_t position = 0;

    static MemoryFile& of(void* file) { return *static_cast<MemoryFile*>(file); }

    static sf_count_t seek(sf_count_t offset, int origin, void* file)
    {
        const sf_count_t end = std::ssize(of(file).bytes);
        const std::array starts{sf_count_t{0}, of(file).position, end};
        return of(file).position = std::clamp<sf_count_t>(starts.at(origin) + offset, 0, end);
    }

    static sf_count_t read(void* buffer, sf_count_t count, void* file)
    {
        const auto copied =
            static_cast<sf_count_t>(of(file).bytes.copy(static_cast<char*>(buffer), count, of(file).position));
        of(file).position += copied;
        return copied;
    }

    static sf_count_t write(const void* buffer, sf_count_t count, void* file)
    {
        of(file).bytes.replace(of(file).position, count, static_cast<const char*>(buffer), count);
        of(file).position += count;
        return count;
    }

    SF_VIRTUAL_IO access{.get_filelen = [](void* file) -> sf_count_t { return std::ssize(of(file).bytes); },
                         .seek = seek,
                         .read = read,
                         .write = write,
                         .tell = [](void* file) { return of(file).position; }};
};

} // namespace

Sound decodeSound(std::string_view bytes, const std::filesystem::path& origin)
{
    MemoryFile memory{.bytes = std::string(bytes)};
    SndfileHandle file(memory.access, &memory);
    if (file.rawHandle() == nullptr || file.frames() <= 0)
        fail({origin}, "this is not a WAV or FLAC clip, or it is empty or damaged");
    if (std::cmp_greater(file.frames(), limits::seriesValues / file.channels()))
        fail({origin}, "the clip has %1 samples; the limit is %2", file.frames(),
             limits::seriesValues / file.channels());
    if (file.samplerate() < limits::lowestRate)
        fail({origin}, "the clip has %1 samples a second; the least is %2", file.samplerate(), limits::lowestRate);
    std::vector<float> frames(file.frames() * file.channels());
    if (file.readf(frames.data(), file.frames()) != file.frames()
        || !std::ranges::all_of(frames, [](float sample) { return std::isfinite(sample); }))
        fail({origin}, "this is not a WAV or FLAC clip, or it is empty or damaged");
    Sound sound{.rate = file.samplerate(), .samples = std::vector<float>(file.frames())};
    const int channels = file.channels();
    for (std::size_t at = 0; at < sound.samples.size(); ++at)
        for (const float sample : std::span(frames).subspan(at * channels, channels))
            sound.samples[at] += sample / static_cast<float>(channels);
    return sound;
}

std::string encodeWav(const Sound& sound)
{
    MemoryFile memory;
    {
        SndfileHandle file(memory.access, &memory, SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_FLOAT, 1, sound.rate);
        file.command(SFC_SET_ADD_PEAK_CHUNK, nullptr, SF_FALSE); // It holds the time of writing.
        file.write(sound.samples.data(), std::ssize(sound.samples));
    }
    return memory.bytes;
}

} // namespace assay

#include "store/recordings.h"

#include "base/limits.h"
#include "base/text.h"
#include "data/files.h"
#include "data/tracefile.h"

#include <ranges>

namespace assay {
namespace {

namespace fs = std::filesystem;

TraceFile::Decoder categoriesOf(const Space& space, const fs::path& file)
{
    return [&space, file](const std::string& name, const std::string& cell) -> std::optional<double> {
        const Input* input = space.find(name);
        if (input == nullptr || input->categories.empty() || cell.empty())
            return std::nullopt;
        const auto found = std::ranges::find(input->categories, lowered(cell), lowered);
        if (found == input->categories.end())
            fail({file}, "'%1' is not one of: %2", cell, join(input->categories, ", "));
        return found - input->categories.begin();
    };
}

} // namespace

std::vector<Recordings> testedRecordings(const Project& project)
{
    std::vector<Recordings> sets = project.recordings;
    if (std::ranges::contains(sets, Role::Test, &Recordings::role))
        std::erase_if(sets, [](const Recordings& set) { return set.role != Role::Test; });
    return sets;
}

std::vector<Recording> listRecordings(const Project& project)
{
    std::vector<Recording> all;
    for (const Recordings& set : testedRecordings(project)) {
        if (!is_directory(set.folder))
            fail({set.folder}, "there is no such folder");
        std::vector<fs::path> files;
        for (const fs::path& file : fs::recursive_directory_iterator(set.folder))
            if (std::ranges::contains(std::array{".csv", ".tsv"}, endingOf(file))
                && !file.filename().string().starts_with('.'))
                files.push_back(file);
        if (files.empty())
            fail({set.folder}, "this folder has no CSV files");
        std::ranges::sort(files);
        for (std::size_t index = 0; const fs::path& file : files)
            all.push_back({.item = {.source = set.name, .index = index++, .name = file.lexically_relative(set.folder)},
                           .file = file});
    }
    return all;
}

std::string fingerprintOf(const std::vector<Recording>& recordings)
{
    std::string all;
    for (const Recording& recording : recordings)
        all += recording.item.name + sha256(readFile(recording.file));
    return sha256(all);
}

Trace readRecording(const fs::path& file, const System& system)
{
    const TraceFile table(file);
    std::vector<std::string> names = system.names();
    std::erase_if(names, [&](const std::string& name) {
        return !table.has(name) && system.spaces.front().find(name) != nullptr;
    });
    return table.read(names, categoriesOf(system.spaces.front(), file));
}

Trace readInputs(const fs::path& file, const System& system, Space space)
{
    const TraceFile table(file);
    for (const std::string& name : table.names())
        if (!std::ranges::contains(system.names(), columnKey(name), columnKey))
            fail({file}, "the column '%1' is no input; the inputs are %2", name,
                 join(space.inputs | std::views::transform(&Input::name), ", "));
    // An input that can have only one value need not be given.
    const auto isSettled = [&table](const Input& input) { return input.low == input.high && !table.has(input.name); };
    const std::vector settled(std::from_range, space.inputs | std::views::filter(isSettled));
    std::erase_if(space.inputs, isSettled);
    for (const Input& input : space.inputs)
        if (!table.has(input.name))
            fail({file}, "the input '%1' has a range, so it needs a column", input.name);
    const Trace given =
        table.read({std::from_range, space.inputs | std::views::transform(&Input::name)}, categoriesOf(space, file));
    const Space lasting{.horizon = given.time.size() > 1 ? given.time.back() : space.horizon, .step = space.step};
    if (given.time.front() != 0)
        fail({file}, "the times must start at 0, not at %1", given.time.front());
    if (lasting.horizon > lasting.step * limits::simulatedValues)
        fail({file}, "a trace may have %1 samples at most", limits::simulatedValues);
    Trace inputs{.time = lasting.times()};
    for (const auto& [input, signal] : std::views::zip(space.inputs, given.columns)) {
        if (input.kind != Input::Kind::Signal && std::ranges::min(signal.values) != std::ranges::max(signal.values))
            fail({file}, "'%1' is a parameter, so it must have one value throughout", input.name);
        inputs.columns.push_back({.name = input.name});
        for (const double time : inputs.time) {
            const std::size_t sample = given.sampleAt(time);
            const std::size_t next =
                input.shape == Input::Shape::Constant ? sample : std::min(sample + 1, given.time.size() - 1);
            const double share =
                next == sample ? 0 : (time - given.time[sample]) / (given.time[next] - given.time[sample]);
            inputs.columns.back().values.push_back(std::lerp(signal.values[sample], signal.values[next], share));
        }
    }
    for (const Input& input : settled)
        inputs.columns.push_back({.name = input.name, .values = std::vector(inputs.time.size(), input.low)});
    return inputs;
}

} // namespace assay

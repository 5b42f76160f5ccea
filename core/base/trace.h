#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace assay {

struct Signal {
    std::string name;
    std::vector<double> values;

    bool operator==(const Signal&) const = default;
};

/// Signals with a value for each time. Times are in seconds and never fall; a value holds until the next.
struct Trace {
    std::vector<double> time;
    std::vector<Signal> columns;

    double duration() const { return time.back() - time.front(); }

    const Signal* find(std::string_view name) const
    {
        const auto found = std::ranges::find(columns, name, &Signal::name);
        return found == columns.end() ? nullptr : &*found;
    }

    /// The sample that holds at that time; the first, before the trace starts.
    std::size_t sampleAt(double moment) const
    {
        constexpr double rounding = 1e-9;
        return std::max<std::ptrdiff_t>(std::ranges::upper_bound(time, moment + rounding) - time.begin(), 1) - 1;
    }

    bool operator==(const Trace&) const = default;
};

} // namespace assay

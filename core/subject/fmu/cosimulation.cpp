#include "subject/fmu/cosimulation.h"

#include <ranges>

namespace assay {

Trace cosimulate(Fmu& fmu, const Trace& inputs, const std::vector<std::string>& outputs)
{
    const auto variableCalled = [&fmu](const std::string& name) { return fmu.description().find(name); };
    const std::vector given(std::from_range, inputs.columns | std::views::transform(&Signal::name)
                                                 | std::views::transform(variableCalled));
    const std::vector wanted(std::from_range, outputs | std::views::transform(variableCalled));
    const auto apply = [&](std::size_t sample, bool parameters) {
        for (const auto& [variable, signal] : std::views::zip(given, inputs.columns))
            if ((variable->role != FmuVariable::Role::Input) == parameters)
                fmu.set(*variable, signal.values[sample]);
    };
    Trace trace;
    for (const std::string& name : outputs)
        trace.columns.push_back({.name = name});
    const auto record = [&](double time) {
        trace.time.push_back(time);
        for (auto [variable, signal] : std::views::zip(wanted, trace.columns))
            signal.values.push_back(fmu.get(*variable));
    };

    fmu.instantiate();
    apply(0, true);
    fmu.enterInitialisation(inputs.time.front(), inputs.time.back());
    apply(0, false);
    fmu.exitInitialisation();
    record(inputs.time.front());
    for (std::size_t sample = 1; sample < inputs.time.size(); ++sample) {
        const double from = inputs.time[sample - 1];
        if (const std::optional<double> end = fmu.step(from, inputs.time[sample] - from)) {
            record(std::max(*end, from));
            break;
        }
        // FMI 2 forbids reading an output between setting an input and the next step.
        record(inputs.time[sample]);
        apply(sample, false);
    }
    return trace;
}

} // namespace assay

#include "subject/simulator.h"

#include "base/text.h"
#include "data/files.h"
#include "runtime/worker.h"
#include "subject/fmu/archive.h"
#include "subject/models/models.h"
#include "subject/tracepackets.h"

#include <map>
#include <ranges>

namespace assay {
namespace {

using Model = Trace (*)(const Trace& inputs);

const std::map<std::string, Model>& builtIn()
{
    static const std::map<std::string, Model> all{
        {"aeb", models::emergencyBraking}, {"arch-afc", models::fuelControl}, {"arch-at", models::transmission},
        {"arch-cc", models::chasingCars},  {"arch-nn", models::levitation},   {"arch-sc", models::condenser},
        {"arch-wt", models::windTurbine},  {"parking", models::valetParking},
    };
    return all;
}

/// The declared outputs, in their order.
Trace checked(Trace given, const std::vector<Output>& outputs)
{
    const auto finite = [](double value) { return std::isfinite(value); };
    if (given.time.empty() || !std::ranges::all_of(given.time, finite) || !std::ranges::is_sorted(given.time))
        fail({}, "the simulator's times must be numbers that never fall");
    Trace trace{.time = std::move(given.time)};
    for (const Output& output : outputs) {
        const auto signal = std::ranges::find(given.columns, output.name, &Signal::name);
        if (signal == given.columns.end())
            fail({}, "the simulator gave no output '%1'; it gave %2", output.name,
                 join(given.columns | std::views::transform(&Signal::name), ", "));
        if (signal->values.size() != trace.time.size())
            fail({}, "the output '%1' has %2 values for %3 times", output.name, signal->values.size(),
                 trace.time.size());
        if (const auto bad = std::ranges::find_if_not(signal->values, finite); bad != signal->values.end())
            fail({}, "the output '%1' is NaN or infinite at the time %2", output.name,
                 trace.time[bad - signal->values.begin()]);
        trace.columns.push_back({.name = output.name, .values = std::move(signal->values)});
    }
    return trace;
}

class BuiltInSimulator : public Simulator {
public:
    BuiltInSimulator(Model model, std::vector<Output> outputs) : m_model(model), m_outputs(std::move(outputs)) {}

    Trace simulate(const Trace& inputs, const Job& /*job*/) const override
    {
        return checked(m_model(inputs), m_outputs);
    }

private:
    Model m_model;
    std::vector<Output> m_outputs;
};

class WorkerSimulator : public Simulator {
public:
    WorkerSimulator(WorkerSettings settings, System system, std::unique_ptr<UnpackedFmu> fmu)
        : m_system(std::move(system)), m_fmu(std::move(fmu)), m_builtIn(settings.own && !m_fmu),
          m_workers(std::move(settings))
    {
    }

    Trace simulate(const Trace& inputs, const Job& job) const override
    {
        const Packet reply =
            m_workers.call(m_builtIn ? plainRequestFor(inputs) : requestFor(inputs, m_system.spaces.front()), job.stop);
        return checked(outputsIn(reply, inputs.time), m_system.outputs);
    }

private:
    System m_system;
    std::unique_ptr<UnpackedFmu> m_fmu;
    bool m_builtIn;
    mutable WorkerPool m_workers;
};

} // namespace

std::vector<std::string> builtInSimulators()
{
    return builtIn() | std::views::keys | std::ranges::to<std::vector>();
}

Trace simulateBuiltIn(const std::string& name, const Trace& inputs)
{
    return builtIn().at(name)(inputs);
}

std::unique_ptr<Simulator> openSimulator(const SubjectSettings& settings, const System& system)
{
    WorkerSettings workers = settings.workers();
    if (!settings.command.empty())
        return std::make_unique<WorkerSimulator>(std::move(workers), system, nullptr);
    if (!settings.simulator.empty() && !settings.onSlurm)
        return std::make_unique<BuiltInSimulator>(builtIn().at(settings.simulator), system.outputs);
    std::unique_ptr<UnpackedFmu> fmu;
    if (settings.simulator.empty()) {
        if (settings.model.empty())
            fail({},
                 "there is nothing to simulate; set 'model', 'command' or 'simulator' under [subject] in assay.toml");
        // Other nodes do not see this one's temporary folder.
        fmu = std::make_unique<UnpackedFmu>(settings.model, settings.onSlurm ? settings.folder / "runs" : "");
        fmu->requireFit(system);
    }
    workers.command = {programFolder() / "assay-simulator", fmu ? fmu->folder().string() : settings.simulator};
    workers.command.append_range(system.outputs | std::views::transform(&Output::name));
    return std::make_unique<WorkerSimulator>(std::move(workers), system, std::move(fmu));
}

} // namespace assay

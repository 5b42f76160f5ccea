#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace assay {

/// A scalar number of an FMU.
struct FmuVariable {
    enum class Role { Parameter, Input, Output, Other };

    std::string name;
    Role role = Role::Other;
    /// Whether the standard lets it be set before a simulation.
    bool settable = false;
    bool whole = false;
    std::string unit;
    /// Infinite where the FMU sets none.
    double low = 0;
    double high = 0;
    double start = 0;
    unsigned reference = 0;
    int type = 0; ///< As its version of fmilib numbers them.
};

struct FmuDescription {
    std::vector<FmuVariable> variables;
    std::optional<double> stopTime;
    std::optional<double> step;
    /// The library that runs it on 64-bit x86 Linux, inside the archive.
    std::string binary;

    const FmuVariable* find(std::string_view name) const;
};

/// A co-simulation FMU of either version. Only a worker process should call more than `description`, as the rest runs
/// the FMU's code.
class Fmu {
public:
    virtual ~Fmu() = default;

    virtual const FmuDescription& description() const = 0;
    virtual void load() = 0;
    /// Makes a fresh instance.
    virtual void instantiate() = 0;
    virtual void enterInitialisation(double startTime, double stopTime) = 0;
    virtual void exitInitialisation() = 0;
    virtual void set(const FmuVariable& variable, double value) = 0;
    virtual double get(const FmuVariable& variable) = 0;
    /// If the FMU ends the simulation within this step, the time at which it did.
    virtual std::optional<double> step(double time, double length) = 0;
};

/// Reads the description of an unpacked FMU.
std::unique_ptr<Fmu> openFmu(const std::filesystem::path& folder);

} // namespace assay

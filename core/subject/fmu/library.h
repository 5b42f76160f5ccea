#pragma once

#include "base/diagnostic.h"
#include "subject/fmu/fmu.h"

#include <fmilib.h>

#include <cmath>
#include <limits>

namespace assay {

/// fmilib, and what it last complained of.
class FmiLibrary {
public:
    FmiLibrary();
    ~FmiLibrary();
    FmiLibrary(const FmiLibrary&) = delete;
    FmiLibrary& operator=(const FmiLibrary&) = delete;

    fmi_import_context_t* context() const { return m_context; }
    void require(bool succeeded, std::string_view call);

private:
    jm_callbacks m_callbacks;
    fmi_import_context_t* m_context = nullptr;
    std::string m_complaints;
};

std::unique_ptr<Fmu> openFmi2(std::unique_ptr<FmiLibrary> library, const std::filesystem::path& folder);
std::unique_ptr<Fmu> openFmi3(std::unique_ptr<FmiLibrary> library, const std::filesystem::path& folder);

/// fmilib gives the type's own limit for a bound that the FMU leaves out.
template <typename Number> void setRange(FmuVariable& variable, Number low, Number high, Number start)
{
    using Limits = std::numeric_limits<Number>;
    variable.whole = Limits::is_integer;
    variable.low = Limits::is_signed && low == Limits::lowest() ? -INFINITY : static_cast<double>(low);
    variable.high = high == Limits::max() ? INFINITY : static_cast<double>(high);
    variable.start = static_cast<double>(start);
}

} // namespace assay

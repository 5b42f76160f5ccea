#include "subject/fmu/library.h"

#include <algorithm>
#include <utility>

namespace assay {

const FmuVariable* FmuDescription::find(std::string_view name) const
{
    const auto found = std::ranges::find(variables, name, &FmuVariable::name);
    return found == variables.end() ? nullptr : &*found;
}

FmiLibrary::FmiLibrary() : m_callbacks(*jm_get_default_callbacks())
{
    m_callbacks.log_level = jm_log_level_error;
    m_callbacks.context = this;
    m_callbacks.logger = [](jm_callbacks* callbacks, jm_string /*module*/, jm_log_level_enu_t /*level*/,
                            jm_string text) {
        constexpr std::size_t longest = 1000;
        std::string& complaints = static_cast<FmiLibrary*>(callbacks->context)->m_complaints;
        complaints.append("\n").append(text);
        complaints.erase(0, complaints.size() - std::min(complaints.size(), longest));
    };
    m_context = fmi_import_allocate_context(&m_callbacks);
}

FmiLibrary::~FmiLibrary()
{
    fmi_import_free_context(m_context);
}

void FmiLibrary::require(bool succeeded, std::string_view call)
{
    if (!succeeded)
        fail({}, "the FMU failed in %1%2", call, std::exchange(m_complaints, {}));
}

std::unique_ptr<Fmu> openFmu(const std::filesystem::path& folder)
{
    auto library = std::make_unique<FmiLibrary>();
    const fmi_version_enu_t version = fmi_import_get_fmi_version(library->context(), nullptr, folder.c_str());
    if (version == fmi_version_2_0_enu)
        return openFmi2(std::move(library), folder);
    if (version != fmi_version_3_0_enu)
        fail({}, "its modelDescription.xml is not one of FMI 2 or FMI 3");
    return openFmi3(std::move(library), folder);
}

} // namespace assay

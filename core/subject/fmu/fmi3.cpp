#include "subject/fmu/library.h"

#include <format>
#include <map>
#include <utility>

namespace assay {
namespace {

/// How to describe, set and get the variables of one numeric type.
struct Access {
    void (*describe)(fmi3_import_variable_t* source, FmuVariable& variable);
    fmi3_status_t (*set)(fmi3_import_t* fmu, unsigned reference, double value);
    fmi3_status_t (*get)(fmi3_import_t* fmu, unsigned reference, double& value);
};

template <typename Number, auto Set, auto Get> Access accessWith(decltype(Access::describe) describe)
{
    return {.describe = describe,
            .set =
                [](fmi3_import_t* fmu, unsigned reference, double value) {
                    const auto number = static_cast<Number>(std::is_integral_v<Number> ? std::round(value) : value);
                    return Set(fmu, &reference, 1, &number, 1);
                },
            .get =
                [](fmi3_import_t* fmu, unsigned reference, double& value) {
                    Number number{};
                    const fmi3_status_t status = Get(fmu, &reference, 1, &number, 1);
                    value = static_cast<double>(number);
                    return status;
                }};
}

// fmilib has a family of functions for each type, which only their names relate.
#define ASSAY_FMI3_TYPE(type, stored)                                                                                  \
    {fmi3_base_type_##type, accessWith<fmi3_##stored##_t, fmi3_import_set_##stored, fmi3_import_get_##stored>(         \
                                [](fmi3_import_variable_t* source, FmuVariable& variable) {                            \
                                    auto* typed = fmi3_import_get_variable_as_##type(source);                          \
                                    setRange(variable, fmi3_import_get_##type##_variable_min(typed),                   \
                                             fmi3_import_get_##type##_variable_max(typed),                             \
                                             fmi3_import_get_##type##_variable_start(typed));                          \
                                })}

const std::map<int, Access>& numericTypes()
{
    static const std::map<int, Access> all{
        ASSAY_FMI3_TYPE(float64, float64),
        ASSAY_FMI3_TYPE(float32, float32),
        ASSAY_FMI3_TYPE(int64, int64),
        ASSAY_FMI3_TYPE(int32, int32),
        ASSAY_FMI3_TYPE(int16, int16),
        ASSAY_FMI3_TYPE(int8, int8),
        ASSAY_FMI3_TYPE(uint64, uint64),
        ASSAY_FMI3_TYPE(uint32, uint32),
        ASSAY_FMI3_TYPE(uint16, uint16),
        ASSAY_FMI3_TYPE(uint8, uint8),
        ASSAY_FMI3_TYPE(enum, int64),
        {fmi3_base_type_bool,
         accessWith<bool, fmi3_import_set_boolean, fmi3_import_get_boolean>([](fmi3_import_variable_t* source,
                                                                               FmuVariable& variable) {
             setRange<int>(variable, 0, 1,
                           fmi3_import_get_boolean_variable_start(fmi3_import_get_variable_as_boolean(source)) ? 1 : 0);
         })},
    };
    return all;
}

std::optional<FmuVariable> describe(fmi3_import_variable_t* source)
{
    using enum FmuVariable::Role;
    FmuVariable variable{.name = fmi3_import_get_variable_name(source),
                         .reference = fmi3_import_get_variable_vr(source),
                         .type = fmi3_import_get_variable_base_type(source)};
    if (!numericTypes().contains(variable.type) || fmi3_import_variable_is_array(source) != 0)
        return std::nullopt;
    for (const auto& [causality, role] : {std::pair(fmi3_causality_enu_parameter, Parameter),
                                          {fmi3_causality_enu_input, Input},
                                          {fmi3_causality_enu_output, Output}})
        variable.role = fmi3_import_get_variable_causality(source) == causality ? role : variable.role;
    variable.settable = variable.role == Input || variable.role == Parameter
                        || (fmi3_import_get_variable_has_start(source) != 0
                            && fmi3_import_get_variable_variability(source) != fmi3_variability_enu_constant
                            && fmi3_import_get_variable_causality(source) != fmi3_causality_enu_structural_parameter);
    numericTypes().at(variable.type).describe(source, variable);
    fmi3_import_unit_t* unit = nullptr;
    if (variable.type == fmi3_base_type_float64)
        unit = fmi3_import_get_float64_variable_unit(fmi3_import_get_variable_as_float64(source));
    else if (variable.type == fmi3_base_type_float32)
        unit = fmi3_import_get_float32_variable_unit(fmi3_import_get_variable_as_float32(source));
    variable.unit = unit != nullptr ? fmi3_import_get_unit_name(unit) : "";
    return variable;
}

class Fmi3 : public Fmu {
public:
    Fmi3(std::unique_ptr<FmiLibrary> library, const std::filesystem::path& folder)
        : m_library(std::move(library)), m_resources(folder / "resources" / ""),
          m_model(fmi3_import_parse_xml(m_library->context(), folder.c_str(), nullptr), fmi3_import_free)
    {
        m_library->require(m_model != nullptr, "modelDescription.xml");
        if ((fmi3_import_get_fmu_kind(fmu()) & fmi3_fmu_kind_cs) == 0)
            fail({}, "this FMU is for model exchange only; export it for co-simulation");
        m_description.binary = std::format("binaries/x86_64-linux/{}.so", fmi3_import_get_model_identifier_CS(fmu()));
        if (fmi3_import_get_default_experiment_has_stop(fmu()) != 0)
            m_description.stopTime = fmi3_import_get_default_experiment_stop(fmu());
        if (fmi3_import_get_default_experiment_has_step_size(fmu()) != 0)
            m_description.step = fmi3_import_get_default_experiment_step_size(fmu());
        fmi3_import_variable_list_t* list = fmi3_import_get_variable_list(fmu(), 0);
        for (std::size_t at = 0; at < fmi3_import_get_variable_list_size(list); ++at)
            if (std::optional<FmuVariable> variable = describe(fmi3_import_get_variable(list, at)))
                m_description.variables.push_back(std::move(*variable));
        fmi3_import_free_variable_list(list);
    }

    ~Fmi3() override { release(); }
    Fmi3(const Fmi3&) = delete;
    Fmi3& operator=(const Fmi3&) = delete;

    const FmuDescription& description() const override { return m_description; }

    void load() override
    {
        m_library->require(fmi3_import_create_dllfmu(fmu(), fmi3_fmu_kind_cs, nullptr, nullptr) != jm_status_error,
                           m_description.binary);
    }

    void instantiate() override
    {
        release();
        m_instantiated = fmi3_import_instantiate_co_simulation(fmu(), "assay", m_resources.c_str(), false, false, false,
                                                               false, nullptr, 0, nullptr)
                         != jm_status_error;
        m_library->require(m_instantiated, "fmi3InstantiateCoSimulation");
    }

    void enterInitialisation(double startTime, double stopTime) override
    {
        check(fmi3_import_enter_initialization_mode(fmu(), false, 0, startTime, true, stopTime),
              "fmi3EnterInitializationMode");
    }

    void exitInitialisation() override
    {
        check(fmi3_import_exit_initialization_mode(fmu()), "fmi3ExitInitializationMode");
        m_running = true;
    }

    void set(const FmuVariable& variable, double value) override
    {
        check(numericTypes().at(variable.type).set(fmu(), variable.reference, value), variable.name);
    }

    double get(const FmuVariable& variable) override
    {
        double value = 0;
        check(numericTypes().at(variable.type).get(fmu(), variable.reference, value), variable.name);
        return value;
    }

    std::optional<double> step(double time, double length) override
    {
        bool event = false;
        bool ended = false;
        bool early = false;
        double reached = time + length;
        const fmi3_status_t status = fmi3_import_do_step(fmu(), time, length, true, &event, &ended, &early, &reached);
        if (!ended || status != fmi3_status_discard)
            check(status, "fmi3DoStep");
        return ended ? std::optional(reached) : std::nullopt;
    }

private:
    fmi3_import_t* fmu() const { return m_model.get(); }

    void release()
    {
        if (std::exchange(m_running, false))
            fmi3_import_terminate(fmu());
        if (std::exchange(m_instantiated, false))
            fmi3_import_free_instance(fmu());
    }

    void check(fmi3_status_t status, std::string_view call)
    {
        m_running = m_running && status <= fmi3_status_discard;
        m_instantiated = m_instantiated && status != fmi3_status_fatal;
        m_library->require(status <= fmi3_status_warning, call);
    }

    std::unique_ptr<FmiLibrary> m_library;
    std::filesystem::path m_resources;
    std::unique_ptr<fmi3_import_t, decltype(&fmi3_import_free)> m_model;
    FmuDescription m_description;
    bool m_instantiated = false;
    bool m_running = false;
};

} // namespace

std::unique_ptr<Fmu> openFmi3(std::unique_ptr<FmiLibrary> library, const std::filesystem::path& folder)
{
    return std::make_unique<Fmi3>(std::move(library), folder);
}

} // namespace assay

#include "subject/fmu/library.h"

#include <QUrl>

#include <format>
#include <utility>

namespace assay {
namespace {

std::optional<FmuVariable> describe(fmi2_import_variable_t* source)
{
    using enum FmuVariable::Role;
    FmuVariable variable{.name = fmi2_import_get_variable_name(source),
                         .reference = fmi2_import_get_variable_vr(source),
                         .type = fmi2_import_get_variable_base_type(source)};
    for (const auto& [causality, role] : {std::pair(fmi2_causality_enu_parameter, Parameter),
                                          {fmi2_causality_enu_input, Input},
                                          {fmi2_causality_enu_output, Output}})
        variable.role = fmi2_import_get_causality(source) == causality ? role : variable.role;
    variable.settable = variable.role == Input || variable.role == Parameter
                        || (fmi2_import_get_variable_has_start(source) != 0
                            && fmi2_import_get_variability(source) != fmi2_variability_enu_constant);
    if (variable.type == fmi2_base_type_real) {
        auto* real = fmi2_import_get_variable_as_real(source);
        setRange(variable, fmi2_import_get_real_variable_min(real), fmi2_import_get_real_variable_max(real),
                 fmi2_import_get_real_variable_start(real));
        if (auto* unit = fmi2_import_get_real_variable_unit(real))
            variable.unit = fmi2_import_get_unit_name(unit);
    } else if (variable.type == fmi2_base_type_int) {
        auto* whole = fmi2_import_get_variable_as_integer(source);
        setRange(variable, fmi2_import_get_integer_variable_min(whole), fmi2_import_get_integer_variable_max(whole),
                 fmi2_import_get_integer_variable_start(whole));
    } else if (variable.type == fmi2_base_type_enum) {
        auto* choice = fmi2_import_get_variable_as_enum(source);
        setRange(variable, fmi2_import_get_enum_variable_min(choice), fmi2_import_get_enum_variable_max(choice),
                 fmi2_import_get_enum_variable_start(choice));
    } else if (variable.type == fmi2_base_type_bool) {
        setRange(variable, 0, 1, fmi2_import_get_boolean_variable_start(fmi2_import_get_variable_as_boolean(source)));
    } else {
        return std::nullopt;
    }
    return variable;
}

class Fmi2 : public Fmu {
public:
    Fmi2(std::unique_ptr<FmiLibrary> library, const std::filesystem::path& folder)
        : m_library(std::move(library)), m_folder(folder),
          m_model(fmi2_import_parse_xml(m_library->context(), folder.c_str(), nullptr), fmi2_import_free)
    {
        m_library->require(m_model != nullptr, "modelDescription.xml");
        if ((fmi2_import_get_fmu_kind(fmu()) & fmi2_fmu_kind_cs) == 0)
            fail({}, "this FMU is for model exchange only; export it for co-simulation");
        m_description.binary = std::format("binaries/linux64/{}.so", fmi2_import_get_model_identifier_CS(fmu()));
        if (fmi2_import_get_default_experiment_has_stop(fmu()) != 0)
            m_description.stopTime = fmi2_import_get_default_experiment_stop(fmu());
        if (fmi2_import_get_default_experiment_has_step(fmu()) != 0)
            m_description.step = fmi2_import_get_default_experiment_step(fmu());
        fmi2_import_variable_list_t* list = fmi2_import_get_variable_list(fmu(), 0);
        for (std::size_t at = 0; at < fmi2_import_get_variable_list_size(list); ++at)
            if (std::optional<FmuVariable> variable = describe(fmi2_import_get_variable(list, at)))
                m_description.variables.push_back(std::move(*variable));
        fmi2_import_free_variable_list(list);
    }

    ~Fmi2() override { release(); }
    Fmi2(const Fmi2&) = delete;
    Fmi2& operator=(const Fmi2&) = delete;

    const FmuDescription& description() const override { return m_description; }

    void load() override
    {
        m_library->require(fmi2_import_create_dllfmu(fmu(), fmi2_fmu_kind_cs, nullptr) != jm_status_error,
                           m_description.binary);
    }

    void instantiate() override
    {
        release();
        const QByteArray resources = QUrl::fromLocalFile(QString::fromStdString(m_folder / "resources")).toEncoded();
        m_instantiated =
            fmi2_import_instantiate(fmu(), "assay", fmi2_cosimulation, resources.constData(), 0) != jm_status_error;
        m_library->require(m_instantiated, "fmi2Instantiate");
    }

    void enterInitialisation(double startTime, double stopTime) override
    {
        check(fmi2_import_setup_experiment(fmu(), 0, 0, startTime, 1, stopTime), "fmi2SetupExperiment");
        check(fmi2_import_enter_initialization_mode(fmu()), "fmi2EnterInitializationMode");
    }

    void exitInitialisation() override
    {
        check(fmi2_import_exit_initialization_mode(fmu()), "fmi2ExitInitializationMode");
        m_running = true;
    }

    void set(const FmuVariable& variable, double value) override
    {
        const auto whole = static_cast<int>(std::lround(value));
        const auto setWhole = variable.type == fmi2_base_type_bool ? fmi2_import_set_boolean : fmi2_import_set_integer;
        check(variable.whole ? setWhole(fmu(), &variable.reference, 1, &whole)
                             : fmi2_import_set_real(fmu(), &variable.reference, 1, &value),
              variable.name);
    }

    double get(const FmuVariable& variable) override
    {
        double real = 0;
        int whole = 0;
        const auto getWhole = variable.type == fmi2_base_type_bool ? fmi2_import_get_boolean : fmi2_import_get_integer;
        check(variable.whole ? getWhole(fmu(), &variable.reference, 1, &whole)
                             : fmi2_import_get_real(fmu(), &variable.reference, 1, &real),
              variable.name);
        return variable.whole ? whole : real;
    }

    std::optional<double> step(double time, double length) override
    {
        const fmi2_status_t status = fmi2_import_do_step(fmu(), time, length, 1);
        int ended = 0;
        if (status == fmi2_status_discard
            && fmi2_import_get_boolean_status(fmu(), fmi2_terminated, &ended) == fmi2_status_ok && ended != 0) {
            fmi2_import_get_real_status(fmu(), fmi2_last_successful_time, &time);
            return time;
        }
        check(status, "fmi2DoStep");
        return std::nullopt;
    }

private:
    fmi2_import_t* fmu() const { return m_model.get(); }

    void release()
    {
        if (std::exchange(m_running, false))
            fmi2_import_terminate(fmu());
        if (std::exchange(m_instantiated, false))
            fmi2_import_free_instance(fmu());
    }

    void check(fmi2_status_t status, std::string_view call)
    {
        // After an error an instance may only be freed, and after a fatal one not even that.
        m_running = m_running && status <= fmi2_status_discard;
        m_instantiated = m_instantiated && status != fmi2_status_fatal;
        m_library->require(status <= fmi2_status_warning, call);
    }

    std::unique_ptr<FmiLibrary> m_library;
    std::filesystem::path m_folder;
    std::unique_ptr<fmi2_import_t, decltype(&fmi2_import_free)> m_model;
    FmuDescription m_description;
    bool m_instantiated = false;
    bool m_running = false;
};

} // namespace

std::unique_ptr<Fmu> openFmi2(std::unique_ptr<FmiLibrary> library, const std::filesystem::path& folder)
{
    return std::make_unique<Fmi2>(std::move(library), folder);
}

} // namespace assay

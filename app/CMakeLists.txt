assay_program(assay-model SOURCES modelworker.cpp LIBRARIES assay_subject)
assay_program(assay-simulator SOURCES simulatorworker.cpp LIBRARIES assay_subject)

set(terminal check.cpp commandline.cpp compare.cpp console.cpp cover.cpp coverage.cpp example.cpp experiment.cpp
             explain.cpp export.cpp fetch.cpp gate.cpp import.cpp init.cpp label.cpp main.cpp monitor.cpp open.cpp
             predict.cpp prune.cpp quality.cpp render.cpp replay.cpp report.cpp review.cpp risk.cpp run.cpp score.cpp
             simulate.cpp statecoverage.cpp states.cpp suiteoptions.cpp tagger.cpp train.cpp unroll.cpp verdicts.cpp)
list(TRANSFORM terminal PREPEND terminal/)
assay_program(assay SOURCES ${terminal} LIBRARIES assay_report assay_setup CLI11::CLI11 Qt6::Gui spdlog::spdlog)
target_include_directories(assay PRIVATE .)
target_precompile_headers(assay PRIVATE <nlohmann/json.hpp> <chrono> <filesystem> <format> <ranges>)
# Optimising CLI11 takes a minute. The other files must be optimised, as the engine may get their copies of templates.
set_source_files_properties(terminal/commandline.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
add_dependencies(assay assay-simulator assay-model)

assay_program(assay-workbench SOURCES workbench.cpp LIBRARIES assay_gui)
add_dependencies(assay-workbench assay-simulator assay-model)

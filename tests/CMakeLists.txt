# One program holds all suites, as linking one for each would take longer than running them.
find_package(rapidcheck REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)

set(suites
    analysis/Coverage
    analysis/StateMachine
    app/Cluster
    app/CommandLine
    app/Diffusers
    app/Driving
    app/Faults
    app/Gaps
    app/Gate
    app/Kills
    app/Limits
    app/Perturb
    app/Photographs
    app/StatesVerbs
    campaign/Analysis
    campaign/Loop
    campaign/Verdict
    data/Dataset
    data/SceneFile
    data/Sequence
    data/Table
    data/Text
    gui/CoveragePage
    gui/Editor
    gui/Journey
    gui/SceneReview
    gui/SearchPage
    gui/StatesPage
    labeling/Measures
    language/Checks
    language/LanguageProperties
    language/Monitor
    language/Paper
    language/Sentence
    language/TemporalSentence
    report/Report
    search/Campaign
    search/Methods
    setup/NewProject
    stats/Learning
    stats/Pareto
    stats/Statistics
    store/Formats
    store/Import
    store/Project
    store/Renaming
    store/Taxonomy
    strategy/Generation
    subject/BenchmarkModels
    subject/Fmu
    subject/Preprocessing
    subject/Recurrent
    subject/Subject)

set(sources fuzz/parsers.cpp support/bars.cpp support/drifts.cpp support/driver.cpp support/fmuwriter.cpp support/onnxwriter.cpp
            support/program.cpp support/suite.cpp)
foreach(suite IN LISTS suites)
    string(TOLOWER ${suite}test.cpp source)
    list(APPEND sources ${source})
    cmake_path(GET suite FILENAME name)
    if(suite MATCHES "^gui/")
        add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/with-display $<TARGET_FILE:assay-tests> ${name}Test)
        set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
    elseif(name STREQUAL Cluster)
        add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/with-slurm $<TARGET_FILE:assay-tests> ${name}Test)
    else()
        add_test(NAME ${name} COMMAND assay-tests ${name}Test)
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 600
                         ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${CMAKE_PREFIX_PATH}/bin) # For python3.
endforeach()

assay_program(assay-tests SOURCES ${sources} LIBRARIES assay_gui Qt6::Network Qt6::Test Qt6::Xml opencv_imgcodecs opencv_imgproc
                                                       hwy::hwy ONNX::onnx protobuf::libprotobuf rapidcheck SQLiteCpp ZLIB::ZLIB
                                                       ${SNDFILE_LIBRARY} ${ZIP_LIBRARY})
set_target_properties(assay-tests PROPERTIES AUTOMOC ON)
target_include_directories(assay-tests PRIVATE .)
target_compile_options(assay-tests PRIVATE -O0)
target_precompile_headers(assay-tests PRIVATE <QTest> <nlohmann/json.hpp> <format> <ranges>)
add_library(assay-test-fmu MODULE support/lagfmu.cpp)
assay_configure(assay-test-fmu)
add_dependencies(assay-tests assay assay-test-fmu)

foreach(name images recurrent simulator text)
    add_test(NAME Tutorial-${name} COMMAND ${CMAKE_PREFIX_PATH}/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/tutorial.py
                                           ${PROJECT_SOURCE_DIR}/docs/tutorials/${name}.md $<TARGET_FILE:assay>)
    set_tests_properties(Tutorial-${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

add_test(NAME Installer COMMAND ${PROJECT_SOURCE_DIR}/scripts/with-display ${CMAKE_CURRENT_SOURCE_DIR}/installer/run)

# tests/fuzz/run builds this with Clang. Here it is only kept compiling.
add_library(assay-fuzz-entry OBJECT fuzz/entry.cpp)
target_include_directories(assay-fuzz-entry PRIVATE .)
target_link_libraries(assay-fuzz-entry PRIVATE assay_base Qt6::Core)
assay_configure(assay-fuzz-entry)

# The command line, with the files that threads share under ThreadSanitizer. tests/fuzz/races runs it.
set(shared base/loop base/parallel campaign/imageloop campaign/system/lab campaign/system/searchcampaign
           campaign/system/systemrun runtime/worker runtime/workerprocess store/runstore store/tracecache subject/remembering)
list(TRANSFORM shared REPLACE .+ ${PROJECT_SOURCE_DIR}/core/\\0.cpp)
assay_program(assay-tsan SOURCES ${shared}
              LIBRARIES $<FILTER:$<TARGET_OBJECTS:assay>,EXCLUDE,gch$> assay_report assay_setup Qt6::Gui spdlog::spdlog SQLiteCpp)
add_dependencies(assay-tsan assay)
set_target_properties(assay-tsan PROPERTIES EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(assay-tsan PRIVATE -O1 -g1 -fsanitize=thread -Wno-error)
target_link_options(assay-tsan PRIVATE -fsanitize=thread)

add_test(NAME Neural COMMAND assay-neural-check)

add_test(NAME Translations
         COMMAND ${CMAKE_PREFIX_PATH}/bin/python3 ${PROJECT_SOURCE_DIR}/scripts/translations.py $<TARGET_FILE:Qt6::lupdate> --check)

assay_program(assay-window-bench SOURCES bench/window.cpp support/driver.cpp LIBRARIES assay_gui Qt6::Test)
target_include_directories(assay-window-bench PRIVATE .)
target_compile_options(assay-window-bench PRIVATE -O0)

assay_program(assay-nsga2-bench SOURCES bench/nsga2.cpp LIBRARIES assay_search)

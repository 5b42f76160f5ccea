# One program holds all suites, as linking one for each would take longer than running them.
find_package(rapidcheck REQUIRED)

set(suites
    analysis/Coverage
    analysis/StateMachine
    app/CommandLine
    app/Diffusers
    app/Driving
    app/Gaps
    app/Gate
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

set(sources support/bars.cpp support/drifts.cpp support/driver.cpp support/fmuwriter.cpp support/onnxwriter.cpp
            support/program.cpp support/suite.cpp)
foreach(suite IN LISTS suites)
    string(TOLOWER ${suite}test.cpp source)
    list(APPEND sources ${source})
    cmake_path(GET suite FILENAME name)
    if(suite MATCHES "^gui/")
        add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/with-display $<TARGET_FILE:assay-tests> ${name}Test)
        set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
    else()
        add_test(NAME ${name} COMMAND assay-tests ${name}Test)
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 600
                         ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${CMAKE_PREFIX_PATH}/bin) # For python3.
endforeach()

assay_program(assay-tests SOURCES ${sources} LIBRARIES assay_gui Qt6::Network Qt6::Test Qt6::Xml opencv_imgcodecs opencv_imgproc
                                                       hwy::hwy ONNX::onnx protobuf::libprotobuf rapidcheck ZLIB::ZLIB
                                                       ${SNDFILE_LIBRARY} ${ZIP_LIBRARY})
set_target_properties(assay-tests PROPERTIES AUTOMOC ON)
target_include_directories(assay-tests PRIVATE .)
target_compile_options(assay-tests PRIVATE -O0)
target_precompile_headers(assay-tests PRIVATE <QTest> <nlohmann/json.hpp> <format> <ranges>)
add_library(assay-test-fmu MODULE support/lagfmu.cpp)
assay_configure(assay-test-fmu)
add_dependencies(assay-tests assay assay-test-fmu)

add_test(NAME Neural COMMAND assay-neural-check)

add_test(NAME Translations
         COMMAND ${CMAKE_PREFIX_PATH}/bin/python3 ${PROJECT_SOURCE_DIR}/scripts/translations.py $<TARGET_FILE:Qt6::lupdate> --check)

assay_program(assay-window-bench SOURCES bench/window.cpp support/driver.cpp LIBRARIES assay_gui Qt6::Test)
target_include_directories(assay-window-bench PRIVATE .)
target_compile_options(assay-window-bench PRIVATE -O0)

assay_program(assay-nsga2-bench SOURCES bench/nsga2.cpp LIBRARIES assay_search)

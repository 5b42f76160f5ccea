# A project of its own, as libFuzzer needs Clang. tests/fuzz/run builds it.
cmake_minimum_required(VERSION 3.25)
project(AssayFuzz LANGUAGES CXX)
include(../../cmake/Targets.cmake)

find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Core)
find_package(tomlplusplus REQUIRED)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${ASSAY_SOURCE_DIR}/resources ${PROJECT_BINARY_DIR}/share/assay SYMBOLIC)

set(core ${ASSAY_SOURCE_DIR}/core)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${core}/base/*.cpp ${core}/language/*.cpp ${core}/analysis/coverage/pict*.cpp)
add_executable(assay-fuzz entry.cpp parsers.cpp ${sources} ${core}/data/array.cpp ${core}/data/files.cpp ${core}/data/json.cpp
                          ${core}/data/safetensors.cpp ${core}/runtime/protocol.cpp ${core}/subject/tracepackets.cpp)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(assay-fuzz PRIVATE -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fPIC ${sanitizers})
target_link_options(assay-fuzz PRIVATE ${sanitizers})
target_include_directories(assay-fuzz PRIVATE ${core} ..)
target_link_libraries(assay-fuzz PRIVATE nlohmann_json::nlohmann_json OpenSSL::Crypto Qt6::Core tomlplusplus::tomlplusplus)

cmake_minimum_required(VERSION 3.25)
project(Assay VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Targets.cmake)

find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED)
find_package(inja REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(onnxruntime REQUIRED)
find_package(OpenCV REQUIRED COMPONENTS core imgproc imgcodecs)
find_package(Qt6 REQUIRED COMPONENTS Core LinguistTools Network OpenGL PrintSupport Svg Test Widgets Xml)
find_package(spdlog REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
find_library(FMI_LIBRARY fmilib_shared REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

# The programs find examples and templates at ../share/assay, as they will when installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources ${PROJECT_BINARY_DIR}/share/assay SYMBOLIC)

add_subdirectory(core)
add_subdirectory(gui)
add_subdirectory(app)

enable_testing()
add_subdirectory(tests)

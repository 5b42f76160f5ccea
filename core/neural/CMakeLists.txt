# Also builds alone, on a machine that has LibTorch but neither Qt nor OpenCV: cmake -S core/neural -B build-neural
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    cmake_minimum_required(VERSION 3.25)
    project(AssayNeural LANGUAGES CXX)
    include(../../cmake/Targets.cmake)
    add_subdirectory(../base base)
endif()

assay_library(neural SOURCES library.cpp PUBLIC assay_base)

find_package(Torch REQUIRED)
add_library(assay-torch MODULE
    autoencoder.cpp classifier.cpp encoder.cpp fit.cpp flow.cpp layers.cpp module.cpp recurrentwatch.cpp similarity.cpp
    tensors.cpp torchscript.cpp)
target_link_libraries(assay-torch PRIVATE assay_base torch)
target_precompile_headers(assay-torch PRIVATE <ATen/ATen.h>)
assay_configure(assay-torch)

# Also builds alone, on a machine that has LibTorch but neither Qt nor OpenCV: cmake -S core/neural -B build-neural
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    cmake_minimum_required(VERSION 3.25)
    project(AssayNeural LANGUAGES CXX)
    include(../../cmake/Targets.cmake)
    add_subdirectory(../base base)
endif()

assay_library(neural SOURCES library.cpp PUBLIC assay_base)

# Found by hand, as the CMake package of a CUDA build asks for a CUDA compiler, which nothing here needs.
find_path(TORCH_HEADERS ATen/ATen.h REQUIRED)
find_library(TORCH_CORE_LIBRARY c10 REQUIRED)
find_library(TORCH_CPU_LIBRARY torch_cpu REQUIRED)
find_library(TORCH_CUDA_LIBRARY torch_cuda)
add_library(torch INTERFACE)
target_include_directories(torch SYSTEM INTERFACE ${TORCH_HEADERS} ${TORCH_HEADERS}/torch/csrc/api/include)
target_link_libraries(torch INTERFACE ${TORCH_CORE_LIBRARY} ${TORCH_CPU_LIBRARY})
if(TORCH_CUDA_LIBRARY) # It registers its kernels when it is loaded, and nothing calls it by name.
    target_link_libraries(torch INTERFACE -Wl,--push-state,--no-as-needed ${TORCH_CUDA_LIBRARY} -Wl,--pop-state)
endif()
add_library(assay-torch MODULE
    autoencoder.cpp classifier.cpp codecs.cpp encoder.cpp fit.cpp flow.cpp layers.cpp module.cpp optimiser.cpp
    recurrentwatch.cpp similarity.cpp spoiling.cpp tensors.cpp torchscript.cpp)
target_link_libraries(assay-torch PRIVATE assay_base torch)
target_precompile_headers(assay-torch PRIVATE <ATen/ATen.h>)
assay_configure(assay-torch)

assay_program(assay-neural-check SOURCES ${ASSAY_SOURCE_DIR}/tests/neural/check.cpp LIBRARIES assay_neural torch)

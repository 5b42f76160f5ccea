# The libraries and tools that build Assay. scripts/environment.sh installs them outside the checkout.
channels:
  - conda-forge
dependencies:
  - gxx_linux-64=15
  - cmake=4
  - ninja=1
  - ccache=4
  - clang-tools=22
  - clang=22
  - ruff=0.16
  - mypy=2
  - libtorch=2.10=cpu*
  - onnxruntime-cpp=1.24=*cpu*
  - libopencv=4.13
  - qt6-main=6.11
  - libgl-devel=1.7
  - spdlog=1.17
  - nlohmann_json=3.12
  - tomlplusplus=3.3
  - cli11=2.7
  - inja=3.5
  - libboost-headers=1.91
  - sqlitecpp=3.3
  - libzip=1
  - zlib=1.3
  - rapidcheck=2023.4

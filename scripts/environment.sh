# shellcheck shell=bash
# Sourced by the other scripts. Everything it prints goes to standard error.

assay_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
assay_cache=${XDG_CACHE_HOME:-$HOME/.cache}/assay
source "$assay_root/scripts/qcustomplot.sh"

# Prints the path of a conda-compatible installer, and fetches micromamba if there is none.
find_installer() {
    local name fetched=$assay_cache/bin/micromamba
    for name in micromamba mamba conda "$fetched"; do
        command -v "$name" && return
    done
    echo "Fetching micromamba" >&2
    mkdir -p "$assay_cache/bin"
    curl --fail --location --silent --show-error --output "$fetched.part" \
        https://github.com/mamba-org/micromamba-releases/releases/download/2.3.2-0/micromamba-linux-64 || return
    chmod +x "$fetched.part" && mv "$fetched.part" "$fetched" && echo "$fetched"
}

# Installs the packages of an environment file once, and prints their folder.
install_environment() {
    local prefix installer packages
    prefix=$assay_cache/env-$(sha256sum <"$1" | cut -c1-12)
    mkdir -p "$assay_cache"
    (
        flock 9
        [ -e "$prefix/.complete" ] && exit
        installer=$(find_installer) || exit
        echo "Installing libraries into $prefix (once; a few minutes)"
        mapfile -t packages < <(sed -n '/^dependencies:/,$s/^  - //p' "$1")
        rm -rf "$prefix"
        "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
            "${packages[@]}" && touch "$prefix/.complete"
    ) 9>"$prefix.lock" >&2 || return
    echo "$prefix"
}

# Installs PyTorch, diffusers and the benchmark's other peers once, and prints the path of their Python.
install_python() {
    local lists=$assay_root/tests/bench folder base
    folder=$assay_cache/bench/peers-$(cat "$lists/environment.yml" "$lists/requirements.txt" | sha256sum | cut -c1-12)
    if [ ! -e "$folder/.complete" ]; then
        base=$(install_environment "$lists/environment.yml") || return
        "$base/bin/python" -m venv --clear --system-site-packages "$folder" >&2 || return
        "$folder/bin/pip" install --quiet --requirement "$lists/requirements.txt" >&2 || return
        touch "$folder/.complete"
    fi
    echo "$folder/bin/python"
}

# Prints the path of the environment file: with ASSAY_CUDA=1, one that has the CUDA builds of LibTorch and ONNX Runtime.
environment_file() {
    [ "${ASSAY_CUDA:-}" = 1 ] || { echo "$assay_root/environment.yml" && return; }
    mkdir -p "$assay_cache"
    sed 's/\(libtorch=.*\)cpu\*/\1cuda129*/; s/onnxruntime-cpp=.*/onnxruntime-cpp=1.26=*cuda129*/' \
        "$assay_root/environment.yml" >"$assay_cache/cuda-environment.yml"
    echo "$assay_cache/cuda-environment.yml"
}

# Builds the named targets into build/, or build-cuda/. Sets assay_prefix and assay_build.
build() {
    assay_prefix=$(install_environment "$(environment_file)")
    assay_plots=$(install_qcustomplot)
    assay_build=$assay_root/build
    [ "${ASSAY_CUDA:-}" != 1 ] || assay_build+=-cuda
    mkdir -p "$assay_build"
    (
        flock 9
        export PATH=$assay_prefix/bin:$PATH CCACHE_DIR=$assay_cache/ccache CCACHE_BASEDIR=$assay_root
        export CCACHE_SLOPPINESS=pch_defines,time_macros
        if [ "$(cat "$assay_build/.prefix" 2>/dev/null)" != "$assay_prefix $assay_plots $assay_root" ]; then
            cmake --fresh -S "$assay_root" -B "$assay_build" -G Ninja --log-level=WARNING -Wno-dev \
                -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH="$assay_prefix" \
                -DQCUSTOMPLOT_DIR="$assay_plots" \
                -DCMAKE_CXX_COMPILER="$assay_prefix/bin/x86_64-conda-linux-gnu-g++" \
                -DCMAKE_CXX_COMPILER_LAUNCHER="$assay_prefix/bin/ccache" || exit
            echo "$assay_prefix $assay_plots $assay_root" >"$assay_build/.prefix"
        fi
        ninja -C "$assay_build" -j "$(nproc)" "$@" | sed -u '/^ninja: \(no work\|Entering\)/d'
    ) 9>"$assay_build/.lock" >&2
}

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

# Builds the named targets into build/. Sets assay_prefix and assay_build.
build() {
    assay_prefix=$(install_environment "$assay_root/environment.yml")
    assay_plots=$(install_qcustomplot)
    assay_build=$assay_root/build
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

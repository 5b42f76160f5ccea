# shellcheck shell=bash
# Sourced by environment.sh. QCustomPlot is not on conda-forge.

# Unpacks Debian's build, without root and without touching the system's package lists.
unpack_debian_qcustomplot() (
    command -v apt-get >/dev/null || exit
    mkdir -p lists/partial
    local options=(-qq -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/lists" -o APT::Sandbox::User="$(id -un)")
    apt-get "${options[@]}" update
    apt-get "${options[@]}" download libqcustomplot-dev libqcustomplot2.1-qt6 || exit
    for package in *.deb; do dpkg -x "$package" debian || exit; done
    cp -a debian/usr/include/qcustomplot.h debian/usr/lib/*/libQCustomPlotQt6.so* . && rm -r debian lists ./*.deb
)

fetch_qcustomplot_source() {
    curl --fail --location --silent --show-error --output source.tar.gz \
        https://www.qcustomplot.com/release/2.1.1/QCustomPlot-source.tar.gz &&
        echo "5e2d22dec779db8f01f357cbdb25e54fbcf971adaee75eae8d7ad2444487182f  source.tar.gz" | sha256sum --check --quiet &&
        tar --extract --strip-components=1 --file source.tar.gz
}

# Prints a folder that has qcustomplot.h, and either the library or its source.
install_qcustomplot() {
    local folder=$assay_cache/qcustomplot-2.1
    mkdir -p "$folder"
    (
        flock 9
        [ -e "$folder/.complete" ] && exit
        echo "Installing QCustomPlot into $folder"
        cd "$folder" && { unpack_debian_qcustomplot || fetch_qcustomplot_source; } && touch .complete
    ) 9>"$folder.lock" >&2 || return
    echo "$folder"
}

#!/bin/sh
# Installs Assay, without root and without a network: sh THIS_FILE [PREFIX]. The prefix is ~/.local unless given.
set -eu
case ${1:-} in -*) sed -n '2s/^# //p' "$0" && exit ;; esac
[ "$(uname -sm)" = "Linux x86_64" ] || { echo "Assay needs 64-bit x86 Linux." >&2 && exit 2; }
prefix=${1:-$HOME/.local}
mkdir -p "$prefix/lib"
prefix=$(cd "$prefix" && pwd)
if [ -e "$prefix/lib/assay" ] && [ ! -e "$prefix/lib/assay/register" ]; then
    echo "$prefix/lib/assay is there, and is not Assay. Name another prefix." >&2 && exit 2
fi

# An Assay that is there stays until the new one is whole.
staging=$(mktemp -d "$prefix/lib/.assay-XXXXXX")
trap 'rm -rf "$staging"' EXIT
trap 'exit 2' HUP INT TERM
echo "Installing Assay into $prefix"
if ! tail -n "+$(awk '/^exit$/ { print NR + 1; exit }' "$0")" "$0" | tar -xz --no-same-owner -C "$staging"; then
    echo "Nothing was installed: the disk is full, or this file is incomplete." >&2 && exit 2
fi
[ ! -e "$prefix/lib/assay" ] || mv "$prefix/lib/assay" "$staging/before"
mv "$staging/assay" "$prefix/lib/assay"
"$prefix/lib/assay/register"
case :$PATH: in *":$prefix/bin:"*) ;; *) echo "Add $prefix/bin to your PATH." ;; esac
echo "Try: assay example digits digits && assay open digits --run"
echo "To remove it: $prefix/lib/assay/register --uninstall"
exit

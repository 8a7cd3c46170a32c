#!/bin/sh
# Installs the libraries that WeasyPrint needs from outside pip, if they are missing.
set -eu

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

has_library() {
    PATH="$PATH:/sbin:/usr/sbin" ldconfig -p | grep -q "$1"
}

if [ "$(uname)" = Darwin ]; then
    brew list pango >/dev/null 2>&1 || brew install pango
elif has_library libpangoft2-1.0 && has_library libharfbuzz-subset; then
    exit 0
elif command -v apt-get >/dev/null; then
    echo "Installing Pango and HarfBuzz, which lay out the pages' text."
    as_root apt-get update -qq
    as_root apt-get install -y -qq libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
elif command -v dnf >/dev/null; then
    as_root dnf install -y pango harfbuzz
elif command -v pacman >/dev/null; then
    as_root pacman -S --needed --noconfirm pango harfbuzz
else
    echo "Install Pango with your package manager, then try again." >&2
    exit 2
fi

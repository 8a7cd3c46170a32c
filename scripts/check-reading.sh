#!/bin/sh
# Checks the reading edition of every bundled pack against PDF/UA-1, with veraPDF.
set -eu
cd "$(dirname "$0")/.."

if ! command -v java >/dev/null; then
    echo "veraPDF needs Java. Install it (Debian: default-jre-headless), then try again." >&2
    exit 2
fi
PATH="$PATH:$PWD/.venv/verapdf/bin"
if ! command -v verapdf >/dev/null; then
    if ! command -v micromamba >/dev/null; then
        echo "Install veraPDF, or micromamba to fetch it with, then try again." >&2
        exit 2
    fi
    # It is packaged for linux-64 alone, but is plain Java.
    micromamba create --yes --quiet --prefix "$PWD/.venv/verapdf" --channel conda-forge \
        --platform linux-64 --no-deps verapdf
fi

out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT
for folder in content/*/; do
    pack=$(basename "$folder")
    .venv/bin/printkit build "$pack" --quick --extras --out "$out/$pack" >/dev/null
    verapdf --flavour ua1 --format text --verbose "$out/$pack/rules.pdf"
done

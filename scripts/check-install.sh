#!/usr/bin/env bash
# Installs printkit as a user would, from a wheel and from a git URL, and builds every bundled pack
# from another folder. Where the system allows it, the builds run with no network.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
offline=()
if unshare --map-root-user --net true 2>/dev/null; then
    offline=(unshare --map-root-user --net)
fi

build_all() {
    mkdir "$scratch/$1"
    cd "$scratch/$1"
    "$scratch/venv/bin/printkit" doctor
    for pack in "$checkout"/content/*/; do
        ${offline[@]+"${offline[@]}"} "$scratch/venv/bin/printkit" build "$(basename "$pack")"
    done
}

cd "$checkout"
.venv/bin/python -m hatchling build --target wheel --directory "$scratch"
.venv/bin/python -m venv "$scratch/venv"
"$scratch/venv/bin/pip" install --quiet --constraint requirements.lock "$scratch"/printkit-*.whl
build_all wheel

"$scratch/venv/bin/pip" install --quiet --force-reinstall --no-deps "git+file://$checkout"
build_all git

# A git URL installs the last commit, so the two agree only in a clean checkout.
if [ -z "$(git -C "$checkout" status --porcelain)" ]; then
    diff --recursive --brief "$scratch/wheel" "$scratch/git"
    echo "Both installs wrote the same bytes."
fi

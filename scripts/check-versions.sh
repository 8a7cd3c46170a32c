#!/usr/bin/env bash
# Checks the versions that pyproject.toml allows, beyond those that are locked.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
PATH="$checkout/.venv/bin:$PATH"
cd "$scratch"
# rectpack has no wheel, but is pure Python.
no_compiler=(--quiet --only-binary :all: --no-binary rectpack)

resolve() {
    echo "Wheels for $1, Python $2"
    uv pip compile "${no_compiler[@]}" --python-platform "$1" --python-version "$2" \
        "$checkout/pyproject.toml" >/dev/null
}

install() {
    uv pip install --python venv "${no_compiler[@]}" --no-binary printkit "$checkout" "$@"
}

for python in 3.11 3.14; do
    resolve x86_64-pc-windows-msvc $python
    MACOSX_DEPLOYMENT_TARGET=15 resolve x86_64-apple-darwin $python
    MACOSX_DEPLOYMENT_TARGET=14 resolve aarch64-apple-darwin $python
done

echo "The lowest versions"
uv venv --quiet --python "$checkout/.venv/bin/python" venv
install --resolution lowest-direct
venv/bin/printkit init pack --spreadsheet xlsx >/dev/null
venv/bin/printkit build pack --only card:bill --only minis:bill,tank --svg --extras
venv/bin/python -c "import printkit.preview.server"

wanted=weasyprint
for _ in newest previous; do
    install --upgrade "$wanted"
    version=$(venv/bin/python -c "from importlib.metadata import version; print(version('weasyprint'))")
    echo "WeasyPrint $version"
    # The tests draw with the locked version.
    if ! grep -qxF "weasyprint==$version" "$checkout/requirements.lock"; then
        venv/bin/printkit build --quick --extras --players 1 >/dev/null
    fi
    wanted="weasyprint<$version"
done

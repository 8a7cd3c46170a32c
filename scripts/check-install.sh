#!/usr/bin/env bash
# Installs printkit as a user would, from a wheel and from a git URL, and builds with it from
# another folder. Where the system allows it, the builds run with no network.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
PATH="$checkout/.venv/bin:$PATH"
offline=()
if unshare --map-root-user --net true 2>/dev/null; then
    offline=(unshare --map-root-user --net)
fi

installed() {
    ${offline[@]+"${offline[@]}"} venv/bin/printkit "$@"
}

(cd "$checkout" && python -m hatchling build --target wheel --directory "$scratch")
cd "$scratch"
uv venv --quiet --python python venv
uv pip install --quiet --python venv --constraint "$checkout/requirements.lock" printkit-*.whl
package=$(echo venv/lib/*/site-packages/printkit)
for data in content fonts templates; do
    diff --recursive --brief "$checkout/$data" "$package/data/$data"
done
installed doctor
for pack in "$checkout"/content/*/; do
    installed build "$(basename "$pack")" --quick
done
installed build --language fr --only crib

cp -R "$package" from-wheel
python -m pip --python venv install --quiet --force-reinstall --no-deps "git+file://$checkout"
installed doctor
# A git URL installs the last commit, so the two agree only in a clean checkout.
if [ -z "$(git -C "$checkout" status --porcelain)" ]; then
    diff --recursive --brief --exclude __pycache__ from-wheel "$package"
    echo "Both installs have the same files."
fi

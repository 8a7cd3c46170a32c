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
    ${offline[@]+"${offline[@]}"} "venv/bin/$1" "${@:2}"
}

(cd "$checkout" && python -m hatchling build --target wheel --directory "$scratch")
cd "$scratch"
uv venv --quiet --python "$checkout/.venv/bin/python" venv
uv pip install --quiet --python venv --constraint "$checkout/requirements.lock" printkit-*.whl
package=$(echo venv/lib/*/site-packages/printkit)
diff --recursive --brief --exclude __pycache__ --exclude data "$checkout/printkit" "$package"
for data in content fonts templates; do
    diff --recursive --brief "$checkout/$data" "$package/data/$data"
done
installed printkit doctor
installed printkit build --language fr --only crib --only card:bill
# The tests draw whole packs from the same files. What could differ here is a missing dependency,
# or a file that is looked for in the checkout.
installed python - <<'PYTHON'
import importlib
import pkgutil

import printkit
from printkit.pipeline.job import prepare
from printkit.problems import Problems
from printkit.read.chain import bundled_packs

for module in pkgutil.walk_packages(printkit.__path__, "printkit."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
for pack in bundled_packs():
    first_after_cover = prepare(pack, {}, Problems()).sheets[:2][-1]
    print(printkit.build(pack, only=first_after_cover.name).files[0])
PYTHON

cp -R "$package" from-wheel
python -m pip --python venv install --quiet --force-reinstall --no-deps --no-compile \
    "git+file://$checkout"
installed printkit doctor
# A git URL installs the last commit, so the two agree only in a clean checkout.
if [ -z "$(git -C "$checkout" status --porcelain)" ]; then
    diff --recursive --brief --exclude __pycache__ from-wheel "$package"
    echo "Both installs have the same files."
fi

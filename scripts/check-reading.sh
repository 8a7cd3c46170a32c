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
.venv/bin/python - "$out" content/*/ examples/barrow-deep <<'PYTHON'
import sys
from pathlib import Path

from printkit.draw.reading_edition import draw_reading_edition
from printkit.pipeline.job import prepare
from printkit.problems import Problems

for folder in sys.argv[2:]:
    job = prepare(folder, {}, Problems())
    if chapters := job.game.rulebook(job.content):
        pdf = draw_reading_edition(chapters, job.settings)
        Path(sys.argv[1], f"{job.pack.id}.pdf").write_bytes(pdf)
PYTHON
# The run is too short to repay Java's optimising compiler.
JAVA_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC" \
    verapdf --flavour ua1 --format text --verbose "$out"/*.pdf

"""Writes a build's files so that a failure loses nothing, and nobody else's file is touched.

A ledger in the folder holds the digest of each file that builds wrote there. A file that does
not match it is someone's own, perhaps an annotated copy, and is never replaced or removed.
"""

import os
import shutil
from collections.abc import Mapping
from hashlib import file_digest, sha256
from pathlib import Path

from filelock import FileLock

from printkit.problems import UsageError

_STATE = ".printkit"


def write_output(folder: Path, edition: str, files: Mapping[str, bytes]) -> None:
    """Replace what the last build of this `edition`, the pack or a selection, left."""
    state = folder / _STATE
    try:
        if state.is_symlink():
            raise UsageError(f"{state} is a link. Remove it, or choose another folder with --out.")
        state.mkdir(parents=True, exist_ok=True)
        with FileLock(state / "lock"):
            staging = state / "staging"
            shutil.rmtree(staging, ignore_errors=True)  # what a killed build left
            staging.mkdir()
            try:
                _replace(folder, state / edition, staging, files)
            finally:
                shutil.rmtree(staging)
    except OSError as error:
        raise UsageError(
            f"Cannot write to {folder}: {error.strerror}. Make room, close any viewer that has "
            "the pack open, or choose another folder with --out."
        ) from error


def _replace(folder: Path, ledger: Path, staging: Path, files: Mapping[str, bytes]) -> None:
    known = set(ledger.read_text("ascii", "ignore").splitlines()) if ledger.is_file() else set()
    fresh = {f"{sha256(data).hexdigest()} {name}" for name, data in files.items()}
    names = {line.partition(" ")[2] for line in known | fresh}
    present = [file for file in sorted(folder.iterdir()) if file.name in names]
    ours = [file for file in present if _line(file) in known | fresh]
    if theirs := [file for file in present if file.name in files and file not in ours]:
        raise UsageError(
            f"{theirs[0]} was not written by printkit, or has been changed since, so it is kept. "
            "Move it, or choose another folder with --out."
        )
    for name, data in files.items():
        _write(staging / name, data)
    # Both generations stay listed until the swap is over, in case it is cut short.
    _record(ledger, staging, known | fresh)
    for name in files:
        (staging / name).replace(folder / name)
    for file in ours:
        if file.name not in files:
            file.unlink()
    _record(ledger, staging, fresh)


def _line(file: Path) -> str | None:
    if not file.is_file():
        return None
    with file.open("rb") as stream:
        return f"{file_digest(stream, 'sha256').hexdigest()} {file.name}"


def _record(ledger: Path, staging: Path, lines: set[str]) -> None:
    _write(staging / "ledger", "\n".join(sorted(lines)).encode())
    (staging / "ledger").replace(ledger)


def _write(file: Path, data: bytes) -> None:
    with file.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())

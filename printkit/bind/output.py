"""Writes a build's files so that a failure loses nothing, and nobody else's file is touched.

A ledger in the folder holds the digest of each file that builds wrote there. A file that does
not match it is someone's own, perhaps an annotated copy, and is never replaced or removed.
"""

import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack
from hashlib import file_digest, sha256
from pathlib import Path
from uuid import uuid4

from filelock import FileLock

from printkit.problems import UsageError

_STATE = ".printkit"


def write_output(folder: Path, edition: str, files: Mapping[str, bytes]) -> None:
    """Replaces all that the last build of this `edition` (the pack, say) left, or none of it."""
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
        raise _refusal(folder, error) from error


def check_writable(folder: Path) -> None:
    """Raises UsageError if files cannot be made in `folder`, which need not exist yet."""
    state = folder.absolute() / _STATE
    probe = next(filter(os.path.lexists, (state, *state.parents)), state) / f".{uuid4()}.tmp"
    try:
        probe.mkdir()  # tempfile would go on trying for hours in such a folder on Windows
        probe.rmdir()
    except OSError as error:
        raise _refusal(folder, error) from error


def _refusal(folder: Path, error: OSError) -> UsageError:
    return UsageError(
        f"Cannot write to {folder}: {error.strerror}. Make room, check that you may write there, "
        "or choose another folder with --out."
    )


def _replace(folder: Path, ledger: Path, staging: Path, files: Mapping[str, bytes]) -> None:
    known = set(ledger.read_text("ascii", "ignore").splitlines()) if ledger.is_file() else set()
    fresh = {f"{sha256(data).hexdigest()} {name}" for name, data in files.items()}
    names = sorted({Path(line.partition(" ")[2]).name for line in known | fresh})
    # Asked for by name, not listed: on many disks someone's Card.pdf answers to card.pdf.
    present = [name for name in names if os.path.lexists(folder / name)]
    ours = [name for name in present if _line(folder / name) in known | fresh]
    if theirs := [name for name in present if name in files and name not in ours]:
        raise UsageError(
            f"{folder / theirs[0]} was not written by printkit, or has been changed since, so it "
            "is kept. Move it, or choose another folder with --out."
        )
    for name, data in files.items():
        _write(staging / name, data)
    for name in ours:
        shutil.copyfile(folder / name, staging / f"{name}.old")
    # Both generations stay listed until the swap is over, in case it is cut short.
    _record(ledger, staging, known | fresh)
    with ExitStack() as undo:
        for name in dict.fromkeys([*files, *ours]):
            _swap(folder / name, staging / name if name in files else None)
            undo.callback(_swap, folder / name, staging / f"{name}.old" if name in ours else None)
        _record(ledger, staging, fresh)
        undo.pop_all()


def _swap(file: Path, replacement: Path | None) -> None:
    try:
        if replacement:
            replacement.replace(file)
        else:
            file.unlink()
    except PermissionError as error:
        raise UsageError(
            f"Cannot replace {file}: {error.strerror}. Close any program that has it open, or "
            "choose another folder with --out."
        ) from error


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

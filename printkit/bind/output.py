"""Writes a build's files so that a failure loses nothing, and nobody else's file is touched.

A ledger in the folder holds the digest of each file that builds wrote there. A file that does
not match it is someone's own, perhaps an annotated copy, and is never replaced or removed.
"""

import os
import re
import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import file_digest, sha256
from pathlib import Path
from uuid import uuid4

from filelock import FileLock

from printkit.problems import UsageError

GM_FOLDER = "gm"
_STATE = ".printkit"
_PLAIN_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*")  # which cannot lead out of the folder


def write_output(folder: Path, edition: str, files: Mapping[str, bytes]) -> None:
    """Replaces all that the last build of this `edition` (the pack, say) left, or none of it.

    A name may have folders in it, as in `pages/cover.png`. The GM's folder has a ledger of its
    own, so that not even the name of a secret is outside it.
    """
    inner = f"{GM_FOLDER}/"
    public = {name: data for name, data in files.items() if not name.startswith(inner)}
    secret = {name.removeprefix(inner): files[name] for name in files if name not in public}
    try:
        with _replacing(folder, edition, public):
            if secret or (folder / GM_FOLDER / _STATE / edition).is_file():
                _refuse_link(folder / GM_FOLDER)
                with _replacing(folder / GM_FOLDER, edition, secret):
                    pass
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


def _refuse_link(path: Path) -> None:
    if path.is_symlink():
        raise UsageError(f"{path} is a link. Remove it, or choose another folder with --out.")


@contextmanager
def _replacing(folder: Path, edition: str, files: Mapping[str, bytes]) -> Iterator[None]:
    """Puts the files in place, and puts the old ones back if that or the block fails."""
    state = folder / _STATE
    _refuse_link(state)
    state.mkdir(parents=True, exist_ok=True)
    with FileLock(state / "lock"), ExitStack() as cleaning:
        ledger, staging = state / edition, state / "staging"
        shutil.rmtree(staging, ignore_errors=True)  # what a killed build left
        staging.mkdir()
        cleaning.callback(shutil.rmtree, staging)
        known = set(ledger.read_text("ascii", "ignore").splitlines()) if ledger.is_file() else set()
        fresh = {f"{sha256(data).hexdigest()} {name}" for name, data in files.items()}
        ours = _ours(folder, known | fresh, files)
        new = {name: staging / f"{n}.new" for n, name in enumerate(files)}
        old = {name: staging / f"{n}.old" for n, name in enumerate(ours)}
        for name, data in files.items():
            _write(new[name], data)
        for name in ours:
            shutil.copyfile(folder / name, old[name])
        # Both generations stay listed until the swap is over, in case it is cut short.
        _record(ledger, staging, known | fresh)
        with ExitStack() as undo:
            for name in new | old:
                _swap(folder / name, new.get(name))
                undo.callback(_swap, folder / name, old.get(name))
            yield
            _record(ledger, staging, fresh)
            undo.pop_all()
        for emptied in sorted(_folders(old.keys() - new.keys()), reverse=True):
            with suppress(OSError):  # It has other files.
                (folder / emptied).rmdir()


def _ours(folder: Path, lines: set[str], wanted: Collection[str]) -> list[str]:
    """The files that are as the ledger has them. Raises UsageError if another is in the way."""
    names = sorted(filter(_PLAIN_NAME.fullmatch, {line.partition(" ")[2] for line in lines}))
    for inner in sorted(_folders(names)):
        _refuse_link(folder / inner)
    # Asked for by name, not listed: on many disks someone's Card.pdf answers to card.pdf.
    present = [name for name in names if os.path.lexists(folder / name)]
    ours = dict.fromkeys(name for name in present if f"{_digest(folder / name)} {name}" in lines)
    if theirs := [name for name in present if name in wanted and name not in ours]:
        raise UsageError(
            f"{folder / theirs[0]} was not written by printkit, or has been changed since, so it "
            "is kept. Move it, or choose another folder with --out."
        )
    return list(ours)


def _folders(names: Iterable[str]) -> set[Path]:
    return {parent for name in names for parent in Path(name).parents[:-1]}


def _swap(file: Path, replacement: Path | None) -> None:
    try:
        if replacement:
            file.parent.mkdir(parents=True, exist_ok=True)
            replacement.replace(file)
        else:
            file.unlink()
    except PermissionError as error:
        raise UsageError(
            f"Cannot replace {file}: {error.strerror}. Close any program that has it open, or "
            "choose another folder with --out."
        ) from error


def _digest(file: Path) -> str | None:
    if not file.is_file():
        return None
    with file.open("rb") as stream:
        return file_digest(stream, "sha256").hexdigest()


def _record(ledger: Path, staging: Path, lines: set[str]) -> None:
    _write(staging / "ledger", "\n".join(sorted(lines)).encode())
    (staging / "ledger").replace(ledger)


def _write(file: Path, data: bytes) -> None:
    with file.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())

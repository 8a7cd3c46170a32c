"""The only door to a pack's files: it keeps paths inside the pack and sizes in bounds."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import charset_normalizer

from printkit import resources
from printkit.fields import printable
from printkit.problems import Location
from printkit.read import limits
from printkit.read.records import refusal
from printkit.wording import quoted

_BUNDLED = resources.CONTENT.resolve()


@dataclass(frozen=True)
class Source:
    """A file or folder of a pack."""

    path: Path
    #: The path as messages show it; empty for the folder of the user's own pack.
    shown: str
    #: The real folders of the pack and then of those that it extends.
    roots: tuple[Path, ...]

    def __truediv__(self, name: str) -> "Source":
        shown = printable(f"{self.shown}/{name}" if self.shown else name)
        return Source(self.path / name, shown, self.roots)

    @property
    def where(self) -> Location:
        return Location(self.shown or ".", bundled=self.roots[0].parent == _BUNDLED)

    @property
    def is_folder(self) -> bool:
        # Unlike Path.is_dir, this never raises.
        return os.path.isdir(self.path)  # noqa: PTH112

    def real_path(self) -> Path:
        """The path with every link followed, which must end inside the pack."""
        real = Path(os.path.realpath(self.path))
        if not any(real.is_relative_to(root) for root in self.roots):
            raise refusal(
                self.where,
                "outside-pack",
                f"{quoted(self.path.name)} lies outside the pack, and a pack may use only its "
                "own files. Copy it into the pack.",
            )
        return real

    def children(self) -> list["Source"]:
        """What this folder holds, by name, without hidden files."""
        try:
            names = sorted(path.name for path in self.real_path().iterdir())
        except OSError as error:
            raise self._unreadable(error) from error
        return [self / name for name in names if not name.startswith(".")]

    def files(self) -> Iterator["Source"]:
        """Every file beneath this folder. A folder that links reach twice is read once."""
        waiting, seen, count = [self], set(), 0
        while waiting:
            source = waiting.pop()
            if (count := count + 1) > limits.FILES:
                raise refusal(
                    self.where,
                    "limit",
                    f"This folder holds more than {limits.FILES:,} files, which is the limit. "
                    "Move some out of it.",
                )
            if not source.is_folder:
                yield source
            elif (real := source.real_path()) not in seen:
                seen.add(real)
                waiting.extend(reversed(source.children()))

    def checked_file(self, limit: int) -> Path:
        """The real path of an ordinary file of at most `limit` bytes."""
        real = self.real_path()
        try:
            size = real.stat().st_size
        except OSError as error:
            raise self._unreadable(error) from error
        if not real.is_file():
            raise refusal(self.where, "unreadable", "This is not an ordinary file. Replace it.")
        if size > limit:
            raise refusal(
                self.where,
                "limit",
                f"The file has {size:,} bytes; the limit is {limit // limits.MEGABYTE} MB. "
                "Split it or make it smaller.",
            )
        return real

    def read_bytes(self, limit: int) -> bytes:
        try:
            return self.checked_file(limit).read_bytes()
        except OSError as error:
            raise self._unreadable(error) from error

    def read_text(self) -> str:
        """The text, with every kind of line ending as `\\n`."""
        match = charset_normalizer.from_bytes(
            self.read_bytes(limits.TEXT_BYTES),
            cp_isolation=["ascii", "utf_8", "utf_16", "cp1252"],
            preemptive_behaviour=False,  # or the word "coding:" in a user's text would decide
        ).best()
        if match is None:
            raise refusal(
                self.where,
                "encoding",
                "This is not text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8, which "
                "Excel calls “CSV UTF-8”.",
            )
        return str(match).replace("\r\n", "\n").replace("\r", "\n")

    def _unreadable(self, error: OSError) -> Exception:
        return refusal(
            self.where,
            "unreadable",
            f"This cannot be opened: {error.strerror}. Check that it exists, that you may read "
            "it and that no other program has locked it.",
        )

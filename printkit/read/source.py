"""Opens a pack's files, keeping paths inside the pack and sizes in bounds."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

import chardet

from printkit.fields import printable
from printkit.installed import is_bundled
from printkit.problems import Location, Problems
from printkit.read import limits
from printkit.read.records import refusal
from printkit.wording import quoted

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
_WORDS_SHOWN = 8


def in_any_case(folder: Path, relative: str) -> Path:
    """`folder / relative`, with each name that does not exist respelt as one that does.

    Windows and macOS ignore letter case and how accents are stored, so packs made there may too.
    """
    for name in PurePosixPath(relative.replace("\\", "/")).parts:
        found = name
        if not os.path.lexists(folder / name):
            with suppress(OSError, ValueError):
                names = sorted(path.name for path in folder.iterdir())
                found = next((other for other in names if folded(other) == folded(name)), name)
        folder /= found
    return folder


def encoding_of(data: bytes) -> str:
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1)
    return found["encoding"] or "utf-8"


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


@dataclass(frozen=True)
class Source:
    """A file or folder of a pack."""

    path: Path
    #: The path as messages show it; empty for the folder of the user's own pack.
    shown: str
    #: The real folders of the pack and then of those that it extends.
    roots: tuple[Path, ...]
    #: Whether workbooks give all that they store, rather than what they show.
    as_stored: bool = False
    #: Whether Markdown gives an item for each `# Title`, rather than for each `## Heading`.
    by_title: bool = False

    def __truediv__(self, name: str) -> "Source":
        shown = printable(f"{self.shown}/{name}" if self.shown else name)
        return replace(self, path=self.path / name, shown=shown)

    @property
    def where(self) -> Location:
        return Location(self.shown or ".", bundled=is_bundled(self.roots[0]))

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

    def read_text(self, problems: Problems) -> str:
        """The text, with every kind of line ending as `\\n`."""
        data = self.read_bytes(limits.TEXT_BYTES)
        encoding = encoding_of(data)
        try:
            text = data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeError as error:
            raise refusal(
                self.where,
                "encoding",
                "This is not text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8, which "
                "Excel calls “CSV UTF-8”.",
            ) from error
        if encoding.endswith("1252") and not text.isascii():
            self._warn_of_code_page(text, problems)
        return text

    def _warn_of_code_page(self, text: str, problems: Problems) -> None:
        """Shows the accented words as read, since the same bytes are other letters in Polish."""
        words = dict.fromkeys(word for word in re.split(r'[ \t\n,;"]', text) if not word.isascii())
        shown = ", ".join(map(quoted, list(words)[:_WORDS_SHOWN]))
        line = next(n for n, line in enumerate(text.split("\n"), 1) if not line.isascii())
        problems.warn(
            self.where.on_line(line),
            "encoding",
            f"This file is not Unicode, so it is read as Windows-1252 (Western European): {shown}"
            f"{' and more' * (len(words) > _WORDS_SHOWN)}. To be sure of every letter, save it as "
            "UTF-8, which Excel calls “CSV UTF-8”.",
        )

    def _unreadable(self, error: OSError) -> Exception:
        return refusal(
            self.where,
            "unreadable",
            f"This cannot be opened: {error.strerror}. Check that it exists, that you may read "
            "it and that no other program has locked it.",
        )

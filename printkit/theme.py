"""How a pack dresses its pages."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Self

from printkit.installed import is_bundled
from printkit.problems import where_of


def N_(message: str) -> str:  # noqa: N802
    """Marks a constant for the catalogue. It is passed to `gettext` when it is printed."""
    return message


OFFICE = N_("Office of Civil Continuity")

#: Messages of the catalogue, each with the words that replace it: for one, and then for several.
Labels = tuple[tuple[str, tuple[str, ...]], ...]


class Forms(NamedTuple):
    """A translated message."""

    forms: tuple[str, ...]
    #: gettext's expression for the form that a number takes.
    plural: str = "n != 1"


@dataclass(frozen=True)
class Messages:
    """printkit's messages in another language, by context and English. It is quick to compare."""

    digest: bytes = b""
    forms: Mapping[tuple[str | None, str], Forms] = field(
        default_factory=dict, compare=False, repr=False
    )

    @classmethod
    def of(cls, forms: Mapping[tuple[str | None, str], Forms]) -> Self:
        places = [where_of(each.forms[0]) for each in forms.values()]
        return cls(sha256(ascii((forms, places)).encode()).digest(), forms) if forms else cls()


@dataclass(frozen=True)
class Theme:
    office: str = OFFICE
    #: Whether pages leave out the office's form numbers and mottoes, and all talk of the outbreak.
    neutral: bool = False
    #: The name of a built-in emblem, or a picture file.
    emblem: str | Path = "office"
    #: A picture for the cover, in place of the drawn one.
    cover: Path | None = None
    #: Pairs of a colour role's name and the hex colour that replaces it.
    colours: tuple[tuple[str, str], ...] = ()
    body_fonts: tuple[Path, ...] = ()
    display_fonts: tuple[Path, ...] = ()
    fallback_fonts: tuple[Path, ...] = ()
    #: Searched in order, before the bundled templates.
    template_folders: tuple[Path, ...] = ()
    labels: Labels = ()
    #: The language of the pages.
    language: str = "en"
    #: The language of the text of users' packs, if they name one.
    written_in: str | None = None
    catalogue: Messages = Messages()

    @property
    def language_tag(self) -> str:
        """For a PDF to name its language by."""
        return "en-GB" if self.language == "en" else self.language

    @property
    def message_language(self) -> str:
        """That of printkit's own words, which stay English until there is a catalogue."""
        return self.language if self.catalogue.forms else "en"

    @property
    def own_fonts(self) -> tuple[Path, ...]:
        """The font files that did not come with printkit."""
        files = *self.body_fonts, *self.display_fonts, *self.fallback_fonts
        return tuple(each for each in files if not is_bundled(each))

    @property
    def own_templates(self) -> tuple[Path, ...]:
        """The template folders that did not come with printkit."""
        return tuple(each for each in self.template_folders if not is_bundled(each))

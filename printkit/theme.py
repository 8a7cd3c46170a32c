"""How a pack dresses its pages."""

from dataclasses import dataclass
from pathlib import Path

from printkit.installed import is_bundled

#: Messages of the catalogue, each with the words that replace it: for one, and then for several.
Labels = tuple[tuple[str, tuple[str, ...]], ...]


@dataclass(frozen=True)
class Theme:
    office: str = "Office of Civil Continuity"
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
    #: The messages in another language, compiled as for gettext. Empty for English.
    catalogue: bytes = b""

    @property
    def own_templates(self) -> tuple[Path, ...]:
        """The template folders that did not come with printkit."""
        return tuple(each for each in self.template_folders if not is_bundled(each))

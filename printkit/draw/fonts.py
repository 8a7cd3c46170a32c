"""The fonts of a theme: their files, their family names and the letters that they have."""

import re
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from printkit.art.text.typefaces import family_of, font_files, font_stack, missing_letters
from printkit.draw.user_text_tags import wrap_matches
from printkit.theme import Theme


@dataclass(frozen=True)
class Fonts:
    theme: Theme

    @property
    def files(self) -> tuple[Path, ...]:
        return font_files(self.theme)

    def families(self, face: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(family_of, font_stack(self.theme, face))))

    @property
    def own_families(self) -> set[str]:
        """The families that the theme puts before the bundled ones."""
        return set(map(family_of, (*self.theme.body_fonts, *self.theme.display_fonts)))

    def keep_lower_case(self, root: Element) -> None:
        """Exempts from `text-transform` each letter whose capital is in none of the fonts."""
        letters = {char for char in set("".join(root.itertext())) if char.islower()}
        without = [char for char in letters if missing_letters(char.upper(), self.theme)]
        if kept := [char for char in without if not missing_letters(char, self.theme)]:
            wrap_matches(root, re.compile(f"([{''.join(kept)}]+)"), style="text-transform:none")

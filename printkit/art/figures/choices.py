"""Field types that accept one of a registry's names, or a colour, and explain a wrong one."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

_HEX = r"^#?([0-9a-fA-F]{3}){1,2}$"
SPELLINGS = {"gray": "grey", "blond": "blonde", "mustache": "moustache", "armor": "armour"}


@dataclass(frozen=True, eq=False)
class OneOf:
    """Annotates a string that is one of `names`, in any letter case, with spaces or hyphens."""

    what: str
    names: Collection[str]

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self.checked, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return {"type": "string", "enum": list(self.names)}

    def checked(self, typed: str) -> str:
        words = re.split(r"[\s_-]+", typed.strip().lower())
        name = "-".join(SPELLINGS.get(word, word) for word in words)
        if name in self.names:
            return name
        close = get_close_matches(name, self.names, n=1)
        guess = f' Did you mean "{close[0]}"?' if close else ""
        raise ValueError(f'There is no {self.what} called "{typed}".{guess} {self.remedy()}')

    def remedy(self) -> str:
        return f"Choose from: {', '.join(self.names)}."


class ColourIn(OneOf):
    """As `OneOf`, but a hex code will do as well."""

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        names = super().__get_pydantic_json_schema__(schema, handler)
        return {"anyOf": [names, {"type": "string", "pattern": _HEX, "title": "a hex colour"}]}

    def checked(self, typed: str) -> str:
        if not re.match(_HEX, typed.strip()):
            return super().checked(typed)
        digits = typed.strip().removeprefix("#").lower()
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))

    def remedy(self) -> str:
        return f'Give a hex code in quotes, such as "#3b72b8", or one of: {", ".join(self.names)}.'


def listed(typed: Any) -> Any:
    """A spreadsheet cell holds a list as words with commas between."""
    if not isinstance(typed, str):
        return typed
    return [name for name in typed.split(",") if name.strip().lower() not in ("", "none")]

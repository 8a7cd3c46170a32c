"""Field types that accept one of a registry's names, or a colour, and explain a wrong one."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from printkit.art.colour import HEX_CODE, hex_code
from printkit.wording import did_you_mean, quoted

SPELLINGS = {
    "gray": "grey",
    "blond": "blonde",
    "mustache": "moustache",
    "armor": "armour",
    "harbor": "harbour",
}


@dataclass(frozen=True, eq=False)
class OneOf:
    """Annotates a string that is one of `names`, in any letter case, with spaces or hyphens."""

    what: str
    names: Collection[str]

    def __get_pydantic_core_schema__(
        self, source: object, handler: GetCoreSchemaHandler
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
        guess = did_you_mean(name, self.names)
        raise ValueError(f"There is no {self.what} called {quoted(typed)}.{guess} {self.remedy()}")

    def remedy(self) -> str:
        return f"Choose from: {', '.join(self.names)}."


class ColourIn(OneOf):
    """As `OneOf`, but a hex code will do as well."""

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        names = super().__get_pydantic_json_schema__(schema, handler)
        return {"anyOf": [names, {"type": "string", "pattern": HEX_CODE, "title": "a hex colour"}]}

    def checked(self, typed: str) -> str:
        return hex_code(typed.strip()) or super().checked(typed)

    def remedy(self) -> str:
        return f'Give a hex code in quotes, such as "#3b72b8", or one of: {", ".join(self.names)}.'


def listed(typed: object) -> object:
    """Names in a list, or with commas between. `none` is how a cell says that there are none."""
    entries = [typed] if isinstance(typed, str) else typed
    if not isinstance(entries, list | tuple) or not all(isinstance(one, str) for one in entries):
        return typed
    names = (name.strip() for entry in entries for name in entry.split(","))
    return [name for name in names if name.lower() not in ("", "none")]

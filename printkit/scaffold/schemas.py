"""JSON Schemas for editors, which accept the same spellings as printkit's reader."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any, TypeAlias

from pydantic import BaseModel

from printkit.art.choices import SPELLINGS
from printkit.games.game import Game
from printkit.read.folders import DECKS
from printkit.validate.decks import CardRow
from printkit.validate.manifest import Manifest

Schema: TypeAlias = dict[str, Any]

FOLDER = "schemas"
PACK = "pack"

_DRAFT = "http://json-schema.org/draft-07/schema#"  # the one that every editor reads
_ANNOTATIONS = ("title", "description", "default")
_OTHER_SPELLINGS = {ours: theirs for theirs, ours in SPELLINGS.items()} | {"colour": "color"}
_NULL = {"type": "null"}


def pointer(name: str, depth: int) -> str:
    """The first line of a YAML file, `depth` folders down, that the schema `name` describes."""
    return f"# yaml-language-server: $schema={'../' * depth}{FOLDER}/{name}.json"


def schema_files(game: Game[Any]) -> dict[str, bytes]:
    """A schema for pack.yaml and for each folder, by its path in a pack."""
    files = {PACK: _as_file(_forgiving(manifest_schema(game)))}
    files |= {folder: _file_of(model) for folder, model in {**game.models, DECKS: CardRow}.items()}
    return {f"{FOLDER}/{name}.json": data for name, data in files.items()}


@cache
def exact_schema(model: type[BaseModel]) -> Schema:
    """The model's own schema, with every reference replaced by what it refers to."""
    schema = model.model_json_schema()
    definitions = schema.pop("$defs", {})

    def inlined(node: Any) -> Any:
        if isinstance(node, list):
            return list(map(inlined, node))
        if not isinstance(node, dict):
            return node
        target = inlined(definitions[node["$ref"].rpartition("/")[2]]) if "$ref" in node else {}
        own = {key: inlined(node[key]) for key in node if key not in ("$ref", "discriminator")}
        return target | own

    result: Schema = inlined(schema)
    return result


def manifest_schema(game: Game[Any]) -> Schema:
    """The exact schema of pack.yaml, with the numbers of this game."""
    schema = exact_schema(Manifest)
    keys = dict(schema["properties"])
    for key in ("rules", "house_rules"):
        numbers = _all_optional(exact_schema(game.starters().rules))
        keys[key] = numbers | {"description": keys[key]["description"]}
    return schema | {"properties": keys}


def _all_optional(schema: Schema) -> Schema:
    if "properties" not in schema:
        return schema
    keys = {key: _all_optional(value) for key, value in schema["properties"].items()}
    return schema | {"properties": keys, "required": []}


@cache
def _file_of(model: type[BaseModel]) -> bytes:
    item = {"$ref": "#/definitions/item"}
    forms = [item, {"type": "array", "items": item}, _NULL]
    return _as_file({"anyOf": forms, "definitions": {"item": _forgiving(exact_schema(model))}})


def _as_file(schema: Schema) -> bytes:
    return f"{json.dumps({'$schema': _DRAFT, **schema})}\n".encode()


def _forgiving(schema: Schema) -> Schema:
    notes = {key: schema[key] for key in _ANNOTATIONS if key in schema}
    rule = {key: value for key, value in schema.items() if key not in notes}
    if members := rule.get("anyOf") or rule.get("oneOf"):
        return notes | {"anyOf": list(map(_forgiving, members))}
    if "enum" in rule or "const" in rule:
        return notes | _in_any_spelling(rule)
    match rule.get("type"):
        case "object":
            return notes | _forgiving_object(rule)
        case "array" if "items" in rule:
            entry = _forgiving(rule["items"])
            return notes | {"anyOf": [rule | {"items": entry}, entry]}  # a list of one
        case "string":
            return notes | rule | {"type": ["string", "number", "boolean"]}  # 007 is a name
    return schema


def _forgiving_object(schema: Schema) -> Schema:
    required = schema.get("required", ())
    keys = {
        key: _forgiving(value) if key in required else _or_blank(_forgiving(value))
        for key, value in schema.get("properties", {}).items()
    }
    others = schema.get("additionalProperties", True)
    others = _or_blank(_forgiving(others)) if isinstance(others, dict) else others
    return schema | {"properties": keys, "additionalProperties": others}


def _or_blank(schema: Schema) -> Schema:
    notes = {key: schema[key] for key in _ANNOTATIONS if key in schema}
    members = schema.get("anyOf", [{key: schema[key] for key in schema if key not in notes}])
    return notes | {"anyOf": members if _NULL in members else [*members, _NULL]}


def _in_any_spelling(choice: Mapping[str, Any]) -> Schema:
    """A choice as a list for an editor to complete, and a pattern that accepts `Side Part`."""
    words = choice.get("enum") or [choice["const"]]
    respelt = ("-".join(_OTHER_SPELLINGS.get(p, p) for p in str(word).split("-")) for word in words)
    spellings = dict.fromkeys([*map(str, words), *respelt])
    pattern = "|".join(re.sub(r"[a-z-]", _either_case, word) for word in spellings)
    return {"anyOf": [{"enum": words}, {"type": "string", "pattern": f"^({pattern})$"}]}


def _either_case(letter: re.Match[str]) -> str:
    return "[ _-]" if letter[0] == "-" else f"[{letter[0]}{letter[0].upper()}]"

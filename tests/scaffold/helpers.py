import json

from jsonschema import Draft7Validator
from ruamel.yaml import YAML


def loaded(path):
    return YAML(typ="safe").load(path)


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def schema_errors(path):
    """What an editor would mark, using the schema that the file's first line names."""
    first_line = path.read_text("utf-8").splitlines()[0]
    named = first_line.removeprefix("# yaml-language-server: $schema=")
    validator = Draft7Validator(json.loads((path.parent / named).read_bytes()))
    return [error.message for error in validator.iter_errors(loaded(path))]

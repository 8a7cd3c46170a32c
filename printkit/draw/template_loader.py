"""Finds templates through a chain of packs, so that one can extend the one that it replaces."""

from collections.abc import Callable
from pathlib import Path

from jinja2 import BaseLoader, Environment, TemplateNotFound

from printkit.draw.template_sandbox import Sandbox
from printkit.installed import is_bundled
from printkit.problems import Problems
from printkit.read.source import Source, in_any_case

_BENEATH = "^"  # before a name, once for each nearer file of that name to pass over


def files_named(name: str, folders: tuple[Path, ...]) -> list[Path]:
    """The nearest first."""
    found = ((folder, in_any_case(folder, name)) for folder in folders)
    real = ((folder.resolve(), file.resolve()) for folder, file in found if file.is_file())
    return [file for folder, file in real if file.is_relative_to(folder)]


def read(file: Path, name: str) -> str:
    if is_bundled(file):
        return file.read_text("utf-8")
    return Source(file, f"templates/{name}", (file.parent,)).read_text(Problems())  # `check` warns


class LayeredLoader(BaseLoader):
    def __init__(self, folders: tuple[Path, ...]) -> None:
        self._folders = folders

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        name = template.lstrip(_BENEATH)
        files = files_named(name, self._folders)[len(template) - len(name) :]
        if not files:
            raise TemplateNotFound(name, f"there is no template `{name}` for it to use")
        file, version = files[0], files[0].stat().st_mtime_ns
        return read(file, name), str(file), lambda: file.stat().st_mtime_ns == version


class LayeredSandbox(Sandbox):
    def join_path(self, template: str, parent: str) -> str:
        """A template that names itself means the one beneath it."""
        return _BENEATH + parent if template == parent.lstrip(_BENEATH) else template

"""The pages of docs/ that are written from the code."""

from scripts.manual import gallery, reference


def generated_pages() -> dict[str, str]:
    return {"reference.md": reference.page(), "gallery.md": gallery.page()}

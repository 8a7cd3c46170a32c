import argparse

from scripts.manual import DOCS, PICTURES, gallery, screenshots, showcase, town, tutorial
from scripts.manual.images import save
from scripts.manual.pages import generated_pages

_ALBUMS = {
    "gallery": gallery.pictures,
    "tutorial": tutorial.pictures,
    "pack": showcase.pictures,
    "town": town.pictures,
    "browser": screenshots.pictures,
}


def main() -> None:
    parser = argparse.ArgumentParser("make docs", description="Rewrite the generated docs.")
    parser.add_argument("--text", action="store_true", help="leave the pictures alone")
    parser.add_argument("--only", choices=_ALBUMS, help="draw only these pictures")
    arguments = parser.parse_args()
    for name, text in generated_pages().items():
        (DOCS / name).write_text(text, "utf-8", newline="\n")
        print(f"docs/{name}")
    for album in () if arguments.text else [arguments.only] if arguments.only else _ALBUMS:
        for name, image in _ALBUMS[album]():
            print(f"docs/pictures/{name}: {save(image, PICTURES / name) // 1000} kB")


if __name__ == "__main__":
    main()

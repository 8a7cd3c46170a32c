"""docs/gallery.md: a picture of every choice of look."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PIL import Image
from pydantic import BaseModel

from printkit.art.buildings.spec import Kind
from printkit.art.drawing import Group, Shape, group
from printkit.art.figures.infected import InfectedLook, special
from printkit.art.figures.look import Look
from printkit.art.figures.painting import front
from printkit.art.figures.painting import paint as paint_figure
from printkit.art.figures.pigments import CLOTH
from printkit.art.figures.portraits import portrait
from printkit.art.figures.survivors import survivor
from printkit.art.gear import GEAR, gear_picture
from printkit.art.geometry import Box
from printkit.art.scenes.inking import inked_to_fit
from printkit.art.settings import OBJECTS, SETTINGS, ground, view
from printkit.art.signs import PICTOGRAMS, emblem
from printkit.plan.pieces.buildings import building_picture
from printkit.problems import Problems
from printkit.read.chain import DEFAULT_PACK
from printkit.scaffold.keys import keys_of
from printkit.scaffold.schemas import exact_schema
from printkit.theme import Theme
from printkit.validate.buildings import Building
from printkit.validate.opening import open_pack
from scripts.manual import NOTICE
from scripts.manual.images import captioned

_OPENING = f"""{NOTICE}

# Gallery

Every choice of `look` and `drawing`; the [reference](reference.md#look) has their names as text.
Any goes with any other, and what you leave out is [read from a character's words](pictures.md).

```yaml
look:
  build: stocky
  hair: braids
  top: mechanic
  top_colour: "#3b72b8"   # a colour is a name, or a hex code in quotes
  accessories: [satchel, gloves]
```
"""
_EYE_HEIGHT = 54  # mm: the largest scale, which has the most detail
_SHOULDERS = -75  # in figure units
_PLAIN = {
    "features": "neutral",
    "age": "adult",
    "build": "average",
    "skin": "tan",
    "face": "oval",
    "expression": "calm",
    "hair": "crop",
    "hair_colour": "dark-brown",
    "facial_hair": "none",
    "headwear": "none",
    "glasses": "none",
    "top": "t-shirt",
    "top_colour": "teal",
    "legwear": "trousers",
    "footwear": "shoes",
    "accessories": (),
    "pose": "ready",
    "wear": "clean",
    "facing": "right",
    "backdrop": "rays",
}
_OF_THE_HEAD = (
    *("features", "age", "skin", "face", "expression", "eye_colour"),
    *("hair", "hair_colour", "facial_hair", "beard_colour"),
    *("headwear", "glasses", "mask", "face_marks"),
)
_COLUMNS = {
    "growths": 7,
    "skin": 8,
    "emblem": 11,
    "hair_colour": 11,
    "top": 9,
    "accessories": 10,
    "pose": 6,
}
#: What a sitter must also have, or leave to chance, for an option to show at its best.
_SITTERS: Mapping[str, Mapping[str, Any]] = {
    "age": {"hair_colour": None},
    "build": {"age": None},
    "pregnant": {"features": "feminine", "hair": "bob"},
    "beard_colour": {"features": "masculine", "facial_hair": "beard"},
    "leg_cast": {"aid": "crutch"},
    "body_marks": {"top": "vest"},
    "facial_hair": {"features": "masculine", "skin": "fair"},
    "hair_colour": {"hair": "bob", "skin": "golden"},
    "top": dict.fromkeys(_PLAIN.keys() - {"pose", "age", "build", "accessories", "wear"}),
}


@dataclass(frozen=True)
class Plate:
    """One picture: every choice for one key."""

    file: str
    title: str
    description: str
    choices: Sequence[str]
    draw: Callable[[str], Group]
    columns: int = 8
    together: bool = True  # whether all are drawn at one scale
    named_only_here: bool = False  # whether the reference lacks its choices


def page() -> str:
    parts = [_OPENING]
    for section, plates in _sections().items():
        parts.append(f"## {section}\n")
        for plate in plates:
            shows = ", ".join(plate.choices) if plate.named_only_here else plate.title.strip("`")
            parts.append(f"### {plate.title}\n\n{plate.description}".strip() + "\n")
            parts.append(f"![{shows}](pictures/{plate.file})\n")
    return "\n".join(parts)


def pictures() -> Iterator[tuple[str, Image.Image]]:
    for plates in _sections().values():
        for plate in plates:
            drawings = {choice: plate.draw(choice) for choice in plate.choices}
            yield plate.file, captioned(drawings, plate.columns, plate.together)


def _sections() -> dict[str, list[Plate]]:
    town = open_pack(DEFAULT_PACK, Problems()).items("buildings", Building, Problems())
    kinds = list(Kind)
    return {
        "A Survivor's look": _plates(Look, "look", _survivor),
        "An Infected's look": _plates(InfectedLook, "infected", _infected, columns=5),
        "Gear": [
            Plate(
                "gallery/gear.png",
                "`drawing`",
                "The picture of a weapon or of first aid, on its card and in a Survivor's hands.",
                list(GEAR),
                partial(gear_picture, box=Box(0, 0, 40, 24)),
                columns=7,
            ),
            Plate(
                "gallery/pictograms.png",
                "Pictograms",
                "For a card's `Picture`, and for `:name:` in its text.",
                list(PICTOGRAMS),
                emblem,
                columns=12,
            ),
        ],
        "Settings": [
            Plate(
                "gallery/settings.png",
                "`setting`",
                "Where a Fight is: behind its picture, on the evacuation map and on the cover.",
                list(SETTINGS),
                partial(view, box=Box(0, 0, 160, 40)),
                columns=3,
            ),
            Plate(
                "gallery/grounds.png",
                "On the range map",
                "Each setting from above.",
                list(SETTINGS),
                _ground,
                columns=7,
            ),
            Plate(
                "gallery/objects.png",
                "Objects",
                "What a set piece's `object` can name, for its stand-up.",
                list(OBJECTS),
                _object,
                columns=10,
                named_only_here=True,
            ),
        ],
        "Buildings": [
            Plate(
                "gallery/town.png",
                "The bundled town",
                "Each model of [the town](buildings.md#the-town), as it stands once folded.",
                [building.id for building in sorted(town, key=lambda one: kinds.index(one.shape))],
                lambda name: building_picture(town[name], Theme()),
                columns=4,
                together=False,
            )
        ],
    }


def _plates(
    model: type[BaseModel], prefix: str, draw: Callable[[str, Any], Group], columns: int = 8
) -> list[Plate]:
    """A plate for each key. Those that take a colour of cloth share one."""
    keys = keys_of(exact_schema(model))
    dyed = [key for key in keys if key.choices == tuple(CLOTH)]
    plates = [
        Plate(
            f"gallery/{prefix}-{key.name.replace('_', '-')}.png",
            f"`{key.name}`",
            "",
            key.choices or ("false", "true"),
            partial(draw, key.name),
            _COLUMNS.get(key.name, columns),
        )
        for key in keys
        if key not in dyed
    ]
    names = ", ".join(f"`{key.name}`" for key in dyed)
    file = f"gallery/{prefix}-colours.png"
    return [*plates, Plate(file, "Colours", f"For {names}.", list(CLOTH), _swatch, columns=14)]


def _survivor(key: str, choice: str) -> Group:
    if key == "emblem":
        return emblem(choice)
    look = Look.model_validate({**_PLAIN, **_SITTERS.get(key, {}), key: choice})
    weapon = "shotgun" if key == "pose" else None
    figure = survivor(look, choice if key == "top" else "sitter", weapon=weapon)
    if key in ("facing", "backdrop"):
        return portrait(figure, 58, 80)
    if key not in _OF_THE_HEAD:
        return front(figure, _EYE_HEIGHT)
    head = figure.head
    bust = Box(head.centre[0] - 14, head.top - 2, head.centre[0] + 14, _SHOULDERS)
    return paint_figure(figure.front, 1).clipped(bust)


def _infected(key: str, choice: str) -> Group:
    body = choice if key == "body" else "boomer" if key in ("growths", "skin") else "smoker"
    body = "charger" if key == "lopsided" else body
    plain = {} if key == "body" else {"growths": ()}
    look = InfectedLook.model_validate({"body": body, **plain, key: choice})
    return front(special(look, body), _EYE_HEIGHT)


def _object(name: str) -> Group:
    return inked_to_fit(OBJECTS[name], Box(0, 0, 34, 27))


def _ground(setting: str) -> Group:
    lane = Box(0, 0, 124, 168)
    return ground(setting, lane, lane).clipped(lane)


def _swatch(name: str) -> Group:
    return group(Shape(Box(0, 0, 20, 10).polygon, CLOTH[name]))

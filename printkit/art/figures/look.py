"""A Survivor's appearance, as a designer writes it."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from printkit.art.choices import ColourIn, OneOf, listed
from printkit.art.figures import head
from printkit.art.figures.builds import BUILDS
from printkit.art.figures.pigments import CLOTH, EYE_COLOURS, HAIR_COLOURS, SKIN, Cloth
from printkit.art.figures.portraits import BACKDROPS
from printkit.art.figures.poses import POSES
from printkit.art.figures.wardrobe import (
    ACCESSORIES,
    AIDS,
    BODY_MARKS,
    DOGS,
    FOOTWEAR,
    LEGWEAR,
    OUTFITS,
    PATTERNS,
    PROSTHESES,
    WEAR,
)
from printkit.art.signs import EMBLEMS


def _option(description: str) -> Any:
    return Field(default=None, description=description)


Accessories = Annotated[
    tuple[Annotated[str, OneOf("accessory", ACCESSORIES)], ...], BeforeValidator(listed)
]
BodyMarks = Annotated[
    tuple[Annotated[str, OneOf("body mark", BODY_MARKS)], ...], BeforeValidator(listed)
]
FaceMarks = Annotated[
    tuple[Annotated[str, OneOf("face mark", head.FACE_MARKS)], ...], BeforeValidator(listed)
]


class Look(BaseModel):
    """How a Survivor is drawn. What is left out follows their description, or else their id."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    build: Annotated[str, OneOf("build", BUILDS)] | None = _option("Height and weight.")
    features: Annotated[str, OneOf("kind of features", head.FEATURES)] | None = _option(
        "The cast of the face and the frame of the body."
    )
    age: Annotated[str, OneOf("age", head.AGES)] | None = _option("How old the face looks.")
    skin: Annotated[str, ColourIn("skin colour", SKIN)] | None = _option("The colour of the skin.")
    face: Annotated[str, OneOf("face", head.FACES)] | None = _option("The shape of the face.")
    expression: Annotated[str, OneOf("expression", head.EXPRESSIONS)] | None = _option(
        "The mood on the portrait and the miniature."
    )
    eye_colour: Annotated[str, ColourIn("eye colour", EYE_COLOURS)] | None = _option(
        "The colour of the eyes."
    )
    hair: Annotated[str, OneOf("hair style", head.HAIR)] | None = _option("The hair style.")
    hair_colour: Annotated[str, ColourIn("hair colour", HAIR_COLOURS | CLOTH)] | None = _option(
        "The colour of the hair, brows and beard."
    )
    facial_hair: Annotated[str, OneOf("facial hair", head.FACIAL_HAIR)] | None = _option(
        "A beard, a moustache or none."
    )
    beard_colour: Annotated[str, ColourIn("hair colour", HAIR_COLOURS | CLOTH)] | None = _option(
        "The colour of the facial hair, if it is not the hair's."
    )
    headwear: Annotated[str, OneOf("headwear", head.HEADWEAR)] | None = _option(
        "A hat, a helmet, a head covering or none."
    )
    headwear_colour: Cloth | None = _option("The colour of the headwear.")
    glasses: Annotated[str, OneOf("kind of glasses", head.GLASSES)] | None = _option(
        "What is worn over the eyes, or none."
    )
    mask: Annotated[str, OneOf("mask", head.MASKS)] | None = _option(
        "What is worn over the nose and mouth, or none."
    )
    face_marks: FaceMarks | None = _option(
        "A list of make-up, scars, jewellery and the like; `[]` for none."
    )
    top: Annotated[str, OneOf("top", OUTFITS)] | None = _option(
        "The outfit. It also suggests the colours, legwear, footwear and headwear."
    )
    top_colour: Cloth | None = _option("The outfit's main colour.")
    trim_colour: Cloth | None = _option(
        "The outfit's second colour: a tie, a stripe or the shirt beneath."
    )
    pattern: Annotated[str, OneOf("pattern", ("none", *PATTERNS))] | None = _option(
        "What is printed on the outfit, or none."
    )
    legwear: Annotated[str, OneOf("legwear", LEGWEAR)] | None = _option("Trousers or a skirt.")
    legwear_colour: Cloth | None = _option("The colour of the legwear.")
    footwear: Annotated[str, OneOf("footwear", FOOTWEAR)] | None = _option("Shoes or boots.")
    footwear_colour: Cloth | None = _option("The colour of the footwear.")
    accessories: Accessories | None = _option("A list of things worn or carried; `[]` for none.")
    accessory_colour: Cloth | None = _option("The colour of a scarf, a bag or a lanyard.")
    wear: Annotated[str, OneOf("wear", WEAR)] | None = _option("What the week has done to them.")
    body_marks: BodyMarks | None = _option("A list of marks on the arms and neck; `[]` for none.")
    pregnant: bool | None = _option("Whether they are heavily pregnant.")
    aid: Annotated[str, OneOf("aid", ("none", *AIDS))] | None = _option("What they get about with.")
    prosthesis: Annotated[str, OneOf("prosthesis", ("none", *PROSTHESES))] | None = _option(
        "A false arm or leg, a running blade, or none."
    )
    leg_cast: bool | None = _option("Whether one leg is in plaster.")
    dog: Annotated[str, OneOf("dog", ("none", *DOGS))] | None = _option("A dog at heel, or none.")
    dog_colour: Cloth | None = _option("The colour of the dog's coat.")
    pose: Annotated[str, OneOf("pose", POSES)] | None = _option(
        "How they stand, on the miniature and the portrait. All but `unarmed` suit every weapon."
    )
    facing: Annotated[str, OneOf("direction", ("right", "left"))] | None = _option(
        "The way that they face. A false limb is on this side of their body."
    )
    backdrop: Annotated[str, OneOf("backdrop", BACKDROPS)] | None = _option(
        "What is behind them in the portrait."
    )
    emblem: Annotated[str | Path, OneOf("emblem", EMBLEMS)] | None = _option(
        "The badge that the card, the miniature and its base share."
    )

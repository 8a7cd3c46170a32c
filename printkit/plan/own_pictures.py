"""A character's own pictures: used instead of their figure, and checked without drawing a page."""

from printkit.art.drawing import Bitmap, Group
from printkit.art.figures.parts import Figure
from printkit.art.figures.portraits import portrait
from printkit.art.miniatures.model import Artwork
from printkit.art.miniatures.standees import OwnPictures
from printkit.options import Options
from printkit.plan.pages.tents import PORTRAIT_SIZE
from printkit.problems import Problems
from printkit.validate.files import check_sharpness
from printkit.validate.models import Item


def portrait_of(own: OwnPictures | None, figure: Figure, width: float, height: float) -> Group:
    return own.portrait(width, height) if own else portrait(figure, width, height)


def artwork_of(own: OwnPictures | None, figure: Figure, scale: float) -> Artwork:
    return own.artwork(scale) if own else Artwork.of(figure, scale)


def check_pictures(
    item: Item, pictures: OwnPictures | None, options: Options, problems: Problems
) -> None:
    """Report keys that lack a picture, and pictures that would print blurred."""
    given = item.model_fields_set
    if pictures is None:
        for key in sorted(given & {"focus", "mini_back"}):
            message = f"`{key}` needs a picture to go with. Add `portrait` or `mini_front`."
            problems.error(item.at(key), "picture", message)
        if "height" in given:
            message = (
                "`height` sizes only a picture of your own. A drawn figure follows its `look`."
            )
            problems.warn(item.at("height"), "picture", message)
        return
    miniature = pictures.artwork(options.scale)
    # A picture that serves twice is judged where it is larger.
    uses = {
        "mini_back": miniature.back,
        "mini_front": miniature.front,
        "portrait" if "portrait" in given else "mini_front": pictures.portrait(
            *PORTRAIT_SIZE[options.paper]
        ),
    }
    for key, drawing in uses.items():
        if key in given:
            check_sharpness(_bitmap_in(drawing), item.at(key), problems)


def _bitmap_in(drawing: Group) -> Bitmap:
    return next(leaf for leaf, _ in drawing.leaves() if isinstance(leaf, Bitmap))

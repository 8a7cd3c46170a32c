"""Every outfit, by the name that a look gives as its `top`."""

from printkit.art.figures.wardrobe.everyday import EVERYDAY
from printkit.art.figures.wardrobe.uniforms import UNIFORMS
from printkit.art.figures.wardrobe.workwear import WORKWEAR

OUTFITS = EVERYDAY | WORKWEAR | UNIFORMS

import pytest
import shapely

from printkit.art.figures.infected import effects
from printkit.art.figures.painting import paint
from printkit.art.geometry import Box, union

START = (10, -80)


def covered(parts):
    assert all(shape.geometry.is_valid for shape, _ in paint(parts, 1).leaves())
    return union(part.shape for part in parts)


@pytest.mark.parametrize("stream", [effects.bile, effects.tongue])
@pytest.mark.parametrize("end", [(150, -60), (-90, -100), (10, 0), (25, -80), START])
def test_a_stream_reaches_from_start_to_end_in_any_direction(stream, end):
    assert covered(stream(START, end)).distance(shapely.points([START, end])).max() < 1.01


@pytest.mark.parametrize("x", [120, -120])
def test_a_coil_spans_its_victim_and_joins_the_tongue(x):
    tongue = covered(effects.tongue(START, (x, -60), coil=9))
    assert tongue.geom_type == "Polygon"
    round_victim = Box(*tongue.intersection(Box.around((x, -60), 18, 40).polygon).bounds)
    assert round_victim.width == pytest.approx(18)
    assert round_victim.height > 10


@pytest.mark.parametrize("cloud", [effects.splash, effects.smoke, effects.burst, effects.debris])
@pytest.mark.parametrize("radius", [4, 60])
def test_a_cloud_fills_about_its_radius(cloud, radius):
    box = Box(*covered(cloud(START, radius)).bounds)
    assert box.centre == pytest.approx(START, abs=radius / 5)
    assert (box.width, box.height) == pytest.approx((2 * radius, 2 * radius), rel=0.15)

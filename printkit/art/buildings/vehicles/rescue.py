"""The vehicles that a stand-up can show."""

from printkit.art.buildings.vehicles import air, land, sea

RESCUES = {
    "helicopter": air.HELICOPTER,
    "train": land.TRAIN,
    "carrier": land.CARRIER,
    "trawler": sea.TRAWLER,
    "aeroplane": air.AEROPLANE,
    "convoy": land.CONVOY,
}

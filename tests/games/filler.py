"""Text of an exact length, for the fullest legal items."""


def words(length, stem="Wandering home "):
    return (stem * length)[:length].strip()

"""Figures that stand alone. In a sentence, a message takes the number itself."""

from referee.text.messages import _


def number(value: int) -> str:
    """With a real minus sign."""
    return str(value).replace("-", "−")


def ordinal(place: int) -> str:
    """English has four endings. Another language may well give all four the same."""
    match 0 if place % 100 in (11, 12, 13) else place % 10:
        case 1:
            return _("{n}st", n=place)
        case 2:
            return _("{n}nd", n=place)
        case 3:
            return _("{n}rd", n=place)
    return _("{n}th", n=place)

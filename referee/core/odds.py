"""Exact chances, and how to say them."""

from fractions import Fraction

from icepool import Die


def chance(event: Die[bool]) -> Fraction:
    """How likely a comparison of dice is to hold: `chance(d6 > 4)` is 1/3."""
    return Fraction(event.quantity(True), event.denominator())


def percent(share: Fraction | float) -> str:
    """Rounded, but never to 0% or 100% unless that is exact."""
    rounded = round(share * 100)
    if rounded == 0 and share > 0:
        return "<1%"
    if rounded == 100 and share < 1:
        return ">99%"
    return f"{rounded}%"

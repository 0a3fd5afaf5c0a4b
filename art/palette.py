"""The colours that the kits and the dashboard share."""

INK = "#26122e"
CREAM = "#fffaf0"
WHITE = "#ffffff"
PURPLE = "#7b4bb3"
TEAL = "#14808a"
CRIMSON = "#a8253f"
BLUE = "#2b62ad"
ORANGE = "#c2561a"
GREEN = "#2e7d3a"
GOLD = "#ffd23f"


def channels(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def mix(colour: str, other: str, share: float) -> str:
    """`colour`, moved this share of the way to `other`. Flat tints stand in for opacity."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def tint(colour: str, share: float = 0.8) -> str:
    return mix(colour, WHITE, share)


def luminance(colour: str) -> float:
    """Relative luminance, as WCAG defines it."""
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (channel / 255 for channel in channels(colour))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(colour: str, other: str) -> float:
    dark, light = sorted((luminance(colour), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def text_on(colour: str) -> str:
    """Ink or white, whichever reads better on this colour."""
    return max((INK, WHITE), key=lambda text: contrast(colour, text))

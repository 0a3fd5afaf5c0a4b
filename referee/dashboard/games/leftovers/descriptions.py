"""A food, described as revoltingly as can be (ML27). An edition's own words get plainer lines."""

from referee.core.words import listed
from referee.games.leftovers.state import Food

_GROUPS = {
    "bread": (
        "This was bread, once.",
        "It went in as a loaf and came out as a lawn.",
        "The ducks sent this back.",
    ),
    "vegetable": (
        "This is one of your five a day.",
        "The bag it came in is now soup.",
        "It has put down roots.",
    ),
    "dairy": (
        "This has been three different cheeses.",
        "It used to pour.",
        "The cow would not know it.",
    ),
    "fruit": (
        "The flies have named a town after this.",
        "It is mostly dent.",
        "It was ripe for one hour, in March.",
    ),
    "meat": (
        "Nobody can say which animal this was.",
        "It has a rainbow on it.",
        "It is getting its pulse back.",
    ),
    "casserole": (
        "Nobody has ever asked for this dish back.",
        "It was leftovers to begin with.",
        "The lid is held on from inside.",
    ),
}
_QUALITIES = {
    "gritty": "crunches where it shouldn’t",
    "white": "has gone the colour of a foot",
    "limp": "drapes itself over the fork",
    "gelatinous": "keeps wobbling long after you stop",
    "palpitating": "beats like a little heart",
    "green": "needs mowing",
    "congealed": "has a skin you could write on",
    "sour": "makes your eyes water from the next room",
    "runny": "is also on the shelf below",
    "sticky": "brings the shelf with it",
    "oozing": "weeps something warm",
    "fuzzy": "has a parting",
    "crusted": "has a scab that you want to pick",
    "rancid": "smells like a bin’s armpit",
    "bloated": "sighs when you press it",
    "glowing": "stays on when the door shuts",
    "crawling": "is not where you left it",
    "fossilised": "has a trilobite in it",
    "sentient": "knows your name",
}
_ENDINGS = ("Enjoy.", "I licked it.", "It likes you.", "Breathe through your ears.", "No refunds.")
_MOST = 3


def description(food: Food) -> str:
    """Of a secret food, only its group is there to go on."""
    openings = _GROUPS.get(food.group, (f"This was {food.group}, once.",))
    worst = sorted(food.qualities, key=food.very.__contains__)[-_MOST:]
    habits = [_habit(name, name in food.very) for name in worst]
    middle = [f"It {listed(habits)}."] if habits else []
    opening, ending = (lines[food.id % len(lines)] for lines in (openings, _ENDINGS))
    return " ".join([opening, *middle, ending])


def _habit(quality: str, is_very: bool) -> str:
    return "really " * is_very + _QUALITIES.get(quality, f"is {quality} right through")

"""Tables for the rules' tests, so that retuning the built-in ones moves no test."""

from referee.games.leftovers.content import LeftoversContent

_GROUPS = {
    # cost, offence dice, defence dice; in the order of the roll that finds them
    "bread": (5, 0, 0),
    "vegetable": (10, 0, 1),
    "dairy": (10, 1, 0),
    "fruit": (10, 1, 0),
    "meat": (20, 1, 1),
    "casserole": (35, 2, 0),
}
_QUALITIES = {
    # cost, offence, defence, splash
    "gritty": (5, 1, 0, 0),
    "white": (5, 0, 1, 0),
    "limp": (5, 0, 1, 0),
    "gelatinous": (10, 0, 2, 0),
    "palpitating": (10, 2, 0, 0),
    "green": (5, 0, 1, 0),
    "congealed": (5, 0, 1, 0),
    "sour": (5, 1, 0, 0),
    "runny": (5, 0, 0, 1),
    "sticky": (10, 1, 1, 0),
    "oozing": (10, 1, 0, 1),
    "fuzzy": (10, 0, 1, 1),
    "crusted": (15, 0, 3, 0),
    "rancid": (15, 3, 0, 0),
    "bloated": (15, 0, 0, 3),
    "glowing": (20, 2, 0, 2),
    "crawling": (25, 5, 0, 0),
    "fossilised": (25, 0, 5, 0),
    "sentient": (30, 3, 3, 0),
}
_RECRUITS = [
    ("raiders", "Sir Curdsalot", "dairy", "rancid, sticky"),
    ("raiders", "Grapes of Wrath", "fruit", "oozing, palpitating"),
    ("raiders", "Sergeant Sprout", "vegetable", "green"),
    ("raiders", "Rogue roll", "bread", "white"),
    ("raiders", "Jam tart", "bread", ""),
    ("raiders", "Last biscuit", "bread", ""),
    ("monster", "Edna’s tuna bake", "casserole", "gelatinous, sticky, runny"),
    ("monster", "Wurst Nightmare", "meat", ""),
    ("monster", "Burnt corner", "bread", ""),
    ("monster", "Stray crouton", "bread", ""),
    ("monster", "Soggy topping", "bread", ""),
]


def _rows(columns, rows):
    return [dict(zip(columns.split(), row, strict=True)) for row in rows]


TABLES = {
    "groups": _rows(
        "roll name cost offence_dice defence_dice",
        [(roll, name, *row) for roll, (name, row) in enumerate(_GROUPS.items(), 1)],
    ),
    "qualities": _rows(
        "name cost offence defence splash", [(name, *row) for name, row in _QUALITIES.items()]
    ),
    "armies": _rows(
        "id name extras",
        [("raiders", "The Raiders", "gelatinous, limp"), ("monster", "The Monster", "")],
    ),
    "recruits": _rows("army name group qualities", _RECRUITS),
    "names": _rows("group name", [("dairy", "Cottage cheese")]),
    "fresh_earnings": 10,
    "rival_earnings": 15,
    "place_bonus": 2,
}


def edited(**changes):
    return LeftoversContent(**TABLES | changes)


CONTENT = edited()

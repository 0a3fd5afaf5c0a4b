"""Who each customer is, and what they shout while the restaurants bid."""

from typing import NamedTuple

from referee.games.lunch_rush.state import State

# These two go by hunger.
_NAMES = (
    ("Nibbles", "Wee Gordon", "Miss Crumb", "Tiny Tina", "Old Slowcoach", "Pip"),
    ("Picky Vicky", "Snacks", "Dainty Dave", "Half-Pint", "Mrs Morsel", "Elevenses Ed"),
    ("Regular Reg", "Lunchbox", "Moderate Mavis", "The Usual", "Middling Mick", "Fair Shares Fay"),
    ("Seconds Sid", "Rumbles", "Big Brenda", "Drooling Doug", "Aunt Appetite", "Gulliver"),
    ("Gobbles", "The Hoover", "Ravenous Ray", "Mrs Maw", "Two-Trays Terry", "Chomps"),
    ("The Void", "Bottomless Bob", "Gorgeous Gorger", "Three Stomachs", "Lord Engulf", "Famine"),
)
_OPENERS = (
    ("One crumb. Not two.", "I ate last Tuesday.", "Does the garnish come alone?"),
    ("A little something.", "I’m only here to graze.", "Something light. Not a salad."),
    ("Lunch, please!", "A normal amount. Is that so hard?", "I have a coupon."),
    ("I skipped breakfast.", "That noise was my stomach.", "I’ve started on the napkins."),
    ("I could eat the tray.", "Is the menu edible? Was.", "Who needs all ten fingers?"),
    ("FEED ME.", "I ATE THE QUEUE.", "BRING THE KITCHEN. NO, THE KITCHEN."),
)
_HECKLES = (
    "Call that a bid? My nan bids higher.",
    "I write reviews, you know.",
    "The place next door has a clown.",
    "Fight over me. I love it.",
    "I can see your cards. They’re bad.",
    "Is it always this sticky?",
    "I’ve been thrown out of better than this.",
    "Take your time. I’ll eat the chair.",
    "Which of you passed the inspection?",
    "My bus goes in one minute.",
    "I was told there would be a toy.",
    "Do I hear a King? I do not.",
    "I’m allergic to waiting.",
    "At home I’d have had toast by now.",
    "Somebody has a 7. I can smell it.",
    "I tip in buttons.",
    "Is the mop on the menu?",
    "I’d like to speak to the manager. Any manager.",
    "Ooh, a bidding war. Over little me!",
    "Don’t all rush at once.",
    "I’ve seen faster glaciers. I ate one.",
    "Whoever wins, wash your hands.",
    "Last time I found a spanner in it.",
)
_IN_A_VISIT = 2


class Heckler(NamedTuple):
    name: str
    lines: tuple[str, ...]


def heckler(state: State, hunger: int) -> Heckler:
    """The customer who has just come in. Every device gets the same one."""
    number, alike = len(state.visits), sum(v.customer.hunger == hunger for v in state.visits)
    # The players' names vary who comes first from table to table.
    start = sum(map(ord, "".join(state.names)))
    name, opener = (each[hunger - 1] for each in (_NAMES, _OPENERS))
    heckles = (
        _HECKLES[(start + number * _IN_A_VISIT + n) % len(_HECKLES)] for n in range(_IN_A_VISIT)
    )
    return Heckler(name[(start + alike) % len(name)], (opener[alike % len(opener)], *heckles))

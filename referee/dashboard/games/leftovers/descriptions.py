"""A food, described as revoltingly as can be (ML27). An edition's own words get plainer lines."""

from referee.games.leftovers.state import Food
from referee.text import Message, Text, sentences, term

_GROUPS = {
    "bread": (
        Message("This was bread, once."),
        Message("It went in as a loaf and came out as a lawn."),
        Message("The ducks sent this back."),
    ),
    "vegetable": (
        Message("This is one of your five a day."),
        Message("The bag it came in is now soup."),
        Message("It has put down roots."),
    ),
    "dairy": (
        Message("This has been three different cheeses."),
        Message("It used to pour."),
        Message("The cow would not know it."),
    ),
    "fruit": (
        Message("The flies have named a town after this."),
        Message("It is mostly dent."),
        Message("It was ripe for one hour, in March."),
    ),
    "meat": (
        Message("Nobody can say which animal this was."),
        Message("It has a rainbow on it."),
        Message("It is getting its pulse back."),
    ),
    "casserole": (
        Message("Nobody has ever asked for this dish back."),
        Message("It was leftovers to begin with."),
        Message("The lid is held on from inside."),
    ),
}
_QUALITIES = {
    "gritty": Message("crunches where it shouldn’t"),
    "white": Message("has gone the colour of a foot"),
    "limp": Message("drapes itself over the fork"),
    "gelatinous": Message("keeps wobbling long after you stop"),
    "palpitating": Message("beats like a little heart"),
    "green": Message("needs mowing"),
    "congealed": Message("has a skin you could write on"),
    "sour": Message("makes your eyes water from the next room"),
    "runny": Message("is also on the shelf below"),
    "sticky": Message("brings the shelf with it"),
    "oozing": Message("weeps something warm"),
    "fuzzy": Message("has a parting"),
    "crusted": Message("has a scab that you want to pick"),
    "rancid": Message("smells like a bin’s armpit"),
    "bloated": Message("sighs when you press it"),
    "glowing": Message("stays on when the door shuts"),
    "crawling": Message("is not where you left it"),
    "fossilised": Message("has a trilobite in it"),
    "sentient": Message("knows your name"),
}
_ENDINGS = (
    Message("Enjoy."),
    Message("I licked it."),
    Message("It likes you."),
    Message("Breathe through your ears."),
    Message("No refunds."),
)
_MOST = 3


def description(food: Food) -> Text:
    """Of a secret food, only its group is there to go on."""
    openings = _GROUPS.get(
        food.group, (Message("This was {group}, once.", group=term(food.group)),)
    )
    worst = sorted(food.qualities, key=food.very.__contains__)[-_MOST:]
    habits = [_habit(name, name in food.very) for name in worst]
    opening, ending = (lines[food.id % len(lines)] for lines in (openings, _ENDINGS))
    return sentences(opening, Message("It {habits}.", habits=habits) if habits else "", ending)


def _habit(quality: str, is_very: bool) -> Message:
    habit = _QUALITIES.get(quality) or Message("is {quality} right through", quality=term(quality))
    return Message("really {habit}", habit=habit) if is_very else habit

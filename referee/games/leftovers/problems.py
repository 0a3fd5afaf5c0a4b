"""What makes a set of tables unplayable, or a preset army less than it is written."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.core.content import Problem, repeats
from referee.core.dice import FACES
from referee.core.errors import FoodCourtError, did_you_mean
from referee.core.names import clean_name
from referee.core.words import listed
from referee.games.leftovers.designs import Design, cost_of, food_fault, preset, recruits_of
from referee.games.leftovers.tables import ARMY_POINTS, LEAST_ROOM, Tables, split_list

_MOST_ROOM = LEAST_ROOM + len(FACES) - 1
"""For an army, on the emptiest shelf."""


def problems(content: Tables) -> Iterator[Problem]:
    for table in ("groups", "qualities", "armies", "recruits", "names", "portraits"):
        yield from repeats(content, table)
    yield from _groups(content)
    yield from _qualities(content)
    yield from _recruits(content)
    yield from _armies(content)
    for at, row in enumerate(content.names):
        yield from _unknown_group(content, row.group, "names", at, "group")
        yield from _bad_name(row.name, "names", at)
    for at, portrait in enumerate(content.portraits):
        yield from _unknown_group(content, portrait.group, "portraits", at, "group")


def _unknown_group(
    content: Tables, name: str, table: str, at: int | None, column: str
) -> Iterator[Problem]:
    if name not in content.group:
        hint = did_you_mean(name, content.group)
        yield Problem(f"There is no food group “{name}”. {hint}", table, at, column)


def _unknown_qualities(
    content: Tables, cell: str, table: str, at: int, column: str
) -> Iterator[Problem]:
    for name in split_list(cell):
        if name not in content.quality:
            hint = did_you_mean(name, content.quality)
            yield Problem(f"There is no quality “{name}”. {hint}", table, at, column)


def _bad_name(name: str, table: str, at: int) -> Iterator[Problem]:
    try:
        clean_name(name, FoodCourtError)
    except FoodCourtError as error:
        yield Problem(str(error), table, at, "name")


def _groups(content: Tables) -> Iterator[Problem]:
    for face in FACES:
        rows = [at for at, group in enumerate(content.groups) if group.roll == face]
        if not rows:
            message = f"No group has the roll {face}, so exploring could find nothing."
            yield Problem(message, "groups", None, "roll")
        for at in rows[1:]:
            message = f"The roll {face} already belongs to {content.groups[rows[0]].name}."
            yield Problem(message, "groups", at, "roll")
    yield from _unknown_group(content, content.butter_group, "", None, "butter_group")


def _qualities(content: Tables) -> Iterator[Problem]:
    if not content.qualities:
        yield Problem("There are no qualities, so every conquest would be thrown out.", "qualities")
    for at, quality in enumerate(content.qualities):
        if split_list(quality.name) != (quality.name,):
            message = "A quality’s name cannot hold a comma or a semicolon, which separate them."
            yield Problem(message, "qualities", at, "name")


def _recruits(content: Tables) -> Iterator[Problem]:
    for at, row in enumerate(content.recruits):
        if row.army not in content.army:
            hint = did_you_mean(row.army, content.army)
            yield Problem(f"There is no army “{row.army}”. {hint}", "recruits", at, "army")
        yield from _bad_name(row.name, "recruits", at)
        unknown = [
            *_unknown_group(content, row.group, "recruits", at, "group"),
            *_unknown_qualities(content, row.qualities, "recruits", at, "qualities"),
        ]
        yield from unknown
        food = Design(row.name, row.group, split_list(row.qualities))
        if not unknown and (fault := food_fault(content, food)):
            yield Problem(str(fault), "recruits", at, "qualities")


def _armies(content: Tables) -> Iterator[Problem]:
    if not content.armies:
        yield Problem("There must be at least one preset army.", "armies")
    for at, army in enumerate(content.armies):
        yield from _unknown_qualities(content, army.extras, "armies", at, "extras")
        foods = recruits_of(content, army.id)
        if not foods:
            yield Problem(f"{army.name} has no food in the recruits table.", "armies", at, "id")
        core = [food for food in foods[:LEAST_ROOM] if not food_fault(content, food)]
        cost = cost_of(content, core)
        if cost > ARMY_POINTS:
            which = f" for its first {LEAST_ROOM} foods" if len(foods) > LEAST_ROOM else ""
            message = f"{army.name} costs {cost} points{which}, and an army has {ARMY_POINTS}."
            yield Problem(f"{message} Trim it in the recruits table.", "armies", at, "id")


def left_out(content: Tables, usual: Tables) -> Iterator[Problem]:
    """The recruits that a preset never fields, for want of points or of room."""
    for army in content.armies:
        foods = recruits_of(content, army.id)
        fielded = len(preset(content, army.id, _MOST_ROOM))
        if fielded == len(foods):
            continue
        rows = [at for at, row in enumerate(content.recruits) if row.army == army.id]
        names = [food.name for food in foods[fielded:]]
        who = listed(names if len(names) < 6 else [*names[:4], f"{len(names) - 4} more"])
        if fielded == _MOST_ROOM:
            message = f"No shelf has room for more than {_MOST_ROOM} foods, so {army.name}"
            yield Problem(f"{message} leaves out {who}.", "recruits", rows[fielded])
            continue
        message = (
            f"{army.name} costs {cost_of(content, foods)} points, and an army has {ARMY_POINTS}, "
            f"so it leaves out {who}."
        )
        if rise := _dearest_rise(content, usual, foods):
            yield rise._replace(message=f"{rise.message} {message}")
        else:
            yield Problem(message, "recruits", rows[fielded])


def _dearest_rise(content: Tables, usual: Tables, foods: Sequence[Design]) -> Problem | None:
    """The changed price that adds most to the cost of these foods."""
    bought = {
        "groups": Counter(food.group for food in foods),
        "qualities": Counter(name for food in foods for name in food.qualities),
    }
    most, found = 0, None
    for table, times in bought.items():
        old = {row.name: row.cost for row in getattr(usual, table)}
        for at, row in enumerate(getattr(content, table)):
            was = old.get(row.name, row.cost)
            if (rise := (row.cost - was) * times[row.name]) > most:
                message = f"With “{row.name}” at {row.cost} and not {was},"
                most, found = rise, Problem(message, table, at, "cost")
    return found

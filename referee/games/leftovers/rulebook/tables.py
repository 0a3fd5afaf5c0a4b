"""The tables that the rules leave to the content."""

from referee.core.dice import FACES
from referee.core.figures import Art, Cell, Roll, Table
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.spending import throw_out_chance
from referee.games.leftovers.state import Food
from referee.games.leftovers.strength import MOST_POINTS, Dice, strength_of, to_dice, very_cost
from referee.games.leftovers.tables import PLACE_SIZE, Group
from referee.games.leftovers.turns import FOODS_PER_ACTION, actions_for
from referee.text import _, term

NONE = "–"


def groups(content: LeftoversContent) -> Table:
    def row(group: Group) -> tuple[Cell, ...]:
        fresh = strength_of(content, group.name, fresh=True).defence.dice
        dice = (group.offence_dice, group.defence_dice, fresh)
        rolls = (str(Dice(n)) if n else "0" for n in dice)
        found = Roll((group.roll,) if group.roll else ())
        return found, Art(group.fresh), str(term(group.name)), str(group.cost), *rolls

    header = (_("Die"), "", _("Group"), _("Cost"), _("Offence"), _("Defence"), _("Fresh defence"))
    ordered = sorted(content.groups, key=lambda group: group.roll or len(FACES) + 1)
    return Table(header, tuple(map(row, ordered)), (12, 8, 19, 12, 15, 15, 15))


def qualities(content: LeftoversContent) -> Table:
    rows = tuple(
        (
            str(term(quality.name)),
            str(quality.cost),
            *(f"+{n}" if n else NONE for n in (quality.offence, quality.defence, quality.splash)),
            str(very_cost(quality)),
        )
        for quality in sorted(content.qualities, key=lambda quality: quality.cost)
    )
    header = (_("Quality"), _("Cost"), _("Offence"), _("Defence"), _("Splash"), _("VERY"))
    return Table(header, rows, (22, 11, 16, 16, 14, 12))


def first_prices(content: LeftoversContent) -> Table:
    """Qualities that are alike share a row."""
    alike: dict[tuple[int, int, int], list[str]] = {}
    for quality in sorted(content.dry_qualities, key=lambda quality: quality.cost):
        alike.setdefault((quality.cost, quality.offence, quality.defence), []).append(
            str(term(quality.name))
        )
    rows = tuple(
        (", ".join(names), str(cost), *(f"+{n}" if n else NONE for n in points))
        for (cost, *points), names in alike.items()
    )
    return Table((_("Quality"), _("Cost"), _("Offence"), _("Defence")), rows, (30, 11, 16, 16))


def _strip(titles: tuple[str, str], pairs: dict[str, str]) -> Table:
    """Look a figure up in the top row, and read the one below."""
    return Table((titles[0], *pairs), ((titles[1], *pairs.values()),), (1.7, *[1] * len(pairs)))


def actions() -> Table:
    sizes = range(FOODS_PER_ACTION, PLACE_SIZE + FOODS_PER_ACTION + 1, FOODS_PER_ACTION)
    pairs = {f"{most - FOODS_PER_ACTION + 1}–{most}": str(actions_for(most)) for most in sizes}
    return _strip((_("Foods"), _("Actions")), pairs)


def points_to_dice() -> Table:
    pairs = {str(points): to_dice(points).short for points in (4, 5, 7, 9, 10)}
    return _strip(
        (_("Points"), _("Become")), pairs | {f"{MOST_POINTS}+": to_dice(MOST_POINTS).short}
    )


def keeping() -> Table:
    def needed(qualities: int) -> str:
        risk = throw_out_chance(Food(0, 0, 1, qualities=("",) * (qualities - 1)))
        least = int(risk * len(FACES)) + 1
        return _("never") if least not in FACES else f"{least}{'+' * (least < FACES[-1])}"

    return _strip((_("Qualities"), _("Kept on")), {str(n): needed(n) for n in FACES})

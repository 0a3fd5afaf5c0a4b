"""The pictured fights. The rules do their sums."""

from referee.core.figures import Art, Figures, Panel, Roll
from referee.core.odds import percent
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.odds import win_chance
from referee.games.leftovers.rolls import SIX, totals
from referee.games.leftovers.rulebook.props import art, duel
from referee.games.leftovers.state import Fight, Food
from referee.games.leftovers.strength import Dice, Strength, strength_of
from referee.games.leftovers.wording import kind_of
from referee.text import _

_TIE = Fight(0, 0, 1, Dice(1, 1), Dice(0, 4), halvings=0, bonus=0, fresh=False, faces=(3,))
_SPLASH = _TIE._replace(offence=Dice(1, 3), halvings=1, splash=3, faces=(SIX, 2, SIX, 4))


def figures(content: LeftoversContent, salad: Food) -> Figures:
    dairy, fruit, meat = (content.group_by_roll[roll] for roll in (3, 4, 5))
    hero, prey = (
        art(content, salad, _("Fruit salad")),
        Art(dairy.fresh, str(kind_of("fresh", dairy.name))),
    )
    offence, guard = salad.strength.offence, strength_of(content, dairy.name, fresh=True).defence
    attack = (5,) * offence.dice
    raid = _TIE._replace(
        offence=offence, defence=guard, fresh=True, faces=(*attack, SIX, *(3,) * guard.dice)
    )
    tired = raid._replace(halvings=1, faces=(*attack, *(4,) * guard.dice))
    across = _TIE._replace(bonus=content.place_bonus, faces=(5,))
    chances = _(
        "Its chance falls from {rested} to {tired}.",
        rested=percent(win_chance(raid)),
        tired=percent(win_chance(tired)),
    )
    bursting = Art(
        fruit.gapable, _("Offence {offence}", offence=_SPLASH.offence.short), "symbols/splash"
    )
    splash = _fight(
        bursting, _SPLASH, Art(meat.gapable, _("Defence {defence}", defence=_SPLASH.defence.short))
    )
    sixes = Roll(
        _SPLASH.faces[: _SPLASH.splash], _("Splash {splash}", splash=_SPLASH.splash), ignored=(1,)
    )
    tied = (
        Art(meat.gapable, _("Offence {offence}", offence=_TIE.offence.short)),
        Art(dairy.gapable, _("Defence {defence}", defence=_TIE.defence.short)),
    )
    return {
        "label": (_label(hero, salad.strength),),
        "attack": tuple(_fight(tied[0], _TIE._replace(faces=(n,)), tied[1]) for n in (3, 4)),
        "across": (
            _fight(
                Art(meat.gapable, _("On a shelf")), across, Art(dairy.gapable, _("In the crisper"))
            ),
        ),
        "fresh": (_fight(hero, raid, prey, _("The six was rolled again.")),),
        "tired": (_fight(hero._replace(badge="symbols/zzz"), tired, prey, chances),),
        "splash": (splash._replace(props=(sixes, *splash.props)),),
    }


def _label(food: Art, strength: Strength) -> Panel:
    figures = {
        "sword": _("Offence\n{offence}", offence=strength.offence.short),
        "shield": _("Defence\n{defence}", defence=strength.defence.short),
        "splash": _("Splash\n{splash}", splash=strength.splash),
        "coin": _("Value\n{value}", value=strength.value),
    }
    return Panel((food, *(Art(f"symbols/{name}", label) for name, label in figures.items())))


def _fight(attacker: Art, fight: Fight, defender: Art, more: str = "") -> Panel:
    sums = totals(fight, False)
    lead = _("Conquered!") if sums.offence > sums.defence else _("It holds.")
    caption = _("{attack} against {guard}.", attack=sums.offence_sum, guard=sums.defence_sum)
    return Panel(duel(attacker, fight, defender), f"{caption} {more}".strip(), lead)

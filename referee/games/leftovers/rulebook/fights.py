"""The pictured fights. The rules do their sums."""

from referee.core.figures import Art, Figures, Panel, Roll
from referee.core.odds import percent
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.odds import win_chance
from referee.games.leftovers.rolls import SIX, totals
from referee.games.leftovers.rulebook.props import art, duel
from referee.games.leftovers.state import Fight, Food
from referee.games.leftovers.strength import Dice, Strength, strength_of

_TIE = Fight(0, 0, 1, Dice(1, 1), Dice(0, 4), halvings=0, bonus=0, fresh=False, faces=(3,))
_SPLASH = _TIE._replace(offence=Dice(1, 3), halvings=1, splash=3, faces=(SIX, 2, SIX, 4))


def figures(content: LeftoversContent, salad: Food) -> Figures:
    dairy, fruit, meat = (content.group_by_roll[roll] for roll in (3, 4, 5))
    hero, prey = art(content, salad, "Fruit salad"), Art(dairy.fresh, f"Fresh {dairy.name}")
    offence, guard = salad.strength.offence, strength_of(content, dairy.name, fresh=True).defence
    attack = (5,) * offence.dice
    raid = _TIE._replace(
        offence=offence, defence=guard, fresh=True, faces=(*attack, SIX, *(3,) * guard.dice)
    )
    tired = raid._replace(halvings=1, faces=(*attack, *(4,) * guard.dice))
    across = _TIE._replace(bonus=content.place_bonus, faces=(5,))
    chances = f"Its chance falls from {percent(win_chance(raid))} to {percent(win_chance(tired))}."
    bursting = Art(fruit.gapable, f"Offence {_SPLASH.offence.short}", "symbols/splash")
    splash = _fight(bursting, _SPLASH, Art(meat.gapable, f"Defence {_SPLASH.defence.short}"))
    sixes = Roll(_SPLASH.faces[: _SPLASH.splash], f"Splash {_SPLASH.splash}", ignored=(1,))
    tied = (
        Art(meat.gapable, f"Offence {_TIE.offence.short}"),
        Art(dairy.gapable, f"Defence {_TIE.defence.short}"),
    )
    return {
        "label": (_label(hero, salad.strength),),
        "attack": tuple(_fight(tied[0], _TIE._replace(faces=(n,)), tied[1]) for n in (3, 4)),
        "across": (
            _fight(Art(meat.gapable, "On a shelf"), across, Art(dairy.gapable, "In the crisper")),
        ),
        "fresh": (_fight(hero, raid, prey, "The six was rolled again."),),
        "tired": (_fight(hero._replace(badge="symbols/zzz"), tired, prey, chances),),
        "splash": (splash._replace(props=(sixes, *splash.props)),),
    }


def _label(food: Art, strength: Strength) -> Panel:
    figures = {
        "sword": f"Offence\n{strength.offence.short}",
        "shield": f"Defence\n{strength.defence.short}",
        "splash": f"Splash\n{strength.splash}",
        "coin": f"Value\n{strength.value}",
    }
    return Panel((food, *(Art(f"symbols/{name}", label) for name, label in figures.items())))


def _fight(attacker: Art, fight: Fight, defender: Art, more: str = "") -> Panel:
    sums = totals(fight)
    lead = "Conquered!" if sums.offence > sums.defence else "It holds."
    caption = f"{sums.offence_sum} against {sums.defence_sum}. {more}".strip()
    return Panel(duel(attacker, fight, defender), caption, lead)

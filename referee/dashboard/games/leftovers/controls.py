"""The panel during play: what can be done with the picked food, or with the turn."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.core.moves import Move
from referee.core.tabletop import Tabletop
from referee.dashboard.games.leftovers import duel, orders, shop
from referee.dashboard.games.leftovers.focus import Focus
from referee.dashboard.games.leftovers.naming import naming
from referee.dashboard.games.leftovers.pieces import icon
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button, dice_pad
from referee.dashboard.parts.pictures import picture, small
from referee.dashboard.parts.regions import part
from referee.dashboard.parts.suggestions import suggest_button
from referee.games.leftovers import GAME, fridge
from referee.games.leftovers.fighting import PASS, SPLASH, splash_on
from referee.games.leftovers.setting_up import SHELF_EXTRA
from referee.games.leftovers.state import Explore, Fight, Food, RollOff, Sniff, Splash, Stock, Taint
from referee.games.leftovers.turns import END
from referee.text import Message, _, per_language, term

_LEARNT = 2
"""After this round, a phone gives the hints' room to the fridge."""
_USES = {
    (True, True): Message("Tap a food of yours to shuffle or spend."),
    (True, False): Message("Tap a food of yours to shuffle."),
    (False, True): Message("Tap a food of yours to spend."),
}
"""By whether one can shuffle, and whether one can spend."""


@per_language
def _key() -> Markup:
    symbols = {
        "offence": _("Offence: 1d+3 is a die plus 3"),
        "defence": _("Defence: it wins a tie"),
        "tired": _("Tired: attacks at half strength"),
    }
    items = [h.li[icon(what), text] for what, text in symbols.items()]
    return Markup(h.ul(".key.soft", aria_label=_("Symbols"))[items])


def heading(focus: Focus) -> str:
    """Empty where the game's own question says it best."""
    if focus.is_acting and focus.food:
        return orders.heading(focus, focus.food)
    if isinstance(step := focus.state.step, Splash) and focus.legal and _starts_with_a_die(focus):
        return _("{name} may splash back: tap its roll.", name=focus.state.players[step.seat].name)
    if focus.shopping:
        name = focus.state.players[focus.shopping.owner].name
        return _(
            "{name} must give {food} a new quality.",
            name=name,
            food=fridge.name_of(focus.state, focus.shopping),
        )
    return ""


def controls(focus: Focus) -> Node:
    scene, state = focus.scene, focus.state
    if not scene.moves:
        return None
    match state.step:
        case None:
            return orders.orders(focus, focus.food) if focus.food else _turn(focus)
        case Fight() as fight:
            return duel.duel(scene, fight)
        case Explore():
            return duel.finds(scene)
        case Sniff(food=food):
            return duel.sniff_test(scene, state.foods[food])
        case Splash() as splash:
            return _splash(focus, splash)
        case Taint(food=food):
            return shop.shop(focus, state.foods[food], suggest_button(scene))
        case RollOff():
            return h.p(".soft")[_("The lowest total takes the top shelf, and plays first.")]
        case Stock(place=place) if place < len(state.players):
            return h.p(".soft")[
                _("It gets the die plus {extra}. The rest is for the army.", extra=SHELF_EXTRA)
            ]
    return None


def _turn(focus: Focus) -> Node:
    kinds = {move.kind for move in focus.scene.moves}
    use = _USES.get(("shuffle" in kinds, bool(focus.buyers)))
    tubs = any(
        Move("explore", (food.id,)) in focus.legal and food.owner < 0 for food in focus.state.foods
    )
    mine = focus.scene.standings[focus.state.turn].symbol
    names = naming(focus.scene)
    return [
        names
        or h.div(class_=["hints", {"known": focus.state.round > _LEARNT}])[
            tubs and h.p[small(picture("leftovers/unexplored")), _("Tap a tub to explore it.")],
            "attack" in kinds
            and h.p[small(picture("symbols/sword")), _("Tap a target to attack it.")],
            use and h.p[small(picture(mine)), use],
        ],
        h.div(".orders")[
            suggest_button(focus.scene),
            button(_("End turn"), taps.play(END), "" if focus.state.actions else "primary"),
        ],
        not names and part("key", _key()),
    ]


def _guesswork(target: Food) -> str:
    if target.shown and target.shown.defence:
        return _("These odds go by its defence as last seen.")
    return _("Its defence is unseen: these odds are for plain {group}.", group=term(target.group))


def _starts_with_a_die(focus: Focus) -> bool:
    """Whether a splash would first ask for a real die of the splasher's, so one tap can do both."""
    if focus.state.rules.secret or focus.scene.tabletop is Tabletop.SCREEN:
        return False
    asked = GAME.prompt(GAME.play(focus.state, SPLASH)[0])
    return asked is not None and asked.kind in ("offence", "splash-dice")


def _splash(focus: Focus, step: Splash) -> Node:
    food, target = focus.state.foods[step.food], focus.state.foods[step.target]
    if food.veiled:
        food = food._replace(strength=step.remembered)
    fight = splash_on(focus.state, step.seat, food, target)
    # Only the splasher's own view remembers a food that they have lost.
    is_known = fight.splash > 0
    return [
        is_known and duel.duel(focus.scene, fight, is_guess=target.veiled),
        is_known and target.veiled and h.p(".hint")[_guesswork(target)],
        dice_pad(_("Splash back: the die shows"), SPLASH)
        if _starts_with_a_die(focus)
        else h.p(".soft.hint")[_("It is free, and a win captures the attacker.")],
        h.div(".orders")[
            button([icon("splash"), _("Splash back")], taps.play(SPLASH), "primary"),
            button(_("Let it go"), taps.play(PASS)),
        ],
    ]

"""The examples and tables. Each result comes from the rules."""

from collections.abc import Iterator
from typing import Any

from referee.core.figures import (
    ROUND,
    SET_UP,
    SUMMARY,
    THEN,
    Art,
    Card,
    Figures,
    Panel,
    Roll,
    Table,
)
from referee.core.game import Game
from referee.core.moves import Move
from referee.core.odds import percent
from referee.games.takeover.content import TakeoverContent
from referee.games.takeover.layout import NEUTRAL_COLOURS, SQUARES
from referee.games.takeover.odds import attacker_chance, is_won, verdict
from referee.games.takeover.regions import REGIONS
from referee.games.takeover.rulebook.stage import ANN, BO, CY, Stage
from referee.games.takeover.state import State
from referee.games.takeover.tables import EUROPEAN_WIN, TOKENS, US_LIMIT
from referee.text import _, sentences, term

_WINNING_DICE = (5, 2, 4)


def figures(game: Game[State, Any], content: TakeoverContent) -> Figures:
    stage = Stage(game, content)
    ann, home, square, tokens = stage.player(ANN), stage.home, stage.square, stage.tokens
    table = (
        ann,
        square(home),
        Art("board/takeout", _("The cards")),
        tokens(ANN, TOKENS, _("Tokens")),
    )
    stalled = stage.scene()
    stalled.play(4)
    odds = attacker_chance()
    chance = _(
        "An attacker wins {wins} times in {tries}, or {share}.",
        wins=odds.numerator,
        tries=odds.denominator,
        share=percent(odds),
    )
    choice = (Roll((2,)), THEN, square(home + 2), _("or"), Roll((5,)), THEN, square(home + 5))
    regions = tuple(
        (Art(region.picture), str(region.name), str(region.benefit)) for region in REGIONS
    )
    key = tuple(
        (Art(sq.picture), str(sq.label), str(sq.rule)) for sq in SQUARES.values() if sq.picture
    )
    return {
        SET_UP: (Panel(table),),
        "leaving": (
            Panel(
                (
                    ann,
                    square(home),
                    Roll((1, 3, 5), _("Go", "leave home")),
                    Roll((2, 4, 6), _("Stay", "leave home"), (0, 1, 2)),
                ),
                stalled.said(),
            ),
        ),
        "planting": (_planting(stage),),
        "colours": (_colours(stage),),
        "perils": (*_perils(stage), *_cook_off(stage)),
        "bankrupt": tuple(_bankrupt(stage)),
        "corner": (_corner(stage),),
        "contests": (_contest(stage, (4, 4, 1)), _contest(stage, (5, 2, 6), chance)),
        "battle": (_battle(stage),),
        "home": (_run_home(stage),),
        "empires": _empires(stage),
        "choice": (Panel(choice, _("Ann rolls 2 and 5 from home, and may go to either square.")),),
        "regions": (Table(("", _("Region"), _("While you lead it")), regions, (11, 21, 56)),),
        ROUND: tuple(_round(stage)),
        SUMMARY: (
            Table(("", _("Square"), _("What it does")), key, (13, 33, 42)),
            _contest(stage, (3, 3, 2)),
        ),
    }


def _planting(stage: Stage) -> Panel:
    scene, at = stage.scene(3), stage.find("plant-two", ANN, stage.home)
    stage.land(scene, ANN, at, 2)
    after = len(scene.state.owners[ANN].states)
    props = (
        stage.tokens(ANN, 3, _("Before")),
        stage.square(at),
        THEN,
        stage.tokens(ANN, after, _("After")),
    )
    return Panel(props, scene.said())


def _colours(stage: Stage) -> Panel:
    own, other = (
        stage.find("plain", seat, stage.content.homes[stage.chains[seat].id]) for seat in (ANN, BO)
    )
    props = (
        stage.player(ANN),
        stage.square(own, _("Her emblem: plant 1")),
        stage.square(other, _("Bo’s: nothing")),
    )
    return Panel(props)


def _perils(stage: Stage) -> tuple[Panel, ...]:
    own, other = (stage.find("lose", seat, -1) for seat in (ANN, BO))
    props = (
        stage.player(ANN),
        stage.square(own, _("Her emblem: phew")),
        stage.square(other, _("Bo’s: lose 1")),
    )
    return (Panel(props),) if min(own, other) >= 0 else ()


def _cook_off(stage: Stage) -> Iterator[Panel]:
    if (at := stage.find("cook-off", BO, -1)) >= 0:
        scene = stage.scene(2, 4)
        stage.land(scene, ANN, at, 3)
        scene.said()
        scene.play(*_WINNING_DICE)
        won = stage.tokens(ANN, len(scene.state.owners[ANN].states), "Ann")
        yield Panel((stage.square(at), *stage.fight(_WINNING_DICE), THEN, won), scene.said())


def _bankrupt(stage: Stage) -> Iterator[Panel]:
    if (at := stage.find("bankrupt", None, -1)) >= 0:
        had = 8
        scene = stage.scene(had)
        stage.land(scene, ANN, at, 1)
        left = str(scene.state.owners[ANN].restaurants)
        yield Panel((stage.tokens(ANN, had, "Ann"), stage.square(at), THEN, left), scene.said())


def _contest(stage: Stage, dice: tuple[int, ...], more: str = "") -> Panel:
    props = (
        stage.player(ANN)._replace(label=_("Attacker")),
        *stage.fight(dice),
        stage.player(BO)._replace(label=_("Defender")),
    )
    winner = stage.names[ANN if is_won(dice) else BO]
    return Panel(
        props, str(sentences(verdict("Ann", "Bo", dice), more)), _("{name} wins.", name=winner)
    )


def _corner(stage: Stage) -> Panel:
    scene, at = stage.scene(), stage.content.corners[1]
    stage.arrange(scene, Move("fix-corner", (at + 1, BO)))
    stage.land(scene, ANN, at, 3)
    scene.said()
    scene.play(*_WINNING_DICE)
    before, after = (
        stage.square(at, _("{name}’s", "a corner", name=stage.names[seat]))._replace(
            badge=stage.chains[seat].emblem
        )
        for seat in (BO, ANN)
    )
    return Panel((before, *stage.fight(_WINNING_DICE), THEN, after), scene.said())


def _battle(stage: Stage) -> Panel:
    scene, at = stage.scene(2, 4), stage.content.homes[stage.chains[BO].id]
    stage.put(scene, BO, at)
    stage.land(scene, ANN, at, 3)
    scene.play(*_WINNING_DICE)
    ann, bo = (len(owner.states) for owner in scene.state.owners[:2])
    props = (
        *(stage.tokens(ANN, 2, "Ann"), stage.tokens(BO, 4, "Bo"), THEN),
        *(stage.tokens(ANN, ann, "Ann"), stage.tokens(BO, bo, "Bo")),
    )
    return Panel(
        props,
        _(
            "Ann had 2 and Bo had 4. She wins a battle, and they have {ann} and {bo}.",
            ann=ann,
            bo=bo,
        ),
    )


def _run_home(stage: Stage) -> Panel:
    scene = stage.scene()
    stage.put(scene, ANN, stage.home - 3)
    stage.arrange(scene, Move("fix-count", (ANN, US_LIMIT)))
    scene.play(5)
    props = (
        stage.tokens(ANN, US_LIMIT, _("Ten")),
        Roll((5,)),
        THEN,
        stage.square(stage.home),
        Art("common/trophy"),
    )
    return Panel(props, str(sentences(_("Home is 3 squares away."), scene.said())))


def _empires(stage: Stage) -> tuple[Panel, ...]:
    def empire(abroad: int) -> Panel:
        corners = (Art(stage.cells[at].picture) for at in stage.content.corners[:abroad])
        states = EUROPEAN_WIN - abroad
        return Panel((stage.tokens(ANN, states, _("{n} in the US", n=states)), "+", *corners))

    sums = [f"{EUROPEAN_WIN - abroad} + {abroad}" for abroad in (1, 2, 3, 4)]
    return empire(1), empire(4)._replace(caption=_("US + Europe: {sums} all win.", sums=sums))


def _round(stage: Stage) -> Iterator[Panel]:
    scene, had = stage.scene(3, 2, 2), 3
    at = stage.find("plant-two", ANN, stage.home)
    stage.land(scene, ANN, at, 3)
    yield Panel(
        (stage.player(ANN), Roll((3,)), THEN, stage.square(at)),
        scene.said(),
        _("Mid-game, Ann has {had}.", had=had),
    )
    stage.land(scene, BO, at, 2)
    yield Panel(
        (stage.player(BO), Roll((2,)), THEN, stage.player(ANN)), scene.said(), _("Bo has 2.")
    )
    scene.play(*_WINNING_DICE)
    yield Panel(stage.fight(_WINNING_DICE, BO, ANN), scene.said(), _("The battle."))
    if len(stage.names) > CY:
        at = stage.find("takeout", None, stage.content.corners[0])
        stage.land(scene, CY, at, 3)
        yield Panel(
            (stage.player(CY), Roll((3,)), THEN, stage.square(at)), scene.said(), _("Cy has 2.")
        )
        if scene.asks("draw"):
            card = next(iter(stage.content.card.values()))
            while scene.prompt and scene.state.mover == CY:
                scene.play(scene.prompt.moves[0])
            yield Panel(
                (
                    Card(
                        card.picture,
                        str(card.number),
                        NEUTRAL_COLOURS["takeout"],
                        str(term(card.title)),
                    ),
                ),
                scene.said(),
                _("The card."),
            )
    owners = scene.state.owners
    heaps = (stage.tokens(seat, owner.restaurants, owner.name) for seat, owner in enumerate(owners))
    tally = ", ".join(f"{owner.name} {owner.restaurants}" for owner in owners)
    yield Panel(
        tuple(heaps),
        _("{tally}. It is Ann’s turn again, and she has not forgotten.", tally=tally),
        _("The score."),
    )

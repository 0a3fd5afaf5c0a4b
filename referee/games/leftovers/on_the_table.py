"""Keeps the printed fridge in step: its food cards, and the owners' markers on them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from referee.core.pieces import Piece, Shift, Whereabouts
from referee.core.words import listed
from referee.games.leftovers import fridge
from referee.games.leftovers.state import FRESH, Food, State


class _Card(NamedTuple):
    """All that the cardboard shows of a food. The tablet has the rest."""

    place: int
    number: int
    owner: int
    group: str
    """Empty while it is face down."""


def pieces(view: State) -> Iterator[Piece]:
    for food in view.foods:
        is_down = view.rules.secret and food.owner != FRESH
        group = "" if is_down else food.group
        yield Piece("food", food.id, (food.place, food.number, food.owner, group))


def spell(state: State) -> str:
    """A turn's orders come together at its end, by when many have cancelled out."""
    if state.outcome:
        return ""
    return f"{state.round} {state.turn}" if state.round else type(state.step).__name__


def orders(view: State, shifts: Sequence[Shift]) -> Iterator[str]:
    """Cards come off, then move, and the rest goes by their new slots."""
    if gone := [_Card._make(shift.was) for shift in shifts if not shift.now]:
        yield f"Take {_slots(view, gone)} off the board."
    kept = [(_Card._make(s.was), _Card._make(s.now)) for s in shifts if s.was and s.now]
    if moves := _moves(view, [(was, now) for was, now in kept if was[:2] != now[:2]]):
        yield f"Move {listed(moves)}."
    yield from _new(view, [_Card._make(shift.now) for shift in shifts if not shift.was])
    yield from (_changed(view, was, now) for was, now in kept if was[2:] != now[2:])


def _moves(view: State, pairs: list[tuple[_Card, _Card]]) -> list[str]:
    runs: dict[tuple[int, int, int], list[tuple[_Card, _Card]]] = {}
    for was, now in pairs:
        runs.setdefault((was.place, now.place, now.number - was.number), []).append((was, now))
    return [
        f"{_run(view, run)} to {_run(view, [dict(alike)[card] for card in run])}"
        for alike in runs.values()
        for run in _runs([was for was, _ in alike])
    ]


def _new(view: State, cards: list[_Card]) -> Iterator[str]:
    if tubs := [card for card in cards if card[2:] == (FRESH, "")]:
        yield f"Put {'cards' if tubs[1:] else 'a card'} face down on {_slots(view, tubs)}."
    for seat, player in enumerate(view.players):
        army = [card for card in cards if card.owner == seat]
        if len(army) == player.foods > 1:
            whose = f"{player.name}’s army{' face down' * view.rules.secret}"
            yield f"Put {whose} on {_slots(view, army)}, with a marker on each card."
            cards = [card for card in cards if card not in army]
    for card in cards:
        if card not in tubs:
            yield f"Put {_face(view, card)} on {_run(view, [card])}{_under(view, card)}."


def _changed(view: State, was: _Card, now: _Card) -> str:
    slot = _run(view, [now])
    if was.group == now.group and now.owner == FRESH:
        return f"Take the marker off {slot}."
    if was.group == now.group:
        instead = "" if was.owner == FRESH else f", in place of {view.players[was.owner].name}’s"
        return f"Put {view.players[now.owner].name}’s marker on {slot}{instead}."
    marker = _under(view, now) or ", with no marker" * (was.owner != FRESH)
    if now.group:
        return f"Swap {slot} for {_face(view, now)}{marker}."
    return f"Turn {slot} face down{marker}."


def _face(view: State, card: _Card) -> str:
    if fridge.places(view)[card.place] == fridge.BUTTER_BIN and card.owner == FRESH:
        return "the butter card"
    return f"a {card.group or 'face-down'} card"


def _under(view: State, card: _Card) -> str:
    return "" if card.owner == FRESH else f", with {view.players[card.owner].name}’s marker"


def _slots(view: State, cards: Sequence[_Card]) -> str:
    """ "top shelf 1–4, top shelf 7 and crisper 2"."""
    return listed([_run(view, run) for run in _runs(cards)])


def _runs(cards: Sequence[_Card]) -> Iterator[list[_Card]]:
    for _, run in groupby(enumerate(sorted(cards)), lambda at: (at[1].place, at[1].number - at[0])):
        yield [card for _, card in run]


def _run(view: State, run: Sequence[_Card]) -> str:
    first, *rest = run
    return f"{fridge.places(view)[first.place]} {first.number}" + (
        f"–{rest[-1].number}" if rest else ""
    )


def whereabouts(view: State) -> Iterator[Whereabouts]:
    for place, name in enumerate(fridge.places(view)):
        lines = []
        for what, run in groupby(_contents(view, place), lambda slot: slot[1]):
            first, *rest = (number for number, _ in run)
            lines.append(f"{first} to {rest[-1]}: {what}" if rest else f"{first}: {what}")
        yield Whereabouts(name.capitalize(), tuple(lines))


def _contents(view: State, place: int) -> Iterator[tuple[int, str]]:
    foods = {food.number: food for food in fridge.foods_in(view, place)}
    for number in range(1, max(foods, default=0) + 1):
        yield number, _described(view, foods[number]) if number in foods else "empty"


def _described(view: State, food: Food) -> str:
    if food.owner == FRESH:
        return f"{food.name}, fresh {food.group}" if food.group else "unexplored"
    return f"{view.players[food.owner].name}’s {food.name or 'secret food'}"

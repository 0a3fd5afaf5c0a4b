"""Keeps the printed fridge in step: its food cards, and the owners' markers on them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from referee.core.pieces import Piece, Shift, Whereabouts
from referee.games.leftovers import fridge
from referee.games.leftovers.state import FRESH, Food, State
from referee.games.leftovers.wording import capital
from referee.text import Message, Text, term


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


def orders(view: State, shifts: Sequence[Shift]) -> Iterator[Text]:
    """Cards come off, then move, and the rest goes by their new slots."""
    if gone := [_Card._make(shift.was) for shift in shifts if not shift.now]:
        yield Message("Take {slots} off the board.", slots=_slots(view, gone))
    kept = [(_Card._make(s.was), _Card._make(s.now)) for s in shifts if s.was and s.now]
    if moves := _moves(view, [(was, now) for was, now in kept if was[:2] != now[:2]]):
        yield Message("Move {moves}.", moves=moves)
    yield from _new(view, [_Card._make(shift.now) for shift in shifts if not shift.was])
    yield from (_changed(view, was, now) for was, now in kept if was[2:] != now[2:])


def _moves(view: State, pairs: list[tuple[_Card, _Card]]) -> list[Text]:
    runs: dict[tuple[int, int, int], list[tuple[_Card, _Card]]] = {}
    for was, now in pairs:
        runs.setdefault((was.place, now.place, now.number - was.number), []).append((was, now))
    return [
        Message(
            "{slots} to {others}",
            slots=_run(view, run),
            others=_run(view, [dict(alike)[card] for card in run]),
        )
        for alike in runs.values()
        for run in _runs([was for was, _ in alike])
    ]


def _new(view: State, cards: list[_Card]) -> Iterator[Text]:
    if tubs := [card for card in cards if card[2:] == (FRESH, "")]:
        slots = _slots(view, tubs)
        yield Message(
            "Put {cards:a card|cards} face down on {slots}.", cards=len(tubs), slots=slots
        )
    for seat, player in enumerate(view.players):
        army = [card for card in cards if card.owner == seat]
        if len(army) == player.foods > 1:
            name, slots = player.name, _slots(view, army)
            if view.rules.secret:
                yield Message(
                    "Put {name}’s army face down on {slots}, with a marker on each card.",
                    name=name,
                    slots=slots,
                )
            else:
                yield Message(
                    "Put {name}’s army on {slots}, with a marker on each card.",
                    name=name,
                    slots=slots,
                )
            cards = [card for card in cards if card not in army]
    yield from (_placed(view, card) for card in cards if card not in tubs)


def _placed(view: State, new: _Card) -> Text:
    card, slot = _face(view, new), _run(view, [new])
    if new.owner == FRESH:
        return Message("Put {card} on {slot}.", card=card, slot=slot)
    return Message(
        "Put {card} on {slot}, with {name}’s marker.",
        card=card,
        slot=slot,
        name=view.players[new.owner].name,
    )


def _changed(view: State, was: _Card, now: _Card) -> Text:
    slot, card = _run(view, [now]), _face(view, now)
    if now.owner == FRESH:
        if was.group == now.group:
            return Message("Take the marker off {slot}.", slot=slot)
        if was.owner == FRESH:
            return Message("Swap {slot} for {card}.", slot=slot, card=card)
        return Message("Swap {slot} for {card}, with no marker.", slot=slot, card=card)
    name = view.players[now.owner].name
    if was.group == now.group and was.owner == FRESH:
        return Message("Put {name}’s marker on {slot}.", name=name, slot=slot)
    if was.group == now.group:
        return Message(
            "Put {name}’s marker on {slot}, in place of {rival}’s.",
            name=name,
            slot=slot,
            rival=view.players[was.owner].name,
        )
    if now.group:
        return Message(
            "Swap {slot} for {card}, with {name}’s marker.", slot=slot, card=card, name=name
        )
    return Message("Turn {slot} face down, with {name}’s marker.", slot=slot, name=name)


def _face(view: State, card: _Card) -> Text:
    if fridge.places(view)[card.place] == fridge.BUTTER_BIN and card.owner == FRESH:
        return Message("the butter card")
    return (
        Message("a {group} card", group=term(card.group))
        if card.group
        else Message("a face-down card")
    )


def _slots(view: State, cards: Sequence[_Card]) -> list[Text]:
    """ "top shelf 1–4", "top shelf 7" and "crisper 2"."""
    return [_run(view, run) for run in _runs(cards)]


def _runs(cards: Sequence[_Card]) -> Iterator[list[_Card]]:
    runs = groupby(enumerate(sorted(cards)), lambda at: (at[1].place, at[1].number - at[0]))
    return ([card for _at, card in run] for _start, run in runs)


def _run(view: State, run: Sequence[_Card]) -> Text:
    first, *rest = run
    slot = f"{first.number}–{rest[-1].number}" if rest else first.number
    return Message("{place} {slot}", place=fridge.place_name(view, first.place), slot=slot)


def whereabouts(view: State) -> Iterator[Whereabouts]:
    for place in range(len(view.widths)):
        lines = []
        for what, run in groupby(_contents(view, place), lambda slot: slot[1]):
            first, *rest = (number for number, _ in run)
            lines.append(
                Message("{first} to {last}: {what}", first=first, last=rest[-1], what=what)
                if rest
                else f"{first}: {what}"
            )
        yield Whereabouts(capital(fridge.place_name(view, place)), tuple(lines))


def _contents(view: State, place: int) -> Iterator[tuple[int, Text]]:
    foods = {food.number: food for food in fridge.foods_in(view, place)}
    for number in range(1, max(foods, default=0) + 1):
        yield number, _described(view, foods[number]) if number in foods else Message("empty")


def _described(view: State, food: Food) -> Text:
    if food.owner == FRESH:
        return (
            Message(
                "{food}, fresh {group}", food=fridge.name_of(view, food), group=term(food.group)
            )
            if food.group
            else Message("unexplored")
        )
    name = view.players[food.owner].name
    if not food.name:
        return Message("{name}’s secret food", name=name)
    return Message("{name}’s {food}", name=name, food=fridge.name_of(view, food))

"""The working copy of a state while one move is judged, and the ruling as it is written."""

from functools import lru_cache
from typing import TypeVar

from referee.core.events import Event
from referee.core.moves import NO_RULING, Move, Prompt, Ruling
from referee.games.takeover.events import LeadChanged, Saved
from referee.games.takeover.regions import MIDWEST, REGIONS, Region, leaders_of
from referee.games.takeover.state import Judged, State, Step
from referee.games.takeover.tables import Card, Effect
from referee.text import Message, Text, sentences

T = TypeVar("T")
_new = tuple.__new__
"""Makes a named tuple from all its fields, in half the usual time."""


class Turn:
    def __init__(self, state: State) -> None:
        (
            self.rules,
            owners,
            self.mover,
            self.first,
            self.round,
            self.pile,
            self.drawn,
            self.before,
            agenda,
            self.prompt,
            self.outcome,
            self.events,
            self.leaders,
            self.draws,
        ) = state
        self.content, self.owners, self.agenda = self.rules.content, [*owners], [*agenda]
        self.prompt = None
        self._said: tuple[Text, ...] = ()
        self._cited: tuple[str, ...] = ()
        self._shown: tuple[Event, ...] = ()

    def result(self) -> Judged:
        fields = (
            self.rules,
            tuple(self.owners),
            self.mover,
            self.first,
            self.round,
            self.pile,
            self.drawn,
            self.before,
            () if self.outcome else tuple(self.agenda),
            self.prompt,
            self.outcome,
            self.events,
            self.leaders,
            self.draws,
        )
        state = _new(State, fields)
        if not (self._said or self._shown):
            return state, NO_RULING
        words = self._said[0] if len(self._said) == 1 else sentences(*self._said)
        return state, _new(Ruling, (words, _once_each(self._cited), None, self._shown, False))

    def say(self, words: Text, *rules: str) -> None:
        self._said += (words,)
        self._cited += rules

    def show(self, *events: Event) -> None:
        self._shown += events

    def then(self, *steps: Step) -> None:
        """Do these, in order, before whatever else is left of the turn."""
        self.agenda += steps[::-1]

    def ask(self, step: Step, prompt: Prompt) -> None:
        self.agenda.append(step)
        self.prompt = prompt

    def offer(self, step: Step, words: Text, moves: tuple[Move, ...]) -> None:
        """Ask the step's own player to decide."""
        self.ask(step, Prompt(step.kind, (step.seat,), words, moves))

    def begin_move(self) -> None:
        self.drawn, self.before = None, tuple(self.owners)

    def leads(self, seat: int, region: Region) -> bool:
        return self.leaders.get(region.id) == seat

    def review_leads(self) -> None:
        """Bring the regions' leaders up to date with the map, and say what has changed (FT28)."""
        if not (self.rules.executive and self.rules.full):
            return
        was, self.leaders = self.leaders, leaders_of(tuple([o.states for o in self.owners]))
        for region in REGIONS if was != self.leaders and not self.outcome else ():
            old, new = was.get(region.id), self.leaders.get(region.id)
            if new != old:
                self.show(LeadChanged(region.id, new, old))
            if new is not None and new != old:
                leads = Message(
                    "{name} leads the {region}: “{benefit}”",
                    name=self.owners[new].name,
                    region=region.name,
                    benefit=region.benefit,
                )
                self.say(leads, "FT28")
            elif old is not None and new is None:
                self.say(
                    Message(
                        "{name} no longer leads the {region}.",
                        name=self.owners[old].name,
                        region=region.name,
                    ),
                    "FT28",
                )

    def note(self, event: str) -> None:
        if event not in self.events:
            self.events |= {event}

    def clockwise(self, start: int) -> list[int]:
        """The seats still playing, from this one."""
        seats = (*range(start, len(self.owners)), *range(start))
        return [seat for seat in seats if self.owners[seat].playing]

    def spend(self, seat: int, effect: Effect) -> Card | None:
        """Discard a kept card with this effect, if the player holds one."""
        owner = self.owners[seat]
        for number in owner.cards:
            if self.content.card[number].effect == effect:
                self.owners[seat] = owner._replace(cards=without(owner.cards, number))
                self.show(Saved(seat, number))
                return self.content.card[number]
        return None

    def shielded(self, seat: int, by_rival: bool = False) -> bool:
        """Whether this chain is spared a loss; if so, the ruling says why."""
        owner = self.owners[seat]
        if self.rules.safe_ten and owner.immune:
            self.say(
                Message("Ten restaurants keep {name} safe (house rule).", name=owner.name), "FT21"
            )
        elif self.leads(seat, MIDWEST) and not by_rival:
            self.say(Message("Leading the Midwest keeps {name} safe.", name=owner.name), "FT28")
        else:
            return False
        return True


@lru_cache(maxsize=1024)
def _once_each(rules: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rules))


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    if item not in items:
        return items
    at = items.index(item)
    return items[:at] + items[at + 1 :]

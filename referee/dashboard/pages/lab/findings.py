"""What a run has found, in a form that is kept across a restart and needs no edition to show."""

import hashlib
from collections.abc import Mapping
from typing import NamedTuple, Self

from art import palette
from referee.core.content import Content
from referee.core.words import listed
from referee.dashboard.pages.lab.choices import rules_played
from referee.games import get_game
from referee.lab.background import Run
from referee.lab.simulation import Experiment
from referee.lab.tally import Share, Tally
from referee.play.drafts import Draft


class Finding(NamedTuple):
    """One chart's worth of shares."""

    title: str
    rows: list[tuple[str, Share, str]]
    """Each with its label and colour."""
    fair: float | None = None
    """The share that each would have in a perfectly even game."""


class Figures(NamedTuple):
    """Of one edition."""

    edition: str
    games: int
    lengths: dict[int, int]
    """How many games lasted so long."""
    median: int
    length_in_words: str
    findings: list[Finding]


class Results(Draft):
    """Of one device's last run of one game. It has no editions before the first."""

    game_id: str = ""
    source: str = ""
    """The library's name for the edition that was chosen."""
    began: float = 0
    editions: tuple[str, ...] = ()
    """The chosen one, and then the built-in one if that is another."""
    digest: str = ""
    players: int = 0
    bot: str = ""
    rules: str = ""
    games_each: int = 0
    figures: tuple[Figures, ...] = ()
    """Of the editions that have had a game."""
    failure: str = ""

    @classmethod
    def of(cls, run: Run) -> Self:
        first, pairs = run.experiments[0], zip(run.experiments, run.tallies, strict=True)
        return cls(
            game_id=first.game_id,
            editions=tuple(each.content.name for each in run.experiments),
            digest=_digest(first.content),
            players=first.players,
            bot=first.bots[0],
            rules=rules_played(first),
            games_each=first.games,
            figures=tuple(_figures(each, tally) for each, tally in pairs if tally.games),
            failure=run.failure,
        )

    @property
    def progress(self) -> tuple[int, int]:
        """Games played, and games asked for."""
        return sum(each.games for each in self.figures), self.games_each * len(self.editions)

    @property
    def seating(self) -> str:
        return f"{self.players} players, {self.bot} bots"

    def out_of_date(self, now: Experiment) -> str:
        """Why these are not the figures of what is chosen now, if they are not."""
        if self.editions[0] != now.content.name:
            return f"These results are not for “{now.content.name}”."
        if self.digest != _digest(now.content):
            return f"“{now.content.name}” has been edited since these games were played."
        differences = {
            "players": self.players != now.players,
            "bots": (self.bot,) != now.bots,
            "house rules": self.rules != rules_played(now),
        }
        changed = [name for name, differs in differences.items() if differs]
        return f"The {listed(changed)} have changed since these games." if changed else ""


def _digest(content: Content) -> str:
    """Pictures change no game."""
    return hashlib.sha256(content.model_dump_json(exclude={"pictures"}).encode()).hexdigest()


def _figures(experiment: Experiment, tally: Tally) -> Figures:
    return Figures(
        experiment.content.name,
        tally.games,
        dict(tally.lengths),
        tally.length_at(0.5)[0],
        _length(experiment, tally),
        _findings(experiment, tally),
    )


def _length(experiment: Experiment, tally: Tally) -> str:
    median, longest = tally.length_at(0.5)[0], tally.length_at(0.95)[0]
    unit = get_game(experiment.game_id).length_unit
    unfinished = tally.games - tally.finished
    usual = f"Half end within {median} {unit}, 95% within {longest}."
    endless = f"{unfinished:,} of {tally.games:,} games were given up, with no end in sight."
    # Past one in twenty, those lengths would only say when the lab gave up.
    return endless if unfinished * 20 > tally.games else usual


def _findings(experiment: Experiment, tally: Tally) -> list[Finding]:
    sides = {side.id: side for side in get_game(experiment.game_id).sides(experiment.content)}
    by_side = [
        (sides[side].name, share, sides[side].colour)
        for side, share in tally.wins_by("side").items()
        if side in sides
    ]
    by_seat = {f"Seat {seat + 1}": share for seat, share in tally.wins_by("seat").items()}
    found = [
        Finding("Wins by side", by_side, 1 / experiment.players),
        Finding("Wins by turn order", _plain(by_seat), 1 / experiment.players),
        Finding("Endings", _plain(tally.shares(tally.endings))),
        Finding("Games with…", _plain(tally.shares(tally.events))),
    ]
    return [finding for finding in found if finding.rows]


def _plain(shares: Mapping[str, Share]) -> list[tuple[str, Share, str]]:
    return [(name[:1].upper() + name[1:], share, palette.TEAL) for name, share in shares.items()]

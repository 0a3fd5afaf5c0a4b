"""A review in sentences, for the screen, the result card and the command."""

from collections.abc import Sequence
from typing import Any

from referee.core.match import Match
from referee.core.odds import percent
from referee.core.words import count, listed, number
from referee.review.report import Account, Decision, Review, Rolls, TurningPoint

LUCK = (
    "The figures are percentage points of winning chance. Luck is what each die or draw did, less "
    "the average of what it could have done. The rest is play. Accuracy is how much of what was at "
    "stake in a player’s decisions they kept, by the expert’s reckoning of what they could know."
)
DICE = (
    "Hot or cold means further from 3.5 than anyone’s fair dice get in 19 games out of 20. "
    "High is not always good, and even that proves no die crooked."
)
_ENOUGH = 5
"""Decisions, to say anything of a player's judgement."""
_SHARP, _MUCH = 0.9, 0.1
_SOURCES = {
    "real": ("real die", "real dice"),
    "referee": ("die by the referee", "dice by the referee"),
}


def points(change: float) -> str:
    """ "+12", "−3", "0"."""
    rounded = round(100 * change)
    return "+" * (rounded > 0) + number(rounded)


def headline(review: Review, match: Match[Any]) -> str:
    """Whether the game went to luck or to play."""
    names, outcome = [player.name for player in match.standings], match.outcome
    if not review.accounts:
        return ""
    if outcome is None:
        seat, account = max(enumerate(review.accounts), key=lambda each: each[1].end)
        return f"So far, {names[seat]} has the best chance: {percent(account.end)}."
    if len(outcome.winners) != 1:
        sharing = listed([names[seat] for seat in outcome.winners])
        return f"{sharing} shared the win." if outcome.winners else "Nobody won."
    (seat,) = outcome.winners
    name, account, accuracy = names[seat], review.accounts[seat], review.accuracies[seat]
    luck, play = account.luck, account.decisions
    if account.corrections > max(luck, play):
        return "It was settled by a correction or an early end."
    if review.made(seat) < _ENOUGH:
        return f"{name} had little to decide, and " + (
            "the luck." if luck > play else "rivals who helped."
        )
    if accuracy >= _SHARP:
        had = ", and had the luck too" if luck >= _MUCH else ", against the luck" * (luck <= -_MUCH)
        return f"{name} hardly put a foot wrong{had}."
    if luck <= -_MUCH:
        return f"{name} outplayed bad luck."
    if play <= -_MUCH and accuracy < max(review.accuracies):
        return f"Luck carried {name} past better play."
    if luck > 2 * play:
        return f"Luck did most of the work for {name}."
    if play > 2 * luck:
        return f"Play did most of the work for {name}."
    return f"{name} had both luck and judgement to thank."


def accuracy_line(review: Review, seat: int) -> str:
    if not (made := review.made(seat)):
        return "There was nothing to decide."
    return f"{percent(review.accuracies[seat])} accurate, over {count(made, 'decision')}."


def account_line(account: Account) -> str:
    corrections = f", corrections {points(account.corrections)}"
    return (
        f"From {percent(account.start)} to {percent(account.end)}: own decisions "
        f"{points(account.own_decisions)}, rivals’ decisions {points(account.rivals_decisions)}, "
        f"luck {points(account.luck)}{corrections * bool(round(100 * account.corrections))}."
    )


def swing(turn: TurningPoint, names: Sequence[str]) -> str:
    return f"{names[turn.seat]}’s chance went from {percent(turn.before)} to {percent(turn.after)}."


def comparison(decision: Decision) -> str:
    return f"{'Next best' if decision.gain > 0 else 'Better'}: {decision.other}."


def dice_line(rolls: Rolls) -> str:
    dice = count(sum(rolls.faces), *_SOURCES.get(rolls.source, ("die", "dice")))
    opening = f"{dice}, averaging {rolls.mean:.1f}"
    if rolls.rarity is None:
        return f"{opening}: too few to say."
    if rolls.rarity > 0.2:
        return f"{opening}: nothing unusual."
    once_in = 1 / max(rolls.rarity, 1e-9)
    often = f"about 1 time in {once_in:.0f}" if once_in < 1000 else "under 1 time in 1,000"
    return f"{opening}: {rolls.verdict}. Fair dice stray that far {often}."

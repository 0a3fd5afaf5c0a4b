"""A review in sentences, for the screen, the result card and the command."""

from collections.abc import Sequence
from typing import Any

from referee.core.match import Match
from referee.core.odds import percent
from referee.review.report import Account, Decision, Review, Rolls, TurningPoint
from referee.text import Message, _
from referee.text.figures import number

LUCK = Message(
    "The figures are percentage points of winning chance. Luck is what each die or draw did, less "
    "the average of what it could have done. The rest is play. Accuracy is how much of what was at "
    "stake in a player’s decisions they kept, by the expert’s reckoning of what they could know."
)
DICE = Message(
    "Hot or cold means further from 3.5 than anyone’s fair dice get in 19 games out of 20. "
    "High is not always good, and even that proves no die crooked."
)
_ENOUGH = 5
"""Decisions, to say anything of a player's judgement."""
_SHARP, _MUCH = 0.9, 0.1
_SOURCES = {
    "real": Message("{n:# real die|# real dice}"),
    "referee": Message("{n:# die|# dice} by the referee"),
    "any": Message("{n:# die|# dice}"),
}
_VERDICTS = {
    "hot": Message("hot", "dice"),
    "cold": Message("cold", "dice"),
    "ordinary": Message("ordinary", "dice"),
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
        return _(
            "So far, {name} has the best chance: {chance}.",
            name=names[seat],
            chance=percent(account.end),
        )
    if len(outcome.winners) != 1:
        sharing = [names[seat] for seat in outcome.winners]
        return _("{names} shared the win.", names=sharing) if sharing else _("Nobody won.")
    (seat,) = outcome.winners
    return str(_how_won(review, seat).having(name=names[seat]))


def _how_won(review: Review, seat: int) -> Message:
    account, accuracy = review.accounts[seat], review.accuracies[seat]
    luck, play = account.luck, account.decisions
    if account.corrections > max(luck, play):
        return Message("It was settled by a correction or an early end.")
    if review.made(seat) < _ENOUGH:
        if luck > play:
            return Message("{name} had little to decide, and the luck.")
        return Message("{name} had little to decide, and rivals who helped.")
    if accuracy >= _SHARP:
        if luck >= _MUCH:
            return Message("{name} hardly put a foot wrong, and had the luck too.")
        if luck <= -_MUCH:
            return Message("{name} hardly put a foot wrong, against the luck.")
        return Message("{name} hardly put a foot wrong.")
    if luck <= -_MUCH:
        return Message("{name} outplayed bad luck.")
    if play <= -_MUCH and accuracy < max(review.accuracies):
        return Message("Luck carried {name} past better play.")
    if luck > 2 * play:
        return Message("Luck did most of the work for {name}.")
    if play > 2 * luck:
        return Message("Play did most of the work for {name}.")
    return Message("{name} had both luck and judgement to thank.")


def accuracy_line(review: Review, seat: int) -> str:
    if not (made := review.made(seat)):
        return _("There was nothing to decide.")
    share = percent(review.accuracies[seat])
    return _("{share} accurate, over {n:# decision|# decisions}.", share=share, n=made)


def account_line(account: Account) -> str:
    """For the command, and so in English."""
    corrections = f", corrections {points(account.corrections)}"
    return (
        f"From {percent(account.start)} to {percent(account.end)}: own decisions "
        f"{points(account.own_decisions)}, rivals’ decisions {points(account.rivals_decisions)}, "
        f"luck {points(account.luck)}{corrections * bool(round(100 * account.corrections))}."
    )


def swing(turn: TurningPoint, names: Sequence[str]) -> str:
    was, now = percent(turn.before), percent(turn.after)
    return _("{name}’s chance went from {was} to {now}.", name=names[turn.seat], was=was, now=now)


def comparison(decision: Decision) -> str:
    if decision.gain > 0:
        return _("Next best: {move}.", move=decision.other)
    return _("Better: {move}.", move=decision.other)


def dice_line(rolls: Rolls) -> str:
    dice = _SOURCES[rolls.source].having(n=sum(rolls.faces))
    line = Message("{dice}, averaging {mean:.1f}: {verdict}.", dice=dice, mean=rolls.mean)
    if rolls.rarity is None:
        return str(line.having(verdict=_("too few to say")))
    if rolls.rarity > 0.2:
        return str(line.having(verdict=_("nothing unusual")))
    once_in = 1 / max(rolls.rarity, 1e-9)
    often = _("Fair dice stray that far under 1 time in 1,000.")
    if once_in < 1000:
        often = _("Fair dice stray that far about 1 time in {n}.", n=round(once_in))
    return f"{line.having(verdict=_VERDICTS[rolls.verdict])} {often}"

"""A review in sentences, for the screen, the result card and the command."""

from collections.abc import Sequence

from referee.core.odds import percent
from referee.core.words import count, number
from referee.review.report import Account, Decision, Review, Rolls, TurningPoint

LUCK = (
    "The figures are percentage points of winning chance. Decisions are measured against the "
    "expert’s, on what each player could know. Luck is all the rest: dice, cards, and whatever "
    "the expert misjudges."
)
DICE = (
    "Hot or cold means further from 3.5 than anyone’s fair dice get in 19 games out of 20. "
    "High is not always good, and even that proves no die crooked."
)
_SOURCES = {
    "real": ("real die", "real dice"),
    "referee": ("die by the referee", "dice by the referee"),
}


def points(change: float) -> str:
    """ "+12", "−3", "0"."""
    rounded = round(100 * change)
    return "+" * (rounded > 0) + number(rounded)


def headline(review: Review, names: Sequence[str]) -> str:
    """Whether the game went to luck or to decisions."""
    if not review.accounts:
        return ""
    seat, account = max(enumerate(review.accounts), key=lambda each: each[1].end)
    name, needed = names[seat], account.end - account.start
    if needed <= 0:
        return "Nobody got ahead."
    if account.corrections > max(account.luck, account.decisions):
        return "It was settled by a correction or an early end."
    if account.decisions <= -0.1:
        return f"Luck carried {name} past better play."
    if account.luck <= -0.1:
        return f"{name} outplayed bad luck."
    if account.decisions < needed / 3:
        return f"Luck did most of the work for {name}."
    if account.luck < needed / 3:
        return f"Decisions did most of the work for {name}."
    return f"{name} had both luck and judgement to thank."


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

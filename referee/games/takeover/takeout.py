"""Drawing and carrying out Order Takeout cards (FT16, FT25)."""

from functools import cache, lru_cache

from referee.core.moves import Move, Prompt
from referee.games.takeover.contests import attack, rivals
from referee.games.takeover.events import Drew
from referee.games.takeover.layout import card_text
from referee.games.takeover.moving import move_pawn, usual
from referee.games.takeover.state import Step
from referee.games.takeover.tables import KEPT, MOVING, Card
from referee.games.takeover.turn import Turn, without
from referee.text import Message, term

PLANT_INSTEAD = Move("plant-instead")
_DRAWS = tuple(Move("card", (number,)) for number in range(100))
_drew = cache(Drew)
_MOVES = {
    "forward": Message("{name} moves on to {square}."),
    "back": Message("{name} moves back to {square}."),
    "to-home": Message("{name} jumps to {square}."),
}


def shuffle(turn: Turn) -> None:
    held = {number for owner in turn.owners for number in owner.cards}
    turn.pile = tuple(number for number in turn.content.card if number not in held)


def draw(turn: Turn, step: Step) -> None:
    if not turn.pile:
        shuffle(turn)
        if not turn.pile:
            turn.say(Message("Every card is being kept, so there is none to draw."), "FT25")
            return
        turn.say(Message("The pile is empty: the discards are shuffled into a new one."), "FT25")
    text = Message("{name}, draw a card and tap its number.", name=turn.owners[step.seat].name)
    moves = tuple([_DRAWS[number] for number in turn.pile])
    turn.ask(step, Prompt("draw", (step.seat,), text, moves, (1,) * len(moves), needs_the_kit=True))


def drawn(turn: Turn, step: Step, move: Move) -> None:
    card = turn_over(turn, step.seat, move)
    if card.effect in MOVING:
        _move(turn, step.seat, card)
    elif card.effect not in KEPT:
        turn.then(*steps_of(turn, step.seat, card))


def turn_over(turn: Turn, seat: int, move: Move) -> Card:
    """The card leaves the pile, and goes to the player if it is one to keep."""
    card, owner = turn.content.card[int(move.args[0])], turn.owners[seat]
    turn.pile, turn.drawn = without(turn.pile, card.number), card.number
    turn.say(_draws(owner.name, seat, card.number, card.title, not turn.pile), "FT16", "FT25")
    turn.show(_drew(seat, card.number))
    if card.effect in KEPT:
        turn.owners[seat] = owner._replace(cards=(*owner.cards, card.number))
        turn.say(card_text(card), "FT25")
    return card


@lru_cache(maxsize=1024, typed=True)
def _draws(name: str, _seat: int, number: int, title: str, is_last: bool) -> Message:
    if is_last:
        words = Message("{name} draws the last card, {number}, {card}.")
    else:
        words = Message("{name} draws card {number}, {card}.")
    return words.having(name=name, number=number, card=term(title))


def _move(turn: Turn, seat: int, card: Card) -> None:
    owner = turn.owners[seat]
    steps = turn.content.steps(card, owner.chain, owner.at)
    move_pawn(turn, seat, steps, _MOVES.get(card.effect, _MOVES["forward"]), "FT25")
    if card.acts:
        turn.then(usual("arrive", seat))
    elif not turn.outcome:
        turn.say(Message("The square does not act."))
    if card.effect == "to-colour":
        turn.then(Step("plant", seat, card.amount))


def steps_of(turn: Turn, seat: int, card: Card) -> list[Step]:
    match card.effect:
        case "everyone-plants":
            return [usual("plant", other, card.amount) for other in turn.clockwise(seat)]
        case "last-plants":
            last = _last(turn, seat)
            fewest = turn.owners[last[0]].restaurants
            turn.say(
                Message("The fewest restaurants that anyone has is {fewest}.", fewest=fewest),
                "FT25",
            )
            return [usual("plant", other, card.amount) for other in last]
        case "underdog" if seat in _last(turn, seat):
            turn.say(Message("Nobody has fewer restaurants."), "FT25")
            return [usual("plant", seat, card.amount)]
        case "underdog":
            turn.say(Message("Somebody has fewer restaurants."), "FT25")
            return [usual("plant", seat)]
        case "rival-loses":
            return [usual("rival", seat, card.amount, "close")]
        case "cook-off":
            return [usual("rival", seat, card.amount, "cook-off")]
        case "plant" | "lose" | "plant-or-steal":
            return [usual(card.effect, seat, card.amount)]
    raise AssertionError(card.effect)


def _last(turn: Turn, first: int) -> list[int]:
    """Those with the fewest restaurants, clockwise."""
    counts = {seat: turn.owners[seat].restaurants for seat in turn.clockwise(first)}
    fewest = min(counts.values())
    return [seat for seat, count in counts.items() if count == fewest]


def plant_or_steal(turn: Turn, step: Step) -> None:
    if found := rivals(turn.owners, step.seat, "steal"):
        text = Message(
            "{name}, plant {n} or take 1 from a rival?",
            name=turn.owners[step.seat].name,
            n=step.amount,
        )
        turn.offer(step, text, (PLANT_INSTEAD, *(Move("rival", (seat,)) for seat in found)))
    else:
        option_chosen(turn, step, PLANT_INSTEAD)


def option_chosen(turn: Turn, step: Step, move: Move) -> None:
    if move == PLANT_INSTEAD:
        turn.then(Step("plant", step.seat, step.amount))
    else:
        attack(turn, Step("rival", step.seat, cause="steal"), int(move.args[0]))

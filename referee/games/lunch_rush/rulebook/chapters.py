"""Each rule, where a reader needs it."""

from referee.core.rulebook import Chapter, Passage, Point
from referee.text import _


# fmt: off
def set_up() -> tuple[Passage, ...]:
    return (
        Passage(_("Shuffle the deck"), "LR1 LR2",
                _("Use the classic deck, or any ordinary one, with 2 to 4 jokers. Put it face "
                  "down where all 2 to 6 of you can reach. There are four kinds of card, and "
                  "suits never matter."),
                figure="cards"),
        Passage(_("Deal six cards each"), "LR3",
                _("Keep them secret. Nobody needs to know what goes on in your kitchen.")),
        Passage(_("Hand somebody the die"), "LR3",
                _("Pick the first **roller** at random, and someone honest to keep the score. "
                  "Everyone starts on 0.")),
    )


def _winning_one() -> Chapter:
    return Chapter(_("Win a customer"), "chickin/bid-high", (
        Passage(_("1. Refill"), "LR4",
                _("Customers come one at a time, and each takes seven steps. First, everyone "
                  "draws back up to six cards: the roller, then each player round to the left."),
                picture="friedeys/mascot"),
        Passage(_("2. Roll the hunger"), "LR5",
                _("The roller rolls the die. That is the customer’s **hunger**, and the most "
                  "that they can score."),
                figure="hunger"),
        Passage(_("3. Bid"), "LR6 LR5",
                _("Go round once, from the roller to the left. Either play one bid card face "
                  "up, or pass. The bids are 8, 9, 10, Jack, Queen and King, from low to high. "
                  "The highest wins the customer, and that player is the **holder**. Every bid "
                  "is discarded, win or lose: advertising is like that.\n"
                  "If you hold no bid card at all, you may discard one card and draw one as you "
                  "pass."),
                figure="bids"),
        Passage(_("A tie? Bid again"), "LR7 LR6",
                _("Those who tie for highest, and only they, each bid a new card or pass, in "
                  "the same order. Nobody discards and draws. Go on until one is highest."),
                picture="friedeys/bid-twins"),
        Passage(_("No bids? They walk out"), "LR8",
                _("If everyone passes, or everyone in a tie does, the customer goes home and "
                  "has toast. Nobody scores. Discard the top card of the deck, pass the die to "
                  "the roller’s left, and start again at step 1."),
                picture="customers/walked-out"),
        Passage(_("4. Steal"), "LR10 LR9",
                _("Ask round the table, from the holder’s left. Anyone but the holder may play "
                  "a 7 and become the holder, even if they never bid. After each 7, ask round "
                  "afresh from the new holder’s left. When everyone says no, the customer "
                  "finally gets to sit down."),
                figure="steal"),
    ))


def _feeding() -> Chapter:
    return Chapter(_("Feed them"), "ribs/dish-5", (
        Passage(_("5. Serve"), "LR12 LR11",
                _("The holder puts down a meal: **any one food card**, or **several that add up "
                  "to the hunger exactly**. If you have food you must serve, however "
                  "embarrassing. If you have none, say so, and carry on with an empty plate."),
                figure="meals"),
        Passage(_("6. Jokers"), "LR13 LR10 LR12",
                _("Once the food is down, anyone may play a joker and roll the hunger again. "
                  "The food stays as it is. Ask round from the holder’s left, and end with the "
                  "holder, who may play one too. After each joker, ask everyone afresh from the "
                  "holder’s left. There is no limit, and the last roll counts."),
                figure="joker"),
        Passage(_("7. Score"), "LR14 LR12 LR15",
                _("The holder scores **the hunger, less the gap** between food and hunger. Too "
                  "much is as bad as too little, and an empty plate **loses** the whole hunger. "
                  "Scores and totals can go below 0."),
                figure="scores"),
        Passage(_("Next, please"), "LR15",
                _("Discard every card that was played. The player to the holder’s left takes "
                  "the die, and is the next roller."),
                picture="chickin/mascot"),
    ))


def _closing() -> Chapter:
    return Chapter(_("Closing time"), "common/trophy", (
        Passage(_("The last customer"), "LR17 LR16",
                _("Discards are never shuffled back in. When the deck’s last card goes, in the "
                  "refill or later, that customer is the last. Play them out, short hands and "
                  "all. Nobody may discard and draw from an empty deck.")),
        Passage(_("Employee of the month"), "LR16 LR17",
                _("The highest total wins, and equal totals share the win. Cards left in your "
                  "hand are worth nothing, and will be tomorrow’s special."),
                picture="common/podium"),
    ))


def chapters() -> tuple[Chapter, ...]:
    return _winning_one(), _feeding(), _closing()


def variants() -> tuple[Chapter, ...]:
    return (Chapter(_("Variant: rival restaurants"), "loup/mascot", (
        Passage(_("A deck each"), "LR19 LR20 LR18",
                _("For 2 to 4 players. Each takes a restaurant, shuffles its deck, and draws "
                  "only from that. The decks are the same size, and that is all that they have "
                  "in common. When a customer walks out, the roller discards a top card. When "
                  "any one deck runs out, that customer is the last, though the others still "
                  "draw."),
                figure="restaurants"),
        Passage(_("Foils"), "LR21",
                _("A **foil** is a trick card, marked with a lightning bolt. It says when it "
                  "may be played and what it does. You never have to play one, and it never "
                  "counts as a bid card or as food in your hand."),
                (
                    Point("symbols/food",
                          _("**A foil dish** is a whole meal, served alone. Once it is down, "
                            "its size is fixed. With no food, you may keep it and serve an "
                            "empty plate.")),
                    Point("symbols/steal",
                          _("**To take back** a customer who was stolen from you, wait until "
                            "you are asked whether you steal, even if they have been stolen "
                            "again. **In a tie,** the first foil played wins.")),
                    Point("symbols/joker",
                          _("**“Once the food is down”** is whenever you could play a joker, on "
                            "anyone’s customer, fed or not. Then everyone is asked afresh. The "
                            "hunger stays from 1 to 6.")),
                    Point("symbols/star",
                          _("**Score in this order,** for the final hunger: the meal, then "
                            "doubling, then points on or off, and last of all cancel a loss. "
                            "Two of a kind both count, so two doublings make four times.")),
                )),
        Passage(_("Each restaurant’s foils"), "LR21 LR20",
                _("Know what the kitchen next door is hiding."),
                figure="foils"),
        Passage(_("Neutral foils"), "LR22",
                _("For a wilder classic game, shuffle these into the printed classic deck."),
                figure="neutral-foils"),
    )),)
# fmt: on

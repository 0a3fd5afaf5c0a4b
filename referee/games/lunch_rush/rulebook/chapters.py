"""Each rule, where a reader needs it."""

from referee.core.rulebook import Chapter, Passage, Point

# fmt: off
SET_UP = (
    Passage("Shuffle the deck", "LR1 LR2",
            "Use the classic deck, or any ordinary one, with 2 to 4 jokers. Put it face down "
            "where all 2 to 6 of you can reach. There are four kinds of card, and suits never "
            "matter.",
            figure="cards"),
    Passage("Deal six cards each", "LR3",
            "Keep them secret. Nobody needs to know what goes on in your kitchen."),
    Passage("Hand somebody the die", "LR3",
            "Pick the first **roller** at random, and someone honest to keep the score. Everyone "
            "starts on 0."),
)

_WINNING_ONE = Chapter("Win a customer", "chickin/bid-high", (
    Passage("1. Refill", "LR4",
            "Customers come one at a time, and each takes seven steps. First, everyone draws back "
            "up to six cards: the roller, then each player round to the left.",
            picture="friedeys/mascot"),
    Passage("2. Roll the hunger", "LR5",
            "The roller rolls the die. That is the customer’s **hunger**, and the most that they "
            "can score.",
            figure="hunger"),
    Passage("3. Bid", "LR6 LR5",
            "Go round once, from the roller to the left. Either play one bid card face up, or "
            "pass. The bids are 8, 9, 10, Jack, Queen and King, from low to high. The highest "
            "wins the customer, and that player is the **holder**. Every "
            "bid is discarded, win or lose: advertising is like that.\n"
            "If you hold no bid card at all, you may discard one card and draw one as you pass.",
            figure="bids"),
    Passage("A tie? Bid again", "LR7 LR6",
            "Those who tie for highest, and only they, each bid a new card or pass, in the same "
            "order. Nobody discards and draws. Go on until one is highest.",
            picture="friedeys/bid-twins"),
    Passage("No bids? They walk out", "LR8",
            "If everyone passes, or everyone in a tie does, the customer goes home and has toast. "
            "Nobody scores. Discard the top card of the deck, pass the die to the roller’s left, "
            "and start again at step 1.",
            picture="customers/walked-out"),
    Passage("4. Steal", "LR10 LR9",
            "Ask round the table, from the holder’s left. Anyone but the holder may play a 7 and "
            "become the holder, even if they never bid. After each 7, ask round afresh from the "
            "new holder’s left. When everyone says no, the customer finally gets to sit down.",
            figure="steal"),
))

_FEEDING = Chapter("Feed them", "ribs/dish-5", (
    Passage("5. Serve", "LR12 LR11",
            "The holder puts down a meal: **any one food card**, or **several that add up to the "
            "hunger exactly**. If you have food you must serve, however embarrassing. If you have "
            "none, say so, and carry on with an empty plate.",
            figure="meals"),
    Passage("6. Jokers", "LR13 LR10 LR12",
            "Once the food is down, anyone may play a joker and roll the hunger again. The food "
            "stays as it is. Ask round from the holder’s left, and end with the holder, who may "
            "play one too. After each joker, ask everyone afresh from the holder’s left. There "
            "is no limit, and the last roll counts.",
            figure="joker"),
    Passage("7. Score", "LR14 LR12 LR15",
            "The holder scores **the hunger, less the gap** between food and hunger. Too much is "
            "as bad as too little, and an empty plate **loses** the whole hunger. Scores and "
            "totals can go below 0.",
            figure="scores"),
    Passage("Next, please", "LR15",
            "Discard every card that was played. The player to the holder’s left takes the die, "
            "and is the next roller.",
            picture="chickin/mascot"),
))

_CLOSING = Chapter("Closing time", "common/trophy", (
    Passage("The last customer", "LR17 LR16",
            "Discards are never shuffled back in. When the deck’s last card goes, in the refill "
            "or later, that customer is the last. Play them out, short hands and all. Nobody may "
            "discard and draw from an empty deck."),
    Passage("Employee of the month", "LR16 LR17",
            "The highest total wins, and equal totals share the win. Cards left in your hand are "
            "worth nothing, and will be tomorrow’s special.",
            picture="common/podium"),
))

CHAPTERS = (_WINNING_ONE, _FEEDING, _CLOSING)

VARIANTS = (Chapter("Variant: rival restaurants", "loup/mascot", (
    Passage("A deck each", "LR19 LR20 LR18",
            "For 2 to 4 players. Each takes a restaurant, shuffles its deck, and draws only from "
            "that. The decks are the same size, and that is all that they have in common. When a "
            "customer walks out, the roller discards a top card. When any one deck runs out, that "
            "customer is the last, though the others still draw.",
            figure="restaurants"),
    Passage("Foils", "LR21",
            "A **foil** is a trick card, marked with a lightning bolt. It says when it may be "
            "played and what it does. You never have to play one, and it never counts as a bid "
            "card or as food in your hand.",
            (
                Point("symbols/food",
                      "**A foil dish** is a whole meal, served alone. Once it is down, its size "
                      "is fixed. With no food, you may keep it and serve an empty plate."),
                Point("symbols/steal",
                      "**To take back** a customer who was stolen from you, wait until you are "
                      "asked whether you steal, even if they have been stolen again. **In a "
                      "tie,** the first foil played wins."),
                Point("symbols/joker",
                      "**“Once the food is down”** is whenever you could play a joker, on "
                      "anyone’s customer, fed or not. Then everyone is asked afresh. The hunger "
                      "stays from 1 to 6."),
                Point("symbols/star",
                      "**Score in this order,** for the final hunger: the meal, then doubling, "
                      "then points on or off, and last of all cancel a loss. Two of a kind both "
                      "count, so two doublings make four times."),
            )),
    Passage("Each restaurant’s foils", "LR21 LR20",
            "Know what the kitchen next door is hiding.",
            figure="foils"),
    Passage("Neutral foils", "LR22",
            "For a wilder classic game, shuffle these into the printed classic deck.",
            figure="neutral-foils"),
)),)
# fmt: on

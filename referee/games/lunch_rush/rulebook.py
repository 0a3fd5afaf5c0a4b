"""The rules of Lunch Rush, in our own words."""

from referee.core.rulebook import Chapter, Rule, Rulebook

_SETTING_UP = (
    Rule(
        "LR1",
        "original",
        "The cards",
        "Play with one ordinary deck, 2 to 4 jokers and a die. Ace to 6 are food. A 7 steals a "
        "customer. 8 to King are bids. A joker rolls the customer’s hunger again.",
    ),
    Rule("LR2", "ruling", "Players", "2 to 6 can play. An ace counts as 1."),
    Rule(
        "LR3",
        "original",
        "The deal",
        "Shuffle, and give everyone six cards, which they keep secret. Pick the first roller at "
        "random.",
    ),
)
_BIDDING = (
    Rule(
        "LR4",
        "ruling",
        "Refill",
        "Before each customer, everyone draws back up to six cards: the roller first, then round "
        "to the left.",
    ),
    Rule(
        "LR5",
        "original",
        "Roll and bid",
        "The roller rolls the die: that is the customer’s hunger. From the roller round to the "
        "left, each player bids a card or passes, and the highest card wins the customer. If you "
        "hold no bid card, you may discard one card and draw one instead.",
    ),
    Rule(
        "LR6",
        "ruling",
        "One card each",
        "Bidding goes round once, one card each, face up. A bid need not beat an earlier one, and "
        "suits don’t count. Every bid is discarded, win or lose. Tied players bid again in the "
        "same order, and may not discard and draw.",
    ),
    Rule(
        "LR7",
        "original",
        "Ties",
        "Players who tie for the highest bid, and only they, bid again until one is highest.",
    ),
    Rule(
        "LR8",
        "ruling",
        "Walking out",
        "If nobody bids, or none of the tied players bids again, the customer walks out and "
        "nobody scores. Discard the top card of the deck, so that lunch always ends. The die goes "
        "to the roller’s left.",
    ),
    Rule(
        "LR9",
        "original",
        "Stealing",
        "Once the bid is won, a 7 steals the customer. Each further 7 steals them again. Whoever "
        "has the customer is the holder.",
    ),
    Rule(
        "LR10",
        "ruling",
        "Who gets the chance",
        "Anyone but the holder may steal, whether they bid or not. For steals and for jokers, the "
        "chance goes round to the left from the holder. It goes round afresh after each card, and "
        "closes when everyone has declined.",
    ),
)
_SERVING = (
    Rule(
        "LR11",
        "original",
        "Serve",
        "The holder serves food, as near to the hunger as they can. Several food cards may be "
        "served together if they add up to the hunger.",
    ),
    Rule(
        "LR12",
        "ruling",
        "What makes a meal",
        "A meal is any one food card, or several whose sum is exactly the hunger. If you hold "
        "food, you must serve. If you hold none, you lose as many points as the customer’s final "
        "hunger. Jokers come after the food is down, and the food stays as it is.",
    ),
    Rule(
        "LR13",
        "original",
        "Jokers",
        "Before the customer is scored, anyone, the holder too, may play a joker to roll the "
        "hunger again. Any number may be played.",
    ),
    Rule(
        "LR14",
        "original",
        "Score",
        "The holder scores the hunger, less the gap between the food and the hunger. Too much is "
        "as bad as too little. A customer can score below zero, and so can your total.",
    ),
    Rule(
        "LR15",
        "ruling",
        "Pass the die",
        "The next roller is the player to the left of whoever served.",
    ),
)
_CLOSING = (
    Rule(
        "LR16",
        "original",
        "The end of lunch",
        "Discards are never shuffled back in. Lunch ends when the deck runs out, and the highest "
        "score wins.",
    ),
    Rule(
        "LR17",
        "ruling",
        "The last customer",
        "If the last card is drawn in the refill for a customer, or while dealing with one, that "
        "customer is the last. Play them out, even with short hands. Nobody may discard and draw "
        "from an empty deck. Equal top scores share the win.",
    ),
)
_RESTAURANTS = (
    Rule(
        "LR18",
        "original",
        "Rival restaurants",
        "The designer imagined a deck for each of four restaurants: Friedey’s, with high bids and "
        "poor food; Le Loup Garou: Fine Meat Cuisine, with low bids and good food; Cthulu’s House "
        "of Ribs and Agony; and Papa Jim’s VooDoo Chickin.",
    ),
    Rule(
        "LR19",
        "ours",
        "A deck each",
        "2 to 4 players each take a restaurant, shuffle its deck, and draw only from it. The last "
        "customer comes when any one deck runs out. When a customer walks out, it is the roller "
        "who discards a top card. All other rules stay the same.",
    ),
    Rule(
        "LR20",
        "ours",
        "Know your menu",
        "The decks are the same size, but each has its own mix of cards. The rib house leans on "
        "steals and big portions, and the chicken shack on jokers and on changing the hunger.",
    ),
    Rule(
        "LR21",
        "ours",
        "Foils",
        "Each restaurant has foils of its own. A foil says when it may be played and what it "
        "does; you never have to play one. A foil dish is a whole meal, and never joins food cards "
        "or another foil dish. It does not count as food in your hand: with no other food, you may "
        "keep it and leave the customer unfed. Take back a stolen customer when your chance to "
        "steal comes. “Once the food is down” means whenever you could play a joker, on anyone’s "
        "customer, fed or not. The hunger never goes below 1 or above 6. In whatever order foils "
        "were played, score the meal, then double, then add or take off points, and last of all "
        "cancel a loss.",
    ),
    Rule(
        "LR22",
        "ours",
        "Neutral foils",
        "For a wilder classic game, shuffle the neutral foils into the printed classic deck.",
    ),
)

RULEBOOK = Rulebook(
    story=(
        "It is noon in the food court, and you run one of its restaurants. Customers wander in "
        "one at a time, each with a hunger from 1 to 6. Outbid your rivals to get them through "
        "your door, or steal them from someone else’s, and then serve exactly as much as they "
        "want. The closer the meal, the more you score. When the cards run out, lunch is over and "
        "the highest score wins."
    ),
    needs=(
        "One six-sided die",
        "A pencil for the score pad, or the referee",
        "For the classic game, any ordinary deck with 2 to 4 jokers will do",
    ),
    turn=(
        "Refill: everyone draws up to six cards.",
        "Roll: the die is the customer’s hunger.",
        "Bid: once round, 8 to King. The highest wins; ties bid again.",
        "Steal: anyone else may take the customer with a 7.",
        "Serve: one food card, or several that add up to the hunger.",
        "Jokers: anyone may roll the hunger again. The food stays.",
        "Score: the hunger, less the gap. The die goes to the server’s left.",
    ),
    chapters=(
        Chapter("Opening up", "friedeys/mascot", _SETTING_UP),
        Chapter("Winning a customer", "chickin/bid-high", _BIDDING),
        Chapter("Feeding a customer", "ribs/dish-5", _SERVING),
        Chapter("Closing time", "customers/walked-out", _CLOSING),
        Chapter("Restaurant decks and foils", "loup/mascot", _RESTAURANTS),
    ),
    credit="Lunch Rush is by Jaffer Batica, a fan game in the Friedey’s setting of Cheapass Games.",
)

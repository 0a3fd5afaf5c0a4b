"""The rules of Lunch Rush, in our own words."""

from referee.core.rulebook import Point, Rulebook, appendix
from referee.games.lunch_rush.first_game import FIRST
from referee.games.lunch_rush.rulebook.chapters import CHAPTERS, SET_UP, VARIANTS
from referee.games.lunch_rush.rulebook.questions import QUESTIONS

RULEBOOK = Rulebook(
    story=(
        "It is noon in the food court. The fryers are hot, the health inspector is on holiday, "
        "and something with three stomachs has just come up the escalator. You run one of the "
        "restaurants. So, unfortunately, do your friends."
    ),
    goal=(
        "Win customers by bidding, or by theft, and feed each one exactly as much as they want. "
        "When the cards run out, the highest score wins."
    ),
    age=8,
    minutes="15 to 25",
    needs=(
        "One six-sided die",
        "A pencil for the score pad, unless the Food Court app keeps score",
    ),
    set_up=SET_UP,
    first_game=FIRST,
    chapters=CHAPTERS,
    round_title="One customer, start to finish",
    variants=VARIANTS,
    questions=QUESTIONS,
    turn=(
        "Refill: everyone draws up to six cards.",
        "Roll: the die is the customer’s hunger.",
        "Bid: once round, 8 to King. The highest wins; ties bid again.",
        "Steal: anyone else may take the customer with a 7.",
        "Serve: one food card, or several that add up to the hunger.",
        "Jokers: anyone may roll the hunger again. The food stays.",
        "Score: the hunger, less the gap. The die goes to the holder’s left.",
    ),
    reminders=(
        Point("symbols/bid", "**No bid card?** You may discard one and draw one."),
        Point("customers/walked-out", "**No bids?** Discard the top card, and pass the die left."),
        Point("common/trophy", "**Deck empty?** Finish this customer. The highest score wins."),
    ),
    appendix=appendix(
        "LR",
        ("original", "What the cards do"),
        ("ruling", "2 to 6 players; ace is 1"),
        ("original", "The deal"),
        ("ruling", "When to refill"),
        ("original", "Hunger and bidding"),
        ("ruling", "One open bid each"),
        ("original", "Tied bids"),
        ("ruling", "Walking out"),
        ("original", "Stealing"),
        ("ruling", "Who may steal, and when"),
        ("original", "Serving"),
        ("ruling", "What makes a meal"),
        ("original", "Jokers"),
        ("original", "The score"),
        ("ruling", "Passing the die"),
        ("original", "The end of lunch"),
        ("ruling", "The last customer"),
        ("original", "The four restaurants"),
        ("ours", "A deck each"),
        ("ours", "What the decks hold"),
        ("ours", "Foils"),
        ("ours", "Neutral foils"),
    ),
    credit="Lunch Rush is by Jaffer Batica, a fan game in the Friedey’s setting of Cheapass Games.",
    routine=("LR5", "LR6"),
)

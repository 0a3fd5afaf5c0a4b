"""What customers write afterwards. There are enough for six reviews that are all alike."""

from referee.dashboard.games.lunch_rush.feeding import Fed

QUOTATIONS = {
    Fed.JUST_RIGHT: (
        "Came for lunch. Have had my post sent on.",
        "I wept. They put it in the soup.",
        "The finest thing ever to crawl onto a plate.",
        "Have left my family to be nearer the fryer.",
        "Would risk it again.",
        "My doctor says never again. See you Monday.",
        "Exactly enough. I assume someone was sacked.",
        "Came to close it down. Stayed for pudding.",
        "I proposed to the dish. It said yes.",
        "You can barely taste the mop.",
        "Ate here by mistake. Best mistake since my son.",
        "Still finding bits in my fur. Still delicious.",
    ),
    Fed.TOO_LITTLE: (
        "Charming. Stopped for lunch on the way home.",
        "A promising first draft of a meal.",
        "Left wanting more, and not in the good way.",
        "The menu was more filling. I checked.",
        "Most of a lovely lunch.",
        "Bring a sandwich and you’ll be fine.",
    ),
    Fed.FAR_TOO_LITTLE: (
        "I blinked and missed the main course.",
        "Sent back a dirty plate. That was the meal.",
        "Lost weight during the visit.",
        "Ideal if you are a moth.",
        "Have had larger things in my eye.",
        "Writing this with the last of my stre",
    ),
    Fed.TOO_MUCH: (
        "Good food. You owe me one pair of trousers.",
        "Came by bike. Left by wheelbarrow.",
        "I said “when”. I said it several times.",
        "Generous, in the way that a flood is.",
        "Sorry about the button and the window.",
        "Like being hugged from the inside, too hard.",
    ),
    Fed.FAR_TOO_MUCH: (
        "Posting this from the doorway, where I am stuck.",
        "Went in a customer. Came out a landmark.",
        "The fire brigade were very nice about it.",
        "I am told that I can be seen from space.",
        "Have cancelled dinner, and all other dinners.",
        "Less a lunch than an upholstery job.",
    ),
    Fed.NOTHING: (
        "Lovely plates. I had a good long look.",
        "Cannot fault the food. Cannot find it.",
        "A bold new take on not having lunch.",
        "Ate the table. Table was fine.",
        "No hair in the soup, to be fair. No soup.",
        "Still here. Please send someone.",
    ),
}
INSPECTIONS = (
    "Spotless. Has anyone ever eaten here?",
    "No customers were harmed. None were found.",
    "Woke the chef to ask. He was very startled.",
    "The safest kitchen in town. Keep it shut.",
    "A spider has taken over the till.",
    "Lovely and quiet. I shall bring a book.",
)
"""For a restaurant that served nobody."""

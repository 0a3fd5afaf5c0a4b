"""What customers write afterwards. There are enough for six reviews that are all alike."""

from referee.dashboard.games.lunch_rush.feeding import Fed
from referee.text import Message

QUOTATIONS = {
    Fed.JUST_RIGHT: (
        Message("Came for lunch. Have had my post sent on."),
        Message("I wept. They put it in the soup."),
        Message("The finest thing ever to crawl onto a plate."),
        Message("Have left my family to be nearer the fryer."),
        Message("Would risk it again."),
        Message("My doctor says never again. See you Monday."),
        Message("Exactly enough. I assume someone was sacked."),
        Message("Came to close it down. Stayed for pudding."),
        Message("I proposed to the dish. It said yes."),
        Message("You can barely taste the mop."),
        Message("Ate here by mistake. Best mistake since my son."),
        Message("Still finding bits in my fur. Still delicious."),
    ),
    Fed.TOO_LITTLE: (
        Message("Charming. Stopped for lunch on the way home."),
        Message("A promising first draft of a meal."),
        Message("Left wanting more, and not in the good way."),
        Message("The menu was more filling. I checked."),
        Message("Most of a lovely lunch."),
        Message("Bring a sandwich and you’ll be fine."),
    ),
    Fed.FAR_TOO_LITTLE: (
        Message("I blinked and missed the main course."),
        Message("Sent back a dirty plate. That was the meal."),
        Message("Lost weight during the visit."),
        Message("Ideal if you are a moth."),
        Message("Have had larger things in my eye."),
        Message("Writing this with the last of my stre"),
    ),
    Fed.TOO_MUCH: (
        Message("Good food. You owe me one pair of trousers."),
        Message("Came by bike. Left by wheelbarrow."),
        Message("I said “when”. I said it several times."),
        Message("Generous, in the way that a flood is."),
        Message("Sorry about the button and the window."),
        Message("Like being hugged from the inside, too hard."),
    ),
    Fed.FAR_TOO_MUCH: (
        Message("Posting this from the doorway, where I am stuck."),
        Message("Went in a customer. Came out a landmark."),
        Message("The fire brigade were very nice about it."),
        Message("I am told that I can be seen from space."),
        Message("Have cancelled dinner, and all other dinners."),
        Message("Less a lunch than an upholstery job."),
    ),
    Fed.NOTHING: (
        Message("Lovely plates. I had a good long look."),
        Message("Cannot fault the food. Cannot find it."),
        Message("A bold new take on not having lunch."),
        Message("Ate the table. Table was fine."),
        Message("No hair in the soup, to be fair. No soup."),
        Message("Still here. Please send someone."),
    ),
}
INSPECTIONS = (
    Message("Spotless. Has anyone ever eaten here?"),
    Message("No customers were harmed. None were found."),
    Message("Woke the chef to ask. He was very startled."),
    Message("The safest kitchen in town. Keep it shut."),
    Message("A spider has taken over the till."),
    Message("Lovely and quiet. I shall bring a book."),
)
"""For a restaurant that served nobody."""

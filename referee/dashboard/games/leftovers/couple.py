"""What the couple say as they throw food out, and who reads it for them."""

from referee.dashboard.games.leftovers.pieces import LeftoversScene
from referee.games.leftovers.couple import played_by
from referee.text import Message, _

_LINES = (
    (Message("Is this yours, darling?"), Message("I thought it came with you.")),
    (Message("It’s only a day over."), Message("Look at the year.")),
    (Message("Was it always this colour?"), Message("Was it always this shape?")),
    (Message("I’ll just have a sniff."), Message("I’ll tell your mother you were brave.")),
    (Message("It blinked."), Message("Don’t be silly. It winked.")),
    (Message("We could make soup."), Message("It has made its own.")),
    (Message("Shall we keep the tub?"), Message("We shall not keep the tongs.")),
    (Message("I said for better or worse."), Message("Nobody meant this.")),
    (Message("Did you just growl?"), Message("I was about to ask you.")),
    (Message("Is it from the wedding?"), Message("Whose?")),
    (Message("Does it go in recycling?"), Message("It goes in concrete.")),
    (Message("It’s warm."), Message("Why is it warm?")),
    (Message("The cat might like it."), Message("The cat has moved out.")),
    (Message("I was saving that!"), Message("It can’t be saved.")),
    (Message("Hold this a moment."), Message("No. It’s holding you.")),
    (Message("There’s a label."), Message("It says “help”.")),
    (Message("It’s artisanal."), Message("It’s ambulatory.")),
    (Message("Open a window."), Message("It already has.")),
    (Message("We never bought a kiwi."), Message("That is not a kiwi.")),
    (Message("You can cut that bit off."), Message("That bit is the good bit.")),
    (Message("Our first leftover!"), Message("They grow up so fast.")),
    (Message("Is bin day Tuesday?"), Message("Bin day is now.")),
    (Message("It’s probiotic."), Message("It’s pro-something.")),
    (Message("Which of us cooked this?"), Message("Let’s never know.")),
    (Message("It has a face."), Message("It has your father’s face.")),
    (Message("Mind the carpet."), Message("It’s eating the carpet.")),
    (Message("Three, two, one…"), Message("Why did it count along?")),
    (Message("Should we tell the landlord?"), Message("It may be the landlord.")),
    (Message("I love you."), Message("Say it with the lid on.")),
    (Message("It’s stuck to the shelf."), Message("Then goodbye, shelf.")),
    (Message("Waste not, want not."), Message("I want not.")),
    (Message("Use the good gloves."), Message("These were the good gloves.")),
    (Message("It’s humming."), Message("It’s humming our song.")),
    (Message("Could we freeze it?"), Message("It would only get angry.")),
    (Message("I’ll ask the internet."), Message("The internet says run.")),
    (Message("Takeaway tonight?"), Message("Takeaway for ever.")),
)


def lines(scene: LeftoversScene, binned_before: int) -> tuple[Message, Message]:
    """The size of the fridge varies the first from game to game."""
    return _LINES[(7 * scene.state.foods.next_id + binned_before) % len(_LINES)]


def readers(scene: LeftoversScene) -> list[str]:
    """The people who are out of the game, and so have the couple's part."""
    seats = (seat for seat in played_by(scene.state) if seat not in scene.computers)
    return [scene.state.players[seat].name for seat in seats]


def cued(scene: LeftoversScene, question: str) -> str:
    """With their names in front, if it is about a die that is the couple's."""
    is_theirs = scene.prompt and not set(scene.prompt.seats).isdisjoint(played_by(scene.state))
    if is_theirs and (names := readers(scene)):
        return _("{names:or}, as the couple: {question}", names=names, question=question)
    return question

"""What the couple say as they throw food out, and who reads it for them."""

from referee.core.words import listed
from referee.dashboard.games.leftovers.pieces import LeftoversScene
from referee.games.leftovers.couple import played_by

_LINES = (
    ("Is this yours, darling?", "I thought it came with you."),
    ("It’s only a day over.", "Look at the year."),
    ("Was it always this colour?", "Was it always this shape?"),
    ("I’ll just have a sniff.", "I’ll tell your mother you were brave."),
    ("It blinked.", "Don’t be silly. It winked."),
    ("We could make soup.", "It has made its own."),
    ("Shall we keep the tub?", "We shall not keep the tongs."),
    ("I said for better or worse.", "Nobody meant this."),
    ("Did you just growl?", "I was about to ask you."),
    ("Is it from the wedding?", "Whose?"),
    ("Does it go in recycling?", "It goes in concrete."),
    ("It’s warm.", "Why is it warm?"),
    ("The cat might like it.", "The cat has moved out."),
    ("I was saving that!", "It can’t be saved."),
    ("Hold this a moment.", "No. It’s holding you."),
    ("There’s a label.", "It says “help”."),
    ("It’s artisanal.", "It’s ambulatory."),
    ("Open a window.", "It already has."),
    ("We never bought a kiwi.", "That is not a kiwi."),
    ("You can cut that bit off.", "That bit is the good bit."),
    ("Our first leftover!", "They grow up so fast."),
    ("Is bin day Tuesday?", "Bin day is now."),
    ("It’s probiotic.", "It’s pro-something."),
    ("Which of us cooked this?", "Let’s never know."),
    ("It has a face.", "It has your father’s face."),
    ("Mind the carpet.", "It’s eating the carpet."),
    ("Three, two, one…", "Why did it count along?"),
    ("Should we tell the landlord?", "It may be the landlord."),
    ("I love you.", "Say it with the lid on."),
    ("It’s stuck to the shelf.", "Then goodbye, shelf."),
    ("Waste not, want not.", "I want not."),
    ("Use the good gloves.", "These were the good gloves."),
    ("It’s humming.", "It’s humming our song."),
    ("Could we freeze it?", "It would only get angry."),
    ("I’ll ask the internet.", "The internet says run."),
    ("Takeaway tonight?", "Takeaway for ever."),
)


def lines(scene: LeftoversScene, binned_before: int) -> tuple[str, str]:
    """The size of the fridge varies the first from game to game."""
    return _LINES[(7 * scene.state.foods.next_id + binned_before) % len(_LINES)]


def readers(scene: LeftoversScene) -> str:
    """The people who are out of the game, and so have the couple's part."""
    seats = (seat for seat in played_by(scene.state) if seat not in scene.computers)
    return listed([scene.state.players[seat].name for seat in seats], "or")


def cue(scene: LeftoversScene) -> str:
    """To go before a question about a die that is the couple's."""
    is_theirs = scene.prompt and not set(scene.prompt.seats).isdisjoint(played_by(scene.state))
    return f"{readers(scene)}, as the couple: " if is_theirs and readers(scene) else ""

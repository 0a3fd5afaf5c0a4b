"""What the characters say. A line claims at most who leads, and never why a move was made."""

from random import Random
from typing import Any, NamedTuple

from referee.core.characters import CALLED
from referee.core.match import Match
from referee.play.computers import was_computers

_CHATTINESS = 0.4


class Voice(NamedTuple):
    ahead: tuple[str, ...]
    behind: tuple[str, ...]
    whenever: tuple[str, ...]


VOICES = {
    "chip": Voice(
        ("My number is the big one!", "I’m ahead! Ahead of what?", "Is more good? I have more."),
        (
            "My number is nice and small.",
            "I’m behind! Wait for me!",
            "Do you get a prize for last?",
        ),
        (
            "Wheee!",
            "Which game is this?",
            "I have ridges.",
            "Can you eat the pieces?",
            "My uncle was a potato.",
            "Again! Again!",
            "Has anybody seen my dip?",
            "Ooh, a corner.",
        ),
    ),
    "waffles": Voice(
        ("Oh dear, I seem to be ahead.", "So sorry about the score.", "Leading makes me go soggy."),
        ("It’s cosy back here.", "No, no, you stay in front.", "Behind again. What a relief."),
        (
            "Was that all right?",
            "Please don’t look at me.",
            "I hope nobody minds.",
            "I’m sweating syrup.",
            "Sorry. Sorry. Sorry.",
            "I could always go home.",
            "My butter is trembling.",
            "Eek.",
        ),
    ),
    "nutmeg": Voice(
        ("Read the score and weep.", "Small, round and in front.", "Eat my dust. It’s festive."),
        ("Behind? Now I’m cross.", "Enjoy that lead while it lasts.", "Who let you get ahead?"),
        (
            "Put ’em up!",
            "Who are you calling small?",
            "I’ve been grated by better.",
            "A little of me goes a long way.",
            "Outside. Spice rack. Now.",
            "Did somebody say cinnamon?",
            "Grr.",
            "Want a pinch of this?",
        ),
    ),
    "ladle": Voice(
        (
            "The largest helping, as is proper.",
            "I lead, and have room for more.",
            "Mine, mine, mine.",
        ),
        ("You have had more than me.", "Somebody has my share.", "I call this a thin portion."),
        (
            "Are you going to finish that?",
            "Seconds, anyone? Good.",
            "Do pass the everything.",
            "I never stir before noon.",
            "Pardon my slurp.",
            "A mere appetiser.",
            "One is a little peckish.",
            "Mind the drips, darling.",
        ),
    ),
    "spork": Voice(
        ("I have the honour to lead.", "The field is mine, for now.", "Ahead, and still spotless."),
        (
            "I trail, but with dignity.",
            "You have the advantage of me.",
            "A setback. Sound the gong.",
        ),
        (
            "Have at thee!",
            "Half spoon, half fork, all knight.",
            "For the drawer and for glory!",
            "Elbows off the table.",
            "A point! I have three.",
            "I was knighted with a butter knife.",
            "Dishwasher safe, and afraid of nothing.",
            "Tally-ho, and grace before meat.",
        ),
    ),
    "toastbot": Voice(
        ("Status: ahead. Mood: golden.", "I lead. Please hold your crumbs.", "Score check. Ding."),
        (
            "Status: behind. Turning up the dial.",
            "You lead. I have noted it.",
            "Trailing. Reheating.",
        ),
        (
            "Ding.",
            "Resistance is how I get warm.",
            "Do not insert a fork.",
            "I have six settings. All are toast.",
            "Please empty my crumb tray.",
            "Browning.",
            "I dream of electric crumpets.",
            "Butter side down is only physics.",
        ),
    ),
}


def banter(step: Match[Any]) -> str:
    """After some of a character's decisions. It goes by the scores, which everyone can see."""
    asked = step.previous.prompt if step.previous and was_computers(step) else None
    if asked is None or asked.weights or not step.rulings[0].text or step.outcome:
        return ""
    players, rng = list(step.standings), Random(step.number)
    me = players.pop(asked.seats[0])
    if me.name not in CALLED or rng.random() > _CHATTINESS:
        return ""
    voice, scores = VOICES[CALLED[me.name].id], [p.score for p in players if p.playing]
    lines = voice.ahead * (me.score > max(scores)) + voice.behind * (me.score < min(scores))
    return f"{me.name}: “{rng.choice(lines + voice.whenever)}”"

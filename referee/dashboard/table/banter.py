"""What the characters say. A line claims at most who leads, and never why a move was made."""

from random import Random
from typing import Any, NamedTuple

from referee.core.characters import CALLED
from referee.core.match import Match
from referee.play.computers import was_computers
from referee.text import _, per_language

_CHATTINESS = 0.4


class Voice(NamedTuple):
    ahead: tuple[str, ...]
    behind: tuple[str, ...]
    whenever: tuple[str, ...]


@per_language
def voices() -> dict[str, Voice]:
    return {
        "chip": Voice(
            (
                _("My number is the big one!"),
                _("I’m ahead! Ahead of what?"),
                _("Is more good? I have more."),
            ),
            (
                _("My number is nice and small."),
                _("I’m behind! Wait for me!"),
                _("Do you get a prize for last?"),
            ),
            (
                _("Wheee!"),
                _("Which game is this?"),
                _("I have ridges."),
                _("Can you eat the pieces?"),
                _("My uncle was a potato."),
                _("Again! Again!"),
                _("Has anybody seen my dip?"),
                _("Ooh, a corner."),
            ),
        ),
        "waffles": Voice(
            (
                _("Oh dear, I seem to be ahead."),
                _("So sorry about the score."),
                _("Leading makes me go soggy."),
            ),
            (
                _("It’s cosy back here."),
                _("No, no, you stay in front."),
                _("Behind again. What a relief."),
            ),
            (
                _("Was that all right?"),
                _("Please don’t look at me."),
                _("I hope nobody minds."),
                _("I’m sweating syrup."),
                _("Sorry. Sorry. Sorry."),
                _("I could always go home."),
                _("My butter is trembling."),
                _("Eek."),
            ),
        ),
        "nutmeg": Voice(
            (
                _("Read the score and weep."),
                _("Small, round and in front."),
                _("Eat my dust. It’s festive."),
            ),
            (
                _("Behind? Now I’m cross."),
                _("Enjoy that lead while it lasts."),
                _("Who let you get ahead?"),
            ),
            (
                _("Put ’em up!"),
                _("Who are you calling small?"),
                _("I’ve been grated by better."),
                _("A little of me goes a long way."),
                _("Outside. Spice rack. Now."),
                _("Did somebody say cinnamon?"),
                _("Grr."),
                _("Want a pinch of this?"),
            ),
        ),
        "ladle": Voice(
            (
                _("The largest helping, as is proper."),
                _("I lead, and have room for more."),
                _("Mine, mine, mine."),
            ),
            (
                _("You have had more than me."),
                _("Somebody has my share."),
                _("I call this a thin portion."),
            ),
            (
                _("Are you going to finish that?"),
                _("Seconds, anyone? Good."),
                _("Do pass the everything."),
                _("I never stir before noon."),
                _("Pardon my slurp."),
                _("A mere appetiser."),
                _("One is a little peckish."),
                _("Mind the drips, darling."),
            ),
        ),
        "spork": Voice(
            (
                _("I have the honour to lead."),
                _("The field is mine, for now."),
                _("Ahead, and still spotless."),
            ),
            (
                _("I trail, but with dignity."),
                _("You have the advantage of me."),
                _("A setback. Sound the gong."),
            ),
            (
                _("Have at thee!"),
                _("Half spoon, half fork, all knight."),
                _("For the drawer and for glory!"),
                _("Elbows off the table."),
                _("A point! I have three."),
                _("I was knighted with a butter knife."),
                _("Dishwasher safe, and afraid of nothing."),
                _("Tally-ho, and grace before meat."),
            ),
        ),
        "toastbot": Voice(
            (
                _("Status: ahead. Mood: golden."),
                _("I lead. Please hold your crumbs."),
                _("Score check. Ding."),
            ),
            (
                _("Status: behind. Turning up the dial."),
                _("You lead. I have noted it."),
                _("Trailing. Reheating."),
            ),
            (
                _("Ding."),
                _("Resistance is how I get warm."),
                _("Do not insert a fork."),
                _("I have six settings. All are toast."),
                _("Please empty my crumb tray."),
                _("Browning."),
                _("I dream of electric crumpets."),
                _("Butter side down is only physics."),
            ),
        ),
    }


def banter(step: Match[Any]) -> str:
    """After some of a character's decisions. It goes by the scores, which everyone can see."""
    asked = step.previous.prompt if step.previous and was_computers(step) else None
    if asked is None or asked.weights or not step.rulings[0].words or step.outcome:
        return ""
    players, rng = list(step.standings), Random(step.number)
    me = players.pop(asked.seats[0])
    if me.name not in CALLED or rng.random() > _CHATTINESS:
        return ""
    voice, scores = voices()[CALLED[me.name].id], [p.score for p in players if p.playing]
    lines = voice.ahead * (me.score > max(scores)) + voice.behind * (me.score < min(scores))
    return _("{name}: “{line}”", name=me.name, line=rng.choice(lines + voice.whenever))

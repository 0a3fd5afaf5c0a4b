"""A dealt hand shows what each foil does, as the printed cards do."""

from referee.core.computers import Computer, seating
from referee.games.lunch_rush.corners import corner
from tests.matches import played
from tests.server import new_match


def test_each_foils_corner_shows_its_effect(referee):
    rules = {"decks": "restaurants", "level": "full", "dealt": True}
    whole = played(new_match("lunch-rush", **rules), 30)
    match = next(m for n in range(30) if foils_held(m := whole.after(n)))
    shown = referee.tablet(referee.save(match.play(seating(1, Computer("hard"))))).text
    for foil in foils_held(match):
        assert "".join(corner(foil)).replace(" ", "") in shown.replace(" ", "")


def foils_held(match):
    state = match.state
    if not state.hands or match.prompt.seats != (0,) or match.prompt.weights:
        return []
    return [foil for card, foil in state.rules.foils.items() if state.hands[0][card]]

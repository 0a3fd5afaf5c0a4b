"""A fanned hand shows what each foil does."""

from functools import partial
from typing import get_args

import pytest

from printables.catalogue import decks
from printables.drawing.geometry import Box
from printables.kit import Job
from printables.kits.lunch_rush import KIT
from printables.options import CARD_SIZES
from printables.parts import Page
from referee.editions import load_content
from referee.games.lunch_rush.corners import corner
from referee.games.lunch_rush.effects import EFFECTS, Effect
from referee.games.lunch_rush.tables import Foil
from tests.printables.boards.joining import lines_of_text
from tests.printables.reading import holds

_FANNED = 17
"""Millimetres of each card's left edge."""
OWN = tuple(
    Foil(id=f"own-{effect}", effect=effect, amount=5 * EFFECTS[effect].takes_amount, name="Ours")
    for effect in get_args(Effect)
)
BUILT_IN = load_content("lunch-rush")
CONTENT = type(BUILT_IN)(restaurants=BUILT_IN.restaurants, cards=BUILT_IN.cards, foils=OWN)


def test_no_two_effects_share_a_corner_and_an_amount_is_shown():
    corners = {foil.effect: " ".join(corner(foil)) for foil in OWN}
    assert len(set(corners.values())) == len(OWN)
    assert [corners[effect] for effect in ("nudge", "hungrier", "fuller", "tip", "complaint")] == [
        *("±5 hunger", "+5 hunger", "−5 hunger", "+5 score", "−5 score")
    ]


@pytest.mark.parametrize("size", CARD_SIZES)
def test_a_users_own_foil_shows_its_effect_in_the_strip_that_a_fan_leaves(size):
    job, paper = Job(CONTENT), CARD_SIZES[size]
    deck = next(deck for deck in decks(KIT, job) if deck.id == "foils")
    for foil, card in zip(OWN, deck.cards, strict=True):
        lines = lines_of_text(Page(paper, partial(card.face.draw, card=paper.box)), job)
        shown = [text for text, box in lines if holds(Box(0, 0, _FANNED, paper.height / 3), box)]
        sign, word = corner(foil)
        assert " ".join(shown) == f"{sign} {word.upper()} FOIL"

"""Model-made rulings, each from one translated rulebook alone, agree with the rules core."""

import json
from pathlib import Path

import pytest

from tests.text.situations import LANGUAGES, SITUATIONS
from tests.text.situations.asking import book_text

pytestmark = [
    pytest.mark.parametrize("code", LANGUAGES),
    pytest.mark.parametrize("game_id", SITUATIONS),
]


def rulings(code, game_id):
    path = Path(__file__).parent / "situations" / f"rulings-{code}.json"
    return json.loads(path.read_text(encoding="utf-8"))[game_id]


def spaced(text):
    return " ".join(text.split())


def test_twenty_rulings_agree_with_the_rules(code, game_id):
    ruled = {name: ruling["answer"] for name, ruling in rulings(code, game_id).items()}
    assert len(ruled) == 20
    assert ruled == {name: each.answer() for name, each in SITUATIONS[game_id].items()}


def test_the_book_still_holds_the_words_that_they_came_from(code, game_id):
    book = spaced(book_text(game_id, code))
    quotes = [spaced(ruling["quote"]) for ruling in rulings(code, game_id).values()]
    assert [quote for quote in quotes if not quote or quote not in book] == []

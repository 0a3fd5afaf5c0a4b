from collections import Counter

import pytest

from printables.catalogue import decks
from printables.formats import make
from printables.kit import Job
from printables.kits.lunch_rush import KIT
from printables.options import Options
from referee.core.dice import die
from referee.core.moves import Move
from referee.editions import load_content
from tests.printables.checks import faults, kit_file
from tests.printables.reading import fields, page_texts, read
from tests.server import new_match

CONTENT = load_content("lunch-rush")
DECKS = {deck.id: deck for deck in decks(KIT, Job(CONTENT))}


def score_pad(match):
    job = Job(CONTENT, Options(parts=("score-pad",)), match.game.view(match.state, None))
    return make(KIT, job, "pdf")


def served(match, seat, hunger, food):
    return match.play(Move("served", (seat,))).play(die(hunger)).play(Move("serve", (food,)))


def opened():
    match = new_match("lunch-rush")
    return match.play(match.prompt.moves[0]) if match.prompt.kind == "first" else match


@pytest.mark.parametrize("owner", [restaurant.id for restaurant in CONTENT.restaurants])
def test_lr20_a_deck_prints_as_many_of_each_card_as_its_tables_say(owner):
    pdf = kit_file("lunch-rush", parts=(owner,), backs="none")
    text = " ".join(page_texts(pdf))
    rows = [*CONTENT.cards_of(owner), *CONTENT.foils_of(owner)]
    assert {r.name: text.count(r.name) for r in rows} == {r.name: r.copies for r in rows}
    assert {len(sheet.cards) for sheet in read(pdf)} == {9}


def test_lr1_the_classic_deck_is_an_ordinary_deck_with_four_jokers():
    faces = Counter((card.face.value, card.face.suit) for card in DECKS["classic"].cards)
    ranks = ("A", *map(str, range(2, 11)), "J", "Q", "K")
    suits = (f"symbols/{suit}" for suit in ("spades", "hearts", "diamonds", "clubs"))
    assert faces == {(rank, suit): 1 for suit in suits for rank in ranks} | {("", ""): 4}


def test_lr22_the_nine_neutral_foils_cannot_be_told_from_the_classic_deck_by_their_backs():
    assert len(DECKS["foils"].cards) == 9
    assert len({card.back for name in ("foils", "classic") for card in DECKS[name].cards}) == 1


def test_every_card_has_a_picture_of_its_own():
    pictures = Counter(row.picture for row in (*CONTENT.cards, *CONTENT.foils))
    assert [picture for picture, uses in pictures.items() if uses > 1] == []


def test_an_id_names_one_card():
    cards = {card for deck in DECKS.values() for card in deck.cards}
    assert len({card.id for card in cards}) == len(cards)


def test_lr14_the_score_pads_chart_has_the_hunger_down_the_side():
    (text,) = page_texts(kit_file("lunch-rush", parts=("score-pad",)))
    assert "No food 1 0 −1 −2 −3 −4 −1 1 2 1 0 −1 −2 −2 " in text
    assert text.endswith("1 2 3 4 5 6 −6")


def test_the_score_pad_is_filled_in_from_a_lunch():
    pdf = score_pad(served(served(opened(), 1, 5, 3), 0, 2, 6))
    assert {name: value for name, value in fields(pdf).items() if value} == {
        "Player 1, from 1": "Ann",
        "Player 2, from 1": "Bo",
        "Customer 1, Hunger": "5",
        "Customer 1, Food": "3",
        "Customer 1, Points 2": "3",
        "Customer 2, Hunger": "2",
        "Customer 2, Food": "6",
        "Customer 2, Points 1": "−2",
        "Player 1, total to 20": "−2",
        "Player 2, total to 20": "3",
    }


def test_a_character_that_no_font_has_is_replaced_and_named():
    pdf = score_pad(new_match("lunch-rush", ("Ann 🍕", "李明")))
    assert [fields(pdf)[f"Player {n}, from 1"] for n in (1, 2)] == ["Ann ?", "李明"]
    assert "cannot be printed (U+1F355)" in page_texts(pdf)[0]


def test_a_long_lunch_runs_on_to_another_sheet():
    match = opened()
    for _ in range(22):
        match = served(match, 0, 2, 2)
    filled = fields(pdf := score_pad(match))
    assert (filled["Player 1, total to 20"], filled["Player 1, total to 40"]) == ("40", "44")
    assert (filled["Customer 22, Food"], filled["Customer 23, Food"]) == ("2", "")
    assert faults(pdf) == []


@pytest.mark.parametrize("table", ["restaurants", "cards", "foils"])
def test_the_proof_of_a_row_bears_its_name(table):
    for index, row in enumerate(getattr(CONTENT, table)):
        assert KIT.proof(CONTENT, table, index).face.title == row.name

"""The Print page keeps what was chosen, through edits, other choices and a restart."""

import csv

import pytest

from printables.options import CARD_SIZES
from referee.editions import load_content
from tests.dashboard.test_printing import downloaded
from tests.printables.checks import kit_file
from tests.printables.reading import read

OURS = "page=print&game=takeover&edition=ours"
CARDS = [card.model_dump() for card in load_content("takeover").card.values()]


@pytest.fixture
def write(tmp_path, referee):
    """Writes the Takeout cards, numbered in order as the editor numbers them."""
    referee.open("page=print&game=takeover").press("No, one-sided")
    folder = tmp_path / "data" / "editions" / "ours"
    folder.mkdir(parents=True)
    (folder / "edition.toml").write_text('format = 1\ngame = "takeover"\nreplace = ["cards"]\n')

    def write(cards):
        with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
            table = csv.DictWriter(file, CARDS[0])
            table.writeheader()
            table.writerows(card | {"number": n} for n, card in enumerate(cards, 1))

    return write


def plant(title, amount=1):
    return CARDS[0] | {"title": title, "joke": "", "effect": "plant", "amount": amount}


def printed(tab):
    return [card.text for card in read(downloaded(tab))[0].cards]


A, B, C, D = map(plant, ("Apple", "Bun", "Chip", "Dip"))


@pytest.mark.parametrize(
    ("before", "after", "wanted"),
    [
        ([A, B, C, D], [B, C, D], ["Bun", "Chip"]),
        ([A, B, C, D], [D, C, A, B], ["Bun", "Chip"]),
        ([A, B, C], [D, A, B, C], ["Bun", "Chip"]),
        ([A, B, C, D], [A, plant("Bap"), C, D], ["Bap", "Chip"]),
        ([A, B, C, D], [plant("Bun", 3), C, D], ["Plant 3", "Chip"]),
        ([plant("Bun", 2), plant("Bun", 3), C, D], [plant("Bun", 3), C, D], ["Plant 3", "Chip"]),
        ([A, B, C, D], [A, C, D], ["Chip"]),
        ([A, B, C, D], [A, B, plant("Dunk")], ["Bun"]),
    ],
    ids=["deleted", "moved", "inserted", "renamed", "changed", "namesake", "gone", "replaced"],
)
def test_the_cards_that_were_chosen_are_printed_whatever_their_numbers_become(
    referee, write, before, after, wanted
):
    write(before)
    tab = referee.open(OURS).tap("card", "takeout-2", 1).tap("card", "takeout-3", 1)
    write(after)
    assert ("No longer there to reprint" in tab.reload().text) == (len(wanted) < 2)
    assert all(words in text for words, text in zip(wanted, printed(tab), strict=True))


def test_a_tap_on_a_list_that_is_out_of_date_chooses_the_card_that_it_showed(referee, write):
    write([A, B, C])
    tab = referee.open(OURS).press("Reprint cards")
    write([B, C])
    (text,) = printed(tab.tap("card", "takeout-2", 1).press("Close"))
    assert "Bun" in text


@pytest.mark.parametrize(
    ("game_id", "card"),
    [
        ("leftovers", "dairy-genghis-custard"),
        ("lunch-rush", "classic-a-spades"),
        ("takeover", "takeout-4"),
    ],
)
def test_choosing_who_plays_keeps_the_reprints(referee, game_id, card):
    tab = referee.open(f"page=print&game={game_id}").press("Yes, two-sided", "A4")
    tab.press("Reprint cards").tap("card", card, 1).press("Close", "3", "Full game")
    assert downloaded(tab) == kit_file(game_id, cards=(card,), players=3)


def test_choosing_who_plays_keeps_the_parts_that_were_switched(referee):
    tab = referee.open("page=print&game=lunch-rush").press("Yes, two-sided", "A4", "Full game")
    tab.tap("part", "rulebook").press("Restaurant decks", "3")
    assert "108 pieces" in tab.text
    assert "Sheet 1" in tab.text and "View Rulebook" not in dict(tab.buttons())


def test_each_games_cards_are_reprinted_as_they_were_printed_before_a_restart(restart):
    tab = restart().open("page=print&game=lunch-rush").press("Yes, two-sided", "A4")
    tab.press("Mini", "Low ink", "Full bleed").tap("step", "card_thickness", 1)
    referee = restart()
    tab = referee.open("page=print&game=lunch-rush").tap("card", "classic-a-spades", 1)
    assert "0.34" in tab.text and "Card size and cutting (mini)" in tab.text
    alike = {"card_size": "mini", "low_ink": True, "bleed": True}
    assert downloaded(tab) == kit_file("lunch-rush", cards=("classic-a-spades",), **alike)
    other = referee.open("page=print&game=takeover").tap("card", "takeout-1", 1)
    (card,) = read(downloaded(other))[0].cards
    assert card.box.size == pytest.approx(CARD_SIZES["poker"], abs=0.01)


def test_a_game_takes_the_latest_ink_until_it_has_its_own(restart):
    def is_low_ink(game_id, card):
        tab = restart().open(f"page=print&game={game_id}").tap("card", card, 1)
        return downloaded(tab) == kit_file(game_id, cards=(card,), first_game=True, low_ink=True)

    restart().open("page=print&game=lunch-rush").press("Yes, two-sided", "A4", "Low ink")
    assert is_low_ink("takeover", "takeout-1")
    restart().open("page=print&game=takeover").press("Colour")
    assert not is_low_ink("takeover", "takeout-1")
    assert is_low_ink("lunch-rush", "classic-a-spades")

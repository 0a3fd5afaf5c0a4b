"""Single cards come out as they are in the kit, and no side that must be read is lost."""

import pytest

from printables.catalogue import spares
from printables.kit import Job
from printables.kits import PACKAGES, get_kit
from printables.options import Options
from referee.editions import load_content
from tests.printables.checks import faults, kit_file
from tests.printables.reading import read


def sides(pdf):
    """Each card's words, and how many pictures it has."""
    found = []
    for sheet in read(pdf):
        for card in sheet.cards:
            inside = [m for m in sheet.of("form") if m.depth and card.box.inset(1).overlaps(m.box)]
            found.append(
                (card.text, len(inside), tuple(sorted(round(n, 1) for n in card.box.size)))
            )
    return found


@pytest.mark.parametrize("game_id", ["lunch-rush", "takeover"])
@pytest.mark.parametrize("chosen", [{"parts": ("reference",)}, {"cards": ("reference",)}])
def test_with_no_backs_a_reference_cards_second_side_is_a_card_of_its_own(game_id, chosen):
    flat = kit_file(game_id, backs="none", **chosen)
    assert sorted(sides(flat)) == sorted(sides(kit_file(game_id, **chosen)))
    assert faults(flat) == []


def test_second_sides_are_kept_where_decks_share_sheets():
    pdf = kit_file("takeover", parts=("takeout", "reference"), players=2, backs="none")
    texts = [text for text, *_ in sides(pdf)]
    assert len(texts) == 27 + 4
    assert sum(text.startswith("The squares") for text in texts) == 2


@pytest.mark.parametrize("players", [2, 4])
def test_any_food_card_can_be_reprinted_as_it_is_in_that_tables_kit(players):
    options = {"players": players, "card_size": "mini"}
    job = Job(load_content("leftovers"), Options(**options))
    ids = [card.id for group in spares(get_kit("leftovers"), job) for card in group.cards]
    kit = sides(kit_file("leftovers", parts=("tokens",), **options))
    assert set(kit) <= set(sides(kit_file("leftovers", cards=tuple(ids), **options)))
    face, back = sides(kit_file("leftovers", cards=("dairy-genghis-custard",), **options))
    assert "Custard" in face[0] and "Unexplored" in back[0]
    assert back in kit and face[2] == (39, 52)


def test_a_reprinted_reference_card_has_that_tables_rules():
    turn, _ = sides(kit_file("lunch-rush", cards=("reference",), first_game=True))
    assert turn in sides(kit_file("lunch-rush", parts=("reference",), first_game=True))
    assert turn not in sides(kit_file("lunch-rush", parts=("reference",)))


@pytest.mark.parametrize("game_id", PACKAGES)
def test_the_same_ids_are_offered_to_any_number_of_players(game_id):
    def ids(**options):
        job = Job(load_content(game_id), Options(**options))
        return [card.id for group in spares(get_kit(game_id), job) for card in group.cards]

    assert ids(players=2) == ids(players=4) == ids()
    assert len(set(ids())) == len(ids())

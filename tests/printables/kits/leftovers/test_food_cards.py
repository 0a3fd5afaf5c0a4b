"""The food cards, as they are read back from their sheets."""

from collections import Counter
from itertools import combinations

import pytest
from pytest import approx

from printables.catalogue import all_parts
from printables.kits.leftovers import KIT
from printables.kits.leftovers.food_face import CARD, Layout
from printables.kits.leftovers.tokens import MARKER, food_cards
from printables.kits.leftovers.tonight import Tonight
from printables.options import PAPERS
from referee.games.leftovers import GAME
from referee.games.leftovers.portraits import figure
from referee.games.leftovers.strength import stage_of, strength_of
from tests.games.leftovers.table import SetUp
from tests.printables.checks import faults
from tests.printables.kits.leftovers.printing import (
    BUILT_IN,
    edited,
    job_for,
    printed,
    retuned,
    text_of,
)
from tests.printables.reading import holds, page_texts, read


def cards_for(content=BUILT_IN, **options):
    return food_cards(Tonight.of(job_for(content, **options)), 25)


def part(**options):
    return next(part for part in all_parts(KIT, job_for(**options)) if part.id == "tokens")


@pytest.mark.parametrize("content", [BUILT_IN, retuned()], ids=["ours", "retuned"])
def test_each_food_that_the_referee_deploys_has_a_card_with_its_picture_and_figures(content):
    text, faces = text_of("tokens", content=content), cards_for(content)
    for armies in zip(*[iter(content.army)] * 2, strict=True):
        table = SetUp(2, content).stock()
        for seat, army in enumerate(armies):
            table.play("preset", seat, army)
        for food in (food for food in table.state.foods if food.owner >= 0):
            value, offence, defence, splash, *_ = food.strength
            words = ": ".join(filter(None, (food.group.title(), ", ".join(food.qualities))))
            due = f"{offence.short} {defence.short} {splash} {value} {words} {food.name}"
            assert due in text
            on_screen = figure(content, food.name, food.group, stage_of(value), food.qualities)
            assert [face.figure for face in faces if str(face.name) == food.name] == [on_screen]


@pytest.mark.parametrize("content", [BUILT_IN, retuned()], ids=["ours", "retuned"])
def test_ml15_a_write_on_card_has_its_groups_dice_and_the_fresh_die(content):
    text = text_of("tokens", content=content, players=2)
    for group in content.groups:
        value, offence, defence, *_ = strength_of(content, group.name)
        fresh = f"Fresh Defends with {group.defence_dice + 1}d. Re-rolls 6s."
        due = f"{fresh} {offence.short} {defence.short} 0 {value} {group.name.title()} Name"
        assert text.count(due) == 5


def test_ml16_the_cards_follow_the_house_rule_for_sixes():
    text = text_of("tokens", players=2, house_rules=(("kept-sixes", True),))
    assert "A 6 adds another roll" in text and "Re-rolls" not in text


def test_for_two_players_no_two_write_on_cards_of_a_group_look_alike():
    looks = Counter(face.figure for face in cards_for(players=2) if face.roll)
    assert (len(looks), set(looks.values())) == (30, {1})


@pytest.mark.parametrize("seats", GAME.seats)
def test_there_are_cards_for_the_fullest_fridge_and_only_tonights_armies(seats):
    full = SetUp(seats, BUILT_IN)
    full.roll(*(face for face in range(1, seats + 1) for _ in range(2)), *[6] * (seats + 2))
    for sides in combinations(BUILT_IN.army, seats):
        faces = cards_for(sides=sides)
        assert sum(bool(face.fresh) for face in faces) >= len(full.state.foods) == 8 * seats + 13
        names = [row.name for row in BUILT_IN.recruits if row.army in sides]
        assert [str(face.name) for face in faces if not face.fresh] == names


@pytest.mark.parametrize("paper", PAPERS)
def test_the_whole_kit_is_at_most_136_pieces_and_they_measure_true(paper):
    sheets = read(printed("tokens", paper=paper))
    cards = [card.box for sheet in sheets for card in sheet.cards]
    assert all(card.size == approx(CARD, abs=0.01) for card in cards)
    cells = [mark for sheet in sheets for mark in sheet.of("form") if mark.depth == 0]
    cuts = [mark.box.size for sheet in sheets for mark in sheet.of("stroke")]
    markers = sum(size == approx(MARKER, abs=0.01) for size in cuts)
    assert (len(cells) - len(cards)) * 6 == markers
    assert str(part().detail) == f"{len(cards)} cards, {markers} owner markers"
    assert part().pieces == len(cards) + markers <= 136
    assert min(MARKER) > 17


def test_a_marker_covers_the_word_fresh_and_nothing_that_is_still_needed():
    at = Layout.of(CARD.box, 4)
    marker = at.spot.around(*at.spot.centre, *MARKER)
    assert holds(marker, at.spot)
    assert not any(map(marker.overlaps, (at.name, at.figures, at.qualities, at.tired)))


def test_both_faces_have_a_tired_side_that_is_on_top_when_the_card_is_turned_round():
    fronts, backs, *_ = read(printed("tokens", players=2, backs="long-edge"))
    for sheet in (fronts, backs):
        tired = [run for run in sheet.of("text") if run.text.startswith("Tired")]
        upright = next(run for run in sheet.of("text") if run.text in ("Owner", "Unexplored")).up
        assert {run.up for run in tired} == {(0, -upright[1])}
        for run, card in zip(tired, sheet.cards, strict=True):
            assert holds(card.box.cut_bottom(8)[0], run.box)
    assert len({card.text for card in backs.cards}) == 1


@pytest.mark.parametrize(
    "name",
    [
        "Мстительная запеканка тёти Эдны",
        "昨日の残り物の恐ろしいカレーライス",
        "The Unspeakable Thing That Grandmother Left Behind The Milk",
    ],
)
def test_a_long_or_foreign_name_is_printed_whole(name):
    first, *rest = BUILT_IN.recruits
    content = edited(recruits=[first.model_copy(update={"name": name}), *rest])
    pdf = printed("tokens", content=content, players=2)
    assert "".join(name.split()) in page_texts(pdf)[0].replace(" ", "")
    assert faults(pdf) == []


def test_a_virtual_table_gets_every_piece_under_a_name_of_its_own():
    tokens = part().tokens
    assert len({str(token.name) for token in tokens}) == len(tokens)
    assert sum(t.copies for t in tokens if str(t.name) != "Unexplored") == part().pieces

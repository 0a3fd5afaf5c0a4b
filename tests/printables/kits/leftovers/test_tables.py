"""The printed figures are the content's, whatever the content."""

import re

import pytest

from printables.options import PAPERS
from printables.proofs import preview, warnings
from referee.games.leftovers.designs import cost_of, preset
from referee.games.leftovers.strength import strength_of
from tests.printables.checks import faults
from tests.printables.kits.leftovers.printing import (
    BUILT_IN,
    edited,
    enormous,
    printed,
    retuned,
    text_of,
)
from tests.printables.reading import page_texts

either_edition = pytest.mark.parametrize("content", [BUILT_IN, retuned()], ids=["ours", "retuned"])


def dice(number):
    return {0: "0", 1: "1 die"}.get(number, f"{number} dice")


@either_edition
@pytest.mark.parametrize("part", ["rulebook", "reference", "worksheet"])
def test_ml31_ml32_the_price_tables_are_the_contents(content, part):
    text = text_of(part, content=content)
    for group in content.groups:
        rolls = map(dice, (group.offence_dice, group.defence_dice, group.defence_dice + 1))
        assert f"{group.name} {group.cost} {' '.join(rolls)} " in text
    for quality in content.qualities:
        adds = (f"+{n}" if n else "–" for n in (quality.offence, quality.defence, quality.splash))
        assert f" {quality.name} {quality.cost} {' '.join(adds)} {2 * quality.cost} " in f"{text} "


@pytest.mark.parametrize("part", ["reference", "worksheet"])
def test_ml13_the_sheets_turn_any_points_into_dice(part):
    text = text_of(part)
    assert "4 4 5 1d 6 1d+1" in text
    assert "9 1d+4 10 2d 11 2d+1 12 2d+2 13 2d+3 14 2d+4 15+ 2d+4" in text


def test_ml33_ml34_earnings_and_the_place_bonus_are_the_contents():
    rulebook, reference, board = (
        text_of(part, content=retuned()) for part in ("rulebook", "reference", "board")
    )
    assert "earns 35 for fresh food and 45 for a rival’s" in rulebook
    assert "place bonus of 7" in rulebook
    assert "Earn 35 for fresh food, or 45 for a rival’s" in reference
    assert "adds 7 if attacked" in reference
    assert "35 for fresh food, 45 for a rival’s" in board
    assert "Adds 7" in board


def test_ml23_the_reference_gives_the_roll_that_keeps_a_food():
    assert "1 2+ 2 3+ 3 4+ 4 5+ 5 6 6+ never" in text_of("reference")


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("part", ["reference", "worksheet"])
def test_it_is_one_page(part, paper):
    assert len(page_texts(printed(part, paper=paper))) == 1


@either_edition
def test_following_a_printed_preset_gives_the_referees_army_on_any_shelf(content):
    text = text_of("armies", content=content)
    starts = [text.index(army.name) for army in content.armies]
    for army, start, end in zip(content.armies, starts, [*starts[1:], None], strict=True):
        card, whole = text[start:end], preset(content, army.id, 9)
        for food in whole:
            value, offence, defence, splash, *_ = strength_of(content, food.group, food.qualities)
            figures = f"{offence.short} {defence.short} {splash or '–'} {value}"
            assert f"{food.name} {food.group} {', '.join(food.qualities) or '–'} {figures}" in card
        assert f"bank {100 - cost_of(content, whole)}." in card
        for room in range(4, len(whole)):
            wanted = preset(content, army.id, room)
            how, bank = re.search(rf"Room for {room}: (.*?)\. Bank (\d+)", card).groups()
            added = re.findall(r"; (?:add )?([^;]+?) to ([^;]+?) \(.*?value (\d+)\)", how)
            assert added == [
                (
                    " and ".join(", ".join(food.qualities[len(was.qualities) :]).rsplit(", ", 1)),
                    food.name,
                    str(cost_of(content, [food])),
                )
                for food, was in zip(wanted, whole, strict=False)
                if food != was
            ]
            assert int(bank) == 100 - cost_of(content, wanted)


def test_an_enormous_edition_prints_whole():
    content = enormous()
    pdf = printed(
        "rulebook", "reference", "worksheet", "armies", "tokens", "card-guide", content=content
    )
    text = "".join(page_texts(pdf)).replace(" ", "")
    assert all(text.count(quality.name) >= 3 for quality in content.qualities)
    assert faults(pdf) == []


def test_the_smallest_edition_prints():
    content = edited(
        qualities=[{"name": "off", "cost": 200}],
        armies=[{"id": "a", "name": "A"}],
        recruits=[{"army": "a", "name": "Crust", "group": "bread"}],
    )
    assert warnings("leftovers", content) == []
    text = text_of("rulebook", content=content)
    assert "Ann has 1 food, so 1 action." in text and "Ann attacks" not in text


@pytest.mark.parametrize("table", ["groups", "qualities", "armies", "recruits"])
def test_the_editors_preview_shows_the_row_that_is_edited(table):
    *rows, last = getattr(BUILT_IN, table)
    change = {"name": "Renamed"} if table in ("armies", "recruits") else {"cost": last.cost - 1}
    changed = edited(**{table: [*rows, last.model_copy(update=change)]})
    before, after = (preview("leftovers", each, table, len(rows)) for each in (BUILT_IN, changed))
    assert before != after

"""Foods look like their names, and show their qualities."""

from collections import Counter
from typing import get_args

from art.gallery import picture_names
from referee.editions import load_content
from referee.games.leftovers.portraits import Figure, figure
from referee.games.leftovers.tables import Look
from tests.editions.making import read

CONTENT = load_content("leftovers")


def picture(name, group, stage="gapable", content=CONTENT):
    return figure(content, name, group, stage).picture


def test_a_name_chooses_the_picture_within_its_group():
    assert picture("Rotten TOMATO", "fruit") == "foods/tomato-spoiled"
    assert picture("Meloncholy", "fruit", "fresh") == "foods/melon-fresh"
    assert picture("Last pancake", "bread") == "foods/pancake-spoiled"
    assert picture("Macaroni cheese", "casserole") == "foods/macaroni-spoiled"
    assert picture("Xyzzy", "meat") == CONTENT.group["meat"].gapable


def test_every_built_in_name_has_a_portrait_and_every_group_at_least_four():
    for row in (*CONTENT.names, *CONTENT.recruits):
        words = (word for word, each in CONTENT.portrait_words if each.group == row.group)
        assert any(word in row.name.casefold() for word in words), row.name
    found = {(row.group, picture(row.name, row.group)) for row in CONTENT.names}
    assert min(Counter(group for group, _ in found).values()) >= 4


def test_a_very_gelatinous_meatball_looks_it():
    qualities = ("white", "gritty", "glowing", "gelatinous", "crawling")
    assert figure(CONTENT, "Meatball", "meat", "inedible", qualities, ["gelatinous"]) == Figure(
        "foods/meatball-spoiled", ("looks/glow",), ("looks/jelly-very", "looks/bugs", "looks/crown")
    )


def test_every_look_is_drawn_in_both_strengths_and_can_be_worn():
    looks = set(get_args(Look)) - {"plain"}
    assert {quality.look for quality in CONTENT.qualities} == looks
    for name in CONTENT.quality:
        for very in ((), (name,)):
            _, behind, over = figure(CONTENT, "", "meat", "gapable", [name], very)
            assert len(behind + over) == 1 and set(behind + over) <= picture_names()


def test_an_editions_own_picture_for_a_group_beats_a_built_in_portrait():
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'
    )
    files = {"groups.csv": "name,gapable\nfruit,ours.svg", "ours.svg": drawing}
    content = read("leftovers", files, "based_on = 2").content
    assert picture("Rotten tomato", "fruit", content=content) == "ours.svg"
    assert picture("Rotten tomato", "fruit", "fresh", content) == "foods/tomato-fresh"

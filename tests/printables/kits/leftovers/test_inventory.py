from contextlib import closing
from io import BytesIO
from itertools import combinations

import pypdfium2
import pytest
from pypdf import PdfReader
from pypdfium2 import raw

from printables.catalogue import all_parts
from printables.kit import Job
from printables.kits.leftovers import KIT
from printables.options import PAPERS
from printables.raster import page_image
from referee.core.match import Match
from referee.games.leftovers import GAME, fridge
from referee.games.leftovers.designs import Design, army_move
from tests.games.leftovers.table import ANN, BO, CRISPER, SALAD, TOP, SetUp, Table
from tests.matches import played
from tests.printables.checks import faults
from tests.printables.kits.leftovers.printing import BUILT_IN, printed
from tests.printables.reading import fields, page_texts, read

COLUMNS = ("Name", "Group", "Owner", "Qualities", "Offence", "Defence", "Splash", "Value")
AWKWARD = ("*Bo* :red[x] $5$ <b>", "![](x)", "=1+1", "O'Neil (\\)", "Zoë", "Ольга", "李明")


def sheet(state, seat=None, **options):
    return printed("inventory", view=GAME.view(state, seat), **options)


def row(found, name):
    return tuple(found[f"{name}, {column}"] for column in COLUMNS)


def ticks(found, name, players):
    return {seat for seat in range(players) if found[f"{name}, Explored by {seat + 1}"] == "/Yes"}


def drawn(pdf):
    """What the fields show, which is kept apart from what they hold."""
    return [mark.text for page in read(pdf) for mark in page.of("text")]


@pytest.mark.parametrize("paper", PAPERS)
def test_ml35_a_blank_inventory_has_twelve_empty_rows_for_each_place(paper):
    pdf = printed("inventory", paper=paper)
    found, pages = fields(pdf), page_texts(pdf)
    for place in fridge.place_names(4):
        for name in (f"{place.capitalize()} {number}" for number in range(1, 13)):
            assert row(found, name) == ("",) * len(COLUMNS)
            assert (found[f"{name}, Tired"], ticks(found, name, 4)) == ("/Off", set())
    assert {f"Player 4, {what}" for what in ("Bank", "Active points", "Actions")} <= set(found)
    # Two players can leave out the second sheet.
    assert ["Second shelf" in page for page in pages] == [False, True, False, False]
    assert ["Third shelf" in page for page in pages] == [False, True, False, False]


def test_no_two_fields_share_a_name_or_a_spot():
    pdf = printed("worksheet", "inventory")
    boxes = [[mark.box for mark in page.of("field")] for page in read(pdf)]
    assert sum(map(len, boxes)) == len(fields(pdf))
    assert not any(a.overlaps(b) for page in boxes for a, b in combinations(page, 2))


def test_a_viewer_can_type_in_a_row_tick_it_and_save():
    pdf, saved = printed("inventory"), BytesIO()
    spots = {note["/T"]: note["/Rect"] for note in PdfReader(BytesIO(pdf)).pages[0]["/Annots"]}
    typed = {"Name": "Crème brûlée", "Qualities": "gritty, white, limp, VERY gelatinous, " * 2}
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        document.init_forms()
        form, page = document.formenv, document[0]
        for column in (*typed, "Tired"):
            left, bottom, right, top = map(float, spots[f"Top shelf 3, {column}"])
            for press in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                press(form, page, 0, (left + right) / 2, (bottom + top) / 2)
            for character in typed.get(column, ""):
                raw.FORM_OnChar(form, page, ord(character), 0)
        raw.FORM_ForceToKillFocus(form)
        document.save(saved)
    written = {name: v for name, v in fields(saved.getvalue()).items() if v not in ("", "/Off")}
    assert written == {f"Top shelf 3, {k}": v for k, v in (typed | {"Tired": "/Yes"}).items()}


def test_ml35_a_filled_row_says_all_about_its_food():
    table = Table(f"{SALAD}; bread runny", "casserole crawling", actions=3)
    table.bank(ANN, 25)
    table.play("very", "A1", "gelatinous")
    table.play("fix-tired", "A1", "attacked")
    table.play("fix-food-name", table.fresh(TOP), "Curd of prey")
    table.scout("B1")
    pdf = sheet(table.state)
    found, qualities = fields(pdf), "gritty, white, limp, VERY gelatinous, palpitating"
    assert [row(found, f"Top shelf {number}") for number in (1, 2, 4, 5, 6)] == [
        ("Curd of prey", "dairy", "", "fresh", "1d", "1d", "", "10"),
        ("", "", "", "fresh", "", "", "", ""),
        ("A1", "fruit", "1 Ann", qualities, "1d+3", "1d+1", "", "65"),
        ("A2", "bread", "1 Ann", "runny", "0", "0", "1", "10"),
        ("",) * len(COLUMNS),
    ]
    assert found["Bottom shelf 4, Qualities"] == "crawling; next quality is safe"
    assert (found["Top shelf 4, Tired"], found["Top shelf 5, Tired"]) == ("/Yes", "/Off")
    explored = ("Top shelf 1", "Top shelf 2", "Bottom shelf 4")
    assert [ticks(found, name, 2) for name in explored] == [{ANN, BO}, set(), {ANN}]
    tally = ("Name", "Shelf", "Bank", "Active points", "Actions")
    assert [found[f"Player 1, {what}"] for what in tally] == ["Ann", "top", "5", "75", "2"]
    assert "Ann is playing, with 2 actions left" in found["Notes"]
    assert "not resting: top shelf 4" in found["Notes"]
    assert {"Curd of prey", "1d+1", "65"} <= set(drawn(pdf))


@pytest.mark.slow
@pytest.mark.parametrize(("players", "entries"), [(2, 60), (3, 120), (4, 150), (2, 10**6)])
def test_the_sheets_of_a_simulated_game_add_up_to_its_standings(players, entries):
    match = played(Match.begin(GAME, GAME.setup("ABCD"[:players], BUILT_IN, {})), entries)
    found, active, items = fields(sheet(match.state)), [0] * players, set()
    for place, title in enumerate(fridge.place_names(players)):
        for number in range(1, 13):
            name, group, owner, qualities, *_, value = row(found, f"{title.capitalize()} {number}")
            if owner or qualities:
                items.add((place, number, name, group))
            if owner:
                active[int(owner[0]) - 1] += int(value)
    foods = [food for food in match.state.foods if food.place >= 0]
    assert items == {(food.place, food.number, food.name, food.group) for food in foods}
    assert active == [player.active for player in match.state.players]
    assert match.outcome is None or match.outcome.reason in found["Notes"]


def test_the_notes_say_what_is_unsettled_and_which_house_rules_hold():
    table = Table("meat runny; bread", "meat runny; bread", target=300, halve_again=True)
    table.face("B1")

    def notes():
        return fields(sheet(table.state))["Notes"]

    table.attack("A1", "B1", 6)
    assert "top shelf 4 attacks top shelf 6 at full strength (rolled so far: 6)" in notes()
    table.roll(1)
    splash = "player 2 may splash top shelf 4 with top shelf 6"
    assert f"{splash}; then the compulsory spend on top shelf 6" in notes()
    table.play("pass")
    table.play("buy", "B1", "white")
    assert "the throw-out roll for top shelf 6" in notes()
    assert "House rules: Xeno’s Rule halves again. 300 points win." in notes()
    table.roll(6)
    table.attack("A1", table.fresh(CRISPER), 1, 5)
    assert fields(sheet(table.state))["Top shelf 4, Qualities"] == "runny; halved 2 times"


def test_a_game_that_is_being_set_up_prints_what_there_is():
    assert "being set up" in fields(sheet(SetUp().state))["Notes"]
    found = fields(sheet(SetUp(3).stock().state))
    assert (found["Player 2, Shelf"], found["Middle shelf 3, Qualities"]) == ("middle", "fresh")


def test_the_print_page_is_told_when_the_inventory_is_filled_in():
    def filled(view):
        return [part.id for part in all_parts(KIT, Job(BUILT_IN, view=view)) if part.filled_in]

    assert (filled(None), filled(SetUp().state)) == ([], ["inventory"])


def test_the_preview_shows_what_is_filled_in():
    pie, flan = (page_image(sheet(named(("Cy", "Di"), [food]))) for food in ("Pie", "Flan"))
    assert pie.tobytes() != flan.tobytes()


def named(players, foods):
    table = SetUp(len(players)).stock()
    for seat in range(len(players)):
        table.make(army_move(seat, [Design(name, "bread") for name in foods]))
    state = table.state
    for seat, name in enumerate(players):
        state = fridge.with_player(state, seat, name=name)
    return state


def test_awkward_names_are_written_as_typed():
    pdf = sheet(named(AWKWARD[:4], AWKWARD))
    found = fields(pdf)
    assert tuple(found[f"Player {n}, Name"] for n in range(1, 5)) == AWKWARD[:4]
    assert tuple(found[f"Top shelf {n}, Name"] for n in range(4, 11)) == AWKWARD
    assert set(AWKWARD[:4]) <= set(drawn(pdf))
    assert faults(pdf) == []


def test_a_character_that_no_font_has_is_replaced_and_named():
    found = fields(sheet(named(("Ann 🍕", "Bo"), ["Pie 🥧"])))
    assert (found["Player 1, Name"], found["Top shelf 4, Name"]) == ("Ann ?", "Pie ?")
    assert "cannot be printed (U+1F355, U+1F967)" in found["Notes"]


@pytest.mark.slow
def test_a_full_fridge_of_the_longest_entries_runs_on_to_more_sheets():
    state = named(("李" * 80, "W" * 79 + "1", "W" * 79 + "2", "Di"), ["Pie"])
    for place in range(7):
        state = fridge.add(state, place, fridge.room_in(state, place))
    everything = tuple(state.rules.content.quality)
    worst = {"name": "明" * 80, "group": "vegetable", "qualities": everything, "very": everything}
    foods = (fridge.rated(state, f._replace(owner=f.id % 4, **worst)) for f in state.foods)
    pdf = sheet(fridge.put(state, *foods), paper="letter")
    found, pages = fields(pdf), page_texts(pdf)
    assert list(found.values()).count("明" * 80) == 7 * 12
    assert found["Meat drawer 12, Qualities"].count("VERY") == len(everything)
    assert len({value for name, value in found.items() if name.endswith("Owner")}) == 4
    assert all("Qualities (mark VERY)" in page for page in pages[1:])
    assert faults(pdf) == []

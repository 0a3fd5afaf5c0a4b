"""A kit for one table: what is in it, and how few sheets it takes."""

from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from printables.drawing.fields import text_field
from printables.drawing.geometry import Box
from printables.dry_run import dry_run
from printables.errors import PrintError
from printables.formats import make
from printables.kit import Job
from printables.kits import PACKAGES, get_kit
from printables.options import Options
from printables.parts import Page, Part
from printables.pdf import page_pdf
from printables.plan import plan
from referee.editions import load_content
from tests.printables.checks import faults, kit_file
from tests.printables.reading import fields, page_texts, read
from tests.printables.samples import OneDeck, card, numbered
from tests.printables.test_card_sheets import pairs, turned_over
from tests.printables.test_command import MANUAL

MOST_SHEETS = dict.fromkeys(PACKAGES, 14) | {"lunch-rush": 12}
LUNCH = load_content("lunch-rush")
every_kit = pytest.mark.parametrize("game_id", PACKAGES)


def planned(game_id, **options):
    return plan(get_kit(game_id), Job(load_content(game_id), Options(**options)))


class Made(OneDeck):
    def __init__(self, *components):
        self.made = components

    def components(self, job):
        return self.made


def deck(name, cards):
    return replace(OneDeck(cards).deck, id=name, title=name, boxed=False)


def sheet(name, **more):
    def draw(pen):
        text_field(pen, name, Box(20, 20, 60, 10), name)

    return Part(name, name, "", lambda: [Page(Options().page, draw)], **more)


@pytest.mark.slow
@every_kit
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_two_players_need_few_sheets_whatever_they_play(game_id, paper):
    game = get_kit(game_id).game
    sides = [side.id for side in game.sides(load_content(game_id))]
    ways = [rule for rule in game.house_rules if rule.headline and not rule.only_with]
    tables = [
        {},
        {"first_game": True},
        *({"sides": pair} for pair in zip(sides, sides[1:] + sides[:1], strict=True)),
        *({"house_rules": ((r.id, r.values[-1]),)} for r in ways),
    ]
    for table in tables:
        kit = planned(game_id, players=2, paper=paper, **table)
        is_first = table in ({"first_game": True}, {"house_rules": (("first-game", True),)})
        rules = "first-game" if is_first else "rulebook"
        assert rules in {section.part.id for section in kit.sections}
        assert kit.sheets <= MOST_SHEETS[game_id], table


@every_kit
def test_the_manual_gives_the_sheets(game_id):
    tables = ({"first_game": True}, {"players": 2}, {})
    cells = (get_kit(game_id).game.title, *(planned(game_id, **table).sheets for table in tables))
    assert f"| {' | '.join(map(str, cells))} |" in MANUAL.read_text("utf-8")


@every_kit
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_one_page_teaches_a_first_game_and_its_kit_has_no_rulebook(game_id, paper):
    (sheet,) = page_texts(kit_file(game_id, parts=("first-game",), paper=paper))
    assert all(p.title in sheet for p in get_kit(game_id).game.rulebook.first_game.sheet)
    kit = " ".join(page_texts(kit_file(game_id, first_game=True, paper=paper)))
    assert sheet in kit and f"mark is {planned(game_id, first_game=True).mark}" in kit
    assert "Appendix" not in kit and "VERY" not in kit


@every_kit
def test_a_first_game_has_no_blank_page_and_its_plain_paper_comes_first(game_id):
    pdf, kit = kit_file(game_id, first_game=True), planned(game_id, first_game=True)
    assert all(page_texts(pdf))
    stocks = [leaf.stock for leaf in kit.leaves]
    assert stocks == sorted(stocks, reverse=True) and stocks.count("paper") % 2 == 0


def test_a_boards_sheets_are_named_once_on_the_back():
    texts = page_texts(kit_file("takeover", first_game=True))
    assert texts.count("Fast Food Takeover · Board") == 4


@pytest.mark.parametrize(
    ("game_id", "backs", "glue"),
    [("lunch-rush", "long-edge", False), ("lunch-rush", "fold", True), ("takeover", "none", True)],
)
def test_glue_is_asked_for_only_where_something_is_glued(game_id, backs, glue):
    job = Job(load_content(game_id), Options(first_game=True, backs=backs))
    (first,) = page_texts(page_pdf(plan(get_kit(game_id), job).leaves[0].page, job))
    assert ("and glue" in first) == glue


@every_kit
@pytest.mark.parametrize("backs", ["none", "fold"])
def test_a_one_sided_printer_is_fed_nothing_but_the_kit(game_id, backs):
    kit = planned(game_id, backs=backs)
    assert kit.sheets == len(kit.leaves) and not any(leaf.is_reverse for leaf in kit.leaves)


@pytest.mark.parametrize(
    ("options", "cards"),
    [
        ({"first_game": True}, {"classic": 54}),
        ({"players": 5}, {"classic": 54, "reference": 5}),
        ({"sides": ("loup",), "players": 3}, {"friedeys": 36, "ribs": 36, "loup": 36}),
        ({"sides": ("loup", "chickin")}, {"chickin": 36, "loup": 36}),
        (
            {"players": 2, "house_rules": (("two-decks", True), ("jokers", 3))},
            {"classic": 110, "reference": 2},
        ),
    ],
)
def test_lunch_rush_prints_the_cards_that_the_table_plays_with(options, cards):
    kit = planned("lunch-rush", **options)
    assert {part.id: part.pieces for part, _, _ in kit.sections if part.pieces} == cards


def test_the_score_pad_and_reference_card_follow_the_house_rules():
    (pad,) = page_texts(kit_file("lunch-rush", parts=("score-pad",), first_game=True))
    turn, key = page_texts(kit_file("lunch-rush", parts=("reference",), first_game=True))
    assert pad.endswith("1 2 3 4 5 6 0") and "Player 2" in pad and "Player 3" not in pad
    assert "any of your food cards" in turn and "roller’s left" in turn
    assert "holder’s left" not in turn and "Score nothing" in key


@pytest.mark.parametrize(
    ("backs", "counts"), [("long-edge", [9, 9, 8, 8]), ("fold", [8] * 4 + [2])]
)
def test_decks_share_sheets_and_each_card_keeps_its_own_back(backs, counts):
    cards = numbered(17)
    kit = Made(deck("a", cards[:10]), deck("b", cards[10:11]), deck("c", cards[11:]))
    sheets = read(make(kit, Job(LUNCH, Options(parts=("a", "b", "c"), backs=backs)), "pdf"))
    assert [len(sheet.cards) for sheet in sheets] == counts
    for face, back, page in pairs(sheets, backs):
        assert turned_over(back, page, backs)[0] == pytest.approx(face.box.centre, abs=0.01)


def test_each_player_has_a_form_on_a_sheet_of_their_own_with_fields_of_its_own():
    forms = sheet("Army", one_for_each="player"), sheet("Score", one_for_each="game")
    kit, job = Made(*forms, deck("a", numbered(1))), Job(LUNCH, Options(players=3))
    printed = plan(kit, job)
    sheets = list(zip(printed.leaves[::2], printed.leaves[1::2], strict=True))
    assert [leaf.title for leaf in sheets[0]] == ["Contents", "Score"]
    assert [back.is_reverse for front, back in sheets if front.title == "Army"] == [True] * 3
    assert printed.work == [
        "1 piece to cut out.",
        "Army: 3 copies, one for each player.",
        "Score: 1 copy, enough for one game.",
    ]
    assert faults(make(kit, replace(job, options=Options(parts=("Army", "a"))), "pdf")) == []
    pdf = make(kit, Job(LUNCH, Options(players=3, parts=("Army",))), "pdf")
    assert list(fields(pdf)) == ["Army", "Army, copy 2", "Army, copy 3"]
    assert "Army: 1 copy; print one for each player." in plan(kit, Job(LUNCH)).work


def test_each_text_field_has_an_appearance_of_its_own_that_a_reader_will_replace():
    page = PdfReader(BytesIO(kit_file("lunch-rush", parts=("score-pad",)))).pages[0]
    looks = [field.get_object()["/AP"].raw_get("/N") for field in page["/Annots"]]
    assert len({look.idnum for look in looks}) == len(looks) > 100
    filled = make(Made(sheet("Ann")), Job(LUNCH, Options(parts=("Ann",))), "pdf")
    (field,) = PdfReader(BytesIO(filled)).pages[0]["/Annots"]
    before, _, rest = field.get_object()["/AP"]["/N"].get_data().partition(b"/Tx BMC")
    assert b"Tj" not in before and b"(Ann) Tj" in rest and rest.strip().endswith(b"EMC")
    assert all(b"/Tx BMC" in look.get_object().get_data() for look in looks)


@pytest.mark.parametrize(
    "face", [{"rule": "One 🍕"}, {"rule": "Words. " * 400}, {"emblem": "common/nothing"}]
)
def test_a_rehearsal_stops_where_the_printing_would(face):
    kit = Made(deck("a", numbered(3)), deck("b", [card("Odd", **face)]))
    job = Job(LUNCH, Options(parts=("a", "b")))
    with pytest.raises(PrintError) as printing:
        make(kit, job, "pdf")
    with pytest.raises(PrintError, match="The card “Odd”") as rehearsal:
        dry_run(plan(kit, job))
    assert str(rehearsal.value) == str(printing.value)

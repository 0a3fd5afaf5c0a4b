"""Seeded property tests of the reader."""

import csv
import io
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.core.errors import FoodCourtError
from referee.editions import load_content
from referee.editions.files import open_zip
from referee.editions.library.writer import WorkingCopy
from referee.editions.reader import built_in, read_files
from referee.editions.stored import imported_content
from referee.editions.tables.columns import schema_of
from referee.games import PACKAGES
from tests.editions.making import bitmap, read, svg, toml, with_mascot, workbook, zip_of

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=120)
HEAD = ["number", "title", "joke", "effect", "amount", "acts"]


def words(letters):
    word = st.text(letters, min_size=1, max_size=7)
    return st.lists(word, min_size=1, max_size=4).map(" ".join)


PROSE = words('abcdé’ñ,;|"0')
CARDS = st.lists(
    st.tuples(
        st.integers(1, 99),
        PROSE,
        PROSE,
        st.sampled_from(["plant", "rival-loses"]),
        st.integers(1, 12),
        st.booleans(),
    ),
    min_size=1,
    max_size=6,
    unique_by=lambda card: card[0],
)


def as_read(content):
    return [tuple(getattr(card, name) for name in HEAD) for card in content.cards]


@seeded
@given(CARDS, st.data())
def test_any_mix_of_habits_gives_back_what_was_typed(cards, data):
    def pick(*options):
        return data.draw(st.sampled_from(options))

    pad, number, case = pick("", " ", "\xa0"), pick("{}", "{}.0", "{},00"), pick(str, str.upper)
    order = data.draw(st.permutations(range(len(HEAD) + 1)))
    rows = [[*map(case, HEAD), "Notes"]]
    for card in cards:
        cells = [number.format(cell) if type(cell) is int else str(cell) for cell in card]
        rows += [[*cells, "see, me"], *pick([], [[""] * 7])]
    rows = [[f"{pad}{row[at]}{pad}" for at in order] for row in rows]
    rows = pick([], [["Our cards, take 2"], []]) + rows
    if pick(*[False] * 7, True):
        saved = workbook(rows)
    else:
        file = io.StringIO()
        csv.writer(file, delimiter=pick(*",;\t"), quoting=pick(0, 1)).writerows(rows)
        text = file.getvalue().replace("\r\n", pick("\n", "\r\n", "\r"))
        saved = text.encode(pick("utf-8", "utf-8-sig", "utf-16", "cp1252"))
    edition = read("takeover", {"cards.csv": saved}, 'replace = ["cards"]')
    if edition.findings.problems:
        assert "name its encoding" in str(edition.findings.problems)
        edition = read("takeover", {"cards.csv": saved}, 'replace = ["cards"]', 'encoding = "1252"')
    assert as_read(edition.content) == cards


@seeded
@given(words("a=+-@'\",;#é漢🍕").filter(lambda text: "####" not in text))
def test_what_is_written_is_read_back_and_is_no_formula(text):
    edited = WorkingCopy.of(built_in("takeover"))
    first, *rest = edited.tables["cards"]
    changed = replace(edited, tables={**edited.tables, "cards": ({**first, "joke": text}, *rest)})
    files = changed.files()
    assert read_files(open_zip(zip_of(files)), "x").content.cards[0].joke == text
    cells = list(csv.DictReader(io.StringIO(files["cards.csv"].decode())))
    assert cells[0]["joke"][0] not in "=+-@"


@seeded
@given(st.sets(st.sampled_from(sorted(load_content("takeover").card))), PROSE)
def test_changes_touch_only_the_rows_that_they_name(numbers, joke):
    quoted = joke.replace('"', '""')
    rows = "".join(f'{number},"{quoted}"\n' for number in numbers)
    assert read("takeover", {"cards.csv": f"number,joke\n{rows}"}).content.cards == tuple(
        card.model_copy(update={"joke": joke}) if card.number in numbers else card
        for card in load_content("takeover").cards
    )


JUNK = st.sampled_from(["", "0", "-1", "7", "999", "x", "home", "food", "ribs", "red", "yes", "é"])


@seeded
@given(st.sampled_from([game for game in PACKAGES if schema_of(game).tables]), st.data())
def test_any_cells_give_playable_content_or_problems_with_a_place(game, data):
    edited = WorkingCopy.of(built_in(game))
    tables = {name: list(rows) for name, rows in edited.tables.items()}
    for _ in range(data.draw(st.integers(1, 4))):
        rows = tables[data.draw(st.sampled_from(list(tables)))]
        at = data.draw(st.integers(0, len(rows) - 1))
        rows[at] = {**rows[at], data.draw(st.sampled_from(list(rows[at]))): data.draw(JUNK)}
    files = replace(edited, tables=tables).files()
    edition = read_files(open_zip(zip_of(files)), "x")
    assert all(problem.file and problem.message for problem in edition.findings.problems)
    if not edition.findings.problems:
        kept = edition.content.model_dump()
        assert imported_content(edition.game, kept).model_dump() == kept


WHOLE = {
    "edition.toml": toml("takeover", 'replace = ["cards"]').encode(),
    "cards.xlsx": workbook([HEAD, [1, "A", "B", "plant", 1, False]]),
    "track.csv": b'number,name,picture\n1,"Poland",b.svg\n2,,c.jpg\n',
    "b.svg": svg(),
    "c.jpg": bitmap("JPEG", (16, 16)),
} | with_mascot("a.png", bitmap(size=(16, 16)))
WHOLE["chains.csv"] = WHOLE["chains.csv"].encode()


@pytest.mark.slow
@settings(seeded, max_examples=250)
@given(
    st.sampled_from([*WHOLE, "the zip"]), st.randoms(use_true_random=False), st.binary(max_size=6)
)
def test_damaged_bytes_never_crash_the_reader(name, rng, noise):
    def damaged(data):
        at = rng.randrange(len(data))
        return data[:at] + noise + data[at + rng.choice([0, len(noise), 50, len(data)]) :]

    data = zip_of({file: damaged(data) if file == name else data for file, data in WHOLE.items()})
    with suppress(FoodCourtError):
        content = read_files(open_zip(damaged(data) if name == "the zip" else data), "x").content
        assert list(content.problems()) == []

"""The manual’s pages on editions: the tutorial runs as written, and the reference is true."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest

from referee import api
from referee.editions import limits
from referee.editions.tables.columns import schema_of
from referee.games import PACKAGES
from tests.editions.columns_page import sections
from tests.matches import played

GUIDE, FILES, TABLES = (
    (Path(__file__).parents[2] / "docs" / f"{name}.md").read_text("utf-8")
    for name in ("editions", "edition-files", "edition-tables")
)
TUTORIAL = GUIDE.partition("## Tutorial")[2].partition("\n## ")[0]


def run(line):
    program, *words = shlex.split(line.replace("--games 1000", "--games 20 --workers 0 --json"))
    command = [sys.executable, "-X", "utf8", "-c", f"from {program}.cli import main; main()"]
    result = subprocess.run([*command, *words], capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.slow
def test_the_tutorial_adds_balances_prints_and_plays_a_fifth_restaurant(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said, names = [], {}
    for prose, language, block in re.findall(r"(.*?)```(\w+)\n(.*?)```", TUTORIAL, re.DOTALL):
        if language == "shell":
            said += map(run, block.splitlines())
        elif language == "py":
            exec(block, names)
        else:
            with Path(re.search("`(fifth/.*?)`", prose)[1]).open("a", encoding="utf-8") as file:
                file.write(block)
    _, checked, simulated, _ = said
    assert "restaurants: 5 rows" in checked and "added pizza" in checked
    assert "warning" not in checked
    assert json.loads(simulated)["finished"] == 20 and '"pizza"' in simulated
    pages = pypdf.PdfReader(next(Path("kit").glob("*.pdf"))).pages
    printed = " ".join(" ".join(page.extract_text().split()) for page in pages)
    assert printed.count("Calzone Coffin") == 4 and printed.count("Extra Cheese") == 2
    match = played(names["match"])
    assert match.outcome and match.setup.players[0].side == "pizza"
    assert api.import_game(api.export_game(match)).setup.content.pictures.keys() == {"slice.svg"}


@pytest.mark.parametrize("game", PACKAGES)
def test_every_column_and_keyword_is_described(game):
    schema = schema_of(game)
    for section in sections(schema):
        assert section in TABLES, f"docs/edition-tables.md should hold:\n\n{section}"
    columns = [column for table in schema.tables.values() for column in table.columns.values()]
    assert [c for column in columns for c in column.choices if c and f"`{c}`" not in TABLES] == []


def test_every_limit_is_stated():
    stated = FILES.partition("## Limits")[2].partition("\n## ")[0]
    for name, value in vars(limits).items():
        if name.endswith("_BYTES"):
            assert f" {limits.megabytes(value)}" in stated, name
        elif name.startswith("PIXELS"):
            assert f" {value // 10**6:,} million pixels" in stated, name
        elif name.isupper() and name != "MB":
            assert f" {value:,} " in stated, name

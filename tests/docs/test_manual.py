"""The manual's commands and examples run, and its links lead somewhere."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from referee import api
from referee.games import PACKAGES, get_game
from tools.manual.rules_pages import rules_page

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(sh|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# Enough to prove the command; the page's figures come from the full run.
FEW_GAMES = "4"


def commands(page):
    """Each Python block, and each `referee` or `printables` line, in order."""
    for language, block in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            yield [sys.executable, "-c", block]
            continue
        for line in block.replace("\\\n", " ").splitlines():
            if line.startswith(("referee ", "printables ")):
                program, *words = shlex.split(line, comments=True)
                if "--games" in words:
                    words[words.index("--games") + 1] = FEW_GAMES
                if words[0] in ("serve", "pocket"):  # The browser tests run these.
                    words.append("--help")
                yield [sys.executable, "-c", f"from {program}.cli import main; main()", *words]


def name(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if any(commands(page))], ids=name)
def test_commands_and_examples_run(page, tmp_path):
    environment = os.environ | {"PYTHONUTF8": "1"}
    for command in commands(page):
        result = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
        )
        assert result.returncode == 0, f"{command[2:]}\n{result.stdout}{result.stderr}"


def test_links_and_pictures_exist():
    broken = []
    for page in PAGES:
        for target in re.findall(r"\]\(([^)\s]+)\)", BLOCK.sub("", page.read_text("utf-8"))):
            file, _, anchor = target.partition("#")
            path = page.parent / file if file else page
            headings = re.findall("^#+ (.*)", path.read_text("utf-8"), re.M) if anchor else []
            anchors = [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
            if not path.exists() or (anchor and anchor not in anchors):
                broken.append((name(page), target))
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [name(page) for page in PAGES[1:] if f"({name(page)})" not in readme] == []


def test_the_api_page_covers_every_public_name():
    page = (ROOT / "docs/api.md").read_text("utf-8")
    assert [public for public in api.__all__ if f"`{public}" not in page] == []


@pytest.mark.parametrize("game", PACKAGES)
def test_the_rules_pages_are_the_rulebooks(game):
    written = (ROOT / f"docs/rules/{game}.md").read_text("utf-8")
    assert written == rules_page(get_game(game)), "Run: python -m tools.manual"


@pytest.mark.parametrize("game", PACKAGES)
def test_every_rule_has_a_test_named_for_it(game):
    folder = ROOT / "tests/games" / game.replace("-", "_")
    source = "".join(file.read_text("utf-8") for file in folder.rglob("test_*.py"))
    named = {word for test in re.findall(r"def (test_\w+)", source) for word in test.split("_")}
    assert [rule for rule in get_game(game).rulebook.rules if rule.lower() not in named] == []

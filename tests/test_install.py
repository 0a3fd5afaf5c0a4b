"""Installed outside the checkout, from a wheel and from a git URL. Nothing is downloaded."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from pypdf import PdfReader

from referee.games import PACKAGES
from tests.matches import played
from tests.server import Server, new_match
from tests.wire import Wire, fetch

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
SHIPPED = (
    "referee",
    "printables",
    "art",
    "streamlit_app.py",
    ".streamlit",
    "pyproject.toml",
    "README.md",
)
OFFLINE = ("--quiet", "--no-index", "--no-deps", "--no-build-isolation")


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def repository(folder):
    folder.mkdir()
    for name in (*SHIPPED, ".gitignore"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    who = ("-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false")
    for command in (("init",), ("add", "."), (*who, "commit", "-m", "Copy")):
        run("git", *command, cwd=folder)
    return folder


@pytest.fixture(params=["wheel", "git"])
def scripts(request, tmp_path):
    """A new environment that borrows our dependencies, but cannot see the checkout."""
    source, environment = repository(tmp_path / "source"), tmp_path / "environment"
    venv.create(environment, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", {"base": environment, "platbase": environment})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python, package = Path(paths["scripts"], "python"), f"git+{source.as_uri()}"
    if request.param == "wheel":
        run(sys.executable, "-m", "pip", "wheel", *OFFLINE, source, cwd=tmp_path)
        package = next(tmp_path.glob("*.whl"))
    run(python, "-m", "pip", "install", *OFFLINE, "--ignore-installed", package, cwd=tmp_path)
    source.rename(tmp_path / "gone")
    found = run(python, "-c", "import referee; print(referee.__file__)", cwd=tmp_path)
    assert found.startswith(str(environment))
    return Path(paths["scripts"])


def test_an_installed_copy_referees_a_game_and_prints_a_kit(scripts, tmp_path):
    game = played(new_match("lunch-rush"))
    with Server(tmp_path / "data", [scripts / "referee"]) as server:
        table = server.save(game.after(0))
        with Wire(server.host_link(page="table", table=table)) as tablet:
            for entry in game.entries():
                tablet.play(entry[0])
            assert game.outcome.reason in tablet.text
            for other in PACKAGES:
                assert (
                    "Ann" in tablet.reload(f"page=table&table={server.save(new_match(other))}").text
                )
            assets = ("surface.js", "art/common/logo.svg", "fonts/display.ttf")
            for path in ("style.css", *(f"assets/{asset}" for asset in assets)):
                assert fetch(f"{server.address}/{path}", tablet.cookie).status == 200
    run(scripts / "printables", "takeover", "--out", "kit", cwd=tmp_path)
    pages = [page for file in (tmp_path / "kit").rglob("*.pdf") for page in PdfReader(file).pages]
    assert any("Wyoming" in page.extract_text() for page in pages)

"""What holds for every test."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from printables.drawing.cache import FOLDER_VARIABLE

BROWSER_TESTS = Path(__file__).parent / "browser"


def pytest_addoption(parser):
    parser.addoption("--no-browser", action="store_true", help="leave out tests/browser")


def pytest_ignore_collect(collection_path, config):
    # False would overrule pytest's own reasons to ignore a path.
    return (config.getoption("--no-browser") and collection_path == BROWSER_TESTS) or None


def pytest_configure(config):
    """Nothing is written to the user's own cache, by a test or by a process that it starts."""
    if hasattr(config, "cache"):
        folder = config.cache.mkdir("food-court")
    else:
        temporary = TemporaryDirectory(ignore_cleanup_errors=True)
        config.add_cleanup(temporary.cleanup)
        folder = temporary.name
    os.environ[FOLDER_VARIABLE] = str(folder)
    # On Windows, a child would write to a pipe in the local code page.
    os.environ["PYTHONIOENCODING"] = "utf-8"

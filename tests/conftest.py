"""What holds for every test."""

import gc
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from referee.editions.cache import FOLDER_VARIABLE

BROWSER_TESTS = Path(__file__).parent / "browser"


def pytest_addoption(parser):
    parser.addoption("--no-browser", action="store_true", help="leave out tests/browser")
    parser.addoption("--quick", action="store_true", help="leave out those, and the slow tests")


def pytest_ignore_collect(collection_path, config):
    has_no_browser = config.getoption("--no-browser") or config.getoption("--quick")
    # False would overrule pytest's own reasons to ignore a path.
    return (has_no_browser and collection_path == BROWSER_TESTS) or None


def pytest_collection_finish():
    """Playouts make millions of tuples and no cycles, so collecting as often as usual is waste."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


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
    # Or each of hundreds of children would compile the whole source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    if config.getoption("--quick"):
        config.option.markexpr = "not slow"

"""What holds for every test."""

import os
from tempfile import TemporaryDirectory

from printables.drawing.cache import FOLDER_VARIABLE


def pytest_configure(config):
    """Nothing is written to the user's own cache, by a test or by a process that it starts."""
    if hasattr(config, "cache"):
        folder = config.cache.mkdir("food-court")
    else:
        temporary = TemporaryDirectory(ignore_cleanup_errors=True)
        config.add_cleanup(temporary.cleanup)
        folder = temporary.name
    os.environ[FOLDER_VARIABLE] = str(folder)

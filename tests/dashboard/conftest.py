import pytest

from tests.tabs import Referee


@pytest.fixture
def restart(tmp_path):
    """Starts a referee on the test's data folder, after stopping any other."""
    started = []

    def start(**options):
        for each in started:
            each.room.close()
        started.append(Referee(tmp_path / "data", **options))
        return started[-1]

    yield start
    for each in started:
        each.room.close()


@pytest.fixture
def referee(restart):
    return restart()

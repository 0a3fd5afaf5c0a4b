from contextlib import closing

import pytest

from referee.store.store import Store


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "data")) as opened:
        yield opened


@pytest.fixture
def other(tmp_path):
    with closing(Store(tmp_path / "other")) as opened:
        yield opened

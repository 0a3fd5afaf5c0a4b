from contextlib import closing

import pytest

from referee.store.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def reopen(folder):
    """Opens the data folder afresh, as a restart or a second process would."""
    opened = []

    def open_store(path=folder):
        opened.append(Store(path))
        return opened[-1]

    yield open_store
    for store in opened:
        store.close()


@pytest.fixture
def store(folder):
    with closing(Store(folder)) as opened:
        yield opened

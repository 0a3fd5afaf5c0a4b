import pytest

from tests.releases.frozen import ARCHIVES, unpack


@pytest.fixture(params=ARCHIVES, ids=lambda path: path.name.partition(".")[0])
def release(request, tmp_path):
    """A folder that holds all that was stored with one release."""
    return unpack(request.param, tmp_path / "release")

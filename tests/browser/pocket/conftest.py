import pytest

from tests.editions.making import bitmap, folder_of, toml
from tests.pocket import Site, build


@pytest.fixture(scope="package")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pocket")
    files = {
        "edition.toml": toml("takeover"),
        "chains.csv": "id,mascot\npurple,a.png\n",
        "a.png": bitmap(),
    }
    return build(folder / "built", "--edition", folder_of(folder / "edition", files))


@pytest.fixture
def site(built, tmp_path):
    with Site(built, tmp_path / "site") as serving:
        yield serving

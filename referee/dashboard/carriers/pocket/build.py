"""Builds the pocket's folder of static files."""

import gzip
import hashlib
import json
import pickle
import shutil
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import htpy as h

from art import palette
from referee.core.content import Content
from referee.core.errors import FoodCourtError
from referee.dashboard.carriers.assets import LARGE, assets
from referee.dashboard.carriers.bare_page import bare_page
from referee.dashboard.carriers.pocket import kits, languages, python_files, runtime
from referee.dashboard.carriers.pocket.line_ends import read_source, unix
from referee.dashboard.carriers.pocket.python_files import WEB
from referee.editions import heeded, load_content
from referee.editions.disk import check_folder, making, write_file
from referee.editions.reader import read_path
from referee.games import PACKAGES
from referee.text import catalogues

T = TypeVar("T")
Files = dict[str, bytes]
Progress = Callable[[str, float], None]
"""Told what is being done, and the share of the whole that is done."""

_LISTING = "pocket-files.json"
_ICONS = (180, 192, 512)
_MOST_CACHED = {"compiled": 3, "kits": 400}
_TYPES = {
    "bin": "application/octet-stream",
    "css": "text/css",
    "html": "text/html",
    "js": "text/javascript",
    "json": "application/json",
    "png": "image/png",
    "svg": "image/svg+xml",
    "ttf": "font/ttf",
}


def build(out: Path, editions: Sequence[Path], cache: Path, progress: Progress) -> int:
    """Gives the bytes of a first visit in the longest language. It writes only once all is made."""
    _check_out(out)
    contents = [(game, "", load_content(game)) for game in PACKAGES] + _editions(editions)
    runtime.program("node")
    fetched = runtime.fetch(cache, lambda doing: progress(doing, 0))
    progress("Compiling", 0.1)
    pyodide, app = (
        python_files.pyodide_files(fetched[runtime.PYODIDE]),
        python_files.sources(fetched),
    )
    key = bundle(app) + read_source(WEB / "compile.py") + runtime.PYODIDE.encode()
    stdlib, app = _cached(cache / "compiled", key, lambda: python_files.compiled(pyodide, app))
    pdfs, listed = _kits(contents, cache / "kits", progress)
    built: dict[str, dict[str, Any]] = {}
    for game, name, content in contents[len(PACKAGES) :]:
        built.setdefault(game, {})[name] = content.model_dump(mode="json")
    app["build.json"] = json.dumps({"editions": built, "kits": listed}).encode()
    app |= languages.name_plates()
    progress("Packing", 0.95)
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    large = {
        "wasm": pyodide["pyodide.asm.wasm"],
        "stdlib": stdlib,
        "app": bundle(app),
        "module": pyodide["pyodide.asm.mjs"],
        "loader": pyodide["pyodide.mjs"],
    }
    site, first_visit = _site(large, lock, contents[0][2])
    _write(out, site | pdfs)
    return first_visit


def bundle(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each name and size, and then the files. bundle.js reads it."""
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def _editions(paths: Sequence[Path]) -> list[tuple[str, str, Content]]:
    found = [(each.game.id, each.name, heeded(each)) for each in map(read_path, paths)]
    names = [edition[:2] for edition in found]
    for game, name in names:
        if names.count((game, name)) > 1:
            raise FoodCourtError(f"Two editions of one game are called “{name}”. Rename one.")
    return found


def _kits(
    contents: Sequence[tuple[str, str, Content]], cache: Path, progress: Progress
) -> tuple[Files, list[dict[str, Any]]]:
    orders = [order for content in contents for order in kits.orders(*content)]
    shop = {code: kits.print_shop_digest(code) for code in catalogues.codes()}
    pdfs, listed = {}, []
    for number, order in enumerate(orders):
        progress(f"Printing kit {number + 1} of {len(orders)}", 0.2 + 0.75 * number / len(orders))
        content = order.content.model_dump_json()
        key = json.dumps([shop[order.language], order.edition, content, order.choices])
        pdf, about = _cached(cache, key.encode(), order.made)
        # The name outlasts the build, so that a device on an earlier one still finds its kits.
        edition = f"{_digest(order.edition.encode())[:8]}-" if order.edition else ""
        pdfs[file := f"kits/{edition}{about['name']}"] = pdf
        listed.append(about | {"file": f"{file}?{_digest(pdf)[:12]}"})
    return pdfs, listed


def _site(large: Mapping[str, bytes], lock: object, content: Content) -> tuple[Files, int]:
    """`large` files are packed here, since a plain host would send them as they are."""
    shared = {path: read() for path, read in assets().items() if path not in LARGE}
    fonts = {path: data for path, data in shared.items() if path.endswith(".ttf")}
    packed = {name: _packed(name, data) for name, data in large.items()}
    files = {name: [path, len(data)] for name, (path, data) in packed.items()}
    spoken = {code: languages.ready(code) for code in catalogues.codes()[1:]}
    words = {code: _packed(f"languages/{code}/words", spoken[code].catalogue) for code in spoken}
    names = catalogues.own_names()
    offered = {
        code: {"name": names[code], "path": words[code][0], "words": spoken[code].scripts}
        for code in spoken
    }
    # A host may rewrite any of these as it sends them, so the offline copy is of their bundle.
    shell = {
        **{path: unix(shared[path]) for path in sorted(shared) if path not in fonts},
        **{f"assets/{p.name}": read_source(p) for p in sorted(WEB.glob("*.js"))},
        **{f"icon-{pixels}.png": kits.icon(pixels, content) for pixels in _ICONS},
        "manifest.json": _manifest(),
        "index.html": _index({"lock": lock, "files": files, "languages": offered}),
    }
    script = shell["assets/bundle.js"].replace(b"export ", b"") + shell.pop("assets/offline.js")
    shell_path, shell_bundle = _packed("shell", bundle(shell))
    checked = {**dict(packed.values()), **fonts, shell_path: shell_bundle}
    digests = {path: _digest(data) for path, data in checked.items()}
    offline = {
        "id": _digest(json.dumps(digests).encode() + script)[:12],
        "files": digests,
        "languages": {code: [path, _digest(data)] for code, (path, data) in words.items()},
        "shell": shell_path,
        "count": len(checked) + len(shell),
        "types": _TYPES,
    }
    site = (
        shell | checked | {"offline.js": f"const BUILD = {json.dumps(offline)}\n".encode() + script}
    )
    on_demand = ("assets/art/", "icon-")
    always = sum(len(data) for path, data in site.items() if not path.startswith(on_demand))
    longest = max((len(data) for _, data in words.values()), default=0)
    return site | dict(words.values()), always + longest


def _packed(name: str, data: bytes) -> tuple[str, bytes]:
    packed = gzip.compress(data, mtime=0)
    return f"runtime/{name}-{_digest(packed)[:12]}.bin", packed


def _index(config: object) -> bytes:
    head = [
        h.meta(name="pocket", content=json.dumps(config, ensure_ascii=False)),
        h.meta(name="theme-color", content=palette.INK),
        h.meta(name="apple-mobile-web-app-capable", content="yes"),
        h.link(rel="manifest", href="manifest.json"),
        h.link(rel="apple-touch-icon", href=f"icon-{_ICONS[0]}.png"),
    ]
    return bare_page("assets/pocket.js", *head).encode()


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
        for n in _ICONS[1:]
        for purpose in ("any", "maskable")
    ]
    colours = {"background_color": palette.CREAM, "theme_color": palette.INK}
    about = {"name": "Food Court", "start_url": "./", "scope": "./", "display": "standalone"}
    return json.dumps({**about, **colours, "icons": icons}).encode()


def _cached(folder: Path, key: bytes, make: Callable[[], T]) -> T:
    """What was used longest ago makes room."""
    path = folder / _digest(key)[:32]
    try:
        value: T = pickle.loads(path.read_bytes())
        path.touch()
    except Exception:  # Missing, or spoilt in any way.
        value = make()
        write_file(path, pickle.dumps(value))
        kept = sorted(folder.glob("[!.]*"), key=lambda each: -each.stat().st_mtime)
        for old in kept[_MOST_CACHED[folder.name] :]:
            old.unlink(missing_ok=True)
    return value


def _check_out(out: Path) -> None:
    check_folder(out)
    if out.is_dir() and any(out.glob("[!.]*")) and not (out / _LISTING).exists():
        raise FoodCourtError(f"{out} holds other files. Name a new folder, or an earlier build's.")


def _write(out: Path, files: Files) -> None:
    """In place of an earlier build. Anything else in the folder, such as .git, stays."""
    listing = out / _LISTING
    earlier = json.loads(listing.read_text("utf-8")) if listing.exists() else []
    with making(out), tempfile.TemporaryDirectory(prefix=".", dir=out) as scratch:
        for number, data in enumerate(files.values()):
            (Path(scratch) / str(number)).write_bytes(data)
        listing.write_text(json.dumps(sorted({*earlier, *files})), "utf-8")
        # The two that name the others go last, in case the folder is being served.
        for number, name in sorted(
            enumerate(files), key=lambda f: f[1] in ("index.html", "offline.js")
        ):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(Path(scratch) / str(number), out / name)
    for name in set(earlier) - set(files):
        if (out / name).resolve().is_relative_to(out.resolve()):
            (out / name).unlink(missing_ok=True)
    listing.write_text(json.dumps(sorted(files)), "utf-8")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()

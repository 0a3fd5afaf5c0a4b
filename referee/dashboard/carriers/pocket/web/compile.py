"""Run in Pyodide by compile.mjs: visits every page, and compiles all that this imported."""

import ast
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path

APP = Path("/build/app")
NEVER_NEEDED = {
    *("_pyrepl", "pydoc", "pydoc_data", "doctest", "pdb", "unittest", "_pydecimal", "_pydatetime"),
    *("email", "http", "imaplib", "mailbox", "smtplib", "wsgiref", "xmlrpc", "multiprocessing"),
    *("bdb", "cProfile", "profile", "pstats", "timeit", "trace", "pickletools", "modulefinder"),
    *("optparse", "ftplib", "poplib", "socketserver", "plistlib", "wave", "_pyio", "compileall"),
}
DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
sys.path.insert(0, str(APP))
sys.dont_write_bytecode = True


def visit_everything() -> None:
    from referee.dashboard.carriers.pocket.app import Pocket
    from referee.dashboard.pages import everywhere
    from referee.games import PACKAGES

    pocket = Pocket("/data", json.dumps({"editions": {}, "kits": []}))
    for game in PACKAGES:
        for page in ("print", *everywhere.PAGES):
            tap = {"id": game, "action": "learn", "args": [game], "fields": {}, "seen": {}}
            message = {
                "address": f"page={page}&game={game}",
                "tap": tap if page == "home" else None,
            }
            pocket.take(json.dumps(message))
            frame = json.loads(pocket.draw())
            assert page != "home" or frame["seen"], frame
    assert isinstance(pocket.download("backup"), tuple)


def bytecode(source: bytes, name: str) -> bytes:
    """With no source beside it to be checked against."""
    tree = ast.parse(source, name)
    # Python's own -OO would drop the asserts too, and a dataclass with no docstring is slow.
    for node in ast.walk(tree):
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node, clean=False):
            node.body[0].value.value = "-"  # type: ignore[attr-defined]
    code = compile(tree, name, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8) + marshal.dumps(code)


visit_everything()
used = {getattr(module, "__file__", "") for module in sys.modules.values()}
for path in sorted(APP.rglob("*.py")):
    if str(path) in used:
        name = f"/app/{path.relative_to(APP)}"
        path.with_suffix(".pyc").write_bytes(bytecode(path.read_bytes(), name))
        path.unlink()

(library,) = (path for path in sys.path if path.endswith(".zip"))
# Stored, not deflated: the browser inflates the whole file far faster than Python would each part.
with zipfile.ZipFile(library) as old, zipfile.ZipFile("/build/stdlib.zip", "w") as new:
    for name in old.namelist():
        if f"{library}/{name}" in used and name.endswith(".py"):
            new.writestr(zipfile.ZipInfo(f"{name}c"), bytecode(old.read(name), name))
        elif name.partition("/")[0].removesuffix(".py") not in NEVER_NEEDED:
            new.writestr(zipfile.ZipInfo(name), old.read(name), zipfile.ZIP_DEFLATED)

"""Tiny wheels, for a package index in a folder."""

from zipfile import ZipFile


def wheel(folder, name, requires=(), tag="py3-none-any", files=None):
    metadata = ["Metadata-Version: 2.1", f"Name: {name}", "Version: 1"]
    info = {
        "METADATA": "\n".join(metadata + [f"Requires-Dist: {each}" for each in requires]),
        "WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}",
        "RECORD": "",
    }
    with ZipFile(folder / f"{name}-1-{tag}.whl", "w") as archive:
        for file, text in (files or {f"{name}.py": ""}).items():
            archive.writestr(file, text)
        for file, text in info.items():
            archive.writestr(f"{name}-1.dist-info/{file}", text)

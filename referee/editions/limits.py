"""How much an edition may hold. Each is far above real use, and is checked before the work."""

MB = 1_000_000

ZIP_BYTES = 150 * MB
UNPACKED_BYTES = 300 * MB
FILES = 2000
TOML_BYTES = MB // 10
TABLE_BYTES = 2 * MB
UNPACKED_WORKBOOK_BYTES = 10 * MB
WORKBOOK_TAGS = 400_000
ROWS = 2000
COLUMNS = 100
PICTURE_BYTES = 30 * MB
SVG_BYTES = 3 * MB
SVG_SHAPES = 20_000
SVG_DEPTH = 60
SVG_SECONDS = 5
PIXELS = 80_000_000
PIXELS_IN_ALL = 4_000_000_000
KEPT_PICTURE_BYTES = 30 * MB
"""Every saved game holds its pictures, and an exported game must stay small enough to import."""


def megabytes(size: int) -> str:
    return f"{size / MB:,.1f} MB".replace(".0 ", " ")

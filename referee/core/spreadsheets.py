"""Users' text stays text in a spreadsheet."""


def inert(cell: object) -> object:
    """A leading apostrophe stops a spreadsheet from running a name as a formula."""
    is_risky = isinstance(cell, str) and cell.startswith(tuple("=+-@＝＋－＠\t\r"))
    return f"'{cell}" if is_risky else cell

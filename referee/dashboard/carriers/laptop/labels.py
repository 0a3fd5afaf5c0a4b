"""People's names and editions' words, as labels in Vega's charts."""

from typing import Any

from referee.core.spreadsheets import inert


def cell(label: str) -> str:
    """A chart's rows can be saved as CSV. The apostrophe keeps a label from being a formula."""
    return f"'{label}" if label.startswith("'") else str(inert(label))


def drawn(*fields: str) -> dict[str, Any]:
    """For a chart's spec: takes `cell`'s apostrophe off again.

    Vega fails on a label that JavaScript has a use for, such as "constructor", so each gets an
    unseen word joiner.
    """
    how = {field: f"replace(datum.{field}, /^'/, '') + '\u2060'" for field in fields}
    return {"transform": [{"calculate": each, "as": field} for field, each in how.items()]}

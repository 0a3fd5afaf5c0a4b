"""States are named tuples, and copying them with a change is much of what the rules do."""

from typing import Any, TypeVar

R = TypeVar("R", bound=type[tuple[Any, ...]])


def often_changed(record: R) -> R:
    """Gives a named tuple a `_replace` that is about three times as quick."""
    index = {name: at for at, name in enumerate(vars(record)["_fields"])}
    new = tuple.__new__

    def replace(self: tuple[Any, ...], /, **changes: Any) -> Any:
        values = [*self]
        for name in changes:
            values[index[name]] = changes[name]
        return new(record, values)

    setattr(record, "_replace", replace)  # noqa: B010
    return record

"""Python 3.11's `cached_property` has one lock for a whole class, so tables would wait for it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from functools import cached_property as cached_property
else:

    class cached_property:
        def __init__(self, work_out: Callable[[Any], Any]) -> None:
            self._work_out = work_out

        def __get__(self, owner: Any, _kind: type) -> Any:
            value = vars(owner)[self._work_out.__name__] = self._work_out(owner)
            return value

"""A message as text to store, so that each later reader has it in their own language."""

import json
from functools import lru_cache
from typing import Any

from referee.text.messages import Message, Text, _Sentences, _Term
from referee.text.reader import ENGLISH, Name, speaking

_KINDS = {"message": Message, "term": _Term, "sentences": _Sentences}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def packed(words: Text) -> str:
    """JSON, unless the words are plain."""
    return words if isinstance(words, str) else json.dumps(_data(words), ensure_ascii=False)


@lru_cache(maxsize=1024)
def unpacked(stored: str) -> Text:
    """Anything else is shown as it is, such as the sentences that earlier releases stored."""
    try:
        words = _value(json.loads(stored))
        str(words)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return stored
    return words if isinstance(words, Message) else stored


def _data(value: object) -> Any:
    if isinstance(value, Message):
        values = {name: _data(each) for name, each in value.values.items()}
        return {_NAMES[type(value)]: [value.template, value.context, values]}
    if isinstance(value, Name):
        return {"name": [value, value.seat]}
    if isinstance(value, list | tuple):
        return [_data(each) for each in value]
    if isinstance(value, int | float):
        return value
    with speaking(ENGLISH):
        return str(value)


def _value(data: Any) -> Any:
    match data:
        case {"name": [str(name), int(seat)]}:
            return Name(name, seat)
        case dict():
            ((kind, (template, context, values)),) = data.items()
            return _KINDS[kind](template, context, **{k: _value(v) for k, v in values.items()})
        case list():
            return [_value(each) for each in data]
    return data

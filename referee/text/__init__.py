"""Messages: an English template and its values, put into words only when someone reads them.

`Message("{name} draws {n:# card|# cards}.", name=name, n=2)` waits for its reader, and `_` with the
same arguments gives the words at once. docs/languages.md has the rest.
"""

from referee.text.messages import Message, Text, _, sentences, term
from referee.text.reader import ENGLISH, Language, Name, call_them, language, per_language, speaking
from referee.text.wording import called

__all__ = [
    "ENGLISH",
    "Language",
    "Message",
    "Name",
    "Text",
    "_",
    "call_them",
    "called",
    "language",
    "per_language",
    "sentences",
    "speaking",
    "term",
]

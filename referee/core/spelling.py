"""The name that a misspelt word was meant for, found quickly however many names there are."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

_LONGEST = 100
_SHORTLIST = 16
_MOST_VOTES = 1500


def nearest(word: str, known: Iterable[str], likeness: float = 0.75) -> str | None:
    """None if no name is that much like it. Case does not count."""
    return _speller(tuple(known)).nearest(word.casefold()[:_LONGEST], likeness)


class _Speller:
    def __init__(self, known: tuple[str, ...]) -> None:
        self.names = {name.casefold(): name for name in known}
        self.holders = defaultdict[str, list[str]](list)
        for name in self.names:
            for pair in _pairs(name):
                self.holders[pair].append(name)

    def nearest(self, word: str, likeness: float) -> str | None:
        best, matcher = (likeness, ""), SequenceMatcher(b=word)
        for name in self._shortlist(word):
            matcher.set_seq1(name)
            # The first two are cheap upper bounds on the third.
            if matcher.real_quick_ratio() >= best[0] and matcher.quick_ratio() >= best[0]:
                best = max(best, (matcher.ratio(), name))
        return self.names[best[1]] if best[1] else None

    def _shortlist(self, word: str) -> Iterable[str]:
        """The names that share most of its rarer pairs of letters. Comparing all is too slow."""
        if len(self.names) <= _SHORTLIST:
            return self.names
        votes, cast = Counter[str](), 0
        for holders in sorted((self.holders.get(pair, []) for pair in _pairs(word)), key=len):
            votes.update(holders[:_MOST_VOTES])
            if (cast := cast + len(holders)) > _MOST_VOTES:
                break
        leading = votes.most_common(4 * _SHORTLIST)
        leading.sort(key=lambda each: -each[1] / (len(each[0]) + len(word)))
        return [name for name, _ in leading[:_SHORTLIST]]


_speller = lru_cache(maxsize=16)(_Speller)


def _pairs(word: str) -> Iterable[str]:
    padded = f" {word} "
    return dict.fromkeys(padded[at : at + 2] for at in range(len(word) + 1))

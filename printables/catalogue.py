"""Everything that a kit can print, and which of it a job asks for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from printables.boards.board import Board, poster
from printables.boards.tiles import tiled
from printables.booklet.first_game import first_game
from printables.booklet.rulebook import rulebook
from printables.cards.calibration import calibration_sheet
from printables.cards.deck import Card, Deck, Spares
from printables.cards.sheets import card_sheets
from printables.cards.tuck_box import tuck_box
from printables.company import company
from printables.drawing.geometry import Size
from printables.errors import PrintError
from printables.kit import Job, Kit
from printables.options import CARD_SIZES, CardSize, Options
from printables.parts import Part
from referee.core.errors import did_you_mean
from referee.core.setup import FIRST_GAME
from referee.text import Message, _

CONTENTS, CALIBRATION = "contents", "calibration"
_REPRINTS = Message("Reprinted cards")
_CARDS: dict[CardSize, Message] = {
    "poker": Message("{n:# poker card|# poker cards}"),
    "bridge": Message("{n:# bridge card|# bridge cards}"),
    "mini": Message("{n:# mini card|# mini cards}"),
}


def decks(kit: Kit[Any], job: Job[Any]) -> list[Deck]:
    return [item for item in kit.components(job) if isinstance(item, Deck) and item.cards]


def spares(kit: Kit[Any], job: Job[Any]) -> list[Spares]:
    """Any card can be reprinted, whoever is playing; but as it is in their own kit, if it is."""
    whole = replace(job, options=replace(job.options, players=None, sides=(), first_game=False))
    found: dict[str, Spares] = {}
    for deck in (*decks(kit, whole), *decks(kit, job)):
        before = found[deck.id].cards if deck.id in found else ()
        cards = {card.id: card for card in (*before, *deck.cards)}
        size = CARD_SIZES[deck.size or job.options.card_size]
        found[deck.id] = Spares(deck.title, tuple(cards.values()), size)
    others = (item.spares() for item in kit.components(job) if isinstance(item, Part))
    return [*found.values(), *chain.from_iterable(others)]


def boards(kit: Kit[Any], job: Job[Any]) -> list[Board]:
    return [item for item in kit.components(job) if isinstance(item, Board)]


def all_parts(kit: Kit[Any], job: Job[Any]) -> list[Part]:
    parts = listed_parts(kit, job)
    ids = [part.id for part in parts]
    if clash := next((name for name in ids if ids.count(name) > 1), None):
        raise PrintError(
            Message("Two parts of the kit have the id “{id}”. Rename one in the edition.", id=clash)
        )
    return parts


def listed_parts(kit: Kit[Any], job: Job[Any]) -> list[Part]:
    """Even if two share an id. The contents page has no pages until the rest are chosen."""
    options = job.options
    rules = partial(rulebook, kit, job)
    test = partial(calibration_sheet, options)
    who, first = company(kit.game, job.content, options), kit.game.rulebook.first_game
    sheet = partial(first_game, kit, job)
    parts = [
        Part(
            CONTENTS,
            _("Contents"),
            _("What to print, and how"),
            list,
            "common/printer",
            two_sided=True,
        ),
        Part(
            FIRST_GAME,
            _("Your first game"),
            _("All its rules"),
            sheet,
            first.picture,
            two_sided=True,
            usual=who.first_game or who.anyone,
        ),
        Part(
            "rulebook",
            _("Rulebook"),
            _("Rules and examples"),
            rules,
            kit.game.picture,
            two_sided=True,
            usual=not who.first_game,
        ),
    ]
    for component in kit.components(job):
        if isinstance(component, Board):
            parts += _board_parts(component, options)
        elif isinstance(component, Part):
            parts.append(component)
        elif component.cards:
            parts.append(_deck_part(component, options))
    parts += [_box_part(deck, options) for deck in decks(kit, job) if deck.boxed]
    title, detail = _("Calibration sheet"), _("Lines up the backs")
    return [*parts, Part(CALIBRATION, title, detail, test, two_sided=True, usual=False)]


def chosen_parts(kit: Kit[Any], job: Job[Any]) -> list[Part]:
    options, parts = job.options, all_parts(kit, job)
    known = [part.id for part in parts]
    for name in options.parts:
        if name not in known:
            raise PrintError(f"{kit.game.title} has no part “{name}”. {did_you_mean(name, known)}")
    if not options.parts and not options.cards:
        return [part for part in parts if part.usual]
    named = [part for part in parts if part.id in options.parts]
    return named + list(_reprints(kit, job))


def _reprints(kit: Kit[Any], job: Job[Any]) -> Iterator[Part]:
    """The chosen cards, gathered from all decks so that they share sheets: a part for a size."""
    options = job.options
    groups = spares(kit, job) if options.cards else []
    known = {card.id: (card, size) for _, cards, size in groups for card in cards}
    by_size: dict[Size, list[Card]] = {}
    for name in options.cards:
        if name not in known:
            raise PrintError(f"{kit.game.title} has no card “{name}”. {did_you_mean(name, known)}")
        card, size = known[name]
        by_size.setdefault(size, []).append(card)
    for size, cards in by_size.items():
        if usual := next((name for name in CARD_SIZES if CARD_SIZES[name] == size), None):
            deck = Deck(f"reprints-{usual}", _REPRINTS, tuple(cards), "", boxed=False, size=usual)
            yield _deck_part(deck, options)
        else:
            pages = partial(card_sheets, _REPRINTS, cards, size, options)
            part = Part(
                "reprints", _REPRINTS, _("{n:# card|# cards}", n=len(cards)), pages, stock="card"
            )
            yield replace(part, two_sided=True, pieces=len(cards))


def _deck_part(deck: Deck, options: Options) -> Part:
    size, cards = deck.size or options.card_size, deck.printed(options)
    pages = partial(card_sheets, deck.title, cards, CARD_SIZES[size], options)
    detail = str(_CARDS[size].having(n=len(cards)))
    part = Part(deck.id, deck.title, detail, pages, deck.picture, "card", two_sided=True)
    return replace(part, filled_in=deck.filled_in, usual=deck.usual, pieces=len(cards), deck=deck)


def _box_part(deck: Deck, options: Options) -> Part:
    pages = partial(tuck_box, deck, CARD_SIZES[deck.size or options.card_size], options)
    detail = _("Holds {n:# card|# cards}", n=len(deck.cards) + deck.spare_room)
    title = _("Tuck box: {deck}", deck=deck.title)
    part = Part(f"{deck.id}-box", title, detail, pages, deck.picture, "card")
    # Tonight's game can do without.
    return replace(part, usual=deck.usual and options.for_anyone, pieces=1)


def _board_parts(board: Board, options: Options) -> Iterator[Part]:
    size = f"{board.size.width:.0f} × {board.size.height:.0f} mm"
    tiles, large = partial(tiled, board, options), partial(poster, board)
    detail = _("{size}, in sheets to join", size=size)
    yield Part(board.id, board.title, detail, tiles, board.picture, "card", pieces=1)
    title = _("{board}, as one large page", board=board.title)
    yield Part(f"{board.id}-poster", title, size, large, board.picture, "copy shop", usual=False)

"""Everything that a kit can print, and which of it a job asks for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from printables.boards.board import Board, poster
from printables.boards.tiles import tiled
from printables.booklet.first_game import first_game
from printables.booklet.rulebook import rulebook
from printables.cards.calibration import calibration_sheet
from printables.cards.deck import Card, Deck
from printables.cards.sheets import card_sheets
from printables.cards.tuck_box import tuck_box
from printables.company import company
from printables.errors import PrintError
from printables.kit import Job, Kit
from printables.options import CARD_SIZES, Options
from printables.parts import Part
from referee.core.errors import did_you_mean
from referee.core.setup import FIRST_GAME
from referee.core.words import count

CONTENTS, CALIBRATION = "contents", "calibration"


def decks(kit: Kit[Any], job: Job[Any]) -> list[Deck]:
    return [item for item in kit.components(job) if isinstance(item, Deck) and item.cards]


def every_deck(kit: Kit[Any], job: Job[Any]) -> list[Deck]:
    """Whoever is playing: any card can be reprinted."""
    options = replace(job.options, players=None, sides=(), first_game=False)
    return decks(kit, replace(job, options=options))


def boards(kit: Kit[Any], job: Job[Any]) -> list[Board]:
    return [item for item in kit.components(job) if isinstance(item, Board)]


def all_parts(kit: Kit[Any], job: Job[Any]) -> list[Part]:
    parts = listed_parts(kit, job)
    ids = [part.id for part in parts]
    if clash := next((name for name in ids if ids.count(name) > 1), None):
        raise PrintError(f"Two parts of the kit have the id “{clash}”. Rename one in the edition.")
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
            CONTENTS, "Contents", "What to print, and how", list, "common/printer", two_sided=True
        ),
        Part(
            FIRST_GAME,
            "Your first game",
            "All its rules",
            sheet,
            first.picture,
            two_sided=True,
            usual=who.first_game or who.anyone,
        ),
        Part(
            "rulebook",
            "Rulebook",
            "Rules and examples",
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
    title, detail = "Calibration sheet", "Lines up the backs"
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
    return named + [_deck_part(deck, options) for deck in reprints(kit, job)]


def reprints(kit: Kit[Any], job: Job[Any]) -> list[Deck]:
    """The chosen cards, gathered from all decks so that they share sheets: a deck a size."""
    if not job.options.cards:
        return []
    known = {card.id: (card, deck.size) for deck in every_deck(kit, job) for card in deck.cards}
    by_size: dict[Any, list[Card]] = {}
    for name in job.options.cards:
        if name not in known:
            raise PrintError(f"{kit.game.title} has no card “{name}”. {did_you_mean(name, known)}")
        card, size = known[name]
        by_size.setdefault(size or job.options.card_size, []).append(card)
    return [
        Deck(f"reprints-{size}", "Reprinted cards", tuple(cards), "", boxed=False, size=size)
        for size, cards in by_size.items()
    ]


def _deck_part(deck: Deck, options: Options) -> Part:
    size = deck.size or options.card_size
    pages = partial(card_sheets, deck.title, deck.cards, CARD_SIZES[size], options)
    detail = count(len(deck.cards), f"{size} card")
    part = Part(deck.id, deck.title, detail, pages, deck.picture, "card", two_sided=True)
    return replace(
        part, filled_in=deck.filled_in, usual=deck.usual, pieces=len(deck.cards), deck=deck
    )


def _box_part(deck: Deck, options: Options) -> Part:
    pages = partial(tuck_box, deck, CARD_SIZES[deck.size or options.card_size], options)
    detail = f"Holds {count(len(deck.cards) + deck.spare_room, 'card')}"
    part = Part(f"{deck.id}-box", f"Tuck box: {deck.title}", detail, pages, deck.picture, "card")
    # Tonight's game can do without.
    return replace(part, usual=deck.usual and options.for_anyone, pieces=1)


def _board_parts(board: Board, options: Options) -> Iterator[Part]:
    size = f"{board.size.width:.0f} × {board.size.height:.0f} mm"
    tiles, large = partial(tiled, board, options), partial(poster, board)
    detail = f"{size}, in sheets to join"
    yield Part(board.id, board.title, detail, tiles, board.picture, "card", pieces=1)
    title = f"{board.title}, as one large page"
    yield Part(f"{board.id}-poster", title, size, large, board.picture, "copy shop", usual=False)

"""The file that a job ends in: one PDF, or a zip of PDFs or of pictures."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from io import BytesIO
from typing import Any, Literal
from zipfile import ZipFile, ZipInfo

from printables import images
from printables.catalogue import boards, chosen_parts
from printables.errors import PrintError
from printables.kit import Job, Kit
from printables.pdf import Progress, kit_pdf, unwatched
from printables.plan import file_name, laid_out, plan
from referee.text import ENGLISH, Message

Format = Literal[
    "pdf", "zip", "game-crafter", "make-playing-cards", "tabletop-simulator", "board-images"
]
FORMATS: dict[Format, Message] = {
    "pdf": Message("One PDF"),
    "zip": Message("A zip with a PDF for each part"),
    "game-crafter": Message("Card pictures for {shop}", shop="The Game Crafter"),
    "make-playing-cards": Message("Card pictures for {shop}", shop="MakePlayingCards"),
    "tabletop-simulator": Message("Pictures for {program}", program="Tabletop Simulator"),
    "board-images": Message("Each board as one picture"),
}
_FOR_A_SHOP = Message("{files}, as PNGs at 300 dpi, with that shop’s bleed.")
_USES: dict[Format, Message] = {
    "zip": Message("{files}, to print each on its own paper."),
    "game-crafter": _FOR_A_SHOP,
    "make-playing-cards": _FOR_A_SHOP,
    "tabletop-simulator": Message(
        "{files}, as PNGs to import as custom components, with the counts in their names."
    ),
    "board-images": Message("{files}, as a PNG, 4096 pixels on its longer side."),
}
_COUNTED = {
    "PDF": Message("{n:# PDF|# PDFs}"),
    "board": Message("{n:# board|# boards}"),
    "pawn": Message("{n:# pawn|# pawns}"),
    "token": Message("{n:# token|# tokens}"),
    "card face": Message("{n:# card face|# card faces}"),
    "card back": Message("{n:# card back|# card backs}"),
    "deck sheet": Message("{n:# deck sheet|# deck sheets}"),
}
_BLEEDS = {
    "game-crafter": images.GAME_CRAFTER_BLEED,
    "make-playing-cards": images.MAKE_PLAYING_CARDS_BLEED,
}


def output_name(subject: str, form: Format, language: str) -> str:
    """ "takeover.pdf" in English, and "takeover-de.pdf" in German."""
    stem = subject if language == ENGLISH.code else f"{subject}-{language}"
    return f"{stem}.{form}" if form in ("pdf", "zip") else f"{stem}-{form}.zip"


def make(kit: Kit[Any], job: Job[Any], form: Format, progress: Progress = unwatched) -> bytes:
    with job.options.speaking():
        return (
            kit_pdf(plan(kit, job), progress) if form == "pdf" else _zip(kit, job, form, progress)
        )


def _zip(kit: Kit[Any], job: Job[Any], form: Format, progress: Progress) -> bytes:
    files = list(exports(kit, job, form))
    if not files:
        needed = "a board" if form == "board-images" else "cards"
        raise PrintError(f"{kit.game.title}: “{form}” needs {needed}, and these parts have none.")
    archive = BytesIO()
    with ZipFile(archive, "w") as folder:
        for done, (name, build, _) in enumerate(files, 1):
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            folder.writestr(entry, build())
            progress(done, len(files))
    return archive.getvalue()


def holds(kit: Kit[Any], job: Job[Any], form: Format) -> str:
    """What a zip would have in it, as a sentence; nothing if it would be empty."""
    kinds = Counter(export.kind for export in exports(kit, job, form))
    files = [_COUNTED[kind].having(n=number) for kind, number in kinds.items()]
    return str(_USES[form].having(files=files)) if files else ""


def exports(kit: Kit[Any], job: Job[Any], form: Format) -> Iterator[images.Export]:
    """The files of a zip. Listing them is quick: nothing is planned yet."""
    parts = chosen_parts(kit, job)
    if form in ("pdf", "zip"):
        whole = cache(partial(plan, kit, job, one_file=False))

        def alone(index: int) -> bytes:
            return kit_pdf(laid_out(kit, job, [whole().sections[index]]))

        for index, part in enumerate(parts):
            yield images.Export(file_name(part), partial(alone, index), "PDF")
        return
    for part in parts:
        if part.deck and form in _BLEEDS:
            yield from images.single_cards(part.deck, job, _BLEEDS[form])
        elif form == "tabletop-simulator":
            yield from images.deck_sheets(part.deck, job) if part.deck else images.tokens(part, job)
    chosen = {part.id for part in parts}
    for board in boards(kit, job):
        if form not in _BLEEDS and chosen & {board.id, f"{board.id}-poster"}:
            yield images.board_export(board, job)

"""The card, board or sheet that the open row affects, as it will print."""

import hashlib
from functools import partial

import htpy as h
from htpy import Node

from printables import proofs
from printables.errors import PrintError
from referee.dashboard.pages.editor.editor import Editor
from referee.dashboard.parts.offers import offer
from referee.dashboard.parts.taps import act
from referee.editions.reader import Edition


def stamp(edition: Edition) -> str:
    """Differs whenever any of its files does."""
    return hashlib.sha256(
        repr([file.stamp for file in edition.files.values()]).encode()
    ).hexdigest()


def _place(editor: Editor) -> tuple[str, int]:
    """The open row among those that the content holds."""
    entries = editor.edition.tables.get(editor.table, [])
    return editor.table, sum(entry.usable for entry in entries[: editor.row])


def preview_picture(editor: Editor) -> Node:
    """Drawn when the browser asks for it, so that typing never waits for a board."""
    edition, place = editor.edition, _place(editor)
    draw = partial(proofs.preview, edition.game.id, edition.unchecked, *place, "WEBP")
    address = offer(f"{stamp(edition)} {place}", "preview.webp", "image/webp", draw)
    return h.img(src=address, alt=f"{editor.title}, as it will print")


def preview(editor: Editor) -> Node:
    edition = editor.edition
    waiting = h.figure(".proof")[h.p(".soft")["The preview will be back once this is put right."]]
    if editor.table in edition.tables and edition.tables[editor.table][editor.row or 0].faults:
        return waiting
    try:
        proof = proofs.proofread(edition.game.id, edition.unchecked, *_place(editor))
    except PrintError as error:
        proof = proofs.Proof(True, [str(error)], False)
    except Exception:
        # A kit may take for granted whatever the game's checks promise.
        if not edition.findings.problems:
            raise
        return waiting
    return h.figure(".proof" if proof.is_card else ".proof.large")[
        proof.prints
        and h.button(act("open", "preview"), aria_label="Enlarge the preview")[
            preview_picture(editor)
        ],
        [h.p(".caution")[warning] for warning in proof.warnings],
    ]

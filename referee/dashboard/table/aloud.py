"""What a device reads aloud. The whole room hears it, so it is what an onlooker may know."""

import htpy as h
from htpy import Node

from referee.core.log import said
from referee.dashboard.parts.parts import button
from referee.dashboard.parts.taps import act
from referee.play.participant import Participant
from referee.text import _


def aloud(who: Participant) -> str:
    """What the last entry did, and who is next. One that shows an onlooker nothing is silent."""
    texts = [ruling.text for ruling in said(who.match, None, who.saved.guided)]
    asked = who.prompt.text if who.prompt else ""
    was = who.match.previous and who.match.previous.prompt
    return "" if not texts and was and was.text == asked else " ".join([*texts, asked]).strip()


def aloud_switch() -> Node:
    """aloud.js knows which of these is so."""
    label = h.span(".when-mute")[_("Read aloud")], h.span(".when-aloud")[_("Stop reading aloud")]
    none = _("This device has no voice of its own for this language, so nothing is read aloud.")
    return [button(label, act("aloud")), h.p(".soft.when-voiceless", role="status")[none]]

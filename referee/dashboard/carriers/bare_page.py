"""The page that shows frames without Streamlit: for phones, older tablets and the pocket."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from referee.text import Message, _, language

TOO_OLD = Message(
    "This browser is too old for Food Court. It needs Safari 16, Chrome 105 or Firefox 121, "
    "or anything newer."
)
# Written so that any browser at all can read it.
_CHECK = Markup("""
var able = window.CSS && CSS.supports && CSS.supports("container-type", "size")
  && CSS.supports("selector(:has(a))") && window.WebSocket && [].at;
if (!able) document.getElementById("too-old").style.display = "block";
""")


def bare_page(script: str, *head: Node) -> str:
    """`script` is a module that calls `start` in surface.js, if `able` is set."""
    return str(
        h.html(lang=language().code)[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width, initial-scale=1"),
                h.title["Food Court"],
                head,
                h.link(rel="icon", href="assets/art/common/logo.svg"),
                h.link(rel="stylesheet", href="style.css"),
            ],
            h.body(".bare")[
                h.p("#too-old", style="display:none;margin:2em;font:20px sans-serif")[TOO_OLD],
                h.noscript[_("Food Court needs JavaScript. Turn it on, and reload.")],
                h.script[_CHECK],
                h.script(type="module", src=script),
            ],
        ]
    )

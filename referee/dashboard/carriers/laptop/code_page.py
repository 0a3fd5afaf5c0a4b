"""The page that asks for the code. It stands alone, since its reader may fetch nothing else."""

import htpy as h
from markupsafe import Markup

from art.gallery import picture_svg
from referee.text import _, language

_STYLE = Markup("""
body { margin: 0; min-height: 100vh; display: grid; place-items: center; background: #fdf3df;
  color: #26122e; font: 19px/1.35 system-ui, sans-serif; text-align: center }
form { display: grid; gap: 14px; max-width: 330px; padding: 16px; justify-items: center }
h1, p { margin: 0 } [role=alert] { color: #a8253f; font-weight: 700 }
input, button { box-sizing: border-box; width: 100%; min-height: 54px; border: 2.5px solid #26122e;
  border-radius: 14px; font: 700 24px system-ui, sans-serif; text-align: center; color: #26122e }
input { letter-spacing: .25em; background: #fff } button { background: #ffd23f }
svg { width: 140px; height: 140px }
@media (prefers-color-scheme: dark) {
  body { background: #1a1020; color: #f8efe0 } [role=alert] { color: #ff9aa8 }
}
""")


def code_page(message: str = "") -> str:
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.link(rel="icon", href="data:,"),
        h.title["Food Court"],
        h.style[_STYLE],
    ]
    form = h.form(method="post", action="/enter")[
        h.div(aria_hidden="true")[Markup(picture_svg("common/logo").decode())],
        h.h1["Food Court"],
        h.label(for_="code")[_("Enter the six-digit code that the host’s laptop shows.")],
        h.input(
            "#code",
            name="code",
            inputmode="numeric",
            autocomplete="off",
            autofocus=True,
            required=True,
        ),
        h.p(role="alert")[message],
        h.button[_("Come in")],
        h.p[_("Just playing? Scan the QR code on the table’s tablet instead.")],
    ]
    return str(h.html(lang=language().code)[head, h.body[h.main[form]]])

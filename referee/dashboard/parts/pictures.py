"""Pictures on screen: built-in ones by name, and an edition's own by their digest."""

import base64
import hashlib
import re
from functools import lru_cache

from htpy import img
from markupsafe import Markup

from referee.core.content import Content
from referee.core.recent import Recent
from referee.text import Text

_BUILT_IN = re.compile(r"assets/art/[\w/-]+\.svg(?!#)")
_own = Recent[str, str](1000)


def picture_url(name: str, content: Content | None = None) -> str:
    if content is None or name not in content.pictures:
        return f"assets/art/{name}.svg"
    digest = _digest(content.pictures[name])
    _own.put(digest, content.pictures[name])
    return f"assets/own/{digest}"


def picture(
    name: str, content: Content | None = None, css: str = "", alt: Text = ""
) -> Markup | None:
    """An image, decorative unless it has `alt`. Pass the content for names from its tables."""
    return _image(picture_url(name, content), css, str(alt)) if name else None


def small(markup: str | None) -> Markup:
    """With its built-in pictures marked for bitmaps.js. They must be shown at 112 px or less."""
    return Markup(_BUILT_IN.sub(r"\g<0>#small", markup or ""))


def own_picture(digest: str) -> tuple[str, bytes] | None:
    """The media type and bytes behind an address that `picture_url` gave out."""
    uri = _own.get(digest)
    if uri is None:
        return None
    head, _, data = uri.partition(",")
    return head.removeprefix("data:").split(";")[0], base64.b64decode(data)


@lru_cache(maxsize=2048)
def _image(url: str, css: str, alt: str) -> Markup:
    return Markup(img(src=url, alt=alt, class_=css or None, draggable="false"))


@lru_cache(maxsize=256)
def _digest(uri: str) -> str:
    return hashlib.sha256(uri.encode()).hexdigest()[:32]

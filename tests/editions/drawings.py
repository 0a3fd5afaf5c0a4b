"""SVGs that use what drawing programs use, and SVGs that ask for far too much."""

import io

from PIL import Image

from referee.editions.pictures.kinds import data_uri
from tests.editions.making import bitmap, svg

PAGE = 'viewBox="0 0 100 100"'
DISC = '<circle cx="50" cy="50" r="40" {}/>'
SQUARE = '<rect width="100" height="100" {}/>'


def _quarters(*attributes):
    return "".join(
        f'<rect x="{5 + n % 2 * 50}" y="{5 + n // 2 * 50}" width="40" height="40" {each}/>'
        for n, each in enumerate(attributes)
    )


def _filtered(steps):
    return f'<filter id="f">{steps}</filter>' + DISC.format('fill="#e63" filter="url(#f)"')


def _sideways_photo():
    exif = Image.Exif()
    exif[0x0112] = 6
    return data_uri(bitmap("JPEG", (90, 60), exif=exif))


def _cut_out():
    image = Image.new("RGBA", (40, 40))
    image.paste("teal", (0, 0, 30, 20))
    image.save(file := io.BytesIO(), "PNG")
    return data_uri(file.getvalue())


_BODIES = {
    "see-through shading": '<radialGradient id="s"><stop offset=".5" stop-opacity="0"/>'
    '<stop offset="1" stop-opacity=".4"/></radialGradient>'
    + DISC.format('fill="gold"')
    + DISC.format('fill="url(#s)"'),
    "a borrowed gradient": '<linearGradient id="a"><stop stop-color="red"/><stop offset="1" '
    'style="stop-color:blue;stop-opacity:.2"/></linearGradient><linearGradient id="b" href="#a" '
    'x2=".3" spreadMethod="reflect" gradientTransform="rotate(30)"/>'
    + SQUARE.format("fill=\"url('#b')\""),
    "a mask": '<mask id="m">'
    + SQUARE.format('fill="#888"')
    + '<circle cx="30" cy="30" r="20"/></mask>'
    + DISC.format('fill="green" mask="url(#m)"'),
    "an alpha mask": '<mask id="m" style="mask-type:alpha">'
    + DISC.format("")
    + '</mask><g mask="url(#m)">'
    + _quarters('fill="red"', 'fill="blue"', 'fill="gold"')
    + "</g>",
    "a pattern": '<pattern id="p" width="25" height="25" patternUnits="userSpaceOnUse" '
    'patternTransform="rotate(20)"><rect width="12" height="25" fill="crimson"/></pattern>'
    + DISC.format('fill="url(#p)"'),
    "a blur": _filtered('<feGaussianBlur stdDeviation="3"/>'),
    "a shadow": _filtered('<feDropShadow dx="5" dy="5" stdDeviation="1" flood-color="navy"/>'),
    "an inner shadow": _filtered(
        '<feOffset in="SourceAlpha" dy="14"/><feComposite in="SourceAlpha" operator="out" '
        'result="rim"/><feFlood flood-color="#306"/><feComposite in2="rim" operator="in"/>'
        '<feBlend in2="SourceGraphic"/>'
    ),
    "a recolouring": _filtered('<feColorMatrix type="hueRotate" values="140"/>'),
    "a shape in a filter": '<defs><rect id="r" width="40" height="40" fill="teal"/></defs>'
    + _filtered('<feImage href="#r"/><feBlend in2="SourceGraphic"/>'),
    "a CSS filter": DISC.format('fill="red" style="filter:grayscale(1)"'),
    "missing effects": _quarters(
        'filter="url(#no)"', 'mask="url(#no)"', 'clip-path="url(#no)"', 'fill="url(#no) red"'
    ),
    "clip paths": '<clipPath id="a"><rect width="60" height="100"/></clipPath>'
    '<clipPath id="b" clip-path="url(#a)">'
    + DISC.format("")
    + "</clipPath>"
    + SQUARE.format('fill="purple" clip-path="url(#b)"'),
    "a group as a clip path": '<defs><g id="g">' + DISC.format("") + '</g></defs><clipPath id="c">'
    '<use href="#g"/><rect width="30" height="90"/></clipPath>'
    + SQUARE.format('clip-path="url(#c)"'),
    "reuse": '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="currentColor"/>'
    '</symbol><use href="#s" width="50" height="50" color="red"/>'
    '<use xlink:href="#s" x="55" y="55" width="40" height="40" style="color:blue"/>',
    "markers and dashes": '<marker id="m" viewBox="0 0 2 2" refX="1" refY="1" orient="auto">'
    '<path d="M0 0l2 1-2 1z" fill="red"/></marker><path d="M15 80L50 20 85 80" fill="none" '
    'stroke="navy" stroke-width="8" stroke-dasharray="14 8" style="marker:url(#m)"/>',
    "blending": _quarters('fill="cyan"', 'fill="yellow"')
    + DISC.format('fill="magenta" style="mix-blend-mode:multiply"'),
    "selectors": "<style>rect{fill:red!important} svg>rect:nth-of-type(2n){fill:blue!important}"
    "rect:not(.a):last-child{opacity:.3} rect:hover,rect::after{opacity:0}"
    "@media screen{.a{stroke:#000;stroke-width:8}}"
    "@media (prefers-color-scheme:dark){rect{opacity:0}}</style>"
    + _quarters('style="fill:green"', "", 'class="a"', ""),
    "variables": "<style>:root{--Main:teal;--same:var(--Main)}</style>"
    + _quarters(
        'style="fill:var(--same)"',
        'fill="var(--none, rgb(200, 0, 0))"',
        'style="--Main:gold;fill:var(--Main)"',
        'style="fill:light-dark(rgb(250, 150, 0), #000)"',
    ),
    "colours": _quarters(
        'fill="rgb(200 30 30 / 50%)"',
        'fill="oklch(70% .15 150)"',
        'style="fill:#f00;fill:color(display-p3 .2 .4 .8)"',
        'fill="hsl(40deg 90% 50%)" style="fill:nonsense"',
    ),
    "CSS transforms": '<rect x="20" y="40" width="60" height="20" style="transform:rotate(.125turn)'
    ' translateX(10px);transform-origin:50% 50%"/>',
    "a switch": '<switch><foreignObject requiredExtensions="urn:x"/>'
    + DISC.format('fill="green"')
    + SQUARE.format("")
    + "</switch>",
    "photos": f'<image href="{_sideways_photo()}"/>'
    f'<image x="55" y="50" width="45" height="45" href="{_cut_out()}"/>',
}
FEATURES = {name: svg(body, PAGE) for name, body in _BODIES.items()} | {
    "a background": svg(DISC.format(""), f'{PAGE} style="background:#fc0"'),
    "millimetres": svg(
        '<circle cx="15mm" cy="38" r="30" fill="green"/>', 'width="3cm" height="20mm"'
    ),
    "a page wider than its view": svg(SQUARE.format(""), f'{PAGE} width="2in" height="72pt"'),
    "a view off the origin": svg(DISC.format(""), 'viewBox="30 -10 60 120" width="100%"'),
}
LETTERING = {
    name: svg(body, PAGE)
    for name, body in {
        "sans": '<text x="50" y="60" font-family="Arial" font-size="30" text-anchor="middle" '
        'fill="red">Diner</text>',
        "serif": '<text x="5" y="60" font-size="30">Żurek</text>',
        "shorthand": "<style>text{font:italic bold 26px/2 'No Such', sans-serif}</style>"
        '<text x="5" y="40">Hot <tspan x="5" dy="30" fill="blue">Борщ</tspan></text>',
        "on a path": '<path id="p" d="M10 80Q50 0 90 80" fill="none"/><text font-size="18" '
        'font-family="sans-serif"><textPath href="#p">Food Court</textPath></text>',
    }.items()
}


NOISE = svg(_filtered('<feTurbulence baseFrequency=".1" numOctaves="900000"/>'), PAGE)
"""It would take hours."""
VAST = svg(
    '<pattern id="p" width="30" height="30"><circle r="9"/></pattern>'
    + SQUARE.format('fill="url(#p)"'),
    PAGE,
)
"""It would take gigabytes."""

"""A rulebook's pictured examples and tables, on screen."""

import htpy as h
from htpy import Node

from referee.core.content import Content
from referee.core.figures import THEN, Art, Card, Cell, Figure, Heap, Panel, Prop, Roll, Table
from referee.dashboard.parts.parts import colours, die_face
from referee.dashboard.parts.pictures import picture


def figure(parts: Figure, content: Content) -> Node:
    return [(_panel(p, content) if isinstance(p, Panel) else _table(p, content)) for p in parts]


def _panel(panel: Panel, content: Content) -> Node:
    props = [
        h.b(class_=["prop-sign", {"then": prop == THEN}])[prop]
        if isinstance(prop, str)
        else h.span(".prop")[_prop(prop, content), prop.label and h.small[prop.label]]
        for prop in panel.props
    ]
    caption = panel.caption and h.figcaption[panel.lead and [h.b[panel.lead], " "], panel.caption]
    return h.figure(".example")[h.div(".props")[props], caption]


def _prop(prop: Prop, content: Content) -> Node:
    match prop:
        case Art():
            layers = [picture(name, content) for name in (prop.picture, *prop.over)]
            return h.span(".prop-art")[layers, picture(prop.badge, content, "prop-badge")]
        case Card():
            return h.span(
                class_=["prop-card", {"is-square": prop.is_square}], style=colours(prop.colour)
            )[
                h.b[prop.corner],
                picture(prop.picture, content),
                picture(prop.badge, content, "prop-badge"),
            ]
        case Roll():
            return h.span(".prop-roll")[
                [
                    (h.s if at in prop.ignored else h.span)[die_face(face)]
                    for at, face in enumerate(prop.faces)
                ]
            ]
        case Heap():
            heap = [picture(prop.picture, content)] * prop.number
            style = f"--across:{prop.across};{prop.shop and colours(prop.shop)}"
            return h.span(class_=["prop-heap", {"shops": bool(prop.shop)}], style=style)[heap]
    return prop


def _table(table: Table, content: Content) -> Node:
    def cells(row: tuple[Cell, ...]) -> Node:
        name = table.named_by(row)
        return [
            (h.th(scope="row") if at == name else h.td)[_prop(cell, content)]
            for at, cell in enumerate(row)
        ]

    header = [h.th(scope="col")[title] if title else h.td for title in table.header]
    widths = [h.col(style=f"width:{share / sum(table.shares):.1%}") for share in table.shares]
    return h.table(".look-up")[
        h.colgroup[widths], h.thead[h.tr[header]], h.tbody[[h.tr[cells(row)] for row in table.rows]]
    ]

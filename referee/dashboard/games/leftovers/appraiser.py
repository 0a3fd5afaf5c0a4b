"""Works out one food's dice, value and class. Its words are its group, then its qualities.

A quality that is listed twice is VERY.
"""

import htpy as h
from htpy import Node

from referee.core.odds import percent
from referee.dashboard.games.leftovers.figures import design_figure
from referee.dashboard.games.leftovers.pieces import stat
from referee.dashboard.games.leftovers.recipes import group_button, quality_button
from referee.dashboard.parts import taps
from referee.dashboard.parts.parts import button, row, rule_links
from referee.dashboard.parts.screen import Pick
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.designs import Design
from referee.games.leftovers.spending import throw_out_chance
from referee.games.leftovers.state import Food
from referee.games.leftovers.strength import stage_of, strength_of
from referee.games.leftovers.wording import kind_of
from referee.text import _


def appraiser(content: LeftoversContent, words: Pick, before: Pick) -> Node:
    """`before` leads every pick that is made here."""
    group = next((str(name) for name in words[:1] if name in content.group), content.groups[0].name)
    names = [str(name) for name in words[1:] if name in content.quality]

    def next_of(name: str) -> taps.Action:
        after = [*names, name] if names.count(name) < 2 else [n for n in names if n != name]
        return taps.pick(*before, group, *after)

    groups = [
        group_button(content, other, taps.pick(*before, other.name, *names), other.name == group)
        for other in content.groups
    ]
    chips = [
        quality_button(each, next_of(each.name), each.name in names, names.count(each.name) > 1)
        for each in sorted(content.qualities, key=lambda quality: quality.cost)
    ]
    return h.div(".appraiser")[
        _result(content, group, names, taps.pick(*before, group)),
        h.section(".card.stack")[
            h.div(".groups")[groups],
            h.h3[_("Its qualities"), " ", h.small[_("Tap twice for VERY.")]],
            h.div(".purchases")[chips],
        ],
    ]


def _result(content: LeftoversContent, group: str, names: list[str], clear: taps.Action) -> Node:
    qualities = tuple(dict.fromkeys(names))
    very = tuple(name for name in qualities if names.count(name) > 1)
    strength = strength_of(content, group, qualities, very)
    stage, risk = stage_of(strength.value), throw_out_chance(Food(0, 0, 0, qualities=qualities))
    return h.section(".card.stack.result")[
        h.h2[
            design_figure(content, Design("", group, qualities), very),
            _("{food}, worth {value}", food=kind_of(stage, group), value=strength.value),
        ],
        h.p(".stats")[
            stat("offence", str(strength.offence)),
            stat("defence", str(strength.defence)),
            stat("splash", strength.splash),
        ],
        h.p(".soft")[
            _("One more quality: {chance} chance of being thrown out.", chance=percent(risk))
        ],
        row(
            button(_("Clear"), clear if names else None),
            rule_links(["ML4", "ML13", "ML23"]),
        ),
    ]

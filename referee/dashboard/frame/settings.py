"""Choosing an edition and house rules, for a table or for the lab."""

from collections.abc import Iterable, Mapping, Sequence

import htpy as h
from htpy import Node

from referee.core.setup import HouseRule, Setting
from referee.dashboard.frame.parts import button, choices
from referee.dashboard.frame.taps import Tap, act


def edition_choice(editions: Sequence[str], chosen: str) -> Node:
    options = [
        (name or "Built-in", act("edition", name), name == chosen) for name in ("", *editions)
    ]
    return bool(editions) and choices("Edition", options)


def house_rules(offered: Sequence[HouseRule], settings: Mapping[str, Setting]) -> Node:
    tweaks = [rule for rule in offered if not rule.headline]
    changed = sum(settings[rule.id] != rule.default for rule in tweaks)
    return [
        [_switch(rule, settings[rule.id]) for rule in offered if rule.headline],
        h.details[
            h.summary["House rules", changed > 0 and f" ({changed} changed)"],
            h.div(".stack")[[_switch(rule, settings[rule.id]) for rule in tweaks]],
        ],
    ]


def tapped_rule(rules: Iterable[HouseRule], tap: Tap) -> dict[str, Setting]:
    """The setting that a tap on one of these switches asks for."""
    return {
        rule.id: rule.values[tap.number(1) % len(rule.values)]
        for rule in rules
        if rule.id == tap.text()
    }


def _switch(rule: HouseRule, value: Setting) -> Node:
    if not rule.choices:
        label = h.span[rule.label, rule.help and h.small[rule.help]]
        return button(label, act("rule", rule.id, int(not value)), "switch", pressed=bool(value))
    options = [
        (label, act("rule", rule.id, index), choice == value)
        for index, (choice, label) in enumerate(rule.choices)
    ]
    return [choices(rule.label, options), rule.help and h.small(".soft")[rule.help]]

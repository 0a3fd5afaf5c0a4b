"""Choosing an edition and house rules, for a table or for the lab."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias

import htpy as h
from htpy import Node

from referee.core.setup import HouseRule, Setting
from referee.dashboard.parts.parts import button, choices
from referee.dashboard.parts.taps import Action, Tap, act
from referee.text import Text, _, sentences

Obstacle: TypeAlias = Callable[[HouseRule, Setting], Text]
"""Why a rule cannot be given a value just now, or nothing if it can."""


def edition_choice(editions: Sequence[str], chosen: str) -> Node:
    options = [
        (name or _("Built-in"), act("edition", name), name == chosen) for name in ("", *editions)
    ]
    return bool(editions) and choices(_("Edition"), options)


def house_rules(
    offered: Sequence[HouseRule],
    settings: Mapping[str, Setting],
    obstacle: Obstacle = lambda rule, value: "",
) -> Node:
    """Leaves out the rules that mean nothing under these settings."""
    offered = [rule for rule in offered if rule.applies(settings)]

    def folded(title: str, rules: Sequence[HouseRule]) -> Node:
        changed = sum(settings[rule.id] != rule.default for rule in rules)
        return (
            bool(rules)
            and h.details[
                h.summary[title, changed > 0 and [" ", _("({n} changed)", n=changed)]],
                h.div(".stack")[[_switch(rule, settings[rule.id], obstacle) for rule in rules]],
            ]
        )

    return [
        [_switch(rule, settings[rule.id], obstacle) for rule in offered if rule.headline],
        folded(_("House rules"), [rule for rule in offered if rule.is_tweak]),
        folded(
            _("The referee’s settings"), [r for r in offered if r.is_setting and not r.headline]
        ),
    ]


def tapped_rule(rules: Iterable[HouseRule], tap: Tap) -> dict[str, Setting]:
    """The setting that a tap on one of these switches asks for."""
    return {
        rule.id: rule.values[tap.number(1) % len(rule.values)]
        for rule in rules
        if rule.id == tap.text()
    }


def _switch(rule: HouseRule, value: Setting, obstacle: Obstacle) -> Node:
    why_not = {other: obstacle(rule, other) for other in rule.values if other != value}
    hint = sentences(*why_not.values()) or rule.help

    def choose(choice: Setting) -> Action | None:
        return None if why_not.get(choice) else act("rule", rule.id, rule.values.index(choice))

    if not rule.choices:
        label = h.span[rule.label, hint and h.small[hint]]
        return button(label, choose(not value), "switch", pressed=bool(value))
    options = [(label, choose(choice), choice == value) for choice, label in rule.choices]
    return [choices(rule.label, options), hint and h.small(".soft")[hint]]

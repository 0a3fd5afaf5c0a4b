"""A game's rules on screen, each with the mark that says whose rule it is."""

from collections.abc import Mapping, Sequence
from typing import Any

import htpy as h
from htpy import Node

from referee.core.content import Content
from referee.core.game import Game
from referee.core.rulebook import MARKS, UNOFFICIAL, Mark, Rule
from referee.core.setup import HouseRule, Setting
from referee.dashboard.frame.parts import button, dialog, row
from referee.dashboard.frame.pictures import picture
from referee.dashboard.frame.taps import Action


def rulebook(game: Game[Any, Any], content: Content, settings: Mapping[str, Setting]) -> Node:
    book, changed = game.rulebook, _changed(game, settings)
    examples = [h.li[example.case, " ", h.b[example.result]] for example in game.examples(content)]
    return [
        h.p[book.story],
        h.h2["A turn"],
        h.ol(".steps")[[h.li[step] for step in book.turn]],
        bool(changed) and h.p(".banner")[h.b["At this table: "], "; ".join(changed.values()), "."],
        [
            [
                h.h2(".chapter")[picture(chapter.picture), chapter.title],
                [_rule(rule, changed) for rule in chapter.rules],
            ]
            for chapter in book.chapters
        ],
        h.h2["Worked examples"],
        h.ul(".steps")[examples],
        h.h2["Whose rule is it?"],
        [h.p[_mark(mark), " ", meaning, "."] for mark, meaning in MARKS.items()],
        h.p(".soft")[book.credit, " ", UNOFFICIAL],
    ]


def rule_dialog(
    game: Game[Any, Any], ids: Sequence[str], settings: Mapping[str, Setting], see_all: Action
) -> Node:
    rules, changed = game.rulebook.rules, _changed(game, settings)
    return dialog(
        "Why?",
        [_rule(rules[rule_id], changed) for rule_id in ids if rule_id in rules],
        row(button("All the rules", see_all)),
    )


def _changed(game: Game[Any, Any], settings: Mapping[str, Setting]) -> dict[HouseRule, str]:
    return {
        rule: f"{rule.label}: {dict(rule.choices)[value]}" if rule.choices else rule.label
        for rule in game.house_rules
        if (value := settings.get(rule.id, rule.default)) != rule.default
    }


def _mark(mark: Mark) -> Node:
    return h.span(class_=f"mark {mark}-mark", title=MARKS[mark])[mark]


def _rule(rule: Rule, changed: Mapping[HouseRule, str]) -> Node:
    notes = [text for house_rule, text in changed.items() if house_rule.rule == rule.id]
    return h.div(".rule")[
        h.h3[rule.title, " ", h.small(".soft")[rule.id], " ", _mark(rule.mark)],
        h.p[rule.text],
        [h.p(".banner")[h.b["At this table: "], note] for note in notes],
    ]

"""A game's rulebook as a page of the manual."""

from referee.core.rulebook import MARKS, UNOFFICIAL
from referee.editions import load_content


def rules_page(game):
    book = game.rulebook
    parts = [
        f"# {game.title}",
        "<!-- Made from the game's rulebook.py by `python -m tests.docs.regenerate`. -->",
        f"![{game.title} on the tablet](../pictures/{game.id}.png)",
        f"For {game.seats[0]} to {game.seats[-1]} players. {book.story}",
        "## You need",
        f"The printed kit (`printables {game.id} --out kit`), which holds the tables, and:",
        _list(book.needs),
        "## A turn",
        "\n".join(f"{number}. {step}" for number, step in enumerate(book.turn, 1)),
    ]
    for chapter in book.chapters:
        parts.append(f"## {chapter.title}")
        parts += [f"**{r.id}. {r.title}** ({r.mark}). {r.text}" for r in chapter.rules]
    examples = game.examples(load_content(game.id))
    parts += [
        "## Worked examples",
        _list(f"{example.case} **{example.result}**" for example in examples),
        "## House rules",
        "Choose them when a game starts. The names in code are for `--house-rule` and the API.",
        _list(_house_rule(rule) for rule in game.house_rules),
        "## Whose rule is it?",
        _list(f"*{mark}*: {meaning}." for mark, meaning in MARKS.items()),
        f"{book.credit} {UNOFFICIAL}",
    ]
    return "\n\n".join(parts) + "\n"


def _list(items):
    return "\n".join(f"- {item}" for item in items)


def _house_rule(rule):
    values = ", ".join(
        f"`{value}`" + " by default" * (value == rule.default) for value, _ in rule.choices
    )
    name = f"`{rule.id}`: {values}" if values else f"`{rule.id}`"
    return f"**{rule.label}** ({name}). {rule.help}".strip()

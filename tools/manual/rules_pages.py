"""A game's rulebook as a page of the manual."""

from referee.core.figures import ROUND, SUMMARY, Panel, Roll
from referee.core.rulebook import ESTIMATES, MARKS, UNOFFICIAL
from referee.editions import load_content


def rules_page(game):
    book, content = game.rulebook, load_content(game.id)
    figures = game.figures(content)

    def told(passage):
        yield f"### {passage.title}"
        yield from passage.text.format(content=content).split("\n")
        yield _list(point.text.format(content=content) for point in passage.points)
        yield from map(_figure, figures.get(passage.figure, ()))

    def chapter(title, passages):
        return [f"## {title}", *(part for passage in passages for part in told(passage))]

    parts = [
        f"# {game.title}",
        "<!-- Made from the game's rulebook by `python -m tools.manual`. -->",
        f"![{game.title} on the tablet](../pictures/{game.id}.png)",
        " · ".join(book.facts(game.seats)),
        book.story,
        f"**Your goal.** {book.goal}",
        f"You need the printed kit (`printables {game.id} --out kit`), and:",
        _list(book.needs),
        *chapter("Set up", book.set_up),
        *chapter("Your first game", [book.first_game.passage]),
        *(part for each in book.chapters for part in chapter(each.title, each.passages)),
        f"## {book.round_title}",
        _steps(f"**{panel.lead}** {panel.caption}" for panel in figures[ROUND]),
        *(part for each in book.variants for part in chapter(each.title, each.passages)),
        "## House rules",
        "Choose them when a game starts. The names in code are for `--house-rule` and the API.",
        _list(_house_rule(rule) for rule in game.house_rules if not rule.is_setting),
        "## Questions",
        *(f"**{question.title}** {question.text}" for question in book.questions),
        "## At a glance",
        _steps(book.turn),
        _list(point.text.format(content=content) for point in book.reminders),
        *(_figure(part) for part in figures[SUMMARY] if not isinstance(part, Panel)),
        *_settings(game),
        "## Whose rule is whose",
        _list(f"*{mark}*: {meaning}." for mark, meaning in MARKS.items()),
        _table(
            ("id", "mark", "about", "told under"),
            ((*rule, book.home(rule.id).title) for rule in book.appendix),
        ),
        f"{book.credit} {ESTIMATES} {UNOFFICIAL}",
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _list(items):
    return "\n".join(f"- {item}" for item in items)


def _steps(items):
    return "\n".join(f"{number}. {item}" for number, item in enumerate(items, 1))


def _table(header, rows):
    lines = (header, ["---"] * len(header), *rows)
    return "\n".join(f"| {' | '.join(line)} |".replace("\n", " ") for line in lines)


def _figure(part):
    """In words alone: a panel's caption, and a table without its pictures."""
    if isinstance(part, Panel):
        words = part.caption or _key(part)
        return words and f"> {f'**{part.lead}** ' * bool(part.lead)}{words}".replace("\n", ": ")
    kept = [at for at, title in enumerate(part.header) if title]
    rows = ([_cell(row[at]) for at in kept] for row in part.rows)
    return _table([part.header[at] for at in kept], rows)


def _key(panel):
    """Labels that give a name and its meaning. Any others say nothing without their pictures."""
    labels = [label for prop in panel.props if (label := getattr(prop, "label", ""))]
    return " · ".join(labels) if any("\n" in label for label in labels) else ""


def _cell(cell):
    return " ".join(map(str, cell.faces)) if isinstance(cell, Roll) else cell


def _settings(game):
    if settings := [rule for rule in game.house_rules if rule.is_setting]:
        yield "## The referee’s settings"
        yield "They change only how the referee asks. Programs set them as they do house rules."
        yield _list(map(_house_rule, settings))


def _house_rule(rule):
    values = ", ".join(
        f"`{value}`" + " by default" * (value == rule.default) for value, _ in rule.choices
    )
    name = f"`{rule.id}`: {values}" if values else f"`{rule.id}`"
    return f"**{rule.label}** ({name}). {rule.help}".strip()

"""The manual's reference for one table or for the settings, from the game's own declaration."""

from referee.editions.tables.cells import written


def columns_table(columns, key=()):
    lines = ["| Name | Holds | Default | Meaning |", "| --- | --- | --- | --- |"]
    for column in columns:
        name = f"**`{column.name}`**" if column.name in key else f"`{column.name}`"
        default = "" if column.default is None else written(column.default)
        default = f"`{default}`" if default else "none" if column.default is None else "empty"
        lines.append(f"| {name} | {_holds(column)} | {default} | {column.description} |")
    return "\n".join(lines)


def _holds(column):
    if column.refers:
        return f"a key of `{column.refers}`"
    if column.kind == "choice":
        many = len(column.choices) > 8
        return "see below" if many else ", ".join(f"`{c}`" for c in column.choices if c)
    sizes = {"number": f"{column.least} to {column.most}", "text": f"{column.most} characters"}
    return sizes.get(column.kind, "yes or no" if column.kind == "flag" else column.kind)


def sections(schema):
    for table in schema.tables.values():
        yield f"`{table.name}`\n\n{columns_table(table.columns.values(), table.key)}"
    if settings := [column for name, column in schema.settings.items() if name != "name"]:
        usual = [column._replace(default="as built in") for column in settings]
        table = columns_table(usual).replace("`as built in`", "as built in")
        yield f"Settings, in `edition.toml`\n\n{table}"

"""Wins by name, straight from the saved games' summaries."""


def wins(store):
    """Games played and won. Capitals and merged names count as one, as last spelt."""
    people, spelt, found = store.history.merges.people(), {}, {}
    for _, summary in store.history.results():
        players = [player for player in summary.players if not player.computer]
        for player, name in zip(
            players, people.at_one_table([p.name for p in players]), strict=True
        ):
            record = found.setdefault(spelt.setdefault(name.casefold(), name), [0, 0])
            record[:] = record[0] + 1, record[1] + player.won
    return found

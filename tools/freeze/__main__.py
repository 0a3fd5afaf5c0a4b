"""Stores a few hundred simulated games as a fixture: `python -m tools.freeze N`.

Run it once, at release N's commit. The archive is never made again.
"""

import json
import shutil
import sys
import tarfile
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from art.gallery import picture_names
from printables.catalogue import all_parts, decks
from printables.kit import Job
from printables.kits import get_kit
from referee.api import BadSetupError, IllegalMoveError, Move, new_game
from referee.core.amending import amend
from referee.core.autoplay import completed, draw
from referee.editions import load_content
from referee.games import all_games
from referee.games.leftovers.designs import Design, army_move
from referee.store.backups import back_up
from referee.store.exports import export_game
from tests.editions.making import bitmap, folder_of, svg, toml
from tests.matches import steps
from tests.releases.facts import facts
from tests.store.saving import save_entry
from tests.store.wins import wins
from tests.tabs import Referee
from tools.freeze.evenings import play_tables

TESTS = Path(__file__).parents[2] / "tests"
GAMES_OF_EACH = 140
NAMES = ("Ann", "Zoë", "李明", "O'Neil", "=1+1", "Ольга")
PARTIAL = {
    "dearer": ("leftovers", {"qualities.csv": "name,cost\nsentient,40\nrunny,10"}),
    "settings-only": ("leftovers", {}, "place_bonus = 4"),
    "more-steals": ("lunch-rush", {"cards.csv": "restaurant,kind,value,copies\nribs,steal,7,9"}),
    "one-card": ("takeover", {"cards.csv": "number,amount\n1,3"}),
    "pictures": (
        "takeover",
        {
            "chains.csv": "id,mascot\nred,a.png\ngreen,b.svg\norange,c.jpg",
            "a.png": bitmap(size=(60, 40)),
            "b.svg": svg(),
            "c.jpg": bitmap("JPEG", (60, 40)),
        },
    ),
}
_FULL = {"level": "full"}
WAYS = {
    "leftovers": [{}, {}, {"secret-armies": True}],
    "lunch-rush": [
        {"decks": decks} | level
        for decks in ("classic", "restaurants", "restaurants")
        for level in ({}, _FULL, _FULL | {"dealt": True})
    ],
}
CHEF = (
    Design("Fruit salad", "fruit", ("gritty", "white", "limp", "gelatinous", "palpitating")),
    Design("Old stew", "vegetable", ("bloated", "runny"), "meat"),
    Design("Crust", "bread"),
)
MONSTER = (Design("Thing", "bread", ("crawling", "rancid", "palpitating", "fossilised")), CHEF[2])


def write_editions(library):
    for name, (game, files, *settings) in PARTIAL.items():
        folder_of(library / name, {"edition.toml": toml(game, *settings)} | files)
    for folder in (TESTS / "editions/format-1").iterdir():
        shutil.copytree(folder, library / f"our-{folder.name}")
    return {
        folder: next(g.id for g in all_games() if g.id in (folder / "edition.toml").read_text())
        for folder in sorted(library.iterdir())
    }


def begun(game, number, editions, rng):
    """The first games take each value of each house rule in turn; the rest mix them."""
    choices = [(r.id, v) for r in game.house_rules for v in r.values if v != r.default]
    while True:
        rules = {r.id: rng.choice(r.values) for r in game.house_rules if rng.random() < 0.6}
        rules |= rng.choice(WAYS.get(game.id, [{}]))
        rules |= dict(choices[number % len(choices) :][:1]) if number < 3 * len(choices) else {}
        if rules.get("decks") == "restaurants" and rng.random() < 0.9:
            rules |= {"jokers": 2, "two-decks": False, "neutral-foils": False}
        edition = rng.choice(editions) if number % 4 == 3 else None
        names = rng.sample(NAMES, rng.choice(game.seats))
        with suppress(BadSetupError):
            return new_game(game.id, names, house_rules=rules, edition=edition)


def corrected(match, rng):
    offered = [fix for fix in match.game.corrections(match.state) if fix.kind != "fix-call"]
    kind = rng.choice(sorted({fix.kind for fix in offered}))
    fix = rng.choice([fix for fix in offered if fix.kind == kind])
    values = fix.choices if isinstance(fix.choices, range) else [v for v, _ in fix.choices or ()]
    with suppress(IllegalMoveError):
        move = fix.move(rng.choice(values or ["Bodil", "Renée"]))
        return completed(match, [move], rng)
    return match


def near_home(match, seat, rng):
    """Left to itself, a game of Takeover seldom reaches the run for home."""
    content = match.setup.content
    square = (content.homes[match.state.owners[seat].chain] - rng.randint(2, 9)) % len(
        content.track
    )
    return match.play(Move("fix-pawn", (seat, square + 1)), Move("fix-count", (seat, 10)))


def tired_attacks(match):
    """Bots know better."""
    foods = match.state.foods
    return [m for m in match.prompt.moves if m.kind == "attack" and foods[m.args[0]].tired]


def played(match, rng):
    limit, slips = rng.choice([8, 40, 120, 900, 900, 900]), rng.choice([0, 0, 0.01, 0.05])
    style = rng.choice(["sensible", "sensible", "bold", "random"])
    while match.prompt and match.number < limit:
        prompt = match.prompt
        if rng.random() < slips:
            match = corrected(match, rng)
        elif match.game.id == "takeover" and match.number in (20, 50) and rng.random() < 0.4:
            match = near_home(match, prompt.seats[0], rng)
        elif prompt.kind == "army" and rng.random() < 0.3:
            with suppress(IllegalMoveError):
                army = army_move(prompt.seats[0], rng.choice([CHEF, MONSTER]))
                match = completed(match, [army], rng)
        elif prompt.kind == "action" and prompt.open_ended and rng.random() < 0.05:
            food = rng.choice([f.id for f in match.state.foods if f.owner == prompt.seats[0]])
            match = match.play(Move("cover", (food, "meat")))
        elif prompt.kind == "action" and rng.random() < 0.3 and (rash := tired_attacks(match)):
            match = completed(match, [rng.choice(rash)], rng)
        elif match.game.id == "lunch-rush" and rng.random() < 0.15:
            match = completed(match, [draw(prompt, rng)], rng)
        else:
            match = next(steps(match, rng.random(), style))
    return match.play(Move("fix-call", ("now",))) if match.prompt and rng.random() < 0.2 else match


def store_games(referee, root, editions, rng):
    store, exports = referee.room.store, {}

    def export(saved, name):
        if not saved.match.keeps_secrets:
            (root / f"exports/{name}.json").write_bytes(export_game(store.games.rows(saved.id)))
            exports[name] = facts(saved.match, saved.undone)

    for game in all_games():
        own = [folder for folder, game_id in editions.items() if game_id == game.id]
        for number in range(GAMES_OF_EACH):
            match = played(begun(game, number, own, rng), rng)
            saved = store.games.create(match.after(match.number // 2))
            if number % 10 == 0:
                export(saved, f"{saved.id}-halfway")
            for entry in match.entries()[saved.match.number :]:
                saved = save_entry(store, saved.id, saved.revision, entry)
            if number % 20 == 1 and match.number > 4:
                fixed = amend(match, match.number - 3, []).match
                saved = store.games.rewrite(saved.id, saved.revision, fixed)
            if number % 10 == 2:
                saved = store.games.undo(saved.id, saved.revision)
            export(saved, saved.id)
            if number % 20 == 3:
                store.bin.put(saved.id)
        guide = game.guided_game()
        match = new_game(game.id, guide.players, house_rules=guide.house_rules)
        for lesson in guide.lessons:
            match = completed(match, lesson.moves, rng)
        store.games.create(match, guided=True)
    for table in play_tables(referee, NAMES, rng):
        export(store.games.load(table), table)
    merges = store.history.merges
    merges.add("Renée", "Zoë"), merges.add("Bodil", "Ann")
    merges.undo(next(iter(merges.standing())))
    return exports


def released_ids():
    ids = {"pictures": sorted(picture_names())}
    for game in all_games():
        kit, job = get_kit(game.id), Job(load_content(game.id))
        ids[game.id] = sorted(
            {f"house rule {r.id}={value}" for r in game.house_rules for value in r.values}
            | {f"side {side.id}" for side in game.sides(job.content)}
            | {f"quality {row.name}" for row in getattr(job.content, "qualities", ())}
            | {f"rule {rule}" for rule in game.rulebook.rules}
            | {f"part {part.id}" for part in all_parts(kit, job)}
            | {f"card {card.id}" for deck in decks(kit, job) for card in deck.cards}
        )
    return ids


def freeze(root):
    (root / "exports").mkdir()
    editions = write_editions(root / "data/editions")
    referee = Referee(root / "data")
    with closing(referee.room.store) as store:
        exports = store_games(referee, root, editions, Random(1))
        games = {
            listing.id: facts(saved.match, saved.undone) | {"shelf": shelf, "guided": saved.guided}
            for shelf in ("playing", "finished", "deleted")
            for listing in store.history.shelf(shelf)
            for saved in [store.games.load(listing.id)]
        }
        won = wins(store)
        back_up(store).rename(root / "backup.zip")
    (root / "data/backups").rmdir()
    (root / "data/host.key").unlink()
    expected = {
        "games": games,
        "exports": exports,
        "wins": won,
        "editions": {
            folder.name: [game, load_content(game, folder).model_dump(mode="json")]
            for folder, game in editions.items()
        },
        "ids": released_ids(),
    }
    (root / "expected.json").write_text(json.dumps(expected, indent=1, ensure_ascii=False), "utf-8")


def main(release):
    def anonymous(member):
        return member.replace(uid=0, gid=0, uname="", gname="", deep=False)

    with tempfile.TemporaryDirectory() as scratch:
        freeze(Path(scratch))
        with tarfile.open(TESTS / f"fixtures/release-{release}.tar.xz", "x:xz") as archive:
            archive.add(scratch, ".", filter=anonymous)


if __name__ == "__main__":
    main(*sys.argv[1:])

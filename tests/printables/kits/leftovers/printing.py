"""Prints parts of the kit, from the built-in tables or from awkward ones."""

from printables.formats import make
from printables.kit import Job
from printables.kits.leftovers import KIT
from printables.options import Options
from referee.editions import load_content
from referee.games.leftovers.tables import Army, Group, Quality, Recruit
from tests.printables.reading import page_texts

BUILT_IN = load_content("leftovers")


def job_for(content=BUILT_IN, view=None, **options):
    return Job(view.rules.content if view else content, Options(**options), view)


def printed(*parts, backs="none", **options):
    return make(KIT, job_for(parts=parts, backs=backs, **options), "pdf")


def text_of(*parts, **options):
    return " ".join(page_texts(printed(*parts, **options)))


def edited(content=BUILT_IN, **changes):
    changed = type(content)(**(dict(content.model_dump()) | changes))
    assert not list(changed.problems())
    return changed


def retuned():
    """Every kind of figure differs from the built-in one."""
    return edited(
        groups=[
            g.model_copy(update={"cost": g.cost - 1, "defence_dice": g.defence_dice + 2})
            for g in BUILT_IN.groups
        ],
        qualities=[
            q.model_copy(update={"cost": max(5, q.cost - 2), "splash": min(6, q.splash + 1)})
            for q in BUILT_IN.qualities
        ],
        fresh_earnings=35,
        rival_earnings=45,
        place_bonus=7,
    )


def enormous():
    """Many rows, the longest words that the tables allow, and the largest figures."""
    groups = [
        Group(name=f"{n:W<30}", roll=n if n < 7 else 0, cost=n, offence_dice=5, defence_dice=5)
        for n in range(1, 10)
    ]
    qualities = [
        Quality(
            name=f"{n:02}{'m' * 28}", cost=5 if n < 9 else 200, offence=20, defence=20, splash=6
        )
        for n in range(40)
    ]
    some = ", ".join(quality.name for quality in qualities[:5])
    extras = ", ".join(quality.name for quality in qualities[5:9])
    army = Army(id="wide", name="W" * 60, blurb="Wow " * 30, extras=extras)
    recruits = [
        Recruit(army="wide", name=f"{n:W<60}", group=groups[0].name, qualities=some * (n < 3))
        for n in range(12)
    ]
    tables = {"groups": groups, "qualities": qualities, "armies": [army], "recruits": recruits}
    return edited(**tables, names=[], portraits=[], butter_group=groups[0].name, fresh_earnings=200)

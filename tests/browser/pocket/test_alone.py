"""One person and a phone, with the server stopped."""

from referee.api import import_game
from referee.experts import get_expert
from referee.review.reviewer import review
from tests.browser.against import HURRIED
from tests.browser.inspection import layout_faults, serious_findings
from tests.browser.pocket.test_playing import export
from tests.chromium import PHONE
from tests.pocket import wait_until_kept

_OWN_TURN = """() => document.querySelector(".winner")
  || (!document.querySelector(".thinking") && document.querySelector(".ask [data-tap]"))"""


def play_to_the_end(phone, choose):
    """`choose` takes the moves that have a control, best first."""
    while phone.page.wait_for_function(_OWN_TURN) and not phone.page.locator(".winner").count():
        if phone.page.locator(".btn.roll").count():
            phone.tap(("roll",))
            continue
        match = import_game(export(phone))
        weighed = get_expert(match.game).weigh(match.state, match.prompt)
        ranked = sorted(weighed, key=lambda move: -weighed[move][0])
        tap_move(phone, choose(ranked))
    return import_game(export(phone))


def tap_move(phone, move):
    """Its control may stand for the moves that follow it too."""
    words = ",".join(f'"{part}"' if isinstance(part, str) else str(part) for part in move.args)
    own = phone.page.locator(f".ask [data-tap*='\"{move.kind}\",{words}']")
    phone.tap(own.first if own.count() else move)


def test_a_rung_is_climbed_and_a_mistake_is_tried_again(site, device):
    phone = device(site.link, PHONE, before=HURRIED)
    wait_until_kept(phone.page)
    site.stop()
    phone.open(site.link)
    phone.tap("Play now: Fast Food Takeover")
    for _ in range(12):
        choices = iter([-1] * 4)
        match = play_to_the_end(phone, lambda ranked: ranked[next(choices, 0)])  # noqa: B023
        if match.outcome.winners == (0,) and (mistakes := review(match).costliest(0)):
            break
        phone.tap(phone.page.locator(".winner .primary"))
    assert "Next: " in phone.text(".winner")
    phone.tap("Review")
    phone.tap("Try it again")
    assert layout_faults(phone) == serious_findings(phone) == []
    before = match.partway(mistakes[0].entry - 1, mistakes[0].moves)
    tap_move(phone, get_expert(match.game).suggest(before.state, before.prompt, 0).move)
    assert "That’s it!" in phone.text(".banner")
    phone.open(f"{site.link}?page=alone")
    assert "✓ Chip" in phone.text("[aria-label='The ladder in Fast Food Takeover']")

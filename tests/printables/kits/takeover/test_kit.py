from collections import Counter

import pytest
from PIL import ImageStat

from printables import proofs
from printables.cards.placement import front_slots
from printables.catalogue import all_parts
from printables.drawing.pen import Pen
from printables.kit import Job
from printables.kits.takeover import KIT, pieces
from printables.kits.takeover.deck import takeout_deck
from printables.options import CARD_SIZES, Options
from printables.pdf import kit_pdf, new_pen
from printables.plan import plan
from printables.raster import page_image
from referee.games.takeover.layout import card_text
from referee.games.takeover.regions import REGIONS
from referee.games.takeover.tables import Chain
from tests.games.takeover.table import CONTENT, edited, track_of
from tests.printables.boards.joining import lines_of_text


def pages_of(part, job):
    return next(found for found in all_parts(KIT, job) if found.id == part).pages()


def words_of(part, job):
    lines = (text for page in pages_of(part, job) for text, _ in lines_of_text(page, job))
    return " ".join(" ".join(lines).split())


def eight_chains():
    """With the longest names that a chain can have."""
    emblems = ("sun", "flame", "moon", "star", "leaf", "paw", "bone", "coin")
    chains = [
        Chain(
            id=emblem,
            name=f"The Wonderful Waffle Warehouse Number {n:02}",
            colour=f"#{n * 30:02x}80{255 - n * 30:02x}",
            emblem=f"symbols/{emblem}",
            mascot="chains/red",
        )
        for n, emblem in enumerate(emblems)
    ]
    return track_of(9, 9, chains)


def test_the_usual_kit_has_every_part_and_says_how_many():
    parts = {part.id: part.detail for part in all_parts(KIT, Job(CONTENT)) if part.usual}
    assert list(parts) == [
        *("contents", "first-game", "rulebook", "board", "pieces", "takeout", "reference"),
        "takeout-box",
    ]
    assert parts["takeout"] == "27 poker cards"
    assert parts["pieces"] == "5 pawns, 70 tokens"
    assert parts["reference"] == "6 poker cards"


@pytest.mark.parametrize("size", CARD_SIZES)
def test_ft25_each_card_is_printed_once_with_its_number_title_rule_and_joke(size):
    job = Job(CONTENT, Options(backs="none", card_size=size))
    slots = front_slots(CARD_SIZES[size], job.options)
    sheets = [lines_of_text(page, job) for page in pages_of("takeout", job)]
    printed = [
        " ".join(text for text, box in lines if box.overlaps(slot.box)).split()
        for lines in sheets
        for slot in slots
    ]
    for card, words in zip(CONTENT.cards, filter(None, printed), strict=True):
        due = f"{card.number} {card.title} {card_text(card)} {card.joke}".split()
        assert not Counter(due) - Counter(words), card.title


def test_one_reference_card_has_all_the_executive_rules():
    printed = words_of("reference", Job(CONTENT))
    due = ("A house rule of ours.", "Roll two dice,", "at least 3", "Europe needs 12")
    for words in (*due, *(f"{region.name}. {region.benefit}" for region in REGIONS)):
        assert printed.count(words) == 1, words


def test_named_players_get_only_their_own_chains_and_a_reference_each():
    job = Job(CONTENT, Options(sides=("green", "purple")))
    parts = {part.id: part for part in all_parts(KIT, job)}
    assert (parts["pieces"].detail, parts["pieces"].pieces) == ("2 pawns, 28 tokens", 30)
    printed = words_of("pieces", job)
    assert {chain.id for chain in CONTENT.chains if chain.name in printed} == {"green", "purple"}
    assert words_of("reference", job).count("Your turn") == parts["reference"].pieces == 2


def test_the_reference_cards_follow_the_house_rules():
    def printed(*rules):
        return words_of("reference", Job(CONTENT, Options(players=2, house_rules=rules)))

    assert "first move needs" in printed() and "House rules" not in printed()
    executive = printed(("executive", True))
    assert "reach 12" in executive and "Lead a region" in executive
    switches = ("exact-home", "safe-ten", "quick-start", "risky-battles")
    every = printed(*((name, True) for name in switches), ("round-limit", 15))
    assert "first move needs" not in every
    for words in ("land exactly on your home", "Losing a battle costs", "15 rounds at most"):
        assert words in every


def test_no_back_gives_its_card_away():
    assert len({card.back for card in takeout_deck(CONTENT).cards}) == 1


@pytest.mark.parametrize("content", [CONTENT, eight_chains()], ids=["built-in", "eight"])
def test_ft26_each_chain_has_a_two_faced_pawn_and_fourteen_tokens(content, monkeypatch):
    job, tokens, faces = Job(content, Options(paper="letter")), [], Counter()
    monkeypatch.setattr(pieces, "draw_standing_pawn", lambda *_: None)

    class Counting(Pen):
        def stamp(self, key, bounds, draw):
            if key[0] == "token":
                tokens.append((self.canvas.getPageNumber(), key[1].id, self._on_page(bounds)))

        def picture(self, name, box):
            faces[name] += 1

    with new_pen(job, Counting) as pen:
        for page in pages_of("pieces", job):
            pen.start_page(page.size)
            page.draw(pen)
            pen.canvas.showPage()
    assert Counter(chain for _, chain, _ in set(tokens)) == dict.fromkeys(content.chain, 14)
    assert {round(side * 25.4 / 72, 2) for *_, box in tokens for side in box.size} == {16}
    assert [faces[chain.emblem] for chain in content.chains] == [2] * len(content.chains)


@pytest.mark.parametrize("part", ["board", "takeout"])
def test_low_ink_takes_at_most_two_fifths_of_the_ink(part):
    def ink(low_ink):
        layout = plan(KIT, Job(CONTENT, Options(low_ink=low_ink, parts=(part,))))
        pdf = kit_pdf(layout)
        pages = (page_image(pdf, n, 100).convert("L") for n in range(len(layout.leaves)))
        return sum(255 - ImageStat.Stat(page).mean[0] for page in pages)

    assert ink(True) <= 0.4 * ink(False)


@pytest.mark.slow
def test_unusual_editions_print_without_a_warning():
    no_takeout = [
        square.model_copy(update={"kind": "bankrupt"}) if square.kind == "takeout" else square
        for square in CONTENT.track
    ]
    for content in (eight_chains(), track_of(4, 34), edited(track=no_takeout, cards=())):
        assert list(content.problems()) == []
        assert proofs.warnings("takeover", content) == []


def test_the_editor_shows_a_card_for_a_card_and_the_board_for_the_rest():
    assert KIT.proof(CONTENT, "cards", 4).name == CONTENT.cards[4].title
    assert KIT.proof(CONTENT, "track", 0).id == KIT.proof(CONTENT, "chains", 0).id == "board"

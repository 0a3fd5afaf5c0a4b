"""The rules on screen: the book, “Why?”, and the first game on the set-up page."""

import pytest

from referee.games import PACKAGES, get_game
from tests.server import new_match

every_game = pytest.mark.parametrize("game", PACKAGES)


def why(referee, match, ids):
    frame = referee.tablet(referee.save(match)).tap("open", "rule", ids).frame
    return frame["html"].rpartition('class="dialog-back"')[2]


@every_game
def test_every_id_is_taught_and_every_passage_teaches_known_ids(game):
    book = get_game(game).rulebook
    assert {rule for passage in book.passages for rule in passage.rules} == set(book.rules)
    assert {rule for question in book.questions for rule in question.rules} <= set(book.rules)
    assert len({passage.title for passage in book.passages}) == len(book.passages)


@pytest.mark.parametrize(
    ("game", "cited", "title"),
    [
        ("leftovers", "ML6 ML7", "Count your actions"),
        ("leftovers", "ML8 ML31", "Explore fresh food"),
        ("leftovers", "ML8 ML11", "Explore a rival’s food"),
        ("leftovers", "ML9 ML11", "Secret armies"),
        ("leftovers", "ML10", "Explore fresh food"),
        ("leftovers", "ML9 ML10", "Explore a rival’s food"),
        ("leftovers", "ML3 ML5", "Raise an army"),
        ("leftovers", "ML23 ML32", "Now make it worse"),
        ("leftovers", "ML19 ML20", "Shuffle"),
        ("leftovers", "ML23", "The throw-out roll"),
        ("leftovers", "ML24", "Now make it worse"),
        ("leftovers", "ML25 ML26", "VERY"),
        ("lunch-rush", "LR5 LR6", "3. Bid"),
        ("lunch-rush", "LR6 LR7", "A tie? Bid again"),
        ("lunch-rush", "LR14 LR15", "7. Score"),
        ("lunch-rush", "LR5", "2. Roll the hunger"),
        ("lunch-rush", "LR5 LR6 LR7", "A tie? Bid again"),
        ("lunch-rush", "LR5 LR8 LR4", "No bids? They walk out"),
        ("lunch-rush", "LR12 LR15", "7. Score"),
        ("lunch-rush", "LR12", "5. Serve"),
        ("lunch-rush", "LR10", "4. Steal"),
        ("takeover", "FT13 FT15", "Only with other emblems"),
        ("takeover", "FT17 FT19", "Bankrupt"),
        ("takeover", "FT5", "Roll, move, see what happens"),
        ("takeover", "FT5 FT15", "Only with your emblem"),
        ("takeover", "FT5 FT14 FT15", "Only with other emblems"),
        ("takeover", "FT27 FT8", "Battles"),
        ("takeover", "FT19", "Europe"),
        ("takeover", "FT25", "Order Takeout"),
        ("takeover", "FT10", "Battles"),
        ("takeover", "FT9 FT10", "Nothing to fight over?"),
    ],
)
def test_why_opens_on_the_passage_that_decided_it(game, cited, title):
    assert get_game(game).rulebook.explaining(cited.split())[0].title == title


def test_why_shows_the_example_the_mark_the_question_and_the_house_rule(referee):
    shown = why(referee, new_match("leftovers", round_down=True), "ML7")
    assert "one action for every four foods, rounded up" in shown and "9–12" in shown
    assert "ruling-mark" in shown and "I conquered a fifth food" in shown
    assert "At this table: </b>Actions round down." in shown


def test_a_setting_is_not_noted_as_a_change_to_the_rules(referee):
    assert "At this table" not in why(referee, new_match("takeover", roll_it_out=True), "FT7")


@every_game
def test_the_page_has_the_whole_book(referee, game):
    book, text = get_game(game).rulebook, referee.open(f"page=rules&game={game}").text
    titles = (p.title for p in (*book.passages, *book.questions, *book.first_game.sheet))
    assert [words for words in (book.story, book.round_title, *titles) if words not in text] == []
    assert "**" not in text and "{" not in text


@every_game
def test_one_tap_sets_up_the_first_game_and_another_puts_it_back(referee, game):
    rules, page = get_game(game), referee.open(f"page=new&game={game}")
    first_game = rules.rulebook.first_game
    assert "House rules" not in page.press("A first game").text
    assert "House rules" in page.press("A first game").text
    page.tap("rule", rules.house_rules[0].id, 1).press("A first game", "Start")
    chosen = referee.match(page.frame["address"].rpartition("=")[2]).setup.house_rules
    changed = {
        rule.id: chosen[rule.id] for rule in rules.house_rules if chosen[rule.id] != rule.default
    }
    assert changed == {**first_game.house_rules, "first-game": True}
    shown = page.press("Rules").text
    assert all(p.title in shown for p in first_game.sheet) and "At a glance" not in shown

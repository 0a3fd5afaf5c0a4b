"""The set-up page offers only what can be started."""

from random import Random

import pytest

from referee.core.setup import HouseRule
from referee.dashboard.pages.new_game_form import Form, Habits, SetupDraft
from referee.dashboard.parts.added_sides import Added
from referee.editions import load_content
from referee.games import all_games, get_game

ADD = "+ Add a player"


def offers(tab, label):
    return any(words.startswith(label) for words, _ in tab.buttons())


def test_restaurant_decks_offer_no_fifth_player(referee):
    tablet = referee.open("page=new&game=lunch-rush").press("Restaurant decks", ADD, ADD)
    assert not offers(tablet, ADD)
    assert "For a fifth player, choose the classic deck" in tablet.text
    tablet.tap("add").tap("party", *"ABCDE")
    assert "Player 5" not in tablet.text
    assert "Player 5" in tablet.press("Classic deck", ADD).text


def test_five_players_are_not_offered_restaurant_decks_and_are_told_why(referee):
    tablet = referee.open("page=new&game=lunch-rush").press(ADD, ADD, ADD)
    assert not offers(tablet, "Restaurant decks")
    assert "“Restaurant decks” is for 4 players at most." in tablet.text
    tablet.tap("rule", "decks", 1).press("Start")
    assert referee.match(tablet.seen["table"]).setup.house_rules["decks"] == "classic"


def test_a_rule_out_of_use_is_hidden_and_left_out_of_the_game_but_not_forgotten(referee):
    tablet = referee.open("page=new&game=lunch-rush").press("Two classic", "Restaurant decks")
    assert "Two classic" not in tablet.text and "changed" not in tablet.text
    assert "(1 changed)" in tablet.press("Classic deck").text
    tablet.press("Restaurant decks", "Start")
    assert not referee.match(tablet.seen["table"]).setup.house_rules["two-decks"]


def test_an_edition_with_few_sides_seats_no_more_players_than_that():
    game = get_game("takeover")
    form = Form(game, game.sides(load_content(game.id))[:3], SetupDraft(), Habits(), Added())
    assert [players for players in range(9) if form.can_seat(players)] == [2, 3]


def test_a_rule_applies_only_with_the_setting_that_it_names():
    rule = HouseRule("sauce", "Sauce", only_with=("chips", True))
    assert rule.applies({"chips": True}) and not rule.applies({"chips": False})


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_whatever_is_tapped_the_game_starts(referee, game):
    for seed in range(6):
        rng, tablet = Random(seed), referee.open(f"page=new&game={game.id}")
        for _ in range(14):
            actions = [
                action for _, action in tablet.buttons() if action[0] in ("add", "rule", "tabletop")
            ]
            tablet.tap(*rng.choice(actions + [a for a in actions if a == ["add"]] * 5))
        assert "table" in tablet.press("Start").seen, tablet.notice

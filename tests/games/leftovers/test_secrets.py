"""Secret armies (ML9 to ML11)."""

from random import Random

import pytest

from referee.core.autoplay import draw
from referee.core.errors import IllegalMoveError
from referee.core.match import Match
from referee.core.moves import Move
from referee.experts import get_expert
from referee.games.leftovers import GAME, fridge
from referee.games.leftovers.designs import Design, army_move
from referee.games.leftovers.fighting import attack_on
from referee.games.leftovers.odds import win_chance
from referee.games.leftovers.strength import Dice
from referee.games.leftovers.turns import reach
from tests.games.leftovers.table import ANN, BO, BOTTOM, CY, NAMES, SALAD, SetUp, Table
from tests.games.leftovers.tables import CONTENT


def secret(*armies):
    return Table(*armies, secret_armies=True)


def received(match, seat):
    """All that a seat's screen is made from: the view, the log, the odds, fixes and advice."""
    view, prompt = GAME.view(match.state, seat), match.prompt
    if prompt and (prompt.unseen or seat not in prompt.seats):
        prompt = prompt._replace(moves=())
    got = [view, prompt, match.rulings_for(seat), GAME.standings(match.state)]
    got.append(GAME.corrections(view))
    if seat is not None and view.round:
        mine, _, targets, _ = reach(view, seat)
        got.append([win_chance(attack_on(view, food, aim)) for food in mine for aim in targets])
        if prompt and prompt.moves and get_expert(GAME).can_weigh(view, prompt):
            got.append(get_expert(GAME).suggest(view, prompt, seat))
    return got


@pytest.mark.parametrize(
    ("food", "bluffs_on"),
    [
        ("meat white", []),
        ("fruit crusted", [1, 2]),
        ("fruit fossilised", [1, 2, 3, 4]),
        ("fruit fossilised gelatinous", [1, 2, 3, 4, 5, 6]),
    ],
)
def test_ml9_ml10_the_cover_is_shown_on_a_roll_under_the_defence_points(food, bluffs_on):
    for face in range(1, 7):
        table = secret(SALAD, food)
        table.scout("B1", face)
        group = "casserole" if face in bluffs_on else food.split()[0]
        assert table.view(ANN, "B1").group == group
        assert table.said(ANN).endswith(f"It seems to be {group}.")


def test_ml11_a_rival_sees_only_that_a_food_exists_where_and_whose():
    table = secret(SALAD, "meat rancid")
    for seat in (ANN, None):
        seen = table.view(seat, "B1")
        assert seen == type(seen)(seen.id, BOTTOM, 4, BO, veiled=True)
    assert table.view(BO, "B1") == table["B1"]
    assert [player.active for player in GAME.view(table.state, None).players] == [45, 35]


def test_ml11_the_referee_rolls_unseen_and_nothing_betrays_a_bluff():
    bluffed, honest = (
        secret(SALAD, "meat fossilised", "bread"),
        secret(SALAD, "casserole white sour", "bread"),
    )
    bluffed.scout("B1", 1), honest.scout("B1", 6)
    assert bluffed.previous.prompt.unseen
    for seat in (ANN, CY, None):
        assert received(bluffed.match, seat) == received(honest.match, seat)
    assert bluffed.view(CY, "B1").group == ""


def test_ml11_not_even_the_owner_learns_the_roll():
    low, high = secret(SALAD, "meat fossilised"), secret(SALAD, "meat fossilised")
    low.scout("B1", 1), high.scout("B1", 6)
    assert received(low.match, BO) == received(high.match, BO)


def test_ml11_a_cover_is_random_unless_its_owner_chooses_one():
    table = SetUp(secret_armies=True).stock()
    table.play("preset", ANN, "monster")
    move = army_move(BO, [Design("B1", "meat", ("crusted",), "fruit"), Design("B2", "meat")])
    draws = table.match.play(move).prompt
    assert (bool(draws.unseen), len(draws.moves), set(draws.weights)) == (True, 6, {1})
    table.make(move)
    assert (table["B1"].cover, table["B2"].cover) == ("fruit", "casserole")
    assert "does not belong to Ann" in table.refuses("cover", "B1", "bread")
    table.play("end")
    assert table.play("cover", "B1", "dairy") == "Bo chooses a cover group."
    assert (table.state.actions, table["B1"].cover) == (1, "dairy")
    assert "no food group" in table.refuses("cover", "B1", "tofu")


def test_ml11_a_fight_shows_everyone_the_true_groups_and_what_was_rolled_and_no_more():
    table = secret(SALAD, "meat crusted rancid", "bread")
    table.scout("B1", 1)
    said = table.attack("A1", "B1", 1, 2)
    assert said.startswith("Ann’s fruit 1 + 3 = 4 loses to Bo’s meat 2 + 3")
    attacker, defender = table.view(CY, "A1"), table.view(CY, "B1")
    assert (attacker.group, attacker.shown) == ("fruit", (Dice(1, 3), None, 0))
    assert (defender.group, defender.shown) == ("meat", (None, Dice(1, 3), 0))
    assert defender.strength.offence == Dice(1, 0)
    assert not (defender.name or defender.qualities or defender.cover)


def test_ml11_a_capture_shows_the_captor_everything_and_the_loser_nothing_new():
    table = secret(SALAD, "fruit sour; bread", "bread")
    table.scout("B1")
    table.attack("A1", "B1", 6)
    assert table.view(ANN, "B1").qualities == ("sour",)
    assert table.view(CY, "B1").qualities == ()
    assert table.prompt.private
    assert table.play("buy", "B1", "rancid") == "Ann spends 15 on a food (middle shelf 4)."
    assert "make B1 rancid" in table.said(ANN)
    assert "rancid" not in table.said(BO) + repr(GAME.view(table.state, BO))
    assert [p.bank for p in GAME.view(table.state, None).players] == [0, 0, 0]


def test_ml11_there_is_no_bluffing_about_a_food_that_everyone_has_seen_fight():
    table = secret(SALAD, "meat fossilised", "bread")
    table.scout("B1")
    table.attack("A1", "B1", 1, 6, 6)
    table.play("fix-turn", CY)
    table.scout("B1", 1)
    assert table.said(CY).endswith("It is meat.")


def test_ml11_a_splash_shows_its_dice_and_a_captured_food_draws_a_new_cover():
    table = secret(SALAD, "fruit bloated; bread", "bread")
    table.play("fix-turn", BO)
    table.play("cover", "B1", "meat")
    table.play("fix-turn", ANN)
    table.play("fix-actions", 2)
    table.scout("B1")
    table.attack("A1", "B1", 6)
    assert (table["B1"].cover, table.view(CY, "B1").strength.splash) == ("casserole", 0)
    table.play("splash")
    assert table.view(CY, "B1").strength.splash == 3


def test_ml11_ml20_a_shuffle_wipes_what_rivals_knew():
    table = secret(SALAD, "meat fossilised")
    table.scout("B1")
    table.attack("A1", "B1", 1, 6, 6)
    table.play("end")
    table.play("shuffle", "B1", BOTTOM)
    assert table.view(ANN, "B1").group == ""


def test_ml11_armies_stay_secret_while_others_build_and_are_shown_once_the_game_ends():
    preset, own = SetUp(secret_armies=True).stock(), SetUp(secret_armies=True).stock()
    preset.play("preset", BO, "raiders")
    own.make(army_move(BO, [Design("Bun", "bread")]))
    assert received(preset.match, ANN) == received(own.match, ANN)
    preset.play("preset", ANN, "monster")
    assert preset.keeps_secrets
    preset.play("fix-call", "now")
    assert GAME.view(preset.state, None) == preset.state
    assert GAME.standings(preset.state)[BO].side == "The Raiders"


@pytest.mark.parametrize(
    "fix", [("fix-quality", "add rancid"), ("fix-group", "fruit"), ("fix-food-name", "Gristle")]
)
def test_ml11_correcting_a_secret_food_tells_only_its_owner(fix):
    table, word = secret("bread", "meat"), fix[1].split()[-1]
    assert (
        table.play(fix[0], "B1", fix[1]).removeprefix("Correction: ")
        == "Bo’s food (bottom shelf 4) is put right."
    )
    assert word in table.said(BO)
    assert word not in repr(GAME.view(table.state, ANN))


def disguised(match, seat):
    """The same game, but for every secret that this seat has not been shown."""
    state = match.state
    for food in match.state.foods:
        if food.owner >= 0 and food.owner != seat:
            other = food._replace(name="Other", cover="bread", qualities=("sentient",), very=())
            other = other._replace(
                group="meat" if food.shown is None else food.group,
                told=tuple((at, group if at == seat else "bread") for at, group in food.told),
                safe_quality=not food.safe_quality,
            )
            state = fridge.put(state, fridge.rated(state, other))
    return Match(GAME, match.setup, state._replace(players=match.state.players))


def answer(match, move):
    try:
        match.play(move)
    except IllegalMoveError as error:
        return str(error)
    return "legal"


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_ml11_through_whole_games_nothing_that_a_seat_gets_depends_on_a_secret(players):
    rng = Random(players)
    match = Match.begin(GAME, GAME.setup(NAMES[:players], CONTENT, {"secret-armies": True}))
    words = [
        *CONTENT.quality,
        *(recruit.name for recruit in CONTENT.recruits),
        "Raiders",
        "Monster",
    ]
    kinds = set()
    while (prompt := match.prompt) and match.number < 130 * players:
        kinds.add(prompt.kind)
        seat = prompt.seats[0] if match.number % 2 else rng.choice([None, *range(players)])
        same = Match(GAME, match.setup, match.state)
        assert received(same, seat) == received(disguised(match, seat), seat)
        if prompt.kind == "action" and seat == match.state.turn:
            aim, mine = (
                rng.randrange(match.state.foods.next_id),
                fridge.foods_of(match.state, seat)[0].id,
            )
            for move in (Move("attack", (mine, aim)), Move("very", (aim, "sentient"))):
                assert answer(match, move) == answer(disguised(match, seat), move)
        bot = GAME.bots["bold"] if prompt.weights is None and rng.random() < 0.8 else None
        mover = prompt.seats[0]
        move = bot(GAME.view(match.state, mover), prompt, mover, rng) if bot else draw(prompt, rng)
        match = match.play(move)
        assert not [word for word in words if word in match.rulings[0].text]
    assert kinds >= {"spy", "cover", "offence", "taint", "throw-out"}


def test_ml22_a_lost_food_splashes_in_the_name_of_the_player_who_lost_it():
    table = secret("fruit rancid", "fruit bloated; bread")
    table.scout("B1")
    table.attack("A1", "B1", 6)
    lost = "Bo’s lost fruit (bottom shelf 4)"
    assert table.prompt.text == f"Bo may splash back with {lost}."
    assert table.play("splash") == f"{lost} strikes back at Ann’s fruit (top shelf 4)."
    assert table.prompt.text.startswith(f"{lost} needs sixes")
    assert table.roll(1, 1, 1, 4) == (
        "Bo’s lost fruit splashes back: 4 ÷ 2 = 2 beats Ann’s fruit 0. Bo captures it and earns 15."
    )


def test_ml11_only_the_splasher_remembers_the_food_that_they_lost():
    table = secret(SALAD, "fruit bloated; bread", "bread")
    table.scout("B1")
    table.attack("A1", "B1", 6)
    splash = [GAME.view(table.state, seat).step.remembered.splash for seat in (BO, CY, None)]
    assert splash == [3, 0, 0]


def test_ml11_advice_does_not_claim_to_have_seen_a_defence_that_it_guesses():
    table = secret(SALAD, "bread")
    table.scout("B1")
    table.clear(*range(5))
    assert (
        "if it is plain bread: its defence is unseen"
        in get_expert(GAME).suggest(GAME.view(table.state, ANN), table.prompt, ANN).reason
    )

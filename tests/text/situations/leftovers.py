"""Leftovers, with the built-in tables, which are those that the rulebook prints."""

from functools import partial

from referee.editions import load_content
from tests.games.leftovers import table as tables
from tests.games.leftovers.table import ANN, BO, BUTTER_BIN, CRISPER, MEAT_DRAWER, TOP
from tests.text.situations.asking import YES_NO, Situations, lowest

SITUATIONS = Situations(
    "Ann and Bo play the usual game, with no variant or house rule unless one is named. It is "
    "Ann's turn and she has actions to spare. Foods are rested and have no qualities, and targets "
    "are explored, unless it says otherwise."
)
ask = SITUATIONS.ask
CONTENT = load_content("leftovers")
Table = partial(tables.Table, content=CONTENT)
BREAD = "bread; bread"


def facing(ann, bo):
    table = Table(ann, bo)
    table.face("B1")
    return table


def takes(table, *faces):
    table.attack("A1", "B1", *faces)
    return table["B1"].owner == ANN


@ask(
    "To pick shelves, Ann rolls 5 and 4, and Bo rolls 2 and 3. Who takes the first turn?",
    ("Ann", "Bo"),
)
def first_turn():
    table = tables.SetUp(content=CONTENT)
    table.roll(5, 4, 2, 3)
    return table.state.order[0]


@ask("Ann starts her turn with five foods. How many actions does she get?")
def five_foods():
    return Table("; ".join(["bread"] * 5), BREAD, actions=0).state.actions


@ask(
    "Bo's shelf holds his foods and one face-down fresh item. Ann has not explored his foods. "
    "May she explore one of them now?",
    YES_NO,
)
def exploring_a_rival():
    table = Table(BREAD, BREAD)
    while len(table.unexplored(table["B1"].place)) > 1:
        table.fresh(table["B1"].place)
    return table.offers("explore", "B1")


@ask(
    "The vegetable drawer holds three fresh items and nothing else. May Ann use an action to move "
    "one of her foods there?",
    YES_NO,
)
def moving():
    return Table(BREAD, BREAD).offers("shuffle", "A1", CRISPER)


@ask(
    "Ann's food, with an offence of one die, attacks Bo's in the same place, with a flat defence "
    "of 2. What is the lowest roll that conquers it?"
)
def attack_nearby():
    return lowest(lambda face: takes(facing("dairy", "bread green"), face))


@ask(
    "Ann's food, with an offence of one die, attacks Bo's on another shelf, with a flat defence "
    "of 1. What is the lowest roll that conquers it?"
)
def attack_afar():
    def works(face):
        table = Table("dairy", "bread white")
        table.scout("B1")
        return takes(table, face)

    return lowest(works)


@ask(
    "Ann's food, with an offence of one die, has attacked once this turn and failed. It now "
    "attacks Bo's in the same place, with a flat defence of 1. What is the lowest roll that "
    "conquers it?"
)
def second_attack():
    def works(face):
        table = facing("dairy", "bread white")
        takes(table, 1)
        return takes(table, face)

    return lowest(works)


@ask(
    "Ann's food attacks on her turn 1, and does not attack again. Which is the first of her own "
    "turns (2, 3, 4...) on which it could attack at full strength?"
)
def recovery():
    table, turn = facing("dairy", "bread white"), 1
    takes(table, 1)
    while table["A1"].tired:
        table.next_round()
        turn += 1
    return turn


@ask(
    "Ann's food attacks a fresh dairy item in the same place, with a total of 4. The faces that "
    "come up for the defence, as far as they are needed, are 6, then 3, then 5. Is it conquered?",
    YES_NO,
)
def fresh_defence():
    table = Table("dairy", BREAD)
    table.attack("A1", item := table.fresh(TOP), 4, 6, 3)
    return table.state.foods[item].owner == ANN


@ask(
    "Ann's food, with a flat defence of 2, attacks Bo's on another shelf and fails. Bo's strikes "
    "back: it has a splash of 1, whose die shows 6, and an offence of one die. What is the lowest "
    "roll of that offence die that conquers Ann's food?"
)
def striking_back():
    def works(face):
        table = Table("bread green; bread", "fruit runny white")
        table.scout("B1")
        table.attack("A1", "B1")
        table.play("splash")
        table.roll(6, face)
        return table["A1"].owner == BO

    return lowest(works)


@ask(
    "Ann conquers Bo's only food, which has splash, and he would like to strike back with it. "
    "May he?",
    YES_NO,
)
def last_food():
    table = facing("dairy; bread", "fruit runny")
    takes(table, 6)
    return table.offers("splash")


@ask(
    "Ann's attack conquers Bo's food, whose splash conquers her attacker. Who buys a quality "
    "first?",
    ("Ann", "Bo"),
)
def both_conquer():
    table = facing("dairy; bread", "fruit runny; bread")
    takes(table, 6)
    table.play("splash")
    table.roll(1, 4)
    return table.prompt.seats[0]


@ask(
    "Ann's bank is 0. She conquers one of Bo's foods, spends the least that the rules allow, and "
    "the food is then thrown out by the die. What is in her bank?"
)
def bank():
    table = facing("dairy", BREAD)
    takes(table, 6)
    table.taint(min(CONTENT.qualities, key=lambda quality: quality.cost).name, 1)
    return table.player(ANN).bank


@ask(
    "Ann's food, worth 15, has two qualities. She buys it a third. What is the lowest roll that "
    "keeps it in the game?"
)
def third_quality():
    def works(face):
        table = Table("bread white limp; bread", BREAD)
        table.bank(ANN, 5)
        table.play("buy", "A1", "gritty")
        table.roll(face)
        return table.player(ANN).foods == 2

    return lowest(works)


@ask(
    "Bo's food started the game worth 65, and has had nothing added. Ann captures it and buys it "
    "a quality. Must she roll to see whether it is thrown out?",
    YES_NO,
)
def rich_captive():
    table = facing("dairy", "casserole crawling; bread")
    takes(table, 6)
    table.play("buy", "B1", "white")
    return table.prompt.kind == "throw-out"


@ask(
    "Ann's food started the game worth 55. Doubling one of its qualities has brought it to 65. "
    "She now buys it a new quality, for the first time. Must she roll to see whether it is thrown "
    "out?",
    YES_NO,
)
def grown_rich():
    table = Table("casserole gritty palpitating", BREAD)
    table.bank(ANN, 20)
    table.play("very", "A1", "gritty")
    table.play("buy", "A1", "white")
    return table.prompt.kind == "throw-out"


@ask(
    "Ann's food is worth 25, with one quality, whose price is 15. She pays to double that "
    "quality's effect. What is the food worth now?"
)
def doubling():
    table = Table("dairy rancid", BREAD)
    table.bank(ANN, 60)
    table.play("very", "A1", "rancid")
    return table["A1"].strength.value


@ask(
    "A food's group gives it one offence die, and its qualities give 9 offence points in all. How "
    "many dice does it roll to attack?"
)
def nine_points():
    return Table("dairy crawling sour palpitating", BREAD)["A1"].strength.offence.dice


@ask(
    "After a move, Ann has one food alone in the butter's place, one alone in the meat drawer, "
    "and one on her shelf beside a single fresh item. Bo still has foods. Has she won?",
    YES_NO,
)
def places():
    table = Table("bread; bread; bread", BREAD)
    table.clear(BUTTER_BIN, MEAT_DRAWER)
    for item in table.unexplored(TOP)[1:]:
        table.play("fix-remove", item, "now")
    table.play("shuffle", "A1", BUTTER_BIN)
    table.play("shuffle", "A2", MEAT_DRAWER)
    return table.outcome


@ask(
    "In the variant with face-down armies, Ann explores Bo's food, whose qualities give 5 defence "
    "points. What is the lowest hidden roll on which she is told its true group?"
)
def hidden_roll():
    def works(face):
        table = Table(BREAD, "bread fossilised", secret_armies=True)
        table.scout("B1", face)
        return table.view(ANN, "B1").group == "bread"

    return lowest(works)

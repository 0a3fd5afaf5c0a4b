"""Fast Food Takeover, on the built-in board."""

from referee.games.takeover.regions import PLAINS
from tests.games.takeover.table import (
    ANN,
    BO,
    CORNERS,
    CY,
    GREEN,
    LOSE,
    ORANGE,
    RED,
    WIN,
    Table,
    ahead,
    deck,
    square,
)
from tests.text.situations.asking import YES_NO, Situations, lowest

SITUATIONS = Situations(
    "Ann, Bo and Cy, seated clockwise in that order, play the usual game, with no variant or "
    "house rule unless one is named. It is Ann's turn. Nobody has a corner or a kept card, pawns "
    "have left home, and squares do nothing, unless it says otherwise."
)
ask = SITUATIONS.ask
HOME, NOTHING, CORNER = square("home", ORANGE), square("plain", GREEN), CORNERS[1]


def table(*counts, **options):
    return Table(roll_it_out=True, **options).having(*counts)


def meeting(*counts, at=NOTHING):
    return table(*counts).put(BO, at).land(at)


@ask("Ann's pawn has never moved. She rolls a 4. How many squares does it move?")
def first_roll():
    played = table()
    start = played[ANN].at
    return played.roll(4)[ANN].at - start


@ask("Ann has 2 US restaurants, and stops on her own home after a lap. How many has she now?")
def own_home():
    return table(2).land(HOME).counts[ANN]


@ask(
    "Ann has 9 US restaurants, and stops on a square of her colour that plants two. How many has "
    "she now?"
)
def planting_two():
    return table(9).land(square("plant-two", ORANGE)).counts[ANN]


@ask(
    "Ann has 2 US restaurants, and stops on a square for losing a restaurant, in the colour of a "
    "chain that nobody is playing. How many has she now?"
)
def spare_colour():
    return table(2).land(square("lose", GREEN)).counts[ANN]


@ask(
    "Ann has 2 US restaurants, and stops on a square for losing a restaurant, in her own colour. "
    "How many has she now?"
)
def own_colour():
    return table(2).land(square("lose", ORANGE)).counts[ANN]


@ask(
    "Ann stops on Bo's pawn. He has 2 US restaurants, and his dice show 2 and 4. What is the "
    "lowest roll with which she wins?"
)
def contest():
    return lowest(lambda face: meeting(1, 2).roll(face, 2, 4).counts[BO] < 2)


@ask("Ann and Bo have 3 US restaurants each. She stops on his pawn and loses. How many has she?")
def lost_contest():
    return meeting(3, 3).roll(*LOSE).counts[ANN]


@ask(
    "Bo has 2 US restaurants. His pawn has been round the track and stands on his home. Ann stops "
    "there. Is there a fight?",
    YES_NO,
)
def rivals_home():
    return meeting(1, 2, at=square("home", RED)).asking == ("contest", ANN)


@ask(
    "Ann stops on Bo's pawn. His only restaurant is on a corner elsewhere. What is the lowest "
    "roll of her die that can gain her a restaurant?"
)
def only_a_corner():
    def works(face):
        played = table().play("fix-corner", CORNER, BO).put(BO, NOTHING).land(NOTHING)
        return played.roll(face).counts[ANN]

    return lowest(works)


@ask(
    "Ann and Bo have 3 US restaurants each. She stops on the bankruptcy square, where his pawn "
    "is, and wins any fight. How many US restaurants have the two of them together afterwards?"
)
def bankruptcy():
    return sum(meeting(3, 3, at=square("bankrupt")).roll(*WIN).counts)


@ask(
    "Ann has 10 US restaurants and Bo 3. Far from home, she stops on his pawn, and wins any "
    "fight. How many has Bo now?"
)
def attacking_with_ten():
    return meeting(10, 3).roll(*WIN).counts[BO]


@ask(
    "Ann stops on a cooking contest square in another colour. Bo has 10 US restaurants and Cy has "
    "none. Does she roll any dice for it?",
    YES_NO,
)
def cooking():
    return ANN in table(1, 10, 0).land(square("cook-off", GREEN)).prompt.seats


@ask(
    "Ann stops on a corner that has Cy's token and Bo's pawn. Bo has 1 US restaurant. She loses "
    "the first contest, and wins a second if there is one. Whose token is on the corner?",
    ("Ann", "Bo", "Cy"),
)
def crowded_corner():
    played = table(1, 1).play("fix-corner", CORNER, CY).put(BO, CORNER).land(CORNER)
    played.roll(*LOSE).roll(*WIN)
    return next(seat for seat in (ANN, BO, CY) if played[seat].corners)


@ask("Ann has 10 US restaurants, is 2 squares short of home, and rolls 5. Does she win?", YES_NO)
def long_roll():
    return table(10).put(ANN, ahead(HOME, -2)).roll(5).outcome


@ask(
    "Ann has 10 US restaurants. Two squares beyond her home, she draws a card that moves her back "
    "3. Does that win?",
    YES_NO,
)
def going_back():
    return table(10, content=deck(("back", 3))).draw(1, at=ahead(HOME, 2)).outcome


@ask(
    "Ann has 10 US restaurants. Without passing home, she stops on a square for losing a "
    "restaurant, in Bo's colour. How many has she now?"
)
def square_with_ten():
    return table(10).land(square("lose", RED)).counts[ANN]


@ask(
    "Ann has 3 US restaurants and a corner, and keeps a card against bankruptcy. She stops on the "
    "bankruptcy square. How many restaurants has she in all afterwards?"
)
def kept_card():
    played = table(3, content=deck("cancel-bankrupt", "lose")).play("fix-corner", CORNER, ANN)
    played.draw(1).land(square("bankrupt"))
    return played.counts[ANN] + len(played[ANN].corners)


@ask(
    "Ann and Cy each have 9 US restaurants and a corner, and Bo has none. On Bo's turn, he draws "
    "a card by which everyone plants one. Who wins?",
    ("Ann", "Bo", "Cy", "shared", "nobody"),
)
def everyone_plants():
    played = table(9, 0, 9, content=deck("everyone-plants"))
    played.play("fix-corner", CORNERS[0], ANN).play("fix-corner", CORNER, CY)
    (winner,) = played.draw(1, BO).outcome.winners
    return winner


@ask(
    "In the variant with two dice and regions, Ann has 8 US restaurants and two corners. Without "
    "passing home, she takes a third corner. Has she won?",
    YES_NO,
)
def third_corner():
    played = table(8, executive=True)
    played.play("fix-corner", CORNERS[2], ANN).play("fix-corner", CORNERS[3], ANN)
    return played.land(CORNER).outcome


@ask(
    "In the variant with two dice and regions, Ann leads the region whose benefit concerns "
    "squares that plant one. She stops on another chain's home, with no pawn on it. Does she "
    "plant?",
    YES_NO,
)
def leading_a_region():
    played = table(executive=True).leading(ANN, PLAINS)
    before = played.counts[ANN]
    played.land(square("home", GREEN))
    return played.counts[ANN] > before or ANN in played.prompt.seats

"""Lunch Rush, with the built-in decks."""

from tests.games.lunch_rush.table import ANN, BO, CY, SIDES, Full, dealt
from tests.text.situations.asking import YES_NO, Situations

SITUATIONS = Situations(
    "Ann, Bo and Cy play the usual game, with no variant or house rule unless one is named. Bo is "
    "on Ann's left, Cy on Bo's, and Ann on Cy's. Ann rolls for this customer. Nobody plays a card "
    "that is not mentioned."
)
ask = SITUATIONS.ask
WHO = ("Ann", "Bo", "Cy")
BIDLESS, FOODLESS = "1 2 3 4 5 7", "8 9 10 11 12 13"


@ask("Ann bids a Queen, Bo a Jack and Cy a 10. Who wins the customer?", WHO)
def three_bids():
    return Full().play(4, "bid 12", "bid 11", "bid 10").state.holder


@ask("Ann bids a King. May Bo bid an 8?", YES_NO)
def second_bid():
    return Full().play(4, "bid 13").offers("bid 8")


@ask("Ann holds an 8 and five food cards. May she pass, discard a card and draw one?", YES_NO)
def discarding():
    return dealt("1 2 3 4 5 8", BIDLESS, FOODLESS).play(4).offers("discard 1")


@ask(
    "Ann holds no bid card. At her turn to bid she discards, and draws a King. Bo bids an 8 and "
    "Cy passes. Ann wants the customer, but will not steal. Who wins the bidding?",
    WHO,
)
def drawn_card():
    lunch = dealt(BIDLESS, FOODLESS, FOODLESS).play(4, "discard 1", "draw 13")
    return lunch.play("bid 8", "pass").state.holder


@ask(
    "Ann bids a Queen, Bo a 9 and Cy a Queen. Asked again, Ann passes and Cy plays an 8. Who wins "
    "the customer?",
    WHO,
)
def equal_bids():
    return Full().play(4, "bid 12", "bid 9", "bid 12", "pass", "bid 8").state.holder


@ask(
    "Ann bids a Queen, Bo a 9 and Cy a Queen. Asked again, Ann and Cy both pass. Who rolls for "
    "the next customer?",
    WHO,
)
def equal_bids_dropped():
    return Full().play(4, "bid 12", "bid 9", "bid 12", "pass", "pass").prompt.seats[0]


@ask("Nobody bids. May Bo play a 7 to take the customer?", YES_NO)
def no_bids():
    return Full().play(4, "pass", "pass", "pass").offers("steal 1")


@ask(
    "Ann wins the bidding, in which Bo passed. Bo declines to play a 7, and then Cy plays one. "
    "May Bo now play his 7?",
    YES_NO,
)
def second_seven():
    return Full().win(ANN, 4).play("pass", "steal 2").offers("steal 1")


@ask("The hunger is 6. May Ann, who has the customer, serve a 3 and a 2 together?", YES_NO)
def two_cards():
    return Full().seat(ANN, 6).offers("serve 3 2")


@ask(
    "The hunger is 1. Ann has the customer, and her only food card is a 6. She does the best "
    "that the rules allow. What does she score?"
)
def one_card():
    lunch = dealt("6 8 9 10 11 12", FOODLESS, FOODLESS).play(1, "bid 8", "pass", "pass")
    lunch.play("pass", "pass")
    lunch.play("no-food" if lunch.offers("no-food") else "serve 6")
    return lunch.play("pass", "pass", "pass").scores[ANN]


@ask("The hunger is 5, and Ann serves a single 3. What does she score?")
def small_meal():
    return Full().customer(ANN, 5, 3).scores[ANN]


@ask(
    "The hunger is 2. Ann has the customer, and no food. Bo plays a joker if he may, and rolls 5. "
    "What does Ann score?"
)
def no_food():
    return Full().serve(ANN, 2, None).play("joker 1", 5).decline("joker").scores[ANN]


@ask("Bo has the customer and has just served. Who is asked last about playing a joker?", WHO)
def asking_round():
    return Full().serve(BO, 6, 6).prompt.seats[-1]


@ask(
    "The hunger is 6, and Bo serves a 6. Ann plays a joker and rolls 1. Bo then plays one if he "
    "may, and rolls 5. What does Bo score?"
)
def two_jokers():
    return Full().serve(BO, 6, 6).play("joker 0", 1, "joker 1", 5).decline("joker").scores[BO]


@ask("Ann wins the bidding. Bo plays a 7, serves and scores. Who rolls next?", WHO)
def next_roller():
    lunch = Full().win(ANN, 3).play("steal 1").decline("steal").play("serve 3").decline("joker")
    return lunch.prompt.seats[0]


@ask(
    "Ann draws the deck's last card while hands are being refilled. From then on, for how many "
    "customers is the hunger rolled?"
)
def last_card():
    lunch, customers = Full().play("fix-cards 0 1").customer(ANN, 3, 3), 0
    while not lunch.match.outcome:
        lunch.customer(BO, 2, 2)
        customers += 1
    return customers


@ask("The game ends with Ann on 4, Bo on 0 and Cy on 4. Cy scored last. How many players win?")
def final_scores():
    lunch = Full().play("fix-cards 0 2").customer(ANN, 4, 4).customer(CY, 4, 4)
    return len(lunch.match.outcome.winners)


@ask(
    "With trick cards: the hunger is 6, and Ann serves the one that is a dish of just the hunger "
    "showing. Bo plays a joker and rolls 4. What does Ann score?"
)
def trick_dish():
    lunch = Full(neutral_foils=True).seat(ANN, 6).play("foil 0 daily-special", "joker 1", 4)
    return lunch.decline("joker").scores[ANN]


@ask(
    "With a deck each and a fourth player: the hunger is 3, and Ann serves a 3. One rival plays a "
    "trick card that takes 2 points off. Then another plays two that each double the score. What "
    "does Ann score?"
)
def three_tricks():
    lunch = Full(4, sides=SIDES).serve(ANN, 3, 3).play("foil 2 rubber-chicken")
    lunch.play("foil 3 silver-service", "foil 3 silver-service")
    return lunch.decline("joker").scores[ANN]


@ask(
    "With trick cards: Ann wins the bidding, Bo plays a 7, and then Cy plays a 7. Ann, asked "
    "next, holds the trick card that takes back a stolen customer. May she play it?",
    YES_NO,
)
def two_sevens():
    lunch = Full(neutral_foils=True).win(ANN, 4).play("steal 1", "steal 2")
    return lunch.offers("foil 0 mall-cop")

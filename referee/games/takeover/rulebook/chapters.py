"""Each rule, where a reader needs it."""

from referee.core.rulebook import Chapter, Passage, Point
from referee.games.takeover.regions import LEAD
from referee.text import _


# fmt: off
def set_up() -> tuple[Passage, ...]:
    return (
        Passage(_("Pick a chain"), "FT1 FT2",
                _("Two to five can play. Stand your pawn on the **home** square with your colour "
                  "and emblem. Rename the chain if you like; the lawyers are at lunch.")),
        Passage(_("Shuffle the cards"), "FT24",
                _("Put the Order Takeout cards face down on their space.")),
        Passage(_("Take your 14 tokens"), "FT26 FT24",
                _("These are your restaurants. Pawns go on the track; tokens go on the 50 states "
                  "and on the track’s four corners, all empty for now. A token that you lose comes "
                  "back to your supply.")),
        Passage(_("Roll to start"), "FT4 FT3",
                _("Everyone rolls one die, and the highest starts. If several tie for highest, "
                  "only they roll again. Turns go clockwise round the table.")),
    )


def _turn() -> Chapter:
    return Chapter(_("Your turn"), "takeout/food-truck", (
        Passage(_("Roll, move, see what happens"), "FT5 FT4",
                _("Roll one die, and move your pawn that many squares clockwise. If a rival’s pawn "
                  "is where you stop, **battle** first. Then do what the square says. Squares and "
                  "pawns that you pass do nothing.\n"
                  "The van is hard to start. Until your pawn has left home for the first time, "
                  "only a **1, 3 or 5** moves it, and an even roll ends your turn."),
                figure="leaving"),
        Passage(_("Planting"), "FT6",
                _("To **plant** is to put one of your tokens on any empty US state. It makes no "
                  "difference which, so pick somewhere that you would like to annoy. A state holds "
                  "one restaurant. You can have **ten in the US at most**: any more that you would "
                  "gain are lost."),
                figure="planting"),
    ))


def _fights() -> Chapter:
    return Chapter(_("Food fights"), "takeout/food-fight", (
        Passage(_("Contests"), "FT7 FT10",
                _("Every fight is settled the same way. The attacker rolls **one die**. The "
                  "defender rolls **two, and keeps the higher**. The attacker wins by beating it "
                  "**or by tying**. An attacker who loses, loses nothing but face."),
                figure="contests"),
        Passage(_("Battles"), "FT8 FT10",
                _("Stop on a rival’s pawn, and you must attack them in a contest. If you win, pick "
                  "one of their US restaurants and swap it for yours. Europe is never at stake.\n"
                  "There is no battle with a pawn that is **immune** (its chain has ten in the "
                  "US), or that has yet to leave home. If that leaves several, pick one."),
                figure="battle"),
        Passage(_("Nothing to fight over?"), "FT9 FT10",
                _("If the rival that you battle has no US restaurant, there is no contest. Roll "
                  "one die, and on a **4, 5 or 6** plant one."),
                picture="board/plant"),
    ))


def _squares() -> Chapter:
    return Chapter(_("The squares"), "takeout/highway-exit", (
        Passage(_("Only with your emblem"), "FT15 FT11 FT12 FT2",
                _("These need your colour and emblem. With any other they do nothing, even if "
                  "nobody is playing that chain."),
                (
                    Point("board/plant", _("**Plant 1.** Plant one. So too on your own home.")),
                    Point("board/plant-two", _("**Plant 2.** Plant two. You saw that coming.")),
                ),
                figure="colours"),
        Passage(_("Only with other emblems"), "FT13 FT14 FT15 FT2",
                _("With your own colour and emblem these do nothing. With any other, played or "
                  "not, you have no choice."),
                (
                    Point("board/lose",
                          _("**Lose a restaurant.** Take one of yours off the board, if you have "
                            "any. You choose which, in the US or in Europe.")),
                    Point("board/cook-off",
                          _("**Cook off.** Pick a rival who has a US restaurant and is not immune, "
                            "and attack them in a contest. If you win, swap one of theirs for "
                            "yours, as in a battle. With no such rival, put the apron away.")),
                ),
                figure="perils"),
        Passage(_("Europe"), "FT18 FT19",
                _("Each corner is a country, with room for one restaurant. If it is empty, put "
                  "your token there. If it is yours, enjoy the view. If it is a rival’s, attack "
                  "them in a contest: **win, and their token comes off and yours goes on**; lose, "
                  "and theirs stays."),
                figure="corner"),
        Passage(_("Bankrupt"), "FT17 FT19",
                _("Take **all** your restaurants off the board, Europe too. Your pawn stays where "
                  "it is, and you play on, older and wiser."),
                figure="bankrupt"),
        Passage(_("Order Takeout"), "FT16 FT25",
                _("Draw the top card, do what it says, and discard it. If there is none to draw, "
                  "shuffle the discards into a new pile first. Cards plant in the US only, and "
                  "cannot pick on a rival who is immune or has no US restaurant. When a rival "
                  "loses one, you choose the state."),
                (
                    Point("takeout/legal-eagle",
                          _("**A card that you keep** lies face up before you. You must use it the "
                            "first time that it would save anything, and it prevents the whole "
                            "loss.")),
                    Point("takeout/road-trip",
                          _("**A card that moves you** says whether the new square acts. If so, "
                            "play as if you had rolled there, battle and all. If not, there is no "
                            "battle.")),
                )),
    ))


def _winning() -> Chapter:
    return Chapter(_("Winning"), "takeout/grand-opening", (
        Passage(_("Ten, then home"), "FT20 FT21",
                _("With ten in the US you are **immune**: rivals cannot take or close any of them. "
                  "Now run! You win as soon as you **reach or pass your home** going forward, by "
                  "die or by card, before any battle or square. Moving back, you must end on it. "
                  "Getting your tenth while you stand there wins too.\n"
                  "Squares, and cards that you draw yourself, can still hurt you. Drop below ten, "
                  "and you are neither immune nor running."),
                figure="home"),
        Passage(_("The European short cut"), "FT22 FT23",
                _("With **eleven restaurants in all** you win on the spot, wherever your pawn is. "
                  "Look for a winner after every change on the board."),
                figure="empires"),
    ))


def chapters() -> tuple[Chapter, ...]:
    return _turn(), _fights(), _squares(), _winning()


def variants() -> tuple[Chapter, ...]:
    return (Chapter(_("Variant: the executive rules"), "takeout/angel-investor", (
        Passage(_("Two dice, one decision"), "FT27",
                _("For tables that want to think. These three rules are ours, and go together. "
                  "First: roll two dice, and move by whichever one you like. You must move, and "
                  "any number leaves home."),
                figure="choice"),
        Passage(_("A longer short cut"), "FT29",
                _("Europe wins on the spot only with **twelve in all**. Ten and home wins as "
                  "before. Being immune does not protect a corner."),
                picture="takeout/too-big-to-fail"),
        Passage(_("Lead a region"), "FT28",
                _("Now it matters where you plant. You lead a region while you have **at least "
                  "{least} restaurants there, and more than anyone else**. Its benefit is yours "
                  "from that moment until you lose the lead. You may lead several.", least=LEAD),
                figure="regions"),
    )),)
# fmt: on

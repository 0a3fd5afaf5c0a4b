"""The rules in words."""

from referee.core.rulebook import Chapter, Rule, Rulebook
from referee.games.takeover.regions import LEAD, REGIONS

_STARTING = (
    Rule(
        "FT1",
        "original",
        "The chains",
        "Each player runs a fast food chain. Every chain has a colour, and a home square in that "
        "colour on the track. Stand your pawn on your home.",
    ),
    Rule(
        "FT2",
        "ruling",
        "Who can play",
        "Two to five can play. A colour that nobody takes belongs to nobody, so its squares are "
        "“not your colour” for everyone. A chain is known by its name and its emblem, and you may "
        "rename yours.",
    ),
    Rule(
        "FT26",
        "ours",
        "Your pieces",
        "Take your chain’s pawn and its 14 restaurant tokens. To plant a restaurant is to put a "
        "token on the board. A token that you lose goes back to your supply.",
    ),
    Rule(
        "FT24",
        "ours",
        "The board",
        "The track runs round a map of the 50 states. Pawns go on the track. Restaurants go on "
        "the states, and on the track’s four corners, which are Europe.",
    ),
    Rule(
        "FT3",
        "original",
        "Who starts",
        "Everyone rolls one die, and the highest takes the first turn. Turns then pass clockwise "
        "round the table.",
    ),
    Rule(
        "FT4",
        "ruling",
        "Ties and direction",
        "If several share the highest roll, only they roll again. Pawns travel clockwise round "
        "the track.",
    ),
)

_TURN = (
    Rule(
        "FT5",
        "original",
        "Roll and move",
        "Roll one die, move your pawn that many squares, and do what the square says. Getting "
        "going is harder: until your pawn has left home for the first time, only a 1, 3 or 5 "
        "moves it, and an even roll ends your turn.",
    ),
    Rule(
        "FT6",
        "ruling",
        "Planting",
        "Plant in any empty US state; only under the executive rules does it matter which. A state "
        "holds one restaurant. You can have at most ten in the US, and any more that you would "
        "gain are lost.",
    ),
)

_SQUARES = (
    Rule("FT11", "original", "Plant 1", "On a plain square in your colour, you may plant one."),
    Rule(
        "FT12",
        "original",
        "Plant 2",
        "If the square is in your colour, you may plant two restaurants in the US.",
    ),
    Rule(
        "FT13",
        "original",
        "Lose a restaurant",
        "Unless the square is in your colour, take one of your restaurants off the board.",
    ),
    Rule(
        "FT14",
        "original",
        "Cook off",
        "Unless the square is in your colour, you must pick a rival and attack them in a contest. "
        "If you win, swap one of their US restaurants for one of yours. If you lose, nothing "
        "changes.",
    ),
    Rule(
        "FT15",
        "ruling",
        "More on coloured squares",
        "In any other case those four squares do nothing. Your own home counts as Plant 1, and a "
        "rival’s home does nothing. When you lose a restaurant you choose which, and it may be a "
        "European one. A cook off needs a rival who has a US restaurant and is not immune; with "
        "no such rival, nothing happens. The attacker wins a tie, and picks the state.",
    ),
    Rule(
        "FT16",
        "original",
        "Order Takeout",
        "Draw the top Order Takeout card and carry it out.",
    ),
    Rule(
        "FT25",
        "ours",
        "The cards",
        "Shuffle the cards into a face-down pile before you start, and discard each once it is "
        "done. If you must draw and the pile is empty, shuffle the discards into a new one. A card "
        "that says “keep” stays face up before you, out of the shuffle, until it saves a "
        "restaurant. A card that moves your pawn says whether the new square acts: if it does, "
        "play as if you had rolled there, battle included; if not, there is no battle either. "
        "Cards plant in the US only. “Fewest restaurants” counts Europe too. A card cannot pick "
        "a rival who is immune or has no US restaurant.",
    ),
    Rule(
        "FT17",
        "original",
        "Bankrupt",
        "Take all your restaurants off the board, in the US and in Europe alike.",
    ),
    Rule(
        "FT18",
        "original",
        "Europe",
        "Each corner of the track is a European country with room for one restaurant. If you "
        "land on a corner that a rival holds, attack them in a contest. The winner has the corner.",
    ),
    Rule(
        "FT19",
        "ruling",
        "More on corners and Bankrupt",
        "Land on an empty corner and you plant there at once. Your own corner does nothing. "
        "Going bankrupt does not move your pawn.",
    ),
)

_FIGHTS = (
    Rule(
        "FT7",
        "original",
        "Contests",
        "Every fight is settled the same way. The attacker rolls one die. The defender rolls two "
        "and keeps the higher. The attacker wins by matching or beating it, which happens 91 "
        "times in 216, or about 42%.",
    ),
    Rule(
        "FT8",
        "original",
        "Battles",
        "Land on a square where a rival’s pawn stands and you attack them in a contest. If you "
        "win, swap one of their restaurants for one of yours.",
    ),
    Rule(
        "FT9",
        "original",
        "Nothing to fight over",
        "If there is no restaurant to battle for, roll one die instead. On a 4, 5 or 6, plant one.",
    ),
    Rule(
        "FT10",
        "ruling",
        "More on battles",
        "Battle first, then do what the square says. Losing costs the attacker nothing. Only US "
        "restaurants are at stake, and the attacker picks the state; “nothing to fight over” "
        "means that the defender has none in the US. There is no battle with a pawn that is "
        "immune or has yet to leave home. If several rivals are on the square, pick one. If you "
        "already have ten, a win only removes their restaurant.",
    ),
)

_WINNING = (
    Rule(
        "FT20",
        "original",
        "Ten, then home",
        "While you have ten US restaurants you are immune: rivals cannot take any from you. Get "
        "your pawn back to your home and you win.",
    ),
    Rule(
        "FT21",
        "ruling",
        "The run home",
        "Moving forward, you win as soon as you reach or pass your home, before any square acts. "
        "A backward move or a jump must end on it. You also win if you plant your tenth while "
        "standing on it. Squares, and cards that you draw yourself, can still hurt you; drop "
        "below ten and you are no longer immune or running for home.",
    ),
    Rule(
        "FT22",
        "original",
        "The European short cut",
        "You win on the spot, wherever your pawn is, with 1 European restaurant and 10 in the US, "
        "2 and 9, 3 and 8, or 4 and 7. In short: eleven in all.",
    ),
    Rule(
        "FT23",
        "ruling",
        "Who wins first",
        "Look for a winner after every change on the board. If one card would make several, the "
        "win goes to the first of them clockwise, starting with the player whose turn it is.",
    ),
)

_EXECUTIVE = (
    Rule(
        "FT27",
        "ours",
        "Two dice, one choice",
        "The executive rules are a house rule of ours, for tables that want decisions: use all "
        "three or none. Roll two dice, and move by whichever one you like. You must move, and "
        "any number takes you off your home.",
    ),
    Rule(
        "FT28",
        "ours",
        "Leading a region",
        "The map has six regions, so it matters where you plant, and which state you take or give "
        f"up. You lead a region while you have at least {LEAD} restaurants in it, and more than "
        "anyone else. A tie leads nobody. Its benefit is yours from that moment until you lose the "
        "lead, and you may lead several. "
        + " ".join(f"{region.name}: {region.benefit}" for region in REGIONS),
    ),
    Rule(
        "FT29",
        "ours",
        "A longer short cut",
        "Europe wins on the spot only with twelve in all: 2 European restaurants and 10 in the US, "
        "3 and 9, or 4 and 8. Ten and home wins as before.",
    ),
)

RULEBOOK = Rulebook(
    story=(
        "America is hungry, and there is room for only one chain. Race round the track, plant "
        "restaurants from coast to coast, and take over your rivals’ when you get the chance. "
        "Plant ten and get back home to win, or add Europe to your empire and skip the journey."
    ),
    needs=("Three six-sided dice (one will do)",),
    turn=(
        "Move: roll one die and go clockwise. Your first move needs a 1, 3 or 5.",
        "Battle: if a rival’s pawn is there, roll one die against the higher of their two.",
        "Act: do what the square says.",
        "Win: get home with ten US restaurants, or reach eleven counting Europe.",
    ),
    chapters=(
        Chapter("Setting up", "chains/yellow", _STARTING),
        Chapter("Your turn", "board/plant", _TURN),
        Chapter("The squares", "board/takeout", _SQUARES),
        Chapter("Fights", "board/cook-off", _FIGHTS),
        Chapter("Winning", "takeout/grand-opening", _WINNING),
        Chapter("The executive rules", "takeout/angel-investor", _EXECUTIVE),
    ),
    credit=(
        "Fast Food Takeover is by Shelby Flowers, Sloan Godsey, Trey Burkhalter and Austin Wright."
    ),
)

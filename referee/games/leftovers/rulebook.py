"""The rules of Marauding Leftovers in words."""

from referee.core.rulebook import Chapter, Rule, Rulebook

# fmt: off
_SETTING_UP = Chapter("Setting up", "leftovers/fridge", (
    Rule("ML1", "original", "The fridge",
         "Each shelf of the fridge is a place, and so are the crisper, butter bin and meat drawer. "
         "There are two shelves, or more for more players. Everyone rolls two dice: the lowest "
         "total takes the top shelf, the next lowest the shelf below, and so on. Players who tie "
         "roll again."),
    Rule("ML2", "original", "Fresh food",
         "Stock the fridge with fresh food. Each shelf gets one die + 2 items, the crisper one "
         "die but at least 3, and the meat drawer one die. The butter bin holds one butter. "
         "Everyone knows how many items are in each place, but not yet what they are."),
    Rule("ML3", "original", "Your army",
         "You have 100 points to spend. Buy each food from the table of food groups, which gives "
         "its dice, and add qualities, which give offence points, defence points or splash. Your "
         "army starts on your own shelf. A shelf holds 12 items, counting the fresh ones."),
    Rule("ML4", "original", "Value and class",
         "A food’s value is the cost of its group plus the cost of its qualities. Up to 15 it is "
         "a Scrapable, from 20 to 55 a Gapable, and from 60 an Inedible."),
    Rule("ML5", "ruling", "Building an army",
         "There is one shelf for each player, and every place holds 12 items. Stock the fridge "
         "before you build. An army has at least one food, and no more than fit on its shelf. "
         "Points that you do not spend go into your bank. A food can have each quality once. "
         "Nothing is thrown out while you build, but only an Inedible may start with more than "
         "five qualities. Any value below 20 is a Scrapable, and any other below 60 a Gapable. "
         "The top shelf plays first, and play goes down the fridge."),
))

_TURN = Chapter("Your turn", "leftovers/bread-gapable", (
    Rule("ML6", "original", "Actions",
         "Every four foods in your army give you one action a turn. To explore, to attack or to "
         "shuffle takes one action. Explore, then attack or shuffle, settle any splash and spend "
         "points; go round again while your actions last."),
    Rule("ML7", "ruling", "Counting actions",
         "Count your actions as your turn starts, rounding up: one to four foods give one action, "
         "five to eight give two. You may skip any step, or end your turn early, but unused "
         "actions are lost. Spending takes no action. A player with no food is out, and so is "
         "one who leaves: their food is thrown out."),
    Rule("ML19", "original", "Other places",
         "A food does not travel to fight. You explore and attack another place from where you "
         "are, and the defender gets the place bonus. A shuffle moves one food, and its shelf is "
         "numbered afresh."),
    Rule("ML20", "ruling", "Reach and shuffling",
         "Any place can attack any other, as often as your actions allow. The attacker and the "
         "food that it conquers both stay where they are. A shuffle moves a food of yours within "
         "its place, or to a place with room where you already have a food, or to an empty place. "
         "With secret armies, your rivals must explore that food again; in an open fridge a "
         "shuffle hides nothing. The food goes last, and the places that it leaves and joins are "
         "closed up. Nothing else renumbers a place: a food that is thrown out leaves a gap."),
))

_EXPLORING = Chapter("Exploring", "leftovers/unexplored", (
    Rule("ML8", "original", "Exploring fresh food",
         "You can attack only what you have explored. Exploring fresh food always works: roll one "
         "die, look up its group in the table of food groups, and give it a name."),
    Rule("ML9", "original", "Exploring a rival’s food",
         "Fresh food has to be explored before a rival’s food. To explore a rival’s food, roll "
         "one die. If it shows less than that food’s defence score, the owner may claim that the "
         "food is of any group."),
    Rule("ML10", "ruling", "Who has explored what",
         "Fresh food comes first place by place: you may explore a rival’s food once nothing in "
         "its place is unexplored fresh food. Fresh food that anyone explores is explored for "
         "everyone. The butter needs no roll: it is dairy. Each player explores a rival’s food "
         "separately, and once; you need not explore a food that you have owned or fought. A "
         "defence score is the defence points from a food’s qualities, before any become dice."),
    Rule("ML11", "ruling", "Open fridge or secret armies",
         "Choose one before you start. In an open fridge everything is public, and exploring a "
         "rival’s food takes an action but no roll. With secret armies, you see only that a "
         "rival’s food exists, where it is and whose it is. Its owner gives it a cover group in "
         "advance, or it gets a random one. The referee rolls for exploring unseen, and shows the "
         "explorer the true group or the cover, so nothing betrays a bluff. A fight shows "
         "everyone the true groups, and the dice and points rolled. A capture shows the captor "
         "everything. Active and banked points are always public."),
))

_FIGHTING = Chapter("Fighting", "leftovers/meat-inedible", (
    Rule("ML12", "original", "An attack",
         "The attacker rolls its offence dice and adds its offence points. The defender does the "
         "same with its defence; if it has no dice, it has just its points. A higher total "
         "conquers the defender, which joins the attacker’s army: fresh food is corrupted, and a "
         "rival’s is captured. A tie goes to the defender. An attacker that fails is not lost."),
    Rule("ML13", "original", "Points become dice",
         "Every five points of offence become one offence die, up to two dice and four points. "
         "The same goes for defence. So 7 points are 1 die + 2, which is also written 1d+2."),
    Rule("ML14", "ruling", "Counting the dice",
         "Points must become dice, even though one die averages less than four points, and points "
         "past 14 are wasted. The dice of the food’s group, and the die for being fresh, come on "
         "top."),
    Rule("ML15", "original", "Fresh food resists",
         "Fresh food has one defence die for being fresh, and it rolls its sixes again."),
    Rule("ML16", "ruling", "Fresh sixes",
         "Any six on any of a fresh food’s defence dice is replaced by a new roll, until it is "
         "not a six. A food loses its fresh die when it is corrupted."),
    Rule("ML17", "original", "Xeno’s Rule",
         "A food that has attacked is tired. It makes any further attack at half strength until "
         "it has rested for a turn."),
    Rule("ML18", "ruling", "Tired and rested",
         "Half strength is the total, halved and rounded down. A rest is one whole turn of its "
         "owner’s in which the food does not attack. A tired food defends as well as ever. A food "
         "that changes hands is rested, and may attack at once."),
    Rule("ML21", "original", "Splash",
         "A defender with splash factor may strike back, whether it held or fell. Roll one die "
         "for each point of splash, and count the sixes. The food then attacks its attacker at "
         "half strength, plus one for each of those sixes. If it wins, the attacker is captured."),
    Rule("ML22", "ruling", "Settling a splash",
         "The splash belongs to whoever owned the defender before the attack, so two foods can "
         "swap sides. Halve first, then add the sixes. A splash takes no action and tires nobody. "
         "It is not halved again if the food is tired, it meets no place bonus, and it cannot be "
         "splashed in return."),
))

_SPENDING = Chapter("Spoils and spending", "leftovers/dairy-gapable", (
    Rule("ML27", "original", "Spoils",
         "A captured food’s points go to its captor."),
    Rule("ML28", "ruling", "Active points",
         "Your active points are the value of all the foods that you control, and a captured food "
         "adds its value to them. You cannot spend them: points to spend come from earnings, and "
         "wait in your bank."),
    Rule("ML23", "original", "The throw-out roll",
         "You must spend at least five points on each food that you conquer. Whenever you add a "
         "quality to a food, roll one die. Unless it shows more than the number of qualities that "
         "the food now has, the food is thrown out of the game."),
    Rule("ML24", "ruling", "The compulsory spend",
         "Take your earnings first. The compulsory spend must be a new quality, not VERY, so a "
         "food with four qualities is a trap: its captor keeps it only on a six. Spend after any "
         "splash, the attacker first; whoever captures by splash spends at once, out of turn. If "
         "you cannot afford a new quality, the food is thrown out. On your own turn you may spend "
         "on any food of yours."),
    Rule("ML25", "original", "VERY",
         "During play, but not while building, you can make a quality VERY. That costs twice the "
         "quality’s price, on top of what it cost. VERY does not count as a quality, and is an "
         "exception to the throw-out roll. So is the first quality added to a food that was built "
         "as an Inedible."),
    Rule("ML26", "ruling", "Safe spending",
         "Neither exception needs a roll. VERY doubles the quality’s effect, can be bought once "
         "for each quality, and adds its cost to the food’s value. An Inedible’s one safe quality "
         "stays with the food if it is captured."),
))

_WINNING = Chapter("Winning", "leftovers/casserole-inedible", (
    Rule("ML29", "original", "Three ways to win",
         "You win when no rival has any food left, or when the foods that you control are worth "
         "250 points or more, or when you control three places and nothing disputes them."),
    Rule("ML30", "ruling", "Checking for a win",
         "Banked points are not active. You control a place when it holds at least one item and "
         "every item there is yours; fresh food disputes it. Check for a win, for everyone, once "
         "an attack is settled with its splash and compulsory spends, after any other spend and "
         "its roll, and after a shuffle. If several players win together, the one whose turn it "
         "is comes first, then the others in turn order. If nobody has food left, the game is a "
         "draw. A game that is called early goes to the most active points; call it if nobody "
         "can win a fight any more."),
))

_TABLES = Chapter("The tables", "leftovers/vegetable-scrapable", (
    Rule("ML31", "ours", "Food groups",
         "The table of food groups gives each group’s cost, its offence and defence dice, and the "
         "roll that finds it when fresh food is explored."),
    Rule("ML32", "ours", "Qualities",
         "The table of qualities gives each quality’s cost, and the offence points, defence "
         "points and splash factor that it adds."),
    Rule("ML33", "ours", "Earnings",
         "Each conquest pays points into your bank: one amount for corrupting fresh food, and "
         "another for capturing a rival’s food, by attack or by splash. Both are listed with the "
         "tables."),
    Rule("ML34", "ours", "The place bonus",
         "A defender that is attacked from another place adds the place bonus, listed with the "
         "tables, to its total."),
    Rule("ML35", "ours", "The inventory sheet",
         "The inventory sheet has a block of 12 numbered rows for each place. A row records a "
         "food’s name, group and owner, its qualities with VERY marked, its offence and defence "
         "as dice + points, its splash and value, whether it is tired, and who has explored it. "
         "The sheet also records each player’s bank, active points and actions."),
))

# fmt: on

RULEBOOK = Rulebook(
    story=(
        "Two households have moved in together, and so have their leftovers. Behind the closed "
        "door, you command an army of spoiled food. Explore the fridge, corrupt whatever is still "
        "fresh, and capture your rivals’ foods, making each conquest a little more revolting, "
        "though not so revolting that somebody throws it out. Win by owning 250 points of food, "
        "by controlling three places, or by being the last army in the fridge."
    ),
    needs=("Two six-sided dice", "A pencil and a rubber for each player"),
    turn=(
        "Count your actions: one for every four foods, rounded up.",
        "Spend each action to explore an item, to attack one that you have explored, or to "
        "shuffle a food of yours.",
        "After an attack, a defender with splash may strike back.",
        "Take your earnings, add a quality to each conquest, and roll to see whether it is thrown "
        "out.",
        "Spend more if you like, or bank it. Foods that did not attack this turn are rested.",
    ),
    chapters=(_SETTING_UP, _TURN, _EXPLORING, _FIGHTING, _SPENDING, _WINNING, _TABLES),
    credit="Marauding Leftovers is by Meera Barry. The tables and the preset armies are ours.",
)

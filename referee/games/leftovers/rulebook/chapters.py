"""Each rule of the usual game, where a reader needs it."""

from referee.core.rulebook import Chapter, Passage, Point
from referee.text import _


# fmt: off
def set_up() -> tuple[Passage, ...]:
    return (
        Passage(_("Pick shelves"), "ML1 ML5",
                _("The fridge has a shelf for each player, a crisper, a butter bin and a meat "
                  "drawer. Each is a **place**, with room for 12. Everyone rolls two dice: the "
                  "lowest total takes the top shelf, the next lowest the shelf below, and so on. "
                  "Those who tie roll again, between themselves. The top shelf starts, and turns "
                  "go down the fridge.")),
        Passage(_("Do the shopping"), "ML2",
                _("Stock each place with **fresh food**: a write-on card for each item, face down, "
                  "from slot 1. Roll **one die + 2** for each shelf, **one die but at least 3** "
                  "for the crisper, and **one die** for the meat drawer. The butter bin gets the "
                  "butter.")),
        Passage(_("Raise an army"), "ML3 ML5",
                _("Take a preset army, or build your own (see “Getting nastier”). Lay its cards "
                  "face up in the free slots of your shelf, and put your marker on each. If a "
                  "preset does not fit, its sheet says who stays behind.")),
        Passage(_("Count your points"), "ML28 ML35",
                _("The values of all your foods add up to your **active points**: mark them on the "
                  "ice tray. What your army left of 100 points is your **bank**, for spending. "
                  "With no board or cards, the inventory sheet records it all, a row for each "
                  "slot.")),
    )


def _turn() -> Chapter:
    return Chapter(_("Your turn"), "leftovers/bread-gapable", (
        Passage(_("Count your actions"), "ML7 ML6",
                _("As your turn starts, you get **one action for every four foods, rounded up**. "
                  "Each action lets you **explore**, **attack** or **shuffle**, in any order and "
                  "any mix. Buying things takes no action. You may stop early, but actions don’t "
                  "keep. Nothing in here does."),
                figure="actions"),
        Passage(_("Explore fresh food"), "ML10 ML8 ML31",
                _("You can attack only what you have explored. Pick a face-down item in any place, "
                  "and roll one die for its **group**. Swap it for a face-up card of that group, "
                  "and name it. (Try not to get attached.) It is now explored for everyone. The "
                  "butter takes an action but no roll: it is {content.butter_is}."),
                figure="groups"),
        Passage(_("Explore a rival’s food"), "ML9 ML10 ML8 ML11",
                _("You can see it, but you must still go and poke it. That takes an action and no "
                  "roll, and is allowed only when **no unexplored fresh food is left in its "
                  "place**. It counts for you alone, and for good: ring your symbol on its card. A "
                  "food that you have owned or fought is explored already."),
                figure="scouting"),
        Passage(_("Shuffle"), "ML20 ML19",
                _("Move one food of yours within its place, or to an **empty place**, or to a "
                  "place with room **where you already have a food**. Close up any gaps in the "
                  "place that it leaves and the place that it joins, and put it last. It stays as "
                  "tired, and as explored, as it was."),
                figure="shuffle"),
    ))


def _fighting() -> Chapter:
    return Chapter(_("Attack!"), "leftovers/meat-inedible", (
        Passage(_("Read the label"), "ML14 ML4",
                _("A food has four figures. “1d+3” is one die plus 3, and a plain “4”, or “flat "
                  "4”, is just 4. The kit’s sheet “How the food cards work” shows where they are "
                  "on a card."),
                figure="label"),
        Passage(_("Roll for it"), "ML12",
                _("Pick one of your foods, and a fresh or rival food that you have explored. Roll "
                  "your **offence** against its **defence**. A higher total conquers it. **A tie "
                  "goes to the defender.** A failed attack costs you nothing more."),
                figure="attack"),
        Passage(_("Across the fridge"), "ML34 ML19 ML20",
                _("Any place can attack any other. Nobody moves, win or lose: the smell does the "
                  "travelling. A defender in another place adds the **place bonus of "
                  "{content.place_bonus}** to its total."),
                figure="across"),
        Passage(_("Fresh food fights back"), "ML15 ML16",
                _("It has **one extra defence die** for as long as it is fresh. But it never keeps "
                  "a six: roll any six on its defence dice again, until it is something else."),
                figure="fresh"),
        Passage(_("Xeno’s Rule: attacking is tiring"), "ML17 ML18",
                _("A food that has attacked, win or lose, is **tired**: turn its card round, with "
                  "“Tired” on top. It may attack again, but its total is **halved, rounding "
                  "down**. It defends as well as ever. To be rested, it must sit out one whole "
                  "turn of yours without attacking."),
                figure="tired"),
        Passage(_("Splash"), "ML21 ML22",
                _("A defender with **splash** may strike back at once, whether it held or fell, "
                  "for the player who owned it before the attack. Roll one die for each point of "
                  "splash, and count the sixes. Then roll its offence, **halve it, rounding down, "
                  "and add 1 for each six**. If that beats the attacker’s defence roll, the "
                  "attacker is conquered.\n"
                  "A splash takes no action, tires nobody, meets no place bonus, and cannot be "
                  "splashed back. A tired food is not halved twice."),
                figure="splash"),
    ))


def _spoils() -> Chapter:
    return Chapter(_("The spoils"), "leftovers/dairy-gapable", (
        Passage(_("Welcome to the army"), "ML27 ML33 ML28 ML18",
                _("A conquered food is yours where it lies: fresh food is **corrupted**, and a "
                  "rival’s is **captured**. Put your marker on it, and add its value to your "
                  "active points; a rival loses as much. It is rested, and may attack at once. "
                  "Your bank earns **{content.fresh_earnings} for fresh food** and "
                  "**{content.rival_earnings} for a rival’s**, by attack or by splash. Its loser "
                  "must describe it to you, as revoltingly as they can.\n"
                  "Out of markers? Take them off your own preset army, whose cards show its "
                  "emblem. After that, pencil your initial."),
                figure="welcome"),
        Passage(_("Now make it worse"), "ML24 ML23 ML32 ML5",
                _("After any splash, you **must buy each conquest one new quality** from your "
                  "bank. If you cannot afford one, it is thrown out. On your own turn you may also "
                  "buy qualities for any of your foods, whenever no fight is going on. A food can "
                  "have each quality once, and the price adds to its value.")),
        Passage(_("The throw-out roll"), "ML23 ML25 ML26",
                _("Each time that you add a quality, somebody opens the door and sniffs. Roll one "
                  "die. Unless it shows **more than the number of qualities** that the food now "
                  "has, the food is thrown out of the game, and its value with it.\n"
                  "A food that started the game as an **Inedible**, worth 60 or more, is let off "
                  "its first such roll, whoever owns it by then."),
                figure="throw-out"),
        Passage(_("The qualities"), "ML32",
                _("Each adds offence points, defence points or splash."),
                figure="qualities"),
        Passage(_("Points become dice"), "ML13 ML14",
                _("Add up a food’s offence points from its qualities. **Every five become a die**, "
                  "like it or not, and points past 14 are wasted. Then add its group’s dice. "
                  "Defence works the same way."),
                figure="dice"),
    ))


def _growing() -> Chapter:
    return Chapter(_("Getting nastier"), "leftovers/vegetable-inedible", (
        Passage(_("VERY"), "ML25 ML26",
                _("On your turn, pay **twice a quality’s price** to make it VERY on a food that "
                  "has it. Its effect doubles, and what you paid adds to the value. VERY is not a "
                  "new quality, so there is **no throw-out roll**. Nothing is ever VERY VERY."),
                figure="very"),
        Passage(_("From bad to worse"), "ML4 ML5",
                _("A food’s value is its group’s cost plus all that was paid for its qualities. "
                  "That gives its class, which mostly tells you how far back to stand."),
                figure="classes"),
        Passage(_("Build your own army"), "ML3 ML4 ML5",
                _("Once the fridge is stocked, spend up to **100 points** on the worksheet. Pick "
                  "each food’s group and qualities, and pay its value. You need at least one food, "
                  "and no more than fit on your shelf.\n"
                  "There are no throw-out rolls while you build, and no VERY. Only an Inedible may "
                  "start with more than five qualities."),
                figure="salad"),
    ))


def _winning() -> Chapter:
    return Chapter(_("Winning"), "leftovers/casserole-inedible", (
        Passage(_("Three ways to rule the fridge"), "ML29 ML30 ML7",
                "",
                (
                    Point("symbols/star",
                          _("**250 active points,** or more. Your bank does not count.")),
                    Point("leftovers/fridge",
                          _("**Three places** in which every item is yours. An empty place is "
                            "nobody’s, and one fresh item spoils it.")),
                    Point("leftovers/bin",
                          _("**The last army.** A player with no food is out, and may go and make "
                            "a sandwich.")),
                ),
                figure="places"),
        Passage(_("When to check"), "ML30",
                _("Look for a winner, among all players, once an attack is settled with its "
                  "splash, qualities and rolls; after any other purchase and its roll; and after a "
                  "shuffle. If several win at once, the player whose turn it is comes first, then "
                  "the others in turn order. If nobody has any food, it is a draw, and a very "
                  "clean fridge."),
                picture="common/trophy"),
    ))

# fmt: on


def chapters() -> tuple[Chapter, ...]:
    return _turn(), _fighting(), _spoils(), _growing(), _winning()

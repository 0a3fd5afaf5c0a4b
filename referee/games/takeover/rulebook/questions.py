"""What tables ask."""

from referee.core.rulebook import Passage

# fmt: off
QUESTIONS = (
    Passage("Whose token stays when a corner changes hands?", "FT18",
            "Only the winner’s. The loser’s goes back to their supply. Pawns stay where they are, "
            "and moving your pawn on never gives a corner up."),
    Passage("A rival’s pawn is on a rival’s corner. Two fights?", "FT10",
            "Two fights. Battle the pawn, and then, win or lose, attack for the corner."),
    Passage("I have ten. Do I still attack?", "FT10",
            "Yes. A win closes their US restaurant, and leaves the state empty."),
    Passage("Is my home a safe square?", "FT10",
            "Only until you first leave it. After that you can be battled there like anywhere "
            "else, but you never need an odd roll again."),
    Passage("Do I get anything for passing home?", "FT21",
            "Not without ten. You are thinking of another game."),
    Passage("Does “fewest restaurants” count Europe?", "FT25",
            "Yes. So does a card that makes you lose one of your choice."),
    Passage("Can a kept card save a corner?", "FT25",
            "Yes, if it is one that stops a rival."),
    Passage("One card makes two winners. Who gets the yacht?", "FT23",
            "The first of them clockwise, starting with the player whose turn it is."),
    Passage("Executives: how far do the benefits go?", "FT28",
            "The Southwest’s bonus counts in every contest, but not in the roll for 4, 5 or 6. The "
            "Midwest is safe even from Bankrupt. The South’s double is the roll to move. For the "
            "Plains, a rival’s home is never a Plant 1 square."),
)
# fmt: on

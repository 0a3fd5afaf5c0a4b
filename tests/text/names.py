"""The words of each game that are the same in every language."""

from referee.editions import load_content
from referee.games.takeover.states import STATES

_NUMERALS = ("I", "II", "III", "IV", "VI", "VII", "VIII", "IX")
_BRANDS = (chain.name for chain in load_content("takeover").chains)
AS_THEY_ARE = {
    "leftovers": (*_NUMERALS, "A"),
    "takeover": (*_BRANDS, *STATES, "Fast Food", "Takeover"),
}

"""What stays the same for a whole game."""

from dataclasses import dataclass, field

from referee.core.setup import FIRST_GAME, Setup
from referee.games.leftovers.content import LeftoversContent
from referee.games.leftovers.house_rules import SECRET, TARGET
from referee.games.leftovers.tables import Quality


@dataclass(frozen=True, slots=True)
class Rules:
    content: LeftoversContent = field(repr=False, hash=False)
    secret: bool = False
    target: int = TARGET
    round_down: bool = False
    kept_sixes: bool = False
    halve_again: bool = False
    high_ground: bool = False
    even_shelves: bool = False
    gaps: bool = True
    """A food that leaves, other than by a shuffle, leaves its slot empty. Not in version 1."""
    shuffle_hides: bool = False
    """Rivals must explore a shuffled food again. In version 1, even in an open fridge."""
    skips_dice: bool = False
    """Whether a die or a splash that cannot change a fight goes unasked. Not before version 3."""
    distinct_names: bool = False
    """Nor were foods of one name told apart before then."""
    has_couple: bool = False
    """Nor did a player who was out roll for the couple."""
    first_game: bool = False
    """The fridge and armies come ready. There is no shuffle, splash, VERY or free quality."""

    @property
    def for_sale(self) -> tuple[Quality, ...]:
        return self.content.dry_qualities if self.first_game else self.content.qualities

    @property
    def prices(self) -> tuple[tuple[str, int], ...]:
        return self.content.dry_prices if self.first_game else self.content.prices

    @classmethod
    def of(cls, setup: Setup[LeftoversContent]) -> "Rules":
        chosen = setup.house_rules
        return cls(
            setup.content,
            secret=bool(chosen[SECRET]),
            target=int(chosen["target"]),
            round_down=bool(chosen["round-down"]),
            kept_sixes=bool(chosen["kept-sixes"]),
            halve_again=bool(chosen["halve-again"]),
            high_ground=bool(chosen["high-ground"]),
            even_shelves=bool(chosen["even-shelves"]),
            gaps=setup.rules_version > 1,
            shuffle_hides=bool(chosen[SECRET]) or setup.rules_version == 1,
            skips_dice=setup.rules_version >= 3 and not chosen["roll-it-out"],
            distinct_names=setup.rules_version >= 3,
            has_couple=setup.rules_version >= 3,
            first_game=bool(chosen[FIRST_GAME]),
        )

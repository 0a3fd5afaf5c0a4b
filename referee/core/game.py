"""The one interface that every game offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from referee.core.challenges import CHALLENGE, judge_challenge
from referee.core.computers import SEATING, judge_seating
from referee.core.corrections import (
    CALL,
    CALLED_EARLY,
    CONCEDE,
    FIX,
    LEAVE,
    RENAME,
    Correction,
    Standing,
    checked,
    on_score,
    shared_corrections,
)
from referee.core.errors import BadSetupError, IllegalMoveError, did_you_mean
from referee.core.events import Event
from referee.core.figures import Figures
from referee.core.moves import Move, Outcome, Prompt, Ruling
from referee.core.names import check_different, clean_name
from referee.core.pieces import Piece, Shift, Whereabouts
from referee.core.rulebook import GuidedGame, Rulebook
from referee.core.rulings import joined
from referee.core.setup import FIRST_GAME, C, HouseRule, Player, Setting, Setup, Side
from referee.core.slips import Bot, Habit
from referee.core.tabletop import LAYING, Tabletop, judge_laying
from referee.text import Message, Name, Text, sentences

S = TypeVar("S")


class Game(ABC, Generic[S, C]):
    """The rules of one game, over immutable states `S` and content `C`."""

    id: str
    title: str
    tagline: Text
    picture: str
    seats: range
    content_type: type[C]
    bots: Mapping[str, Bot[S]]
    """Two styles: "sensible" and "bold". The random bot is the lab's own."""
    habits: Mapping[str, Habit] = {}
    """By character, how the four at the foot of the ladder play. Without them there is none."""
    alone: Mapping[str, Setting] = {}
    """The house rules of the ladder and the special, beyond those that a computer needs."""
    computers_need: Mapping[str, Setting] = {}
    """The house rules without which its bots cannot sit at a table."""
    computers_need_why: Text = ""
    tabletops_need: Mapping[Tabletop, Mapping[str, Setting]] = {}
    """The house rules without which a game cannot be played with only this on the table."""
    tabletops_suit: Mapping[Tabletop, Mapping[str, Setting]] = {}
    """Those that set-up starts from."""
    score_unit: Text
    """What `Standing.score` counts, as a label."""
    length_unit: str
    """What `length` counts. The lab and the commands show it, in English."""
    last_one_left = Outcome((), "last one left", Message("{winners} is the only player left."))
    """When all others have left. It has no winner yet."""
    called_early_rules: tuple[str, ...] = ()
    """What an early end rests on, if the rulebook speaks of one."""
    asides: tuple[str, ...] = ()
    """The kinds of correction that put nothing right, such as naming a piece."""
    rules_version: int = 1
    """What new games are played under. Raised when any move would be judged differently."""

    def setup(
        self,
        players: Iterable[Player | str],
        content: C,
        house_rules: Mapping[str, Setting] | None = None,
        rules_version: int | None = None,
    ) -> Setup[C]:
        """Check the players and house rules, and fill in the defaults and today's rules."""
        given = [Player(player) if isinstance(player, str) else player for player in players]
        self.check_seats(len(given))
        names = (Name(clean_name(p.name, BadSetupError), seat) for seat, p in enumerate(given))
        seated = tuple(map(Player, names, (player.side for player in given)))
        check_different([player.name for player in seated], BadSetupError)
        known = {rule.id: rule for rule in self.house_rules}
        for name, value in (house_rules or {}).items():
            if name not in known:
                raise BadSetupError(f"There is no house rule “{name}”. {did_you_mean(name, known)}")
            known[name].check(value)
        settings = self.settings(house_rules or {})
        return Setup(seated, settings, content, rules_version or self.rules_version)

    def settings(self, chosen: Mapping[str, Setting]) -> dict[str, Setting]:
        """Every house rule. A first game brings its own, where the usual ones were left."""
        usual = {rule.id: rule.default for rule in self.house_rules}
        brought = self.rulebook.first_game.house_rules if chosen.get(FIRST_GAME) else {}
        changed = {name: value for name, value in chosen.items() if value != usual.get(name)}
        return {**usual, **brought, **changed}

    def settings_at(
        self, tabletop: Tabletop, chosen: Mapping[str, Setting], **needed: Setting
    ) -> dict[str, Setting]:
        """Every house rule, with this on the table. One that is out of use has its default."""
        suit, need = self.tabletops_suit.get(tabletop, {}), self.tabletops_need.get(tabletop, {})
        offered = {rule.id for rule in self.rules_to_offer(tabletop, chosen)}
        tapped = {name: value for name, value in chosen.items() if name in offered}
        rules = self.settings({**suit, **tapped, **need, **needed})
        return {r.id: rules[r.id] if r.applies(rules) else r.default for r in self.house_rules}

    def rules_to_offer(self, tabletop: Tabletop, chosen: Mapping[str, Setting]) -> list[HouseRule]:
        """A first game leaves only the referee's settings. It comes first itself."""
        return [
            rule
            for rule in sorted(self.house_rules, key=lambda rule: rule.id != FIRST_GAME)
            if rule.id not in self.tabletops_need.get(tabletop, {})
            and (rule.is_setting or rule.id == FIRST_GAME or not chosen.get(FIRST_GAME))
        ]

    @property
    def rule_of_sides(self) -> HouseRule | None:
        """The house rule that decides whether players take sides, if one does."""
        for rule in self.house_rules:
            if len({self.picks_sides(self.settings({rule.id: v})) for v in rule.values}) > 1:
                return rule
        return None

    def has_sides(self, house_rules: Mapping[str, Setting]) -> bool:
        """Whether players have them at all, picked at the start or in play."""
        return self.rule_of_sides is None or self.picks_sides(house_rules)

    def most_players(self, sides: Sequence[Side], house_rules: Mapping[str, Setting]) -> int:
        limits = [self.seats[-1]]
        if sides and self.picks_sides(house_rules):
            limits.append(len(sides))
        for rule in self.house_rules:
            limits += [most for value, most in rule.most_players if value == house_rules[rule.id]]
        return min(limits)

    def check_seats(self, players: int) -> None:
        if players not in self.seats:
            words = Message("{game} is for {least} to {most} players, not {n}.", game=self.title)
            raise BadSetupError(words.having(least=self.seats[0], most=self.seats[-1], n=players))

    def apply(self, state: S, move: Move) -> tuple[S, Ruling]:
        """The state after a move, and its ruling. Raises `IllegalMoveError` with the reason."""
        is_correction = move.kind.startswith(FIX)
        if is_correction and move.kind not in (SEATING, LAYING, CHALLENGE):
            return self._apply_correction(state, move)
        if self.outcome(state) is not None:
            raise IllegalMoveError(Message("The game is over. Undo to carry on."))
        if move.kind == LAYING:
            return state, judge_laying(move)
        if move.kind == CHALLENGE:
            return state, judge_challenge(move)
        if is_correction:
            return state, judge_seating(move, self._names(state))
        return self.play(state, move)

    def corrections(self, state: S) -> tuple[Correction, ...]:
        """What can be put right now. Once the game is over, only names."""
        shared = tuple(shared_corrections(self.standings(state)))
        if self.outcome(state) is not None:
            return tuple(fix for fix in shared if fix.kind == RENAME)
        return (*self.own_corrections(state), *shared)

    def _apply_correction(self, state: S, move: Move) -> tuple[S, Ruling]:
        move = checked(move, self.corrections(state))
        if move.kind == RENAME:
            state, ruling = self._rename(state, int(move.args[0]), str(move.args[1]))
        elif move.kind == LEAVE:
            state, ruling = self._leave(state, int(move.args[0]))
        elif move.kind == CONCEDE:
            return self._concede(state, int(move.args[0]))
        elif move.kind == CALL:
            why, rules = Message("The game is called early."), self.called_early_rules
            outcome = on_score(self.standings(state), self.scored, CALLED_EARLY, why, *rules)
            state, ruling = self._end(state, outcome)
        else:
            state, ruling = self.correct(state, move)
        if move.kind in self.asides:
            return state, ruling
        return state, ruling._replace(words=Message("Correction: {what}", what=ruling.words))

    def _rename(self, state: S, seat: int, name: str) -> tuple[S, Ruling]:
        names = self._names(state)
        was, names[seat] = names[seat], Name(name, seat)
        check_different(names, IllegalMoveError)
        state = self.with_name(state, seat, names[seat])
        if outcome := self.outcome(state):
            state = self.with_outcome(state, outcome.naming(names))
        # The old name must not follow the change.
        return state, Ruling(Message("{was} is now called {name}.", was=str(was), name=name))

    def _concede(self, state: S, seat: int) -> tuple[S, Ruling]:
        """To a last rival, with everything left where it stands."""
        names, players = self._names(state), enumerate(self.standings(state))
        rivals = [other for other, player in players if player.playing and other != seat]
        concedes = Message("{name} concedes.", name=names[seat])
        if len(rivals) > 1:
            return self._leave(state, seat, concedes)
        won = Outcome.won(
            rivals, names, "conceded", Message("{winners} has no rival left to play on.")
        )
        return self.with_outcome(state, won), Ruling(sentences(concedes, won.words))

    def _leave(self, state: S, seat: int, why: Text = "") -> tuple[S, Ruling]:
        names = self._names(state)
        without, cleared = self.without_player(state, seat)
        if len(staying := self.staying(without)) == 1:
            state, next_ = self._end(
                without, self.last_one_left._replace(winners=(*staying,)).naming(names)
            )
        else:
            state, next_ = self.play_on(state, without, seat)
        why = why or Message("{name} leaves the game.", name=names[seat])
        return state, joined(Ruling(why), cleared, next_)

    def _end(self, state: S, outcome: Outcome) -> tuple[S, Ruling]:
        return self.with_outcome(state, outcome), Ruling(outcome.words, outcome.rules)

    def _names(self, state: S) -> list[str]:
        return [player.name for player in self.standings(state)]

    @property
    @abstractmethod
    def rulebook(self) -> Rulebook:
        """In the reader's language, as are the house rules' labels."""

    @property
    @abstractmethod
    def house_rules(self) -> tuple[HouseRule, ...]: ...

    @abstractmethod
    def scored(self, score: int) -> Text:
        """ "3 points"."""

    def length_in_words(self, length: int) -> Text:
        return Message("{n:# round|# rounds}", n=length)

    @abstractmethod
    def start(self, setup: Setup[C]) -> S:
        """The first state. Raises `BadSetupError` for sides or house rules that clash."""

    @abstractmethod
    def prompt(self, state: S) -> Prompt | None:
        """What is needed next, or None once the game is over."""

    @abstractmethod
    def play(self, state: S, move: Move) -> tuple[S, Ruling]:
        """Judge an ordinary move in an unfinished game. Callers use `apply`."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def standings(self, state: S) -> tuple[Standing, ...]:
        """By seat."""

    @abstractmethod
    def length(self, state: S) -> int: ...

    @abstractmethod
    def laps(self, state: S) -> int | None:
        """How many rounds of turns are complete. None where the referee does not follow turns."""

    @abstractmethod
    def with_name(self, state: S, seat: int, name: str) -> S: ...

    @abstractmethod
    def with_outcome(self, state: S, outcome: Outcome) -> S:
        """The game ended where it stands."""

    @abstractmethod
    def without_player(self, state: S, seat: int) -> tuple[S, Ruling]:
        """With this seat no longer playing, and a ruling on what becomes of its pieces."""

    @abstractmethod
    def play_on(self, before: S, state: S, seat: int) -> tuple[S, Ruling]:
        """After `without_player`, with two or more staying: go on until one of them is needed."""

    @abstractmethod
    def figures(self, content: C) -> Figures:
        """The rulebook's examples and tables, worked out with this content."""

    @abstractmethod
    def guided_game(self) -> GuidedGame: ...

    def staying(self, state: S) -> list[int]:
        """The seats of those who have not left."""
        return [seat for seat, player in enumerate(self.standings(state)) if player.playing]

    def lasted(self, state: S) -> Text:
        """How long it has gone on, in words. Empty where the referee does not know."""
        return self.length_in_words(length) if (length := self.length(state)) else ""

    def own_corrections(self, state: S) -> Iterable[Correction]:
        """What this game can put right, beyond `shared_corrections`. Must accept a view."""
        return ()

    def correct(self, state: S, move: Move) -> tuple[S, Ruling]:
        """Make one of `own_corrections`, whose value has been checked."""
        raise NotImplementedError

    def position(self, state: S) -> object:
        """Where the pieces are, beyond the scores, as JSON data.

        Saved games keep a digest of it, to notice a replay that goes another way. So for a
        released rules version, what this gives never changes.
        """
        return None

    def changes(self, before: S, after: S, move: Move) -> tuple[Event, ...]:
        """Events that are surest read off two states. A `Match` adds them, so bots never wait."""
        return ()

    def pieces(self, view: S) -> Iterable[Piece]:
        """Those of the printed kit that the referee keeps in step, from an onlooker's view."""
        return ()

    def orders(self, view: S, shifts: Sequence[Shift]) -> Iterable[Text]:
        """Short sentences that, obeyed in turn, make these shifts."""
        return ()

    def spell(self, state: S) -> str:
        """If not empty, orders are saved up for as long as this stays the same."""
        return ""

    def whereabouts(self, view: S) -> Iterable[Whereabouts]:
        """What should be where on the real table."""
        return ()

    def stalemate(self, state: S) -> Text:
        """Why the game may never end by itself, once it has come to that. Everyone is told."""
        return ""

    def view(self, state: S, seat: int | None) -> S:
        """The state without what this seat may not know. None is an onlooker."""
        return state

    def has_secrets(self, setup: Setup[C]) -> bool:
        """Whether the moves themselves give something away until the game is over."""
        return False

    def reveals(self, before: S, after: S) -> bool:
        """Whether going from one state to the next showed any player something secret."""
        return False

    def for_rematch(self, state: S, seats: Sequence[int]) -> tuple[Move, ...]:
        """Corrections that start a rematch, whose seat i is this game's `seats[i]`, on its side."""
        return ()

    def movers(self, state: S, move: Move) -> tuple[int, ...]:
        """The seats that may make this move. With none, it belongs to the table's tablet."""
        prompt = self.prompt(state)
        if move.kind == CONCEDE:
            return tuple(seat for seat in self.staying(state) if (seat,) == move.args)
        return () if prompt is None or move.kind.startswith(FIX) else prompt.seats

    def same_question(self, state: S, before: Prompt, after: Prompt) -> bool:
        """Whether an answer to `before` still stands, now that a fix has the game ask `after`."""
        return (before.kind, before.seats) == (after.kind, after.seats)

    def sides(self, content: C) -> tuple[Side, ...]:
        """What a player can be, in a game that has such a thing."""
        return ()

    def sides_to_deal(self, content: C) -> tuple[Side, ...]:
        """In the order that a table is given them. A kit's mark goes by the order of `sides`."""
        return self.sides(content)

    def picks_sides(self, house_rules: Mapping[str, Setting]) -> bool:
        """Whether each player chooses a different one of `sides` before the game starts."""
        return True

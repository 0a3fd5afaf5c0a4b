"""What every game must do. A game's tests subclass `Conformance`."""

from random import Random

import pytest

from referee.core.autoplay import completed, draw
from referee.core.corrections import CALL, CONCEDE, LEAVE, RENAME
from referee.core.errors import IllegalMoveError
from referee.core.match import Match
from referee.core.moves import Move
from referee.editions import load_content
from referee.games import lab_hints
from referee.lab.playout import play_out

SEEDS = range(3)


class Conformance:
    """Subclasses give `game`, a parametrised `setup` fixture, and `recount`."""

    game = None
    limit = 600
    tablets_moves = ()
    """The kinds of listed move that belong to the table's tablet, and to no seat."""

    def recount(self, match):
        """Each seat's score, worked out without the rules' own totals."""
        raise NotImplementedError

    def random_game(self, setup, seed, limit=None):
        rng, match = Random(seed), Match.begin(self.game, setup)
        yield match
        while match.prompt and match.number < (limit or self.limit):
            match = match.play(draw(match.prompt, rng))
            yield match

    def test_an_unfinished_game_always_has_a_legal_move(self, setup):
        for seed in SEEDS:
            rng = Random(seed)
            for match in self.random_game(setup, seed):
                prompt = match.prompt
                assert (prompt is None) == (match.outcome is not None)
                if prompt:
                    assert prompt.moves and prompt.seats and prompt.text
                    assert len(set(prompt.moves)) == len(prompt.moves)
                    assert prompt.weights is None or len(prompt.weights) == len(prompt.moves)
                    for move in rng.sample(prompt.moves, min(4, len(prompt.moves))):
                        match.play(move)
                        movers = self.game.movers(match.state, move)
                        assert bool(movers) == (move.kind not in self.tablets_moves)
                        assert set(movers) <= set(prompt.seats)

    def test_an_illegal_move_says_why_and_changes_nothing(self, setup):
        rng, steps = Random(0), list(self.random_game(setup, 0))
        seen = [step.entry[0] for step in steps[1:]]
        junk = [-1, 0, 1, 7, 99, 10**30, "", "x", "1"]
        refused = 0
        for match in steps[:: max(1, len(steps) // 60)]:
            before, prompt = hash_of(match.state), match.prompt
            kinds = [fix.kind for fix in self.game.corrections(match.state)]
            kinds += [move.kind for move in (*seen, *(prompt.moves * 9 if prompt else ()))]
            odd = [
                Move(rng.choice(kinds), tuple(rng.choices(junk, k=rng.randrange(4))))
                for _ in range(25)
            ]
            for move in [*rng.sample(seen, min(10, len(seen))), *odd, Move("nonsense")]:
                try:
                    match.play(move)
                except IllegalMoveError as error:
                    refused += 1
                    assert str(error).endswith((".", "?", "!")), error
                    assert set(error.rules) <= set(self.game.rulebook.rules)
                    assert prompt is None or move not in prompt.moves
                else:
                    assert move.kind.startswith("fix-") or prompt.open_ended or move in prompt.moves
            assert hash_of(match.state) == before
        assert refused

    def test_replay_gives_the_same_state_and_rulings(self, setup):
        *_, last = self.random_game(setup, 1)
        again = Match.begin(self.game, setup).replay(last.entries())
        assert again.state == last.state
        assert [s.rulings for s in again.backwards()] == [s.rulings for s in last.backwards()]

    def test_only_a_game_with_secrets_reveals_any(self, setup):
        steps = list(self.random_game(setup, 1))
        shown = [self.game.reveals(step.previous.state, step.state) for step in steps[1:]]
        assert any(shown) == self.game.has_secrets(setup)
        assert not any(self.game.reveals(step.state, step.state) for step in steps)

    def test_undo_and_redo_work_at_every_step(self, setup):
        states = [match.state for match in self.random_game(setup, 2)]
        *_, last = self.random_game(setup, 2)
        for step in last.backwards():
            assert step.previous.state == states[step.number - 1]
            assert step.previous.play(*step.entry).state == states[step.number]

    def test_totals_match_an_independent_recount(self, setup):
        for seed in SEEDS:
            steps = list(self.random_game(setup, seed))
            for match in [*steps[::7], steps[-1]]:
                scores = [player.score for player in self.game.standings(match.state)]
                assert scores == list(self.recount(match))

    def test_rulings_cite_rules_that_exist(self, setup):
        *_, last = self.random_game(setup, 0)
        cited = {rule for step in last.backwards() for r in step.rulings for rule in r.rules}
        assert cited and cited <= set(self.game.rulebook.rules)

    def test_play_goes_on_after_any_correction(self, setup):
        rng, steps = Random(3), list(self.random_game(setup, 3))
        made = 0
        for match in steps[:: max(1, len(steps) // 40)]:
            for _ in range(3):
                fix = rng.choice(self.game.corrections(match.state))
                values = fix.choices if isinstance(fix.choices, range) else None
                values = values or [value for value, _ in fix.choices or ()] or ["Zoë"]
                try:
                    match = match.play(fix.move(rng.choice(values)))
                except IllegalMoveError:
                    continue
                made += 1
                is_aside = fix.kind in (CONCEDE, *self.game.asides)
                assert match.rulings[0].text.startswith("Correction: ") != is_aside
                for _ in range(15):
                    if match.prompt:
                        match = match.play(draw(match.prompt, rng))
                assert (match.prompt is None) == (match.outcome is not None)
        assert made

    def test_a_player_can_be_renamed_or_leave_and_the_game_be_called_at_any_time(self, setup):
        rng, steps = Random(4), list(self.random_game(setup, 4, limit=150))
        for match in [step for step in steps[::3] if step.prompt]:
            renamed = match.play(Move(RENAME, (0, " 李明 ")))
            assert self.game.standings(renamed.state)[0].name == "李明"
            assert match.play(Move(CALL, ("now",))).outcome is not None
            standings = self.game.standings(match.state)
            seat = rng.choice([seat for seat, player in enumerate(standings) if player.playing])
            left = match.play(Move(LEAVE, (seat,)))
            assert not self.game.standings(left.state)[seat].playing
            for _ in range(40):
                if left.prompt:
                    assert seat not in left.prompt.seats
                    left = left.play(draw(left.prompt, rng))
            assert left.outcome is None or seat not in left.outcome.winners

    def test_a_new_name_reaches_the_reason_of_a_finished_game(self, setup):
        *_, last = steps = list(self.random_game(setup, 5))
        left = midway = steps[len(steps) // 2]
        while left.prompt:
            seats = [seat for seat, player in enumerate(left.standings) if player.playing]
            left = left.play(Move(LEAVE, (seats[0],)))
        for over in (last, left, midway.play(Move(CALL, ("now",)))):
            if over.outcome:
                assert_reason_follows_names(over)

    @pytest.mark.parametrize("style", ["sensible", "bold"])
    def test_bots_finish_a_game(self, style):
        rng, game = Random(5), self.game
        setup = lab_hints(game.id).setup(3, (), load_content(game.id), {}, rng)
        assert game.outcome(play_out(game, setup, [style] * 3, rng).state) is not None

    def test_the_guided_game_ends_in_a_win(self):
        guide = self.game.guided_game()
        setup = self.game.setup(guide.players, load_content(self.game.id), guide.house_rules)
        match = Match.begin(self.game, setup)
        for lesson in guide.lessons:
            match = completed(match, lesson.moves, Random(0))
        assert len(match.outcome.winners) == 1


def assert_reason_follows_names(over):
    """Also where a name is part of another name, or of the sentence."""

    def named(names):
        return over.play(*(Move(RENAME, (seat, name)) for seat, name in enumerate(names)))

    seats, was = range(len(over.standings)), over.outcome
    wording = named([f"<{seat}>" for seat in seats]).outcome.reason
    assert [seat for seat in seats if f"<{seat}>" in wording] == list(was.winners)
    assert not any(player.name in wording for player in over.standings)
    awkward = ["a", "a and a", "{winners}", "wins", "1", "{0}"][: len(seats)]
    over = named(awkward)
    for seat in seats:
        now = over.play(Move(RENAME, (seat, "Zoë"))).outcome
        expected = wording.replace(f"<{seat}>", "Zoë")
        for other in seats:
            expected = expected.replace(f"<{other}>", awkward[other])
        assert (now.winners, now.ending, now.reason) == (was.winners, was.ending, expected)


def hash_of(state):
    return hash(repr(state))

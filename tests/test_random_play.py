"""One random-play test for both games."""

from collections import Counter
from random import Random

import pytest

from polgames_edu import crossword, stop23
from polgames_edu.stop23.dealing import stock_after
from polgames_edu.stop23.tiles import FULL_SET


def check_match(match):
    seats = range(match.players)
    stock = frozenset(FULL_SET)
    for hands in match.dealt[: match.deal + 1]:
        drawn = frozenset(tile for hand in hands for tile in hand)
        assert drawn <= stock or stock < drawn
        stock = stock_after(stock, drawn)
    held = [tile for seat in seats for tile in match.view(seat).hand]
    assert sorted(held + [tile.piece for tile in match.view().line]) == sorted(drawn)
    assert len(drawn) == 4 * match.players
    assert not drawn & stock
    assert list(match.scores) == [
        sum(row.points for t in match.turns if t.seat == seat for row in t.score.rows)
        for seat in seats
    ]


def check_game(game):
    for seat, grid in enumerate(game.grids):
        written = "".join(grid).replace(".", "") + (game.view(seat).letter or "")
        assert Counter(written) == Counter(game.calls)
    assert list(game.scores) == [sum(w.points for w in result.words) for result in game.results]


def other_secrets_match(match, seat):
    """The same match for this seat, with the tiles that it has not seen in this deal swapped."""
    last = match.dealt[match.deal]
    played = {tile.piece for tile in match.view().line}
    others = [
        tile for s, hand in enumerate(last) if s != seat for tile in hand if tile not in played
    ]
    undealt = sorted(set(FULL_SET) - {t for hand in last for t in hand})
    swap = dict(zip(others, undealt if match.deal == 0 else others[::-1], strict=False))
    twin = match.at(0)
    twin.dealt = (*match.dealt[: match.deal], tuple(tuple(swap.get(t, t) for t in h) for h in last))
    if match.deal == 0:
        twin = stop23.Match(
            match.players, pairs=match.pairs, starter=match.starter, hands=twin.dealt
        )
        twin.dealt += match.dealt[1:]
        twin.deals = match.deals
    for move in match.moves:
        twin.play(move)
    return twin


def other_secrets_game(game, seat):
    """The same game for this seat, with every other grid mirrored."""
    twin = game.at(0)
    for move in game.moves:
        secret = twin.to_move != seat and not isinstance(move, str)
        twin.play((5 - move[0], 5 - move[1]) if secret else move)
    return twin


GAMES = {
    "match": (lambda n, seed: stop23.Match(n, seed=seed), check_match, other_secrets_match),
    "pairs": (lambda _, s: stop23.Match(4, seed=s, pairs=True), check_match, other_secrets_match),
    "crossword": (lambda n, seed: crossword.Game(n, seed=seed), check_game, other_secrets_game),
}


def everything(game):
    return [game.view(seat) for seat in range(game.players)], game.scores, game.is_over


@pytest.mark.parametrize("seed", range(9))
@pytest.mark.parametrize("name", GAMES)
def test_random_play(name, seed):
    make, check, with_other_secrets = GAMES[name]
    rng, game = Random(seed), make(2 + seed % 3, seed)
    history, secrets_differed = [], False
    while not game.is_over:
        history.append(everything(game))
        if rng.random() < 0.2:
            twin = with_other_secrets(game, game.to_move)
            assert twin.view() == game.view()
            secrets_differed |= everything(twin) != everything(game)
        game.play(rng.choice(game.view().legal_moves))
        check(game)
    assert secrets_differed
    assert game.view().legal_moves == ()
    while history:
        game.undo()
        assert everything(game) == history.pop()

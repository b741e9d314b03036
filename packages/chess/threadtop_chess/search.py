"""The computer's search: alpha-beta, a move deeper each time, which plays out captures before it judges."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress

import chess

from games import Chance
from threadtop_chess.evaluation import WORTH, cornering, hunter, lead, tables_for
from threadtop_chess.play import ending_of

_MATE = 100_000
_HASTE = 100
"""What a mate loses for each move of delay."""
WHIM = 8
"""The most that luck usually adds to a move's worth, so that games differ."""
_LONGEST_LINE = 24
_CAPTURES_FIRST = 10_000


class _Exhausted(Exception):
    """The work or the time has run out."""


def mate_in_two(board: chess.Board) -> chess.Move | None:
    """A move that mates, or else one that forces mate on the next. Unlike the search, it overlooks none."""
    if mate := _mate_in_one(board):
        return mate
    for move in list(board.legal_moves):
        board.push(move)
        is_forced = not ending_of(board) and all(_allows_mate(board, reply) for reply in board.legal_moves)
        board.pop()
        if is_forced:
            return move
    return None


def _allows_mate(board: chess.Board, reply: chess.Move) -> bool:
    board.push(reply)
    allows = _mate_in_one(board) is not None and not ending_of(board)
    board.pop()
    return allows


def _mate_in_one(board: chess.Board) -> chess.Move | None:
    for move in board.legal_moves:
        board.push(move)
        is_mate = board.is_checkmate()
        board.pop()
        if is_mate:
            return move
    return None


class Search:
    """One use of a board, which it leaves in disorder. A score is the lead of the side to move."""

    def __init__(
        self, board: chess.Board, work: int, out_of_time: Callable[[], bool] = lambda: False
    ) -> None:
        """`work` is how many moves it may try."""
        self._board, self._work, self._out_of_time = board, work, out_of_time
        self._tables, self._hunter = tables_for(board), hunter(board)
        self._lead = lead(board, self._tables)
        self._tried, self._may_stop = 0, False
        self._seen = set(_positions_so_far(board))
        self._known: dict[Hashable, tuple[int, int, int, chess.Move]] = {}
        """For a position: the depth searched, the least and the most that it is worth, and its best move."""
        self._refuters = [0] * 64 * 64
        """How well each quiet move, by its two squares, has done elsewhere."""

    def settled_lead(self) -> int:
        """The score once the captures that are on have been made."""
        return self._captures(self._lead, -_MATE, _MATE, 0)

    def best_move(self, deepest: int, chance: Chance, whim: int = WHIM) -> chess.Move:
        """It always looks one move ahead, however short its time."""
        moves = [
            move for _order, _gain, move in self._ordered(chance.shuffled(list(self._board.legal_moves)))
        ]
        whims = {move: chance.below(whim) for move in moves}
        with suppress(_Exhausted):
            for depth in range(1, deepest + 1):
                best = -2 * _MATE
                for move in list(moves):
                    score = self._after(
                        move, self._gain(move), self._lead, depth - 1, best - whims[move], 2 * _MATE, 0
                    )
                    if score + whims[move] > best:
                        best = score + whims[move]
                        moves.insert(0, moves.pop(moves.index(move)))
                self._may_stop = True
                # The next depth would hardly be begun.
                if len(moves) == 1 or abs(best) > _MATE / 2 or self._tried > self._work / 2:
                    break
        return moves[0]

    def _after(
        self, move: chess.Move, gain: int, score: int, depth: int, low: int, high: int, ply: int
    ) -> int:
        """What a move is worth to its player. It is exact only between `low` and `high`."""
        self._tried += 1
        if self._may_stop and not self._tried % 64 and (self._tried > self._work or self._out_of_time()):
            raise _Exhausted
        self._board.push(move)
        worth = -self._worth(-score - gain, depth, -high, -low, ply + 1)
        self._board.pop()
        return worth

    def _worth(self, score: int, depth: int, low: int, high: int, ply: int) -> int:
        board = self._board
        in_check, key = board.is_check(), _key(board)
        if key in self._seen or board.halfmove_clock > 99 or board.is_insufficient_material():
            return 0
        if in_check and ply < _LONGEST_LINE:
            depth = max(depth + 1, 1)
        if depth <= 0:
            return self._captures(score, low, high, ply)
        searched, least, most, first = self._known.get(key, (0, 0, 0, None))
        if searched >= depth and (least >= high or most <= low or least == most):
            return least if least >= high else most
        if depth > 1 and score >= high and not in_check and self._stands_a_pass(score, depth, high, ply):
            return high
        self._seen.add(key)
        best, move = self._best(score, depth, low, high, ply, first, in_check)
        self._seen.remove(key)
        if move and abs(best) < _MATE / 2:
            self._known[key] = depth, best if best > low else -_MATE, best if best < high else _MATE, move
        return best

    def _stands_a_pass(self, score: int, depth: int, high: int, ply: int) -> bool:
        """Whether the side to move does well enough by passing. With few pieces, having to move can hurt."""
        board = self._board
        pieces = board.occupied_co[board.turn] & ~board.pawns
        if self._hunter is not None or pieces.bit_count() < 3 or not board.peek():
            return False
        return self._after(chess.Move.null(), 0, score, depth - 3, high - 1, high, ply) >= high

    def _best(
        self, score: int, depth: int, low: int, high: int, ply: int, first: chess.Move | None, in_check: bool
    ) -> tuple[int, chess.Move | None]:
        best, chosen = -2 * _MATE, None
        may_skimp = not in_check and self._hunter is None
        for number, (order, gain, move) in enumerate(self._moves(first)):
            is_dull = may_skimp and number > 0 and order < _CAPTURES_FIRST and not self._may_check(move)
            if is_dull and depth <= 2 and (hope := score + gain + 200 * (depth - 1)) <= low:
                best = max(best, hope)
                continue
            # A late, dull move is given a shallow look, and a full one only if that surprises.
            worth = low + 1
            if is_dull and depth > 2 and number > 3:
                worth = self._after(move, gain, score, depth - 2, low, low + 1, ply)
            if worth > low:
                worth = self._after(move, gain, score, depth - 1, low, high, ply)
            if worth > best:
                best, chosen, low = worth, move, max(low, worth)
            if best >= high:
                self._refuters[64 * move.from_square + move.to_square] += 8 * depth * depth
                break
        if chosen is None:
            return -_MATE + _HASTE * ply if in_check else 0, None
        return best, chosen

    def _captures(self, score: int, low: int, high: int, ply: int) -> int:
        """The side to move may stand still, or make a capture that does not plainly lose."""
        board, best = self._board, score
        if self._hunter is not None:
            if board.is_stalemate():
                return 0
            best += cornering(board, self._hunter) * (1 if board.turn == self._hunter else -1)
        if best >= high or ply >= _LONGEST_LINE:
            return best
        moves = list(board.generate_legal_moves(to_mask=board.occupied_co[not board.turn]))
        if (
            promoting := board.pawns
            & board.occupied_co[board.turn]
            & (chess.BB_RANK_7 if board.turn else chess.BB_RANK_2)
        ):
            moves += board.generate_legal_moves(promoting, ~board.occupied)
        for _order, gain, move in self._ordered(moves):
            low = max(low, best)
            if self._hunter is None and score + gain <= low:
                best = max(best, score + gain)
                continue
            at_stake = WORTH[board.piece_type_at(move.from_square) or 0]
            if at_stake > gain + 80 and board.is_attacked_by(not board.turn, move.to_square):
                continue
            best = max(best, self._after(move, gain, score, 0, low, high, ply))
            if best >= high:
                break
        return best

    def _moves(self, first: chess.Move | None) -> Iterator[tuple[int, int, chess.Move]]:
        """The likeliest first. Those often settle the matter, so the rest are listed only if needed."""
        board = self._board
        if first:
            yield _CAPTURES_FIRST, self._gain(first), first
        rivals = board.occupied_co[not board.turn]
        for targets in (rivals, chess.BB_ALL & ~rivals):
            yield from self._ordered(
                [move for move in board.generate_legal_moves(to_mask=targets) if move != first]
            )

    def _ordered(self, moves: list[chess.Move]) -> list[tuple[int, int, chess.Move]]:
        """Each move after its promise and its gain: the best captures, by the least pieces, come first."""
        board, rated = self._board, []
        for move in moves:
            gain = self._gain(move)
            if move.promotion or board.occupied >> move.to_square & 1:
                order = 2 * _CAPTURES_FIRST + gain - 10 * (board.piece_type_at(move.from_square) or 0)
            else:
                order = min(
                    gain + self._refuters[64 * move.from_square + move.to_square], _CAPTURES_FIRST - 1
                )
            rated.append((order, gain, move))
        return sorted(rated, key=lambda each: -each[0])

    def _gain(self, move: chess.Move) -> int:
        """What the move adds to its player's score."""
        board, start, end = self._board, move.from_square, move.to_square
        kind, own = board.piece_type_at(start) or 0, self._tables[board.turn]
        gain = own[move.promotion or kind][end] - own[kind][start]
        if taken := board.piece_type_at(end):
            return gain + self._tables[not board.turn][taken][end]
        if kind == chess.PAWN and end == board.ep_square:
            return gain + WORTH[chess.PAWN]
        return gain + 15 if kind == chess.KING and abs(end - start) == 2 else gain

    def _may_check(self, move: chess.Move) -> bool:
        """A quick guess, which misses a discovered check."""
        board, end = self._board, move.to_square
        king, kind = (
            chess.msb(board.kings & board.occupied_co[not board.turn]),
            board.piece_type_at(move.from_square),
        )
        if kind == chess.KNIGHT:
            return chess.square_knight_distance(end, king) == 1
        if kind in (chess.PAWN, chess.KING):
            return chess.square_distance(end, king) == 1
        if not chess.ray(end, king) or chess.between(end, king) & board.occupied:
            return False
        is_straight = (end - king) % 8 == 0 or end // 8 == king // 8
        return kind != (chess.BISHOP if is_straight else chess.ROOK)


def _key(board: chess.Board) -> Hashable:
    pieces = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    return pieces, board.occupied_co[chess.WHITE], board.turn, board.castling_rights, board.ep_square


def _positions_so_far(board: chess.Board) -> Iterator[Hashable]:
    """To come back to one of these is no progress, and counts as a draw."""
    past = board.copy()
    yield _key(past)
    while past.move_stack:
        past.pop()
        yield _key(past)

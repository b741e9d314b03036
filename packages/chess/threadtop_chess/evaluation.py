"""What a position is worth at a glance, in hundredths of a pawn."""

import chess

WORTH = (0, 100, 320, 330, 500, 950, 0)
"""By python-chess's number for the kind of piece."""

Tables = list[list[list[int]]]
"""What a piece is worth, by its colour, its kind and its square."""

_ENDGAME = 2700
"""With no more than this on the board, pawns aside, the kings come out."""


def tables_for(board: chess.Board) -> Tables:
    return _TABLES[_material(board, chess.WHITE) + _material(board, chess.BLACK) <= _ENDGAME]


def lead(board: chess.Board, tables: Tables) -> int:
    """How far ahead the side to move is."""
    return sum(
        tables[piece.color][piece.piece_type][square] * (1 if piece.color == board.turn else -1)
        for square, piece in board.piece_map().items()
    )


def hunter(board: chess.Board) -> chess.Color | None:
    """The side that has a rook or more in hand against no pawns, and so must now drive the king to mate."""
    for side in chess.COLORS:
        if not board.pieces_mask(chess.PAWN, not side) and _material(board, side) >= 500 + 2 * _material(
            board, not side
        ):
            return side
    return None


def cornering(board: chess.Board, side: chess.Color) -> int:
    """How well that side's hunt is going: the other king near a corner, and its own close by."""
    own, other = (chess.msb(board.kings & board.occupied_co[colour]) for colour in (side, not side))
    return -25 * _CENTRALITY[other] - 10 * chess.square_manhattan_distance(own, other)


def _material(board: chess.Board, side: chess.Color) -> int:
    return sum(WORTH[kind] * board.pieces_mask(kind, side).bit_count() for kind in chess.PIECE_TYPES[1:])


def _placing(kind: chess.PieceType, square: chess.Square, is_endgame: bool) -> int:
    """What a white piece gains by standing there."""
    file, rank, centre = chess.square_file(square), chess.square_rank(square), _CENTRALITY[square]
    inward, at_home = min(file, 7 - file), rank == 0
    match kind:
        case chess.PAWN if is_endgame:
            return (0, 0, 5, 15, 35, 70, 120, 0)[rank]
        case chess.PAWN:
            return (0, 0, 0, 0, 5, 25, 70, 0)[rank] + (0, -4, 2, 12)[inward] * min(rank - 1, 2)
        case chess.KNIGHT:
            return 10 * centre - 35 - 10 * at_home
        case chess.BISHOP:
            return 4 * centre - 10 - 15 * at_home
        case chess.ROOK:
            return 3 * inward + 20 * (rank == 6)
        case chess.QUEEN:
            return 3 * centre if is_endgame else inward
        case _:
            return 8 * centre if is_endgame else (20, 35, 20, 0, 0, 0, 40, 20)[file] - 30 * min(rank, 3)


def _tables(is_endgame: bool) -> Tables:
    white = [
        [worth + _placing(kind, square, is_endgame) for square in chess.SQUARES]
        for kind, worth in enumerate(WORTH)
    ]
    return [[[table[chess.square_mirror(square)] for square in chess.SQUARES] for table in white], white]


_CENTRALITY = [min(file, 7 - file) + min(rank, 7 - rank) for rank in range(8) for file in range(8)]
"""From 0 in a corner to 6 in the middle."""
_TABLES = [_tables(is_endgame=False), _tables(is_endgame=True)]

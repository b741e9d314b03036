"""The rules of Threadtop's games, and what a game's rules are written with. Only these names are public."""

from games.catalog import CATALOG
from games.computer.judge import Judge
from games.computer.minimax import MinimaxJudge
from games.core.chance import Chance, Draw
from games.core.errors import BadSetup, IllegalMove
from games.core.export import ExportFile, FinishedGame
from games.core.language import speaking
from games.core.leaving import Left
from games.core.lessons import Exercise
from games.core.options import NO_OPTIONS, Option, Value
from games.core.package import GamePackage
from games.core.phrases import listed, ordinal
from games.core.quiz import Answer, Figure, Question, Quiz
from games.core.ranking import chances, rank
from games.core.rules import Rules
from games.core.translation import N_, Noun, Noun_, Translations
from games.core.types import BOARD, Card, Choice, Event, Move, Names, Prompt, View

__all__ = [
    "BOARD",
    "CATALOG",
    "NO_OPTIONS",
    "N_",
    "Answer",
    "BadSetup",
    "Card",
    "Chance",
    "Choice",
    "Draw",
    "Event",
    "Exercise",
    "ExportFile",
    "Figure",
    "FinishedGame",
    "GamePackage",
    "IllegalMove",
    "Judge",
    "Left",
    "MinimaxJudge",
    "Move",
    "Names",
    "Noun",
    "Noun_",
    "Option",
    "Prompt",
    "Question",
    "Quiz",
    "Rules",
    "Translations",
    "Value",
    "View",
    "chances",
    "listed",
    "ordinal",
    "rank",
    "speaking",
]

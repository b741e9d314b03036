"""A player's if-then moves."""

from bot.chat.messages.ids import Action, Press
from bot.chat.messages.markdown import clip, lines
from bot.chat.messages.screen import EMBED_LIMIT, PRIMARY, Button, Pick, Row, Screen, Select
from bot.tables import if_then, plans
from bot.tables.game import Game
from bot.words import _
from bot.words.if_then import told


def listing(game: Game, user: int) -> Screen:
    kept, table = if_then.lines_of(game, user), game.table.id
    start = if_then.open_position(game, game.shown_state)
    texts = [told(if_then.worded(game, start, line)) for line in kept]
    buttons = [Button(_("Back to the game"), Press(Action.PLAY, table), PRIMARY)]
    if start is not None:
        buttons.append(Button(_("Try it"), Press(Action.TRY, table)))
    if plans.can_plan(game, user):
        buttons.append(Button(_("Plan"), Press(Action.PLAN, table)))
    if not kept:
        how = _(
            "You have no if-then moves. Keep a line from **Try it**, "
            "or type one: `/plan moves:if MOVE then MOVE; if MOVE then MOVE`."
        )
        return Screen(how, [buttons])
    picks = [
        Pick(if_then.key(line), _("Line {number}", number=number), text.replace("`", ""))
        for number, (line, text) in enumerate(zip(kept, texts, strict=True), start=1)
    ]
    rows: list[Row] = [Select(_("Drop a line…"), Press(Action.IF_THEN, table), picks), buttons]
    head = _("**Your if-then moves are saved.** They are secret. After any other move, they all go.")
    room = EMBED_LIMIT // len(texts) - 1
    numbered = (clip(f"{number}. {text}", room) for number, text in enumerate(texts, start=1))
    return Screen(f"🗓️ {head}", rows, card=lines(*numbered))

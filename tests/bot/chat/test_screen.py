import gc
import weakref
from io import BytesIO

import discord

from bot.chat.messages import screen
from bot.chat.messages.ids import Action, Press
from bot.chat.messages.screen import Button, Screen
from bot.chat.transport import sending
from render import Picture


async def test_a_post_is_one_request_and_leaves_neither_its_picture_nor_its_view_in_memory(club, monkeypatch):
    buffers, views = weakref.WeakSet(), weakref.WeakSet()

    def noting(kind, made):
        return lambda *args, **options: made.add(each := kind(*args, **options)) or each

    monkeypatch.setattr(screen, "BytesIO", noting(BytesIO, buffers))
    monkeypatch.setattr(discord.ui, "View", noting(discord.ui.View, views))
    picture = Picture(b"pixels", "board.png", "A board", "The board")
    post = Screen("Your turn", [[Button("Recap", Press(Action.RECAP))]], picture)
    before = len(club.log)
    gc.disable()
    try:
        await sending.send(club.bot.get_partial_messageable(club.channel.id), post, "mark", [])
        assert [buffer.closed for buffer in buffers] == [True]
        assert len(views) == 1
    finally:
        gc.enable()
    gc.collect()
    assert not views
    assert len(club.log) == before + 1

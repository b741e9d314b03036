import gc
import weakref

from discord.http import handle_message_parameters

from bot.chat.messages.screen import Screen
from render import Picture


async def test_a_picture_that_has_been_sent_is_freed_without_the_collector():
    screen = Screen("Your turn", picture=Picture(b"pixels", "board.png", "A board", "The board"))
    gc.disable()
    try:
        with handle_message_parameters(**screen.to_send()) as parts:
            buffer = weakref.ref(parts.files[0].fp)
        del parts
        assert buffer() is None
    finally:
        gc.enable()

"""The least that a bot can do for a move: acknowledge it, and send a picture that is ready."""

import os
from io import BytesIO

import discord
from discord import app_commands
from yarl import URL

_READY_MADE = os.urandom(2**21)


class BareBot(discord.Client):
    async def setup_hook(self) -> None:
        tree = app_commands.CommandTree(self)
        tree.add_command(move)
        await tree.sync()


@app_commands.command(description="Post a picture of that size or, in mid-turn, answer with it")
async def move(interaction: discord.Interaction, size: int, ends_turn: bool) -> None:
    picture = discord.File(BytesIO(_READY_MADE[:size]), "board.png")
    if ends_turn:
        await interaction.response.send_message("Played.", ephemeral=True)
        thread = interaction.client.get_partial_messageable(interaction.channel_id or 0)
        await thread.send("Your turn.", file=picture)
    else:
        await interaction.response.send_message("Go on.", file=picture, ephemeral=True)


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(os.environ["DISCORD_GATEWAY_URL"])
    BareBot(intents=discord.Intents(guilds=True), max_messages=None).run(os.environ["DISCORD_TOKEN"])

"""How a step of the live check turns out, and how that is put to the operator."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

import aiohttp
import discord

STEP_SECONDS = 120
TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)


class StepResult(NamedTuple):
    """Its text holds no token, name or id, so that it can be pasted into a bug report."""

    subject: str
    passed: bool | None
    """None if the bot works either way."""
    text: str


class Wrong(Exception):
    """Discord does not do what the bot depends on."""


class Unsettled(Exception):
    """It could not be tried here, or differs in a way that the bot copes with."""


async def attempt(subject: str, step: Callable[[], Awaitable[str]]) -> StepResult:
    try:
        async with asyncio.timeout(STEP_SECONDS):
            return StepResult(subject, True, await step())
    except Wrong as wrong:
        return StepResult(subject, False, str(wrong))
    except Unsettled as unsettled:
        return StepResult(subject, None, str(unsettled))
    except discord.HTTPException as error:
        advice = {
            403: "Give the bot every permission of its invite link in this channel.",
            404: "Check the channel's id, and that the bot is in its server.",
        }.get(error.status, "Try again, and report this line if it stays.")
        return StepResult(subject, False, f"Discord answered with {refusal(error)}. {advice}")
    except TROUBLE as error:
        return StepResult(subject, False, f"No answer came ({type(error).__name__}). Check the network.")


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Wrong(otherwise)


async def expect_refusal(request: Awaitable[object], code: int, what: str) -> None:
    try:
        await request
    except discord.HTTPException as error:
        expect(error.code == code, f"{what} got {refusal(error)}, where the bot expects code {code}.")
    else:
        raise Wrong(f"{what} was accepted, where the bot expects code {code}.")


def refusal(error: discord.HTTPException) -> str:
    return f"status {error.status}, code {error.code}"

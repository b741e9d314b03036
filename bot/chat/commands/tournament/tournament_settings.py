"""A tournament's Settings: those that are picked, and the form for those that are typed."""

import asyncio

from bot.chat import now
from bot.chat.commands.tournament.tournament_access import pressed_tournament, require_organiser
from bot.chat.interactions.request import Handler, Request
from bot.chat.messages.ids import Action, Press, page_number
from bot.chat.messages.markdown import escape, lines
from bot.chat.screens import sign_up as screens
from bot.model.people import Profile
from bot.model.tournament import Tournament
from bot.tables.caller import tidy_line
from bot.tables.time.availability import local_time
from bot.tournaments import limits, organising
from bot.tournaments.refusals import UnsuitableLimit
from bot.words import _
from bot.words.languages import spoken
from bot.words.reading import moments
from bot.words.reading.plain import Unclear, is_off
from bot.words.refusals import explain


async def _to_arrange(request: Request, press: Press) -> Tournament:
    tournament = await pressed_tournament(request, press)
    require_organiser(request)
    organising.require_sign_up(tournament)
    return tournament


async def _settings(request: Request, press: Press) -> None:
    await request.show(screens.settings(await _to_arrange(request, press), page_number(press.detail)))


async def _set(request: Request, press: Press) -> None:
    tournament = await _to_arrange(request, press)
    tournament = await organising.configure(
        request.manager, tournament.id, press.detail, request.picked, spoken()
    )
    await request.show(screens.settings(tournament, page=press.version))


async def _open_form(request: Request, press: Press) -> None:
    tournament = await _to_arrange(request, press)
    start = _as_typed(tournament, request.profile)
    await request.open_form(screens.form(tournament, start))


async def _take_form(request: Request, press: Press) -> None:
    """Each field stands alone, so that a slip in one does not lose the others."""
    manager, tournament, news = request.manager, await _to_arrange(request, press), []
    typed = request.typed
    await organising.set_name(manager, tournament.id, tidy_line(typed.get("name", ""), limits.LONGEST_NAME))
    try:
        await organising.set_limit(manager, tournament.id, _limit(typed.get("limit", "").strip()))
    except UnsuitableLimit as refusal:
        news.append("⚠️ " + _("The limit is as it was.") + f" {escape(explain(refusal))}")
    try:
        news.append(await _set_start(request, tournament, typed.get("start", "").strip()))
    except Unclear as unclear:
        news.append("⚠️ " + _("The start time is as it was.") + f" {escape(str(unclear))}")
    tournament = await organising.load(manager, tournament.id)
    await request.show(screens.settings(tournament, news=lines(*news)))


async def _set_start(request: Request, tournament: Tournament, text: str) -> str:
    """Returns a warning, if one is needed."""
    profile = request.profile
    if text == _as_typed(tournament, profile):
        return ""
    if not text or is_off(text):
        await organising.set_start(request.manager, tournament.id, None)
        return ""
    typed_at, text = local_time(profile, now()), text[: screens.LONGEST_START]
    starts_at = await asyncio.to_thread(moments.read_moment, text, typed_at, limits.FURTHEST_START)
    await organising.set_start(request.manager, tournament.id, starts_at)
    if profile.zone or not await asyncio.to_thread(moments.depends_on_zone, text, typed_at):
        return ""
    return _("I read that in UTC. If that is wrong, set `/settings time_zone`, then type the time again.")


def _as_typed(tournament: Tournament, profile: Profile) -> str:
    return f"{local_time(profile, tournament.starts_at):%Y-%m-%d %H:%M}" if tournament.starts_at else ""


def _limit(text: str) -> int | None:
    """What is no number becomes one that is refused, with the range that would do."""
    if not text or is_off(text):
        return None
    return int(text) if text.isdecimal() else -1


PRESSES: dict[Action, Handler] = {
    Action.ARRANGE: _settings,
    Action.ARRANGE_ONE: _set,
    Action.DESCRIBE: _open_form,
    Action.DESCRIBED: _take_form,
}

"""/settings and /away."""

import asyncio

from discord import app_commands
from msgspec.structs import replace

from bot.chat import languages, now
from bot.chat.base_client import Interaction
from bot.chat.commands.choices import LANGUAGES_OR_AUTOMATIC, chosen_language
from bot.chat.interactions.request import Declined, Request, Suggestions, answered, suggesting
from bot.chat.messages.markdown import escape, lines, moment
from bot.chat.messages.screen import OPTIONS_IN_A_SELECT, Screen
from bot.chat.screens.clocks import away_exceptions
from bot.model.people import Profile
from bot.tables.actions import profiles
from bot.tables.time.availability import is_away, local_time
from bot.tables.time.pace import LONGEST_AWAY
from bot.words import _
from bot.words.languages import nearest, own_name
from bot.words.reading import moments, zones
from bot.words.reading.clock import read_quiet_hours
from bot.words.reading.plain import Unclear, is_off
from games.core.language import speaking
from games.core.phrases import clip
from games.core.translation import N_

_LONGEST_CHOICE = 100


@suggesting
async def _suggest_zones(interaction: Interaction, typed: str) -> Suggestions:
    places = await asyncio.to_thread(zones.suggest_zones, typed)
    return [_choice(zones.described(place, now()), place.zone) for place in places[:OPTIONS_IN_A_SELECT]]


@suggesting
async def _suggest_returns(interaction: Interaction, typed: str) -> Suggestions:
    if typed.strip() and is_off(typed):
        return [_choice(_("I am back now"), "back")]
    return await suggested_moments(interaction, typed, LONGEST_AWAY)


async def suggested_moments(interaction: Interaction, typed: str, within: float) -> Suggestions:
    """What the text will be taken for. Of two meanings, the one that is picked is sent as a timestamp."""
    if not typed.strip():
        return []
    profile = await interaction.client.manager.profile(interaction.user.id)
    try:
        found = await asyncio.to_thread(moments.possible_moments, typed, local_time(profile, now()), within)
    except Unclear as unclear:
        return [_choice(str(unclear), typed)]
    zone = profile.zone or _("UTC: you have set no time zone")
    return [
        _choice(
            f"{moments.spelled_out(each)} ({zone})", moment(each.timestamp(), "f") if found[1:] else typed
        )
        for each in found
    ]


def _choice(name: str, value: str) -> app_commands.Choice[str]:
    return app_commands.Choice(name=clip(name, _LONGEST_CHOICE), value=value[:_LONGEST_CHOICE])


@app_commands.command(
    description=N_("Your quiet hours, time zone, language, DMs and Confirm; with no options it shows them")
)
@app_commands.describe(
    quiet_hours=N_("When not to notify you, such as 22:00-08:00 or 10pm to 7am; or off"),
    time_zone=N_("Your country, a large city near you, or an offset such as UTC+2"),
    dms=N_("Tell you of your turns by DM instead of a ping in the thread"),
    confirm=N_("Ask before a move that cannot be undone; turn it off to save a tap"),
    language=N_("The language of what only you see, and of what you type"),
)
@app_commands.choices(language=LANGUAGES_OR_AUTOMATIC)
@app_commands.autocomplete(time_zone=_suggest_zones)
@answered
async def settings(
    request: Request,
    quiet_hours: str | None = None,
    time_zone: str | None = None,
    dms: bool | None = None,
    confirm: bool | None = None,
    language: str | None = None,
) -> None:
    zone = None if time_zone is None else await asyncio.to_thread(zones.read_zone, time_zone, now())
    of_discord = languages.of_interaction(request.interaction)

    def changed(profile: Profile) -> Profile:
        if zone is not None:
            profile = replace(profile, zone=zone)
        if quiet_hours is not None:
            profile = replace(profile, quiet=None if is_off(quiet_hours) else read_quiet_hours(quiet_hours))
        if profile.quiet and profile.zone is None:
            raise Declined(
                _(
                    "Quiet hours need your time zone. "
                    "Add the `time_zone` option too, such as “Warsaw” or “UTC-5”."
                )
            )
        if confirm is not None:
            profile = replace(profile, confirm=confirm)
        if language is not None:
            profile = replace(profile, language=chosen_language(language))
        if dms is not None:
            profile = replace(profile, direct=dms, discord_language=of_discord if dms else None)
        return profile

    profile = await profiles.update(request.manager, request.user, changed)
    about_zone = zones.other_meanings(time_zone, now()) if time_zone else ""
    with speaking(languages.of_person(profile, of_discord)):
        await request.show(Screen(_summary(profile, about_zone)))


@app_commands.command(description=N_("Pause your clocks for up to 30 days, or say that you are back"))
@app_commands.describe(
    until=N_("Such as 10 days, Friday 5pm or 5 January; or back"),
    computer=N_("Let the computer play your turns meanwhile, instead of pausing"),
)
@app_commands.autocomplete(until=_suggest_returns)
@answered
async def away(request: Request, until: str, computer: bool = False) -> None:
    typed_at = local_time(request.profile, now())
    back_at = (
        None if is_off(until) else await asyncio.to_thread(moments.read_moment, until, typed_at, LONGEST_AWAY)
    )

    def changed(profile: Profile) -> Profile:
        return replace(profile, away_until=back_at, computer_covers=computer and back_at is not None)

    profile = await profiles.update(request.manager, request.user, changed)
    told = _absence(profile) or _("Welcome back. Your clocks are running, and `/games` lists your turns.")
    told = lines(told, away_exceptions(await profiles.away_exceptions(request.manager, request.user)))
    if back_at and not profile.zone and await asyncio.to_thread(moments.depends_on_zone, until, typed_at):
        told += "\n" + _(
            "I read that in UTC. If that is wrong, set `/settings time_zone`, then use `/away` again."
        )
    if await profiles.has_overdue_turn(request.manager, request.user):
        told += "\n⚠️ " + _(
            "A turn of yours is overdue already, and stays so until you play it. `/games` shows it."
        )
    await request.show(Screen(told))


def _summary(profile: Profile, about_zone: str) -> str:
    note = _(
        "In quiet hours, turns arrive silently and reminders wait. These settings apply in every server."
    )
    return lines(
        _zone(profile),
        about_zone and f"-# {escape(about_zone)}",
        _quiet_hours(profile),
        _language(profile),
        _("**DMs:** on, with a ping in the thread if one fails") if profile.direct else _("**DMs:** off"),
        _("**Confirm:** on")
        if profile.confirm
        else _("**Confirm:** off, except for a move that risks a payment"),
        _absence(profile),
        f"-# {note}",
    )


def _zone(profile: Profile) -> str:
    if not profile.zone:
        return _("**Time zone:** not set")
    time = f"{local_time(profile, now()):%H:%M}"
    return _("**Time zone:** {zone}, where it is now {time}", zone=escape(profile.zone), time=time)


def _quiet_hours(profile: Profile) -> str:
    if not profile.quiet:
        return _("**Quiet hours:** off")
    start, end = (f"{minute // 60:02}:{minute % 60:02}" for minute in profile.quiet)
    return _("**Quiet hours:** {start} to {end}", start=start, end=end)


def _language(profile: Profile) -> str:
    if not profile.language:
        return _("**Language:** as in your Discord, or else English")
    return _("**Language:** {language}", language=own_name(nearest(profile.language)))


def _absence(profile: Profile) -> str:
    if profile.away_until is None or not is_away(profile, now()):
        return ""
    sentences = (
        _("You are away until {date}.", date=moment(profile.away_until, "f")),
        _("The computer plays your turns.") if profile.computer_covers else _("Your clocks are paused."),
        _("`/away until:back` ends that early."),
    )
    return " ".join(sentences)

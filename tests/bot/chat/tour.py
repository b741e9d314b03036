"""A tour of every command and every kind of press, at a `PseudoClub`."""

from datetime import timedelta
from unittest.mock import patch

from bot.chat.messages.ids import Action, Press, decode
from bot.model.people import Rating
from games import CATALOG
from games.computer.review import Costly, Opinion
from tests.bot.chat.commands.playing.test_lists import rate
from tests.bot.chat.pseudo_club import offers
from tests.bot.club import controls


async def use_everything(club):
    for part in (
        _outside_a_game,
        _learning,
        _quizzes,
        _lobbies,
        _moving,
        _planning,
        _thinking,
        _pacing,
        _lateness,
        _endings,
        _after_a_game,
        _a_lost_thread,
        _tournaments,
        _misses,
        _finding_people,
        _languages,
        _moderating,
    ):
        await part(club)
    await _erasure(club)


async def blame_the_first_moves(worker, game, states, decisions):
    costly = tuple(Costly(each.number, each.move, 0.1) for each in decisions[:3])
    return Opinion(tuple((0.5, 0.5) for _ in states), costly)


async def _outside_a_game(club):
    ann, boss, here = club.person("Ann"), club.person("Fay", admin=True), club.channel
    for command in ("help", "games", "tables", "stats", "settings", "board", "table reopen"):
        await club.say(ann, command, here)
    await ann.user.slash("games")
    for page in ("games", "table", "anywhere", "moderators"):
        await club.do(ann, await club.say(ann, "help", here), Action.HELP, page)
    await club.say(ann, "leaderboard", here, game="starcastles")
    await club.do(ann, await club.say(ann, "rules", here), Action.RULES)
    await ann.autocomplete(here, "settings", "time_zone", "warsaw")
    await club.say(ann, "settings", here, quiet_hours="22:00-08:00")
    await club.say(ann, "settings", here, quiet_hours="?", time_zone="Warsaw")
    await club.say(ann, "settings", here, quiet_hours="12:00-13:00", time_zone="Warsaw", dms=True)
    for until, computer in (("?", False), ("10 days", True), ("10 days", False), ("back", False)):
        await club.say(ann, "away", here, until=until, computer=computer)
    await club.say(boss, "server cap", here, tables=30)
    for announce in (False, True):
        await club.say(boss, "server results", here, announce=announce)
    await club.say(boss, "server channels", here, add=club.guild.create_text_channel("tabletop"))
    await club.say(ann, "play", here, game="starcastles")
    await club.say(boss, "server channels", here, anywhere=True)
    club.deny("attach_files", "embed_links")
    await club.say(ann, "play", here, game="starcastles")
    club.give_back()


async def _learning(club):
    learner = club.person("Bo")
    await club.do(learner, await club.say(learner, "learn", club.channel), Action.LESSON, pick="starcastles")
    card = await club.say(learner, "rules", club.channel, game="starcastles")
    panel = (await club.press(learner, card, Press(Action.LEARN, path=("starcastles",)).encode())).response
    for _step in CATALOG["starcastles"].lesson:
        await club.do(learner, panel, Action.LESSON, Action.HINT)
        await club.do(learner, panel, Action.LESSON, Action.CONFIRM)
        if not offers(panel, Action.PRACTISE):
            await club.do(learner, panel, Action.LESSON, Action.REVISIT)
    await club.do(learner, panel, Action.PRACTISE)


async def _quizzes(club):
    ann, boss, here = club.person("Ann"), club.person("Fay", admin=True), club.channel
    await club.say(ann, "quiz", here)
    await club.say(ann, "quiz", here, everyone=True)
    message = await club.say(boss, "quiz", here, everyone=True, closes="1 hour")
    await club.do(boss, message, Action.QUIZ_REPORT)
    paper = await club.do(ann, message, Action.TAKE_QUIZ)
    await club.do(ann, paper, Action.QUESTION, "text")
    while offers(paper, Action.ANSWER):
        await club.do(ann, paper, Action.ANSWER)
        await club.do(ann, paper, Action.QUESTION)
    await club.do(boss, await club.do(boss, message, Action.QUIZ_REPORT), Action.QUIZ_REPORT, "csv")
    await club.do(ann, message, Action.CLOSE_QUIZ)
    await club.do(boss, await club.do(boss, message, Action.CLOSE_QUIZ), Action.CLOSE_QUIZ)


async def _misses(club):
    boss = club.person("Fay", admin=True)
    await club.say(boss, "tournament create", club.channel, game="allstars", format="one-round")
    post = club.last_post(club.channel)
    await club.say(boss, "tournament misses", club.channel)
    panel = await club.do(boss, post, Action.ARRANGE)
    while not offers(panel, Action.ARRANGE_ONE, "option.diagram"):
        await club.do(boss, panel, Action.ARRANGE)
    await club.do(boss, panel, Action.ARRANGE_ONE, "option.diagram", "guided")
    await club.do(boss, await club.say(boss, "tournament misses", club.channel), Action.MISSES)
    await club.do(boss, await club.say(boss, "tournament cancel", club.channel), Action.CALL_OFF)


async def _lobbies(club):
    ann, bo, cy = club.people("Ann", "Bo", "Cy")
    lobby = await club.lobby(
        ann, invite=bo, invite2=club.person("Dee"), invite3=club.person("Eli"), invite_only=True
    )
    await club.do(cy, lobby, Action.JOIN)
    await club.do(ann, lobby, Action.START)
    for action in (Action.JOIN, Action.SETTINGS, Action.LEAVE):
        await club.do(bo, lobby, action)
    settings = await club.do(ann, lobby, Action.SETTINGS)
    await club.do(ann, settings, Action.ADD_COMPUTER)
    # These buttons are only on lists of more than a page.
    listing = await club.say(ann, "tables", club.channel)
    for press in (Press(Action.TABLES), Press(Action.MY_GAMES)):
        await club.press(ann, listing, press.encode())
    await club.press(ann, listing, "unknown")
    await club.do(ann, settings, Action.CANCEL)


async def _moving(club):
    first, second = await club.seated("Ann", "Bo", game="dungeon", hints="on")
    post = club.last_post()
    for person in (second, club.person("Cy")):
        await club.do(person, post, Action.PLAY)
        await club.say(person, "move", move="z99")
    await first.autocomplete(club.thread, "move", "move", "")
    stale, panel = [await club.do(first, post, Action.PLAY) for _ in range(2)]
    await club.do(first, panel, Action.HINT)
    await club.do(first, panel, Action.REVISIT)
    await club.do(first, panel, Action.SHEET)
    await club.do(first, panel, Action.TEXT)
    await club.do(first, panel, Action.PICTURE)
    await club.first_move(first, panel)
    await club.do(first, stale, Action.CHOOSE)
    table = (await club.game()).table
    for action in (Action.UNDO, Action.CONFIRM):
        await club.press(first, panel, Press(action, table.id, table.version).encode())
    await club.do(second, await club.do(second, post, Action.RECAP), Action.HISTORY)
    for command in ("table history", "table export", "table absent", "table end", "games", "tables"):
        await club.say(second, command)
    await club.do(first, await club.say(first, "table resign"), Action.DISMISS)
    await club.do(first, await club.say(first, "table resign"), Action.RESIGN, "nobody")


async def _planning(club):
    first, second = await club.seated("Ann", "Bo")
    await club.say(first, "plan")
    panel = await club.do(second, await club.do(second, club.last_post(), Action.PLAY), Action.PLAN)
    for action in (Action.CHOOSE, Action.CHOOSE, Action.CONFIRM):
        await club.do(second, panel, action)
    await club.say(second, "plan", moves="z99")
    await club.do(first, await club.say(first, "games"), Action.NEXT_GAME)
    await club.take_turn()
    await club.say(second, "plan", clear=True)
    await club.do(first, await club.say(first, "table resign"), Action.RESIGN, "nobody")
    await club.say(first, "games", finished=True)


async def _thinking(club):
    first, second = await club.seated("Ann", "Bo")

    async def more(person, action):
        menu = await club.do(person, await club.say(person, "board"), Action.MORE)
        return await club.do(person, menu, action)

    notes = await more(first, Action.NOTES)
    await first.submit_modal(await club.press(first, notes, controls(notes)[0]["custom_id"]), {"notes": "1"})
    for person in (second, first):
        board = await more(person, Action.TRY)
        while not offers(board, Action.UNDO, "1"):
            await club.do(person, board, Action.CHOOSE)
        await club.do(person, board, Action.TRY)
    await more(second, Action.IF_THEN)
    await club.do(first, board, Action.CONFIRM)
    await club.say(second, "plan", moves="if 1")
    await club.do(first, await club.say(first, "table resign"), Action.RESIGN, "nobody")


async def _pacing(club):
    first, second = await club.seated("Ann", "Bo")
    await club.do(first, await club.say(first, "table pace"), Action.AGREE)
    await club.do(second, club.last_post(), Action.AGREE)
    await club.say(first, "away", until="2 days")
    await club.say(first, "away", until="back")
    for person in (first, second):
        await club.say(person, "table pause")
    await club.say(first, "games")
    boss = club.person("Fay")
    await club.do(boss, await club.say(boss, "table pause"), Action.PAUSE)
    await club.say(first, "table pause")
    await club.do(boss, await club.say(boss, "table pause"), Action.RESUME)


async def _lateness(club):
    late, one, two = await club.seated("Ann", "Bo", "Cy", pace="live")
    await club.advance(1201)
    notice = club.last_post()
    await club.say(one, "table absent")
    await club.say(late, "games")
    await club.do(one, notice, Action.VOTE, "wait")
    for voter in (one, two):
        await club.do(voter, notice, Action.VOTE, "volunteer")
    await club.say(late, "games")
    await club.do(late, club.last_post(), Action.PLAY)
    await club.do(club.person("Dee"), club.last_post(), Action.TAKE_SEAT)
    await club.advance(1201)
    await club.do(two, club.last_post(), Action.COVER)
    await club.do(one, await club.say(one, "table resign"), Action.RESIGN, "computer")
    boss = club.person("Fay")
    await club.do(boss, await club.say(boss, "table end"), Action.END)


async def _endings(club):
    first, second = await club.seated("Ann", "Bo")
    await club.say(first, "away", until="2 days")
    await club.say(second, "table absent")
    await club.advance(timedelta(days=2, hours=1))
    await club.do(first, await club.say(first, "table abandon"), Action.ABANDON)
    await club.do(second, club.last_post(), Action.ABANDON)

    first, second = await club.seated("Ann", "Bo")
    await club.say(second, "table draw")
    offer = club.last_post()
    await club.do(first, offer, Action.PLAY)
    await club.do(first, offer, Action.DRAW)

    gone, other = await club.seated("Dee", "Eli")
    club.leave(gone)
    await club.do(other, await club.say(other, "table absent"), Action.CLAIM)


async def _after_a_game(club):
    eli, post = club.person("Eli"), club.last_post()
    for command in ("stats", "table replay", "table export"):
        await club.say(eli, command)
    leaders = await club.say(eli, "leaderboard", game="starcastles")
    await club.press(eli, leaders, Press(Action.LEADERS, path=("starcastles",)).encode())
    await rate(club, Rating("starcastles", 1, "Ann", 25, 8, 1, 1), Rating("starcastles", 2, "★", 9, 8, 1, 0))
    await club.do(eli, await club.say(eli, "leaderboard", game="starcastles"), Action.SHARE)
    await club.say(eli, "stats", player=club.person("Dee"))
    with patch("bot.workers.reviews.review_in", blame_the_first_moves):
        review = await club.say(eli, "table review")
    await club.do(eli, review, Action.OPINION)
    await club.do(eli, review, Action.REVIEW)
    await club.say(eli, "table review", turn=99)
    for action in (Action.REPLAY, Action.EXPORT, Action.REMATCH):
        await club.do(eli, post, action)
    await club.advance(timedelta(days=3, hours=1))


async def _a_lost_thread(club):
    ann = club.person("Ann")
    await club.lobby(ann, practice=True)
    club.delete(club.thread)
    await club.settle()
    await club.say(ann, "games", club.channel)
    await club.say(ann, "board", club.channel)
    assert await ann.autocomplete(club.channel, "table reopen", "table", "")
    await club.say(ann, "table reopen", club.channel)
    assert offers(club.last_post(), Action.PLAY)


async def _tournaments(club):
    boss, people = club.person("Fay"), club.people("Ann", "Bo", "Cy")
    for format_ in ("knockout", "swiss"):
        await club.say(boss, "tournament create", club.channel, game="starcastles", format=format_)
        post = club.last_post(club.channel)
        panel = await club.do(boss, post, Action.ARRANGE)
        await club.do(boss, panel, Action.ARRANGE_ONE)
        form = await club.press(
            boss, panel, controls(panel)[-2 if offers(panel, Action.ARRANGE) else -1]["custom_id"]
        )
        await boss.submit_modal(form, {"limit": "?", "start": "Friday"})
        for person in people:
            await club.do(person, post, Action.ENTER)
        await boss.autocomplete(club.channel, "tournament start", "tournament", "")
        await club.do(boss, post, Action.LAUNCH)
        await club.say(boss, "tournament start", club.channel)
        page = await club.do(boss, post, Action.STANDINGS)
        await club.press(
            boss, page, Press(Action.STANDINGS_PAGE, decode(controls(post)[0]["custom_id"]).table).encode()
        )
        await club.do(people[0], await club.do(people[0], post, Action.WITHDRAW), Action.WITHDRAW)
        if format_ == "knockout":
            await club.say(boss, "tournament remove", club.channel, player=people[1])
        await club.say(boss, "tournament results", club.channel)
    await club.do(boss, await club.say(boss, "tournament cancel", club.channel), Action.CALL_OFF)


async def _finding_people(club):
    ann, bo, cy, here = *club.people("Ann", "Bo", "Cy"), club.channel
    await club.do(cy, await club.say(cy, "seek", here, game="tristar"), Action.STOP_SEEKING)
    for person in (ann, bo, cy):
        await club.say(person, "seek", here, game="tristar")
    await club.say(ann, "play", here, game="tristar", private=True)
    lobby = await club.lobby(ann, "tristar", invite=bo)
    await club.say(ann, "tables", here)
    # Only lobbies that an earlier version posted have this button.
    await club.press(bo, lobby, Press(Action.DECLINE, decode(controls(lobby)[0]["custom_id"]).table).encode())
    await club.lobby(ann, invite=bo)
    await club.do(ann, await club.say(ann, "table remove", here), Action.REMOVE)
    await club.say(cy, "seek", here, game="allstars")
    await club.do(bo, await club.say(bo, "tables", here), Action.TAKE_UP, "allstars")


async def _languages(club):
    first, _second = await club.seated("Ann", "Bo")
    await club.say(first, "table language", language="en")
    panel = await club.say(first, "board")
    for action in (Action.MORE, Action.LANGUAGE, Action.LANGUAGE):
        await club.do(first, panel, action)
    more = await club.do(first, await club.say(first, "board"), Action.MORE)
    await club.do(first, more, Action.MORE_ENTRY, "pace")
    await club.say(club.person("Fay"), "server language", language="auto")


async def _moderating(club):
    boss, (first, _second, _third) = club.person("Fay"), await club.seated("Ann", "Bo", "Cy")
    await club.say(boss, "server ban", player=first)
    await club.press(boss, await club.say(boss, "server ban"), Press(Action.BANS).encode())
    await club.say(boss, "server ban", player=first, undo=True)
    await club.do(boss, await club.say(boss, "table remove", player=first), Action.REMOVE)
    await club.do(boss, await club.say(boss, "table end"), Action.END, "standings")


async def _erasure(club):
    ann = club.person("Ann")
    await club.seated("Ann", "Bo")
    question = await club.do(ann, await club.say(ann, "privacy"), Action.ERASE)
    await club.do(ann, question, Action.ERASE)

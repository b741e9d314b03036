"""`doctor --live`, on a Discord that behaves as we assume and on ones that do not."""

from dataclasses import replace

import pytest

from tests.support.traffic import Refusal

POSTS = "POST /channels/*/messages"
STEPS = """channel message thread members picture GIF text edit ping nonce refusal deleted history archive
    retire DM"""


@pytest.fixture
def live(doctor, discord):
    discord.owned_by(discord.person("Ann"))
    return lambda channel=discord.channel.id: doctor("--live", str(channel))


def failed(findings):
    return {subject for subject, finding in findings.items() if finding.startswith("FAIL")}


async def test_it_passes_pings_nobody_and_leaves_only_an_empty_archived_thread(live, discord):
    findings = await live(f"https://discord.com/channels/{discord.guild.id}/{discord.channel.id}")
    assert [findings[step] for step in STEPS.split() if not findings[step].startswith("OK")] == []
    assert "may not delete the empty thread" in findings["tidying"]
    assert discord.posts(discord.channel) == discord.posts(discord.thread) == []
    assert discord.thread_state(discord.thread.id).archived
    assert all(post.body["flags"] & 1 << 12 for post in discord.requests(POSTS))
    uploads = [upload.data for post in discord.requests(POSTS) for upload in post.uploads]
    assert any(data.startswith(b"GIF89a") for data in uploads)
    assert not (discord.folder / "threadtop.db").exists()


async def test_a_private_thread_is_tried_only_where_it_is_allowed(live, discord):
    assert (await live())["private"].startswith("NOTE Only `/play private`")
    discord.allow("create_private_threads")
    assert (await live())["private"].startswith("OK")
    assert discord.thread_state(discord.thread.id).archived


@pytest.mark.parametrize("method", ["PUT", "DELETE"])
async def test_a_private_thread_must_take_a_real_person_and_let_them_go(live, discord, method):
    discord.allow("create_private_threads")
    discord.faults.refuse(
        f"{method} /channels/*/thread-members/{discord.person('Ann').id}", 403, 50001, times=2
    )
    findings = await live()
    assert "private" in failed(findings)
    assert "code 50001" in findings["private"]


@pytest.mark.parametrize(
    ("permission", "step"),
    [
        ("view_channel", "channel"),
        ("send_messages", "message"),
        ("create_public_threads", "thread"),
        ("attach_files", "picture"),
        ("embed_links", "text"),
        ("read_message_history", "thread"),
    ],
)
async def test_a_missing_permission_fails_and_nothing_is_left(live, discord, permission, step):
    discord.deny(permission)
    assert step in failed(await live())
    assert not any(map(discord.posts, [discord.channel, *discord.channel.threads]))


async def test_a_discord_that_ignores_nonces_is_found_out(live, discord, monkeypatch):
    answer = discord.answer

    def forgetful(request):
        discord.forget_nonces()
        return answer(request)

    monkeypatch.setattr(discord, "answer", forgetful)
    findings = await live()
    assert failed(findings) == {"nonce"}
    assert findings["deleted"].startswith("NOTE")
    assert not discord.posts(discord.thread)


async def test_a_discord_where_a_refused_upload_spends_its_nonce_is_found_out(live, discord, monkeypatch):
    answer, spent = discord.answer, set()

    def unforgiving(request):
        if request.matches(POSTS) and request.body["nonce"] in spent:
            raise Refusal(404, 10008, "Unknown Message")
        if any(len(upload.data) > 10 * 2**20 for upload in request.uploads):
            spent.add(request.body["nonce"])
        return answer(request)

    monkeypatch.setattr(discord, "answer", unforgiving)
    assert failed(await live()) == {"refusal"}


async def test_a_discord_that_drops_alt_text_is_found_out(live, discord, monkeypatch):
    answer = discord.answer

    def careless(request):
        if request.uploads:
            uploads = tuple(upload._replace(alt_text=None) for upload in request.uploads)
            request = replace(request, uploads=uploads, body=request.body | {"attachments": []})
        return answer(request)

    monkeypatch.setattr(discord, "answer", careless)
    assert failed(await live()) == {"picture", "GIF"}


async def test_a_history_that_comes_back_empty_is_found_out(live, discord, monkeypatch):
    answer = discord.answer
    monkeypatch.setattr(
        discord, "answer", lambda asked: [] if asked.matches("GET */messages") else answer(asked)
    )
    assert failed(await live()) == {"history"}


async def test_closed_dms_and_a_refused_deletion_are_only_noted(live, discord):
    discord.close_dms(discord.person("Ann"))
    discord.faults.refuse(f"DELETE /channels/{discord.channel.id}/messages/*", 503)
    findings = await live()
    assert not failed(findings)
    assert "code 50007" in findings["DM"]
    assert findings["tidying"].startswith("NOTE Of its messages, 1 could not")


async def test_a_wrong_channel_is_explained_and_nothing_is_posted(live, discord, threadtop):
    assert "Check the channel's id" in (await live(12345))["channel"]
    assert "text channel" in (await live(discord.open_thread(discord.person("Ann")).id))["channel"]
    assert "Copy Link" in (await threadtop("doctor", "--live", "#games")).output
    assert not discord.requests(POSTS)

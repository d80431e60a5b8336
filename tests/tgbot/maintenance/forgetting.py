"""Sending /forgetme, and looking at what it has left."""

from tests.databases import sql
from tgbot.maintenance.forget import Forgetting
from tgbot.texts import Texts


async def forget(rig, user):
    """In private, and in their own language. Returns the answer."""
    chat = rig.telegram.private(user)
    await rig.say(user, "/forgetme", chat)
    question = rig.telegram.seen_by(user, chat)[-1]
    await rig.press(user, question, Texts(user.language, "").plain("button-forget"))
    return question.text


async def forget_without_a_chat(store, user_id):
    work = Forgetting(user_id)
    while rest := await store.run(work.step):
        work = rest
    await store.run(work.finish)


def tables_holding(url, *words):
    """It searches every table that the database has."""
    tables = (
        "SELECT name FROM sqlite_master WHERE type = 'table'"
        if url.startswith("sqlite")
        else "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    )
    dump = {name: str(sql(url, f'SELECT * FROM "{name}"')) for (name,) in sql(url, tables)}
    return {name for name, rows in dump.items() if any(str(word) in rows for word in words)}

"""Uploads that would take too long."""

import asyncio

from telegram import File

from tests.scorekeeper.files.shapes import USELESS
from tgbot.chat.handlers import sheet_import


async def test_a_row_of_millions_of_empty_cells_is_refused(family):
    await family.start()
    await family.upload("old.xlsx", USELESS["a row of 5 million empty cells"]())
    assert "more than 100 columns" in family.last.text


async def test_an_upload_is_read_within_the_limits(family, monkeypatch):
    monkeypatch.setattr("scorekeeper.files.child_process.WALL_SECONDS", 0.01)
    await family.start()
    await family.upload("old.csv", b"Ann,Bob\n30,0\n")
    assert "takes too long" in family.last.text


async def test_a_download_that_never_ends_is_given_up(family, monkeypatch):
    monkeypatch.setattr(sheet_import, "DOWNLOAD_SECONDS", 0.05)
    monkeypatch.setattr(File, "download_as_bytearray", lambda *_, **__: asyncio.Event().wait())
    await family.start()
    await family.upload("old.csv", b"Ann,Bob\n30,0\n")
    assert "couldn't get that file" in family.last.text

"""Four players, from the dealer draw to the target, with a correction and a restart."""

import pytest

from tests.family import CARDS

METHODS = {
    "✓ Winner scores": ("Sari", {"Sari": 249, "Budi": 170, "Minh": 0, "Grandma": 0}),
    "Lowest wins": ("Sari", {"Sari": 10, "Budi": 95, "Minh": 207, "Grandma": 107}),
    "Elimination": ("Sari", {"Sari": 10, "Budi": 245, "Minh": 207, "Grandma": 207}),
    "Minus points": ("Sari", {"Sari": -10, "Budi": -95, "Minh": -207, "Grandma": -107}),
}


@pytest.mark.parametrize("method", METHODS)
async def test_a_game(rig, family, method):
    await family.start(method, "200", draw=True)
    await family.tap("🃏7", "Skip", "🃏7", "🃏3")
    assert "Only Sari, Minh draw again" in family.sheet.text
    await family.tap("Type it")
    await family.reply("sari 2; MINH 9")
    assert "Round 1: Minh deals, and Grandma starts" in family.sheet.text

    await family.say("/round Sari out; Budi r5 +2 wild; Minh 7; Grandma 34")
    assert "Budi: 5, +2, Wild → 5 + 20 + 50 = 75" in family.sheet.text
    assert "Round 2: Grandma deals" in family.sheet.text

    await family.tap("Budi", CARDS, "🃏5", "🃏5", "Done", "Wild", "Wild")
    await rig.restart(down_for=3600)
    await family.tap("Done", "Wild +4", "Wild", "⌫", "🃏9", "🃏1", "Done")

    await family.tap("More…", "Rounds", "1", "Correct", "Grandma", "🔢 Use a total", *"43", "Done")
    assert "wins the game" not in family.sheet.text

    await family.say("/round Sari habis; Budi cấm; Minh 100; Grandma 4")
    if method == "Elimination":
        assert "Minh 207 (+100) · out in round 3" in family.sheet.text
        await family.say("/round Sari out; Budi 150; Grandma 100")

    winner, totals = METHODS[method]
    assert family.totals() == totals
    assert f"{winner} wins the game!" in family.sheet.text
    chart, sheet = family.messages()[-2:]
    assert chart.photo.startswith(b"\x89PNG")
    assert sheet is family.sheet
    assert len(family.messages()) == 3

    await family.tap("More…", "Changes")
    assert "Sari corrected round 1: " in family.last.text
    assert not rig.refusals()

import json

import pytest

from engine.options import with_options
from engine.rules import Rules
from tests.process import unotable
from tgbot.games.presets import PresetError, load_presets, presets


def test_letter_case_does_not_matter(tmp_path):
    (tmp_path / "loud.toml").write_text('Stacking = "SAME"\njump_in = True\n')
    rules = load_presets(tmp_path)["loud"]
    assert (rules.stacking, rules.jump_in) == ("same", True)
    assert with_options(Rules(), {"stacking": "Same"}).stacking == "same"


def test_an_operators_presets_follow_the_built_in_ones(tmp_path):
    (tmp_path / "attic.toml").write_text("seven_o = true", "utf-8-sig")
    (tmp_path / "notes.txt").write_text("not a preset")
    (tmp_path / "._attic.toml").write_bytes(b"\xff")
    found = load_presets(tmp_path)
    assert list(found) == ["classic", "indonesia", "vietnam", "flip", "no-mercy", "attic"]
    assert found["attic"] == Rules(seven_o=True)
    assert load_presets(None) == presets()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("ours", b"seven_0 = true", "unknown switch 'seven_0'"),
        ("ours", b'hand_size = "7"', "hand_size: must be a whole number"),
        ("ours", b"partners = true\nplay_on = true", "partners: cannot go with play_on"),
        ("ours", b"jump_in = yes", "not TOML.*line 1"),
        ("ours", b"\xff\xfe", "not TOML"),
        ("Our Rules", b"", "a preset's name"),
        ("classic", b"", "'classic' is built in"),
    ],
)
def test_a_mistake_names_the_file_and_the_key(tmp_path, name, content, cause):
    (tmp_path / f"{name}.toml").write_bytes(content)
    with pytest.raises(PresetError, match=f"{name}.toml: {cause}"):
        load_presets(tmp_path)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(PresetError, match="nowhere"):
        load_presets(tmp_path / "nowhere")


def test_simulate_takes_a_path_and_gives_intervals(tmp_path):
    (path := tmp_path / "Pairs.toml").write_text("partners = true\njump_in = true")
    players = "hard,easy,hard,random"
    result = unotable("simulate", "--rules", path, "--players", players, "--games", 20, "--json")
    printed = json.loads(result.stdout)
    wins, (low, high) = printed["wins"], printed["intervals"][0]
    assert (wins[:2], result.stderr) == (wins[2:], "")
    assert low < wins[0] / 20 < high


def test_both_commands_see_the_operators_folder(tmp_path):
    (tmp_path / "pairs.toml").write_text("partners = true")
    hands = dict.fromkeys("ABCD", "r1")
    position = {"rules": "pairs", "hands": hands, "top": "r5", "moves": ["A play r1"]}
    (tmp_path / "case.json").write_text(json.dumps([position]))
    folder = {"UNOTABLE_RULES_DIR": str(tmp_path)}
    replayed = unotable("replay", tmp_path / "case.json", **folder)
    assert json.loads(replayed.stdout)[0]["winners"] == ["A", "C"]
    refused = unotable("simulate", "--rules", "pairs", **folder)
    assert refused.returncode == 2
    assert refused.stderr == "unotable: pairs: partners: needs four players, not 2\n"

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.process import environment, running, unotable, until
from tgbot.fake_telegram import Telegram, serve

ROOT = Path(__file__).parents[3]
CASES = ROOT / "tests" / "cases" / "rules.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_prints_a_result_for_each_position(tmp_path, encoding):
    (tmp_path / "cases.json").write_text(CASES.read_text(), encoding)
    results = json.loads(unotable("replay", tmp_path / "cases.json").stdout)
    assert len(results) == 32
    assert results[-1]["scores"] == {"A": -50, "B": -24, "C": -25}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[{]", "line 1 column 3"),
        ('{"rules": "classic"}', "a list of positions"),
        ('[{"hands": {"A": "r1", "A": "r2"}}]', "'A' is given twice"),
        (None, "No such file"),
    ],
)
def test_replay_refuses_a_bad_file_in_one_line(tmp_path, content, cause):
    if content:
        (tmp_path / "bad.json").write_text(content)
    result = unotable("replay", tmp_path / "bad.json")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_simulate_is_repeatable_and_fair_to_every_seat():
    arguments = ("simulate", "--players", "random,random,random", "--games", 600, "--json")
    runs = (unotable(*arguments, "--seed", 5, fresh=fresh) for fresh in (True, False))
    first, second = (json.loads(run.stdout) for run in runs)
    assert (first["games"], sum(first["wins"])) == (600, 600)
    assert (first["wins"], first["moves"]) == (second["wins"], second["moves"])
    assert all(160 < wins < 240 for wins in first["wins"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rules", "poker"], "'poker'"),
        (["--players", "random"], "2 to 10"),
        (["--players", "random,psychic"], "'psychic'"),
    ],
)
def test_simulate_names_what_is_wrong(arguments, cause):
    result = unotable("simulate", *arguments)
    assert result.returncode == 2
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"TELEGRAM_BOT_TOKEN": ""}, "TELEGRAM_BOT_TOKEN is not set"),
        ({"UNOTABLE_API_URL": "127.0.0.1"}, "UNOTABLE_API_URL"),
        ({"UNOTABLE_DATABASE_URL": "mysql://x"}, "UNOTABLE_DATABASE_URL"),
        ({"UNOTABLE_DATABASE_URL": "sqlite:///junk.db"}, "not a database"),
    ],
)
def test_run_explains_a_bad_setting_in_one_line(tmp_path, settings, cause):
    (tmp_path / "junk.db").write_text("junk " * 100)
    usual = {"TELEGRAM_BOT_TOKEN": "1:a", "UNOTABLE_API_URL": "http://127.0.0.1:9"}
    result = unotable("run", cwd=tmp_path, **usual | settings)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr


async def test_a_rejected_token_gets_one_line_that_does_not_show_it(tmp_path):
    async with (
        serve(Telegram()) as url,
        running(
            "run",
            cwd=tmp_path,
            TELEGRAM_BOT_TOKEN="123:wrong",
            UNOTABLE_API_URL=url,
            UNOTABLE_DATABASE_URL="sqlite:///uno.db",
        ) as process,
    ):
        output = (await process.communicate())[0].decode()
    assert (process.returncode, output.count("\n")) == (2, 1)
    assert "rejected" in output
    assert "wrong" not in output


async def test_run_reads_dot_env_survives_errors_and_stops_cleanly(tmp_path):
    telegram = Telegram()
    chat = telegram.private(sari := telegram.add_user("Sari"))
    telegram.fail("getMe", 502, f"Bad Gateway for {telegram.token}")
    telegram.say(sari, chat, "/start")
    async with serve(telegram) as url:
        (tmp_path / ".env").write_text(
            f'TELEGRAM_BOT_TOKEN="{telegram.token}"\r\nUNOTABLE_API_URL={url}/\r\n'
            "UNOTABLE_DATABASE_URL=sqlite:///data/uno.db\r\nOTHER=1\r\n",
            "utf-8-sig",
        )
        async with running("run", cwd=tmp_path, fresh=True) as process:
            await until(lambda: len(telegram.seen_by(sari, chat)) == 2)
            process.terminate()
            output = (await process.communicate())[0].decode()
    assert process.returncode == 0
    assert "Traceback" not in output
    assert "<token>" in output
    assert telegram.token not in output
    assert (tmp_path / "data" / "uno.db").exists()


def test_a_built_wheel_has_everything_and_runs_from_anywhere(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    packages = {"engine": "engine", "scorekeeper": "scorekeeper", "tgbot": "tgbot"}
    packages["config"] = "unotable_config"
    for name in packages:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)

    def files(folder):
        return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}

    for name, installed in packages.items():
        assert files(site / installed) == files(source / name)
    script = "import tgbot.cli, unotable_config as c; print(c.__file__); tgbot.cli.main()"
    command = [sys.executable, "-c", script, "replay", CASES]
    output = subprocess.check_output(
        command, cwd=tmp_path, env=environment(PYTHONPATH=str(site)), text=True
    )
    assert output.startswith(str(site))
    assert '"winners"' in output


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (["r5 +2 wild"], "5, +2, Wild → 5 + 20 + 50 = 75"),
        (["--json", "-45"], '{"points": 45, "cards": []}'),
        (["--edition", "no-mercy", "+4", "--json"], '{"points": 20, "cards": ["+4"]}'),
    ],
)
def test_score_hand(arguments, printed):
    assert unotable("score", "hand", *arguments).stdout == printed + "\n"


def test_score_hand_names_the_word_it_does_not_know():
    result = unotable("score", "hand", "5 skpi", fresh=True)
    assert result.returncode == 2
    assert "skpi" in result.stderr


def test_score_sheet():
    sheet = CASES.with_name("sheets") / "blitz.csv"
    result = unotable("score", "sheet", "--json", sheet, fresh=True)
    assert json.loads(result.stdout)["totals"] == {"Đức": -170, "Hương": -83, "Minh": -175}

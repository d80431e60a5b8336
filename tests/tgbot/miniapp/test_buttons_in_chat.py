"""The ways from the chat into the app."""

from urllib.parse import parse_qs, parse_qsl, urlsplit

from tests.rig import labels
from tgbot.fake_telegram import Button

OPEN = "🃏 Open table"
HANDS = "r1 r2 b4 | r7 b8 y9"


def open_button(message):
    (button,) = (each for each in message.buttons if each.text == OPEN)
    return button


async def lobby_board_and_reminder(rig):
    await rig.lobby(2)
    buttons = [rig.public_with("Start").buttons]
    await rig.tap(rig.sari, "Start")
    await rig.stack(HANDS)
    await rig.wait(45)
    return [*buttons, rig.board.buttons, rig.mentioning(rig.sari)[-1].buttons]


async def load(pages, address):
    """Do with an address what the page does."""
    parts = urlsplit(address)
    launch = parse_qs(parts.fragment)["tgWebAppData"][0]
    key = dict(parse_qsl(launch)).get("start_param") or dict(parse_qsl(parts.query)).get("table")
    page = await pages.connect(launch)
    await page.send("open", key=key or "", visible=True)
    return page


async def test_with_a_main_app_each_button_opens_the_table_over_the_group(rig, pages):
    for buttons in await lobby_board_and_reminder(rig):
        (button,) = (each for each in buttons if each.text == OPEN)
        page = await load(pages, rig.telegram.launch(rig.budi, button, rig.group))
        assert page.hand["cards"] == ["r7", "y9", "b8"]


async def test_without_a_main_app_each_button_leads_through_the_private_chat(rig, pages, private):
    await rig.turn_app_on(main=False)
    for buttons in await lobby_board_and_reminder(rig):
        (button,) = (each for each in buttons if each.text == OPEN)
        web_app = open_button(await private.follow(rig.budi, button.url))
        assert web_app.web_app
        page = await load(pages, rig.telegram.launch(rig.budi, web_app))
        assert page.hand["cards"] == ["r7", "y9", "b8"]
    assert not rig.refusals()


async def test_an_altered_link_through_the_private_chat_names_no_table(rig, pages, private):
    await rig.turn_app_on(main=False)
    await rig.lobby(2)
    answer = await private.follow(rig.minh, open_button(rig.public_with("Start")).url[:-1])
    assert OPEN not in labels(answer) and "Family" not in answer.text


async def test_with_the_app_off_nothing_leads_to_it(rig):
    shown = await lobby_board_and_reminder(rig)
    assert OPEN not in [button.text for buttons in shown for button in buttons]
    assert rig.telegram.menu_button(rig.sari) is None


async def test_the_menu_button_opens_the_home_page(rig, pages):
    page = await load(pages, rig.telegram.launch(rig.sari, rig.telegram.menu_button(rig.sari)))
    assert page.view["greeting"] == "Hello, Sari!"


async def test_turning_the_app_off_takes_its_menu_button_away(rig, pages):
    del rig.overrides["app_url"]
    await rig.restart()
    assert rig.telegram.menu_button(rig.sari) is None


async def test_a_menu_button_that_the_operator_set_is_left_alone(rig):
    rig.telegram.menu_buttons[None] = own = Button("Shop", web_app="https://shop.example/")
    await rig.restart()
    assert rig.telegram.menu_button(rig.sari) == own


async def test_a_private_panel_opens_its_own_table(rig, pages, private):
    await private.deal(HANDS)
    page = await load(pages, rig.telegram.launch(rig.sari, open_button(rig.panel(rig.sari))))
    assert page.hand["cards"] == ["r1", "r2", "b4"]

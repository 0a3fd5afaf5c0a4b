"""Setting up Marauding Leftovers: presets, the builder, and building on phones."""

from referee.games.leftovers import fridge
from referee.games.leftovers.designs import cost_of, preset
from tests.browser.leftovers import SALAD, press, purchase, stocked
from tests.chromium import PHONE


def army_of(match, seat):
    return [(food.group, food.qualities) for food in fridge.foods_of(match.state, seat)]


def test_two_players_reach_the_first_move_within_12_taps_of_the_names(server, device):
    tablet = device(server.host_link(page="new", game="leftovers"))
    tablet.type_names("Ann", "Bo")
    tablet.tap("Start")
    tablet.tap("Roll for me")
    cards = tablet.page.locator(".preset > button:first-child")
    assert cards.count() >= 6
    tablet.tap(cards.nth(0))
    assert "Chosen by" in cards.nth(0).inner_text()
    tablet.tap(cards.nth(1))
    assert server.match(tablet.table).prompt.kind == "action"
    assert tablet.find("Explore: unexplored food").is_visible()
    assert tablet.taps <= 12


def test_the_builder_shows_cost_class_and_dice_at_every_tap(server, device):
    match = stocked()
    content, table = match.setup.content, server.save(match)
    tablet = device(server.host_link(page="table", table=table))
    tablet.tap("Build your own")
    assert tablet.find("Ready").is_disabled()
    press(tablet, SALAD.group)
    assert "Scrapable fruit" in tablet.text(".food-card")
    for taken, quality in enumerate(SALAD.qualities, 1):
        press(tablet, quality)
        cost = cost_of(content, [SALAD._replace(qualities=SALAD.qualities[:taken])])
        assert f"{cost} of 100 spent, {100 - cost} left" in tablet.text(".budget")
    assert "Gapable fruit" in tablet.text(".food-card")
    assert tablet.page.locator(".food-card .stats .stat").all_inner_texts() == ["1d+3", "4"]

    tablet.tap("Rename")
    tablet.page.fill("[name=food-name]", "Zoë’s <salad>")
    press(tablet, "Save the name", "Add a food", "meat", "Remove", "Add a food", "bread")
    press(tablet, "Presets", "Back to your own", "Ready")
    assert "Bo: choose an army" in tablet.text(".now")
    tablet.tap(content.armies[0].name)
    match = server.match(table)
    assert army_of(match, 0) == [("fruit", SALAD.qualities), ("bread", ())]
    assert fridge.foods_of(match.state, 0)[0].name == "Zoë’s <salad>"
    assert match.state.players[0].bank == 100 - cost - content.group["bread"].cost


def test_the_builder_keeps_to_the_points_the_room_and_five_qualities(server, device):
    match = stocked(face=6)
    content = match.setup.content
    tablet = device(server.host_link(page="table", table=server.save(match)))
    press(tablet, "Build your own", "bread", *("Add a food", "bread") * 3)
    assert "4 of 4 foods" in tablet.text(".budget")
    assert tablet.find("Add a food").count() == 0
    cheap = sorted(content.qualities, key=lambda quality: quality.cost)
    for quality in cheap[:6]:
        press(tablet, quality.name)
    assert "Only an Inedible" in tablet.text(".ask")
    assert tablet.find("Ready").is_disabled()
    press(tablet, cheap[-1].name)
    spare = 80 - sum(quality.cost for quality in (*cheap[:6], cheap[-1]))
    for quality in cheap[6:-1]:
        assert purchase(tablet, quality.name).is_disabled() == (quality.cost > spare)


def test_two_phones_build_at_once(server, device):
    match = stocked()
    content, table = match.setup.content, server.save(match)
    ann, bo = (device(server.join_link(table), PHONE) for _ in range(2))
    army = content.armies[0]
    foods = preset(content, army.id, fridge.room_in(match.state, 1))
    ann_taps = ("Ann", "Build your own", "meat", "gritty")
    for hers, his in zip(ann_taps, ("Bo", f"Edit {army.name}", "Remove", "Ready"), strict=True):
        press(ann, hers)
        press(bo, his)
    bo.wait_for("Waiting for Ann")
    # Neither Bo's move nor a reload costs Ann her half-built army.
    ann.wait_for("Army ready")
    ann.open(ann.page.url)
    press(ann, "white")
    ann.tap("Ready")
    bo.wait_for("Ann’s turn")
    match = server.match(table)
    assert army_of(match, 0) == [("meat", ("gritty", "white"))]
    assert army_of(match, 1) == [(food.group, food.qualities) for food in foods[1:]]

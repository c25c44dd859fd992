"""Plays an exported page in a real browser as a person would, reading what is on the screen."""

from playwright.sync_api import expect

KEYS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2,
}


class Player:
    """`game` is the tab itself, or the frame in it that holds the game."""

    def __init__(self, tab, game=None):
        self.tab, self.game = tab, game or tab

    def __getitem__(self, name):
        return self.game.locator(f"#{name}")

    def steer(self, moves):
        self.press(*(KEYS[move] for move in moves))

    def press(self, *keys):
        for key in keys:
            self.tab.keyboard.press(key)

    def button(self, name):
        return self.game.get_by_role("button", name=name, exact=True)

    def swipe(self, moves):
        box = self["stage"].bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        screen = self.tab.context.new_cdp_session(self.tab)
        for right, down in map(WAYS.get, moves):
            points = [[{"x": x + right * far, "y": y + down * far}] for far in (0, 20, 50, 90)]
            phases = ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"]
            for phase, touches in zip(phases, [*points, []], strict=True):
                screen.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": touches})

    def is_told(self, words):
        expect(self.game.get_by_role("status")).to_contain_text(words)

    def sees(self, name, words):
        expect(self[name]).to_be_visible()
        expect(self[name]).to_contain_text(words)

    def sees_piece_at(self, number, cell):
        place = f"translate({cell[1] + 0.5},{cell[0] + 0.5}) scale(1)"
        expect(self.game.locator(".piece").nth(number)).to_have_attribute("transform", place)

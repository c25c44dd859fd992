"""Plays an exported page in a real browser as a person would, reading what is on the screen."""

import pytest
from playwright.sync_api import expect

KEYS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight", "A": "x"}
WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2,
}
in_firefox_too = pytest.mark.parametrize("visit", ["chromium", "firefox"], indirect=True)
"""Such a test uses no locators: only what `firefox.py` has, and `steer`."""


def piece_transform(cell):
    return f"translate({cell[1] + 0.5},{cell[0] + 0.5}) scale(1)"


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

    def click(self, name):
        self[name].click()

    def box(self, name):
        return self[name].bounding_box()

    def centre(self, name):
        box = self.box(name)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, *fingers):
        """Move fingers over the screen together. Each is a list of the points that it passes."""
        screen = self.tab.context.new_cdp_session(self.tab)
        for step, points in enumerate([*zip(*fingers, strict=True), ()]):
            phase = "touchStart" if step == 0 else "touchMove" if points else "touchEnd"
            touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
            screen.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": touches})

    def swipe(self, moves, start=None):
        x, y = start or self.centre("stage")
        for right, down in map(WAYS.get, moves):
            self.drag([(x + right * far, y + down * far) for far in (0, 20, 50, 90)])

    def is_told(self, words):
        expect(self.game.get_by_role("status")).to_contain_text(words)

    def sees(self, name, words):
        expect(self[name]).to_be_visible()
        expect(self[name]).to_contain_text(words)

    def sees_piece_at(self, number, cell):
        place = piece_transform(cell)
        expect(self.game.locator(".piece").nth(number)).to_have_attribute("transform", place)

"""Converts levels to the JSON data of a web page, as typed in `resources/player/types.js`.

A level's fields are copied one by one, so that a private field can never reach a player.
"""

from collections.abc import Mapping
from dataclasses import asdict

from editor.base.i18n import in_every_language
from editor.base.pack_translation import original_message
from editor.base.wording import legend_tiles
from editor.drawing.primitives import face_of
from editor.model.results_line import LevelKey
from levels import Level
from levels.model.pack import default_name
from solvers.base.board import Cell
from solvers.base.messages import Message
from solvers.base.moves import ACTION_LETTER
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.tiles import Picture, Tile
from solvers.teaching.tutor import tutor_of
from solvers.teaching.web_level import MoveEffect, MoveTable, WebLevel

Json = dict[str, object]

_COUNT_PLACEHOLDER = 987_654_321
"""Stands for the player's count in a kind's messages. It becomes null, for the page to fill in."""


class PageContents:
    """Collects levels, and the kinds, scripts, sprites and message templates that they need."""

    def __init__(self) -> None:
        self.levels: list[Json] = []
        self.kinds: dict[str, Json] = {}
        self.scripts: dict[str, str] = {}
        """The module name of each kind's rules script, keyed by its source."""
        self.sprites: dict[Picture, int] = {}
        self.templates: set[str] = set()
        self._default_name_templates = in_every_language(Message("Level {n}"))

    def add(self, level: Level, number: int, chapter: str, web_level: WebLevel) -> None:
        """Add a level. `number` is its position in the pack, from 1, and it is in `chapter`."""
        puzzle, (rules, answer, grades, fewest, is_walked) = level.puzzle, web_level
        if level.kind not in self.kinds:
            self.kinds[level.kind] = self._kind_json(puzzle)
        par = tutor_of(puzzle).par(puzzle.wording.length(answer.length or 0))
        if answer.is_unproved:
            par = Message("{par}, not proved", par=par)
        place = len(self.levels) + 1  # less than `number` after a spare
        is_unnamed = level.name in self._default_names(number) | self._default_names(place)
        self.levels.append(
            {
                "fingerprint": level.fingerprint,
                "key": list(LevelKey.of(level).to_bytes()),
                "kind": level.kind,
                "name": "" if is_unnamed else self.text(level.name, level),
                "chapter": self.text(chapter, level),
                "intro": self.text(level.intro, level),
                "notes": self.text(level.notes, level),
                "cells": "".join(level.board.rows),
                "width": level.board.width,
                "outside": [
                    row * level.board.width + column
                    for row, column in sorted(puzzle.outside(level.board))
                ],
                "limit": level.move_limit,
                "solution": answer.moves,
                "unproved": answer.is_unproved,
                "fewest": fewest,
                "walked": is_walked,
                "goal": self._message_json(puzzle.wording.goal_on(level.board)),
                "par": self._message_json(par),
                "grades": [
                    {"length": length, "medal": medal, "praise": self._message_json(praise)}
                    for length, medal, praise in grades
                ],
                "legend": _legend(level, rules),
                "rules": self.scripts.setdefault(rules, f"rules-{len(self.scripts)}")
                if isinstance(rules, str)
                else self._move_table_json(rules, level.board.width),
            }
        )

    def text(self, text: str, *levels: Level) -> Json | str:
        """A text of these levels: a translatable message if it is bundled, or else as written."""
        return self._message_json(original_message(text, levels)) or text.strip()

    def _default_names(self, number: int) -> set[str]:
        """The names that an unnamed level can have. The page numbers such a level itself."""
        translated = (template.format(n=number) for template in self._default_name_templates)
        return {default_name(number), *translated}

    def _kind_json(self, puzzle: AnyPuzzle) -> Json:
        action = puzzle.alphabet.get(ACTION_LETTER)
        messages: Mapping[str, Message | None] = {
            "title": puzzle.title,
            "rules": puzzle.wording.rules,
            "action": action.word if action else None,
            "winSpeech": puzzle.wording.win_speech,
            "measure": puzzle.wording.length(_COUNT_PLACEHOLDER),
            "counter": puzzle.wording.counter(_COUNT_PLACEHOLDER, None),
        }
        return {key: self._message_json(message) for key, message in messages.items()} | {
            "moves": list(puzzle.alphabet),
            "empty": puzzle.empty,
            "tiles": {tile.symbol: self._tile_json(puzzle, tile) for tile in puzzle.tiles},
        }

    def _tile_json(self, puzzle: AnyPuzzle, tile: Tile) -> Json:
        face, mover = face_of(tile.picture), tile.mover
        return {
            "name": self._message_json(tile.name),
            "sprite": self._sprite_id(tile.picture),
            "face": face and self._sprite_id(face),
            "label": tile.label,
            "wall": tile.wall,
            "fills": not tile.is_object,
            "top": tile.layers[0],
            "beneath": puzzle.beneath(tile.symbol),
            "mover": mover and asdict(mover),
            "rule": self._message_json(tile.rule),
        }

    def _sprite_id(self, name: Picture) -> str:
        return f"s{self.sprites.setdefault(name, len(self.sprites))}"

    def _move_table_json(self, table: MoveTable, width: int) -> Json:
        def index(cell: Cell) -> int:
            return cell[0] * width + cell[1]

        def effect_json(effect: MoveEffect) -> Json:
            fields: Json = {
                "movements": [
                    (index(each.start), index(each.end), each.leaves, *map(index, each.via))
                    for each in effect.movements
                ],
                "cleared": [index(cell) for cell in effect.cleared],
                "changed": [(index(cell), symbol) for cell, symbol in effect.changed],
                "ending": effect.ending and effect.ending.name.lower(),
                "status": self._message_json(effect.status),
                "badge": effect.badge,
                "passability": {
                    symbol: passability.name.lower() for symbol, passability in effect.passability
                },
                "whyLost": self._message_json(effect.why_lost),
            }
            return {key: value for key, value in fields.items() if value}

        edges, shows, effects = table
        return {"edges": edges, "shows": shows, "effects": list(map(effect_json, effects))}

    def _message_json(self, message: Message | None) -> Json | None:
        if message is None:
            return None
        self.templates.add(message.template)
        values = {name: self._argument_json(value) for name, value in message.arguments}
        return {"template": message.template, "values": values}

    def _argument_json(self, value: object) -> object:
        if isinstance(value, Message):
            return self._message_json(value)
        if isinstance(value, int | float):
            return None if value == _COUNT_PLACEHOLDER else value
        return str(value)


def _legend(level: Level, rules: str | MoveTable) -> list[str]:
    """The symbols of the tiles to name: those on the board, and those that a move can put there."""
    symbols = set("".join(level.board.rows))
    if isinstance(rules, MoveTable):
        symbols.update(symbol for effect in rules.effects for _, symbol in effect.changed)
    else:
        symbols.update(tile.symbol for tile in level.puzzle.tiles if tile.most == 0)
    return [tile.symbol for tile in legend_tiles(level.puzzle, symbols)]

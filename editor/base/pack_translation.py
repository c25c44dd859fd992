"""Translates the bundled packs into the user's language.

Their files are in English, and their texts are in the same catalogue as the interface's. A pack is
translated once, as it is opened, so code that shows, exports or saves it needs no special case.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from editor.base.i18n import LANGUAGES, catalogue, translate
from levels import Level, Pack, load
from levels.api.bundled import bundled_packs
from solvers.base.messages import Message


def texts_of(pack: Pack, level: Level) -> Iterator[Message]:
    """The texts that a player of this level may see. It can be moved into any chapter."""
    chapters = (each.chapter for each in pack.levels)
    texts = pack.title, *chapters, level.name, level.intro, level.notes
    return (Message.verbatim(text) for text in texts if text)


def translate_pack(pack: Pack) -> Pack:
    """Translate a bundled pack's texts. Never call it on a user's own pack."""

    def lookup(text: str) -> str:
        return translate(Message.verbatim(text))

    levels = (
        replace(
            level,
            name=lookup(level.name),
            intro=lookup(level.intro),
            notes=lookup(level.notes),
            chapter=lookup(level.chapter),
        )
        for level in pack.levels
    )
    return replace(pack, title=lookup(pack.title), levels=tuple(levels))


def original_message(text: str, levels: Iterable[Level]) -> Message | None:
    """The message behind `text`, if that is a bundled text of one of `levels` in any language."""
    originals = _originals()
    return next(filter(None, (originals.get((level.fingerprint, text)) for level in levels)), None)


@cache
def _originals() -> dict[tuple[str, str], Message]:
    """The message of each bundled text, by its level's fingerprint and each of its translations."""
    texts = [
        (level.fingerprint, message)
        for pack in map(load, bundled_packs())
        for level in pack.levels
        for message in texts_of(pack, level)
    ]
    templates = {message.template: message.template for _, message in texts}
    return {
        (fingerprint, message.render(translations.__getitem__)): message
        for translations in (templates | catalogue(code, templates) for code in LANGUAGES)
        for fingerprint, message in texts
    }

"""The bundled packs in the user's language.

Their files are in English, and their texts are in the catalogue with all other words. A pack is
translated once, as it is opened, so whatever shows, exports or saves it needs to know nothing.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from editor.base.i18n import LANGUAGES, catalogue, say
from levels import Level, Pack, load
from levels.bundled import bundled_packs
from solvers.base.messages import Message


def texts_of(pack: Pack, level: Level) -> Iterator[Message]:
    """What a player of this level can read."""
    texts = pack.title, level.name, level.intro, level.notes
    return (Message.verbatim(text) for text in texts if text)


def translated(pack: Pack) -> Pack:
    """For a bundled pack only: a user's text is never looked up."""

    def word(text: str) -> str:
        return say(Message.verbatim(text))

    levels = (
        replace(level, name=word(level.name), intro=word(level.intro), notes=word(level.notes))
        for level in pack.levels
    )
    return replace(pack, title=word(pack.title), levels=tuple(levels))


def original(text: str, levels: Iterable[Level]) -> Message | None:
    """The text as a message, if one of the levels is bundled, and came with it in some language."""
    known = _originals()
    return next(filter(None, (known.get((level.fingerprint, text)) for level in levels)), None)


@cache
def _originals() -> dict[tuple[str, str], Message]:
    texts = [
        (level.fingerprint, message)
        for pack in map(load, bundled_packs())
        for level in pack.levels
        for message in texts_of(pack, level)
    ]
    templates = {message.template: message.template for _, message in texts}
    return {
        (fingerprint, message.render(words.__getitem__)): message
        for words in (templates | catalogue(code, templates) for code in LANGUAGES)
        for fingerprint, message in texts
    }

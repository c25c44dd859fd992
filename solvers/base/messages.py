"""Text for people, kept as data so that the editor can translate it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from string import Formatter

_KOREAN_ORDINALS = dict(
    enumerate(("첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"), 1)
)


@dataclass(frozen=True, init=False)
class Message:
    """An English template with named arguments, which may be messages themselves.

    `{n:move|moves}` picks a word by the number `n`, and `{name:lower}` and `{name:capital}` set
    the case of a name. `{name:plural}` is its English plural. In Korean, `{n:번째}` is an ordinal.
    Write the template as a literal in the call: that is how it is found for translation.
    """

    template: str
    arguments: tuple[tuple[str, object], ...]

    def __init__(self, template: str, /, **arguments: object) -> None:
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "arguments", tuple(arguments.items()))

    @classmethod
    def verbatim(cls, text: str) -> "Message":
        """Wrap text that is not a template, such as a designer's. Its braces are kept as they are.

        It is still translated if it equals one of our own templates.
        """
        return cls(text.replace("{", "{{").replace("}", "}}"))

    def render(self, translate: Callable[[str], str]) -> str:
        """The text, with every template passed through `translate` first."""
        if "{" not in self.template and "}" not in self.template:  # the formatter is slow
            return translate(self.template)
        arguments = {
            name: value.render(translate) if isinstance(value, Message) else value
            for name, value in self.arguments
        }
        return _WordFormatter().vformat(translate(self.template), (), arguments)

    def __str__(self) -> str:
        return self.render(str)


class _WordFormatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        one, is_plural, many = format_spec.partition("|")
        if is_plural:
            return one if value == 1 else many
        if format_spec == "lower":  # "Thin Ice" loses both capitals, and "TNT" none
            text = str(value)
            words = r"\w+" if text.istitle() else r"^\w+"
            return re.sub(
                words, lambda word: word[0] if word[0].isupper() else word[0].lower(), text
            )
        if format_spec == "capital":
            return str(value)[:1].upper() + str(value)[1:]
        if format_spec == "plural":
            return _plural(self.format_field(value, "lower"))
        if format_spec == "번째":
            word = _KOREAN_ORDINALS.get(value) if isinstance(value, int) else None
            return f"{word} 번째" if word else f"{value}번째"
        return format(value, format_spec)


def _plural(noun: str) -> str:
    """The regular plural of an English noun. Any other name stays as it is."""
    for ending, plural in (("(s|x|z|ch|sh)$", r"\1es"), ("([^aeiou])y$", r"\1ies")):
        if re.search(ending, noun):
            return re.sub(ending, plural, noun)
    return re.sub("([a-z])$", r"\1s", noun)


class InputError(ValueError):
    """Input that cannot be used, with the cause as a message."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def counted(n: int, name: Message) -> Message:
    """A number of things that have a name, such as "1 goal" or "2 boxes"."""
    if n == 1:
        return Message("1 {name:lower}", name=name)
    return Message("{n} {name:plural}", n=n, name=name)


def one_of(name: Message) -> Message:
    """One thing that has a name, such as "a goal" or "an apple"."""
    if str(name).lower().startswith(tuple("aeiou")):
        return Message("an {name:lower}", name=name)
    return Message("a {name:lower}", name=name)


def cell_name(cell: tuple[int, int]) -> Message:
    """A cell in words, counted from 1 as people do."""
    return Message("row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1)


def cells_named_in(message: Message) -> Iterator[tuple[int, int]]:
    """The cells that a message names with `cell_name`, in its nested messages too."""
    match dict(message.arguments):
        case {"row": int(row), "column": int(column)} if message == cell_name(
            (row - 1, column - 1)
        ):
            yield row - 1, column - 1
        case arguments:
            for value in arguments.values():
                if isinstance(value, Message):
                    yield from cells_named_in(value)

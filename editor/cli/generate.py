"""`tiltfin generate`: writes a pack of new levels."""

import argparse
import re

from editor.cli import console, outputs
from editor.cli.errors import EXIT_FAILED, EXIT_OK, as_command_error, print_problem, with_location
from editor.cli.progress import describe_progress, showing_progress
from levels import Pack
from levels.api.writing import encode
from levels.formats.table import YAML
from levels.model.generated import level_from_candidate
from levels.model.pack import default_name
from solvers.api import generate, generator_options
from solvers.generation.request import GeneratedLevels, GeneratorRequest
from solvers.kinds import KINDS
from solvers.puzzle.generator import GeneratorOption
from solvers.puzzle.tile_names import name_of, require_tiles

SUMMARY = "write a pack of new levels"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = list(KINDS)
    parser.add_argument("kind", metavar="KIND", choices=kinds, help=" or ".join(kinds))
    parser.add_argument(
        "--size", metavar="ROWSxCOLS", type=_parse_size, required=True, help="a wall ring included"
    )
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument(
        "--moves", metavar="MIN[-MAX]", type=_parse_lengths, help="the length of a level"
    )
    target.add_argument("--hardest", action="store_true", help="the longest that the time allows")
    parser.add_argument(
        "--count",
        metavar="N",
        type=int,
        default=GeneratorRequest.count,
        help="levels (default %(default)s)",
    )
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=float,
        default=GeneratorRequest.seconds,
        help="the time allowed (default %(default)g)",
    )
    parser.add_argument("--seed", metavar="N", type=int, help="makes a run repeatable")
    parser.add_argument(
        "--must-use",
        metavar="NAME[,NAME]",
        type=_parse_names,
        action="extend",
        default=[],
        help="tiles without which a level cannot be won, such as blue,sand",
    )
    outputs.add_output_arguments(parser, "the pack to write")
    flags = parser.add_argument_group("options of one kind")
    for key, options in _options_by_key().items():
        help_text = "; ".join(f"{kind}: {_option_help(option)}" for kind, option in options.items())
        dest, help_text = f"option_{key}", help_text.replace("%", "%%")
        if any(option.is_switch for option in options.values()):
            flags.add_argument(f"--{key}", dest=dest, action="store_const", const=1, help=help_text)
        else:
            flags.add_argument(f"--{key}", dest=dest, metavar="N", type=int, help=help_text)


def run(arguments: argparse.Namespace) -> int:
    outputs.check_output(arguments, YAML.suffixes)
    request = _build_request(arguments)
    unit = "levels" if request.lengths else "seconds"
    with showing_progress(
        "generating", format_progress=lambda progress: f"{describe_progress(progress)} {unit}"
    ) as control:
        generated = generate(arguments.kind, request, control)
    if generated.candidates:
        _write_pack(arguments, request, generated)
    if generated.shortfall:
        outcome = "target missed" if generated.candidates else "not written"
        print_problem(arguments.output, f"{outcome}: {generated.shortfall}")
        return EXIT_FAILED
    return EXIT_OK


def _build_request(arguments: argparse.Namespace) -> GeneratorRequest:
    given = {key: getattr(arguments, f"option_{key}") for key in _options_by_key()}
    height, width = arguments.size
    tiles = (require_tiles(KINDS[arguments.kind], name)[0] for name in arguments.must_use)
    return GeneratorRequest(
        height,
        width,
        arguments.moves,
        count=arguments.count,
        seconds=arguments.seconds,
        seed=arguments.seed,
        options={key: value for key, value in given.items() if value is not None},
        must_use=tuple(dict.fromkeys(map(name_of, tiles))),
    )


def _write_pack(
    arguments: argparse.Namespace, request: GeneratorRequest, generated: GeneratedLevels
) -> None:
    puzzle, numbered = KINDS[arguments.kind], enumerate(generated.candidates, 1)
    levels = tuple(
        level_from_candidate(arguments.kind, candidate, default_name(number), request.must_use)
        for number, candidate in numbered
    )
    title = f"{puzzle.title}, {request.height}×{request.width}, seed {generated.seed}"
    with as_command_error(arguments.output):
        data = encode(Pack(levels, title=title))
    with outputs.writing_output(arguments) as file:
        file.write(data)
    lengths = sorted(candidate.length for candidate in generated.candidates)
    span = f"{lengths[0]} to " if lengths[0] < lengths[-1] else ""
    count = f"{len(levels)} {'level' if len(levels) == 1 else 'levels'}"
    summary = f"{count} of {span}{puzzle.wording.length(lengths[-1])}, seed {generated.seed}"
    console.print_line(console.printable(with_location(arguments.output, summary)))


def _options_by_key() -> dict[str, dict[str, GeneratorOption]]:
    """The generator options of all kinds, by key and then by kind, since kinds may share a flag."""
    options: dict[str, dict[str, GeneratorOption]] = {}
    for kind in KINDS:
        for option in generator_options(kind):
            options.setdefault(option.key, {})[kind] = option
    return options


def _option_help(option: GeneratorOption) -> str:
    title = str(option.title).lower()
    return title if option.is_switch else f"{title}, {option.default} by default"


def _parse_names(text: str) -> list[str]:
    if not (names := [name.strip() for name in text.split(",") if name.strip()]):
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of tiles such as blue,sand")
    return names


def _parse_size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 8x10")
    return int(match[1]), int(match[2])


def _parse_lengths(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,18})(?:-(\d{1,18}))?", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a length such as 12 or 12-15")
    return int(match[1]), int(match[2] or match[1])

"""The `tiltfin` command. Qt is imported only to open a window or to draw."""

from collections.abc import Sequence

from editor.cli import console

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command line, `sys.argv` by default, and returns its exit status."""
    console.prepare()
    try:
        # Imported here, so that Ctrl+C is quiet from the first moment.
        from editor.cli.dispatch import run

        return run(argv)
    except KeyboardInterrupt:
        console.warn("tiltfin: interrupted")
        return INTERRUPTED

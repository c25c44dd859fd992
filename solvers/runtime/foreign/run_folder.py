"""The temporary folder of one execution: the files put there, and those that the program writes."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath

WORKING_FOLDER = Path("a", "b", "c")
"""Where a program starts inside its folder. It is nested so that "../input.txt" stays inside."""
_MAX_WRITTEN_BYTES = 1024


def stays_inside(name: str) -> bool:
    """Whether a program that opens this name stays in its folder, on any system."""
    path = PureWindowsPath(name)
    return not path.anchor and path.parts.count("..") <= len(WORKING_FOLDER.parts)


class RunFolder:
    """An empty folder that is filled with `files`, whose names are relative to `working`."""

    def __init__(self, root: Path, files: Mapping[str, bytes]) -> None:
        self._root, self.working = root, root / WORKING_FOLDER
        self.working.mkdir(parents=True)
        self._given = {Path(os.path.normpath(self.working / name)): files[name] for name in files}
        for path, data in self._given.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)

    def written_files(self) -> dict[str, str]:
        """The start of each file that the program made or changed, by its relative name."""
        written = {}
        for path in filter(Path.is_file, self._root.rglob("*")):
            with suppress(OSError), path.open("rb") as file:
                start, given = file.read(_MAX_WRITTEN_BYTES), self._given.get(path)
                if given is None or start != given[:_MAX_WRITTEN_BYTES]:
                    written[os.path.relpath(path, self.working)] = start.decode(errors="replace")
        return written

    def with_relative_paths(self, text: str) -> str:
        """Make the paths into this folder relative, in a program's error messages."""
        for steps, folder in enumerate((self.working, *self.working.parents[:3])):
            for prefix in (f"{folder}{os.sep}", f"{folder}/"):  # Windows takes both
                for spelling in (prefix, prefix.replace("\\", "\\\\")):  # Python quotes with repr
                    text = text.replace(spelling, f"..{os.sep}" * steps)
        return text

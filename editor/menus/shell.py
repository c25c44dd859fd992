"""Bundles the parts of a window that its commands use."""

from dataclasses import dataclass

from editor.canvas.canvas import Canvas
from editor.panels.level_list import LevelList
from editor.storage.clipboard import Clipboard
from editor.storage.files import FileController
from editor.storage.kind_files import KindFileWatcher
from editor.storage.recovery import Recovery
from editor.storage.results_importer import ResultsImporter
from editor.widgets.notices import Notices
from editor.widgets.panes import Panes
from editor.widgets.prompts import Prompts
from editor.widgets.tasks import Tasks


@dataclass(frozen=True)
class Shell:
    """The widgets and services of one window. Its state is in the `Workspace`."""

    canvas: Canvas
    level_list: LevelList
    panes: Panes
    prompts: Prompts
    notices: Notices
    tasks: Tasks
    files: FileController
    recovery: Recovery
    clipboard: Clipboard
    results: ResultsImporter
    kind_files: KindFileWatcher

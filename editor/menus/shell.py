"""The collaborators of one window, for the panels and menus that draw on several of them."""

from dataclasses import dataclass

from editor.base.jobs import Jobs
from editor.base.settings import Settings
from editor.canvas.canvas import Canvas
from editor.model.document import Document
from editor.model.modes import Modes
from editor.panels.level_list import LevelList
from editor.storage.clipboard import Clipboard
from editor.storage.files import Files
from editor.storage.recovery import Recovery
from editor.tools.selection import Selection
from editor.tools.toolbox import Toolbox
from editor.widgets.notices import Notices
from editor.widgets.prompts import Prompts
from editor.widgets.tasks import Tasks
from editor.workspace.attempt import Play
from editor.workspace.insights import Views
from editor.workspace.live_answer import LiveSolver
from editor.workspace.pack_answers import Survey
from editor.workspace.records import Records
from editor.workspace.replay import Replay
from editor.workspace.stage import Stage


@dataclass(frozen=True)
class Workbench:
    settings: Settings
    jobs: Jobs
    document: Document
    modes: Modes
    selection: Selection
    toolbox: Toolbox
    replay: Replay
    live: LiveSolver
    survey: Survey
    views: Views
    records: Records
    play: Play
    stage: Stage
    canvas: Canvas
    level_list: LevelList
    prompts: Prompts
    notices: Notices
    tasks: Tasks
    files: Files
    recovery: Recovery
    clipboard: Clipboard

    def editing(self) -> bool:
        return self.modes.editing

    def editing_level(self) -> bool:
        return self.modes.editing and self.document.level is not None

    def editing_playable(self) -> bool:
        """Whether the level in hand is being edited, and is more than a draft."""
        answer = self.live.answer
        return self.editing_level() and not (answer and answer.result.problems)

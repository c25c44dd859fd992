"""The collaborators of one window, for the panels and menus that draw on several of them."""

from dataclasses import dataclass

from editor.canvas.canvas import Canvas
from editor.clipboard import Clipboard
from editor.dialogs.notices import Notices
from editor.dialogs.prompts import Prompts
from editor.dialogs.tasks import Tasks
from editor.document import Document
from editor.jobs import Jobs
from editor.modes import Modes
from editor.panels.level_list import LevelList
from editor.play import Play
from editor.replay import Replay
from editor.settings import Settings
from editor.solving.live import LiveSolver
from editor.solving.survey import Survey
from editor.solving.views import Views
from editor.stage import Stage
from editor.storage.files import Files
from editor.storage.records import Records
from editor.storage.recovery import Recovery
from editor.tools.selection import Selection
from editor.tools.toolbox import Toolbox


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

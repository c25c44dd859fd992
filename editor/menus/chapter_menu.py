"""The Level menu's Chapter submenu."""

from dataclasses import replace
from functools import partial

from editor.base.i18n import tr
from editor.menus.shell import Shell
from editor.model import edits
from editor.widgets.actions import Command, Menu
from editor.workspace.workspace import Workspace
from levels import Level
from levels.model.chapters import rows_of_chapter


def chapter_menu(workspace: Workspace, shell: Shell) -> Menu:
    document = workspace.document

    def can_start() -> bool:
        return workspace.has_selected_levels() and not document.levels[document.row].chapter

    def is_in_chapter() -> bool:
        level = document.level if workspace.has_selected_levels() else None
        return bool(level and document.chapter_of(level))

    def first_of_chapter() -> Level:
        return document.levels[rows_of_chapter(document.levels, document.row).start]

    def set_title(text: str, level: Level, title: str) -> None:
        edits.change_levels(document, text, partial(replace, chapter=title), [level])

    def ask_for_title(text: str, level: Level) -> None:
        answer = shell.prompts.ask_for_text(text, tr("The chapter's title:"), level.chapter)
        if answer and answer.strip():
            set_title(text, level, answer.strip())

    return Menu(
        tr("Chapter"),
        [
            Command(
                "start_chapter",
                tr("Start a Chapter Here…"),
                lambda: ask_for_title(tr("Start Chapter"), document.levels[document.row]),
                ["Shift+C"],
                can_start,
            ),
            Command(
                "rename_chapter",
                tr("Rename Chapter…"),
                lambda: ask_for_title(tr("Rename Chapter"), first_of_chapter()),
                ["Shift+F2"],
                is_in_chapter,
            ),
            Command(
                "remove_chapter",
                tr("Remove Chapter Heading"),
                lambda: set_title(tr("Remove Chapter Heading"), first_of_chapter(), ""),
                enabled=is_in_chapter,
            ),
        ],
    )

"""Study > Test My Program."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from editor.model import edits
from editor.widgets.code_text import CodeText
from levels.api.bundled import bundled_packs
from tests.support.driver import push, texts
from tests.support.programs import RIGHT, Sample
from tests.support.programs.known import known

pytestmark = pytest.mark.usefixtures("few_boards")


@pytest.fixture
def in_dialog(editor):
    def in_dialog(work):
        def answer(dialog):
            work(dialog)
            dialog.reject()

        with editor.answering(answer):
            editor.keys("Ctrl+Shift+T", rest=False)

    return in_dialog


def try_it(editor, dialog, seconds=200):
    dialog.form.seconds.setValue(seconds)
    push(dialog, "Test")
    editor.until(lambda: dialog.start_button.text() == "Test")
    return texts(dialog)


def test_a_failing_board_is_shown_explained_and_added(editor, in_dialog):
    names = editor.names

    def work(dialog):
        assert dialog.form.problem.currentData() == "13460"
        dialog.form.text.setPlainText(known("13460", "marble.py", "eleven tilts").text)
        assert "An 11th tilt is allowed" in try_it(editor, dialog)
        found = dialog.result_view
        assert (found.got.toPlainText(), found.expected.toPlainText()) == ("11", "-1")
        assert found.views[0].scene.marks
        assert found.replay.length == 11
        push(dialog, "Copy the Input")
        assert found.input.toPlainText() == QApplication.clipboard().text()

    in_dialog(work)
    level = editor.document.level
    assert level.name == "Counterexample for 13460"
    assert QApplication.clipboard().text() == level.puzzle.judge.input_text(level.board)
    assert "Your program: 11\nThe right answer: -1" in level.notes
    editor.keys("Ctrl+Z")
    assert editor.names == names


@pytest.mark.parametrize("title", ["", "For my friends"])
def test_a_failing_board_goes_last_and_is_a_spare_in_a_pack_with_a_title(editor, in_dialog, title):
    edits.type_into_pack(editor.document, "Title", title=title)

    def work(dialog):
        dialog.form.text.setPlainText("print(9)")
        assert ("spare level" in try_it(editor, dialog)) == bool(title)

    in_dialog(work)
    last = editor.document.levels[-1]
    assert (last.name, last.spare) == ("Counterexample for 13460", bool(title))


def test_a_failing_board_gets_a_name_that_no_level_has(editor, in_dialog):
    name = "Counterexample for 13460"
    left = [replace(editor.document.level.duplicate(), name=each) for each in (name, f"{name} (3)")]
    edits.add_levels(editor.document, "Add", left)

    def work(dialog):
        dialog.form.text.setPlainText("print(9)")
        try_it(editor, dialog)

    in_dialog(work)
    assert editor.document.level.name == f"{name} (2)"


def test_code_for_another_problem_adds_no_level_and_switches_in_one_click(editor, in_dialog):
    def work(dialog):
        dialog.form.text.setPlainText(Sample("", "16236", "shark.py").text)
        assert "Cause: This is code for another problem, 16236" in try_it(editor, dialog, 1)
        push(dialog, "Test as 16236")
        editor.until(lambda: "No failure in" in texts(dialog))
        assert dialog.form.problem.currentData() == "16236"

    in_dialog(work)
    assert editor.document.history.isClean()


def test_a_bundled_pack_is_left_alone_and_a_retest_says_what_now_passes(editor, in_dialog):
    editor.document.origin = bundled_packs()[0]

    def fail(dialog):
        dialog.form.text.setPlainText("print(9)")
        assert "The cause was not found" in try_it(editor, dialog)
        push(dialog, "Copy the Code")
        assert "print(next_path)" in QApplication.clipboard().text()
        assert editor.document.history.isClean()
        push(dialog, "Open in a New Pack")

    def mend(dialog):
        dialog.form.text.setPlainText(RIGHT[0].text)
        assert "The earlier counterexample now passes." in try_it(editor, dialog, 1)

    in_dialog(fail)
    assert editor.names == ["Counterexample for 13460"]
    in_dialog(mend)


def test_a_chosen_file_is_remembered_and_read_again(editor, in_dialog, choose_file, tmp_path):
    file = choose_file(tmp_path / "boj16236.py")
    file.write_text("print(", encoding="utf-8")

    def first(dialog):
        push(dialog, "Choose a File…")
        assert dialog.form.problem.currentData() == "16236"
        assert "does not compile" in try_it(editor, dialog)
        assert "SyntaxError" in dialog.compiler_output.toPlainText()

    def second(dialog):
        file.write_text(next(each for each in RIGHT if each.file == "shark.py").text, "utf-8")
        said = try_it(editor, dialog, 1)
        assert "No failure in" in said
        assert "no proof" in said

    in_dialog(first)
    in_dialog(second)
    assert editor.document.history.isClean()


def test_nothing_runs_until_asked_and_cancel_ends_it(editor, in_dialog, tmp_path):
    sign = tmp_path / "ran"

    def work(dialog):
        assert "no sandbox" in texts(dialog)
        assert "or paste the code" in try_it(editor, dialog)
        dialog.form.text.setPlainText(f"import time; open({str(sign)!r}, 'w'); time.sleep(200)")
        editor.rest()
        assert not sign.exists()
        push(dialog, "Test")
        editor.until(sign.exists)
        push(dialog, "Cancel")
        assert "cancelled" in texts(dialog)
        assert dialog.form.isEnabled()

    in_dialog(work)
    assert editor.workspace.jobs.idle


@pytest.mark.parametrize("width", [240, 280, 330])
def test_the_last_line_of_a_wrapped_error_is_in_view(editor, width):
    box = CodeText("Output", read_only=True)
    box.keep_end_in_view()
    box.show_tail("\n".join(["a long line of a traceback, which has to be wrapped"] * 5), 4)
    box.setFixedWidth(width)
    box.show()
    editor.until(lambda: box.cursorRect().bottom() <= box.viewport().height())
    assert box.verticalScrollBar().value() > 0
    box.close()

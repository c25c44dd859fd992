from pathlib import Path

import pytest
from PySide6.QtCore import QStandardPaths

from editor.base.folders import data_folder


@pytest.mark.parametrize("named", [None, "", "relative", "{tmp}/자료"])
def test_the_data_folder_is_where_qt_put_it_for_the_first_release(
    qapp, monkeypatch, tmp_path, named
):
    monkeypatch.undo()
    if named is not None:
        monkeypatch.setenv("XDG_DATA_HOME", named.format(tmp=tmp_path))
    name = qapp.applicationName()
    qapp.setApplicationName("Tiltfin")
    qts = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    qapp.setApplicationName(name)
    assert data_folder() == Path(qts)

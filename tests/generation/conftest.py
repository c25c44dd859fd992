import pytest

from solvers import Control, engine


@pytest.fixture(autouse=True)
def _kernels_loaded():
    engine.wait(Control())

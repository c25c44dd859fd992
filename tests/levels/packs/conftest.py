import pytest

from solvers import Control
from solvers.runtime import loader


@pytest.fixture(autouse=True)
def _kernels_loaded():
    loader.wait(Control())

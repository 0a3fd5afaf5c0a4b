"""The processes that the Print page works in."""

import os

import psutil
import pytest

from printables.errors import PrintError
from referee.dashboard.pages.printing.worker import Worker


def counts(progress):
    progress(1, 2)
    progress(2, 2)
    return os.getpid()


def refuses(_):
    raise PrintError("Too long.")


def breaks(_):
    raise OSError("No such font.")


def dies(_):
    os._exit(1)


def test_a_worker_reports_progress_and_errors_and_carries_on():
    worker, steps = Worker(), []
    process = psutil.Process(worker.do(counts, lambda *step: steps.append(step)))
    assert steps == [(1, 2), (2, 2)] and process.ppid() == os.getpid()
    with pytest.raises(PrintError, match=r"^Too long\.$"):
        worker.do(refuses)
    with pytest.raises(RuntimeError, match="No such font"):
        worker.do(breaks)
    assert worker.do(counts) == process.pid
    process.kill()


def test_a_worker_that_has_gone_is_replaced():
    worker = Worker()
    with pytest.raises(PrintError, match="The laptop stopped printing"):
        worker.do(dies)
    psutil.Process(first := worker.do(counts)).kill()
    psutil.Process(second := worker.do(counts)).kill()
    assert first != second

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from mastermind_kit.app.voila_server import classroom


def test_only_a_kernel_that_has_long_had_no_connection_is_ended(monkeypatch):
    monkeypatch.setattr(classroom, "get_page_config", lambda *_: {})
    kernels = mock.MagicMock(shutdown_kernel=mock.AsyncMock())
    kernels.__contains__.return_value = True
    kernels.kernel_model = lambda kernel: {"connections": int(kernel == "playing")}
    room = classroom.Classroom(mock.Mock(kernel_manager=kernels), size=0, cap=3)
    long_ago = time.monotonic() - classroom.GRACE_SECONDS - 1
    room._seen = {"playing": long_ago, "gone": long_ago, "napping": time.monotonic()}
    assert room.full
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, room._end_orphans()).result()
    kernels.shutdown_kernel.assert_awaited_once_with("gone")
    assert not room.full

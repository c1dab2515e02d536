"""A Python child process with limits on time and memory. `serve` is the other end."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any, Literal

import psutil

# The interpreter itself may not start without these. Nothing else is inherited.
_STARTUP_VARIABLES = ("SYSTEMROOT", "LD_LIBRARY_PATH")
_STARTUP_SECONDS = 30
_POLL_SECONDS = 0.02
_PIPE_BYTES = 2**20  # the most that Linux allows by default; with less, the child waits while we decode

Failure = Literal["start", "crash", "time", "memory"]


class ChildError(Exception):
    def __init__(self, failure: Failure) -> None:
        super().__init__(failure)
        self.failure = failure


class Child:
    """Runs a module that calls `serve`. It starts when first asked, and again after a failure."""

    def __init__(self, module: str, memory_mb: float) -> None:
        self._module = module
        self._memory_bytes = memory_mb * 2**20
        self._launched: subprocess.Popen[bytes] | None = None
        self._interpreter: psutil.Process | None = None
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._next_poll = 0.0

    def ask(self, request: object, seconds: float) -> Iterator[Any]:
        """Yield the answers as they come, so that a `ChildError` loses none of the earlier ones."""
        try:
            requests = self._start()
        except (OSError, psutil.Error, ChildError) as error:
            self.stop()
            raise ChildError("start") from error
        except BaseException:
            self.stop()
            raise
        try:
            deadline = time.monotonic() + seconds
            requests.write(json.dumps([request, seconds]).encode() + b"\n")
            requests.flush()
            while answer := self._receive(deadline):
                yield answer[0]
        except (OSError, psutil.Error) as error:
            self.stop()
            raise ChildError("crash") from error
        except BaseException:  # answers left unread would be taken for those of the next request
            self.stop()
            raise

    def stop(self) -> None:
        if self._interpreter:
            with suppress(psutil.Error):
                self._interpreter.kill()
        if self._launched:
            self._launched.kill()
            self._launched.wait()
            with suppress(OSError):
                assert self._launched.stdin
                self._launched.stdin.close()
        self._launched = self._interpreter = None

    def _start(self) -> IO[bytes]:
        if not self._launched or self._launched.poll() is not None:
            self.stop()
            self._launched = _launch(self._module)
            self._lines = SimpleQueue()
            threading.Thread(target=_pump, args=(self._launched.stdout, self._lines), daemon=True).start()
            # The child tells its id, since a virtual environment on Windows puts a launcher in between.
            self._interpreter = psutil.Process(self._receive(time.monotonic() + _STARTUP_SECONDS)[0])
            self._next_poll = 0
        assert self._launched.stdin
        return self._launched.stdin

    def _receive(self, deadline: float) -> list[Any]:
        while True:
            self._enforce_limits(deadline)
            with suppress(Empty):
                line = self._lines.get(timeout=_POLL_SECONDS)
                if not line.endswith(b"\n"):
                    raise ChildError("crash")
                message: list[Any] = json.loads(line)
                return message

    def _enforce_limits(self, deadline: float) -> None:
        now = time.monotonic()
        if now > deadline:
            raise ChildError("time")
        if self._interpreter and now >= self._next_poll:
            self._next_poll = now + _POLL_SECONDS
            with suppress(psutil.NoSuchProcess):  # its last answers may still be waiting
                if self._interpreter.memory_info().rss > self._memory_bytes:
                    raise ChildError("memory")


def _launch(module: str) -> subprocess.Popen[bytes]:
    environment = {name: os.environ[name] for name in _STARTUP_VARIABLES if name in os.environ}
    environment["PYTHONPATH"] = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
    return subprocess.Popen(
        [sys.executable, "-P", "-X", "utf8", "-m", module],
        bufsize=_PIPE_BYTES,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=tempfile.gettempdir(),
        env=environment,
    )


def _pump(stream: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    """Copy lines into the queue. It runs in a thread, since Windows cannot time out on a pipe."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):  # Popen's own `pipesize` would make a lower limit fatal
            fcntl.fcntl(stream, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
    with stream:
        for line in stream:
            lines.put(line)
    lines.put(b"")

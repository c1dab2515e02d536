"""The child's end of `Child`: a request a line in; an answer a line out, then an empty array."""

import faulthandler
import json
import os
import sys
from collections.abc import Callable, Iterable
from typing import Any

_GRACE_SECONDS = 5


def serve(answer: Callable[[Any], Iterable[object]]) -> None:
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not pass for an answer

    def send(*message: object) -> None:
        pipe.write(json.dumps(message, separators=(",", ":")).encode() + b"\n")
        pipe.flush()

    send(os.getpid())
    for line in sys.stdin.buffer:
        request, seconds = json.loads(line)
        # Ends a hang in native code even if the parent has died meanwhile.
        faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True)
        for message in answer(request):
            send(message)
        faulthandler.cancel_dump_traceback_later()
        send()

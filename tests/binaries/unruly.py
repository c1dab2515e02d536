"""A child process that misbehaves on request."""

import os

from bot.children.serve import serve


def answer(request):
    print("noise on standard output", flush=True)
    yield "started"
    if request == "crash":
        os._exit(1)
    while request == "hang":
        pass
    yield sorted(os.environ)


if __name__ == "__main__":
    serve(answer)

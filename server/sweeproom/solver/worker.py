"""A solver process: it runs each pickled call on its input, and ends when the input does."""

import os
import pickle
import sys
from contextlib import suppress


def main() -> None:
    if sys.platform != "win32":
        os.nice(5)  # moves come first
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            job = pickle.load(sys.stdin.buffer)
            try:
                reply = pickle.dumps((job(), None))
            except Exception as error:
                reply = pickle.dumps((None, error))
            sys.stdout.buffer.write(reply)
            sys.stdout.buffer.flush()
    os._exit(0)  # the server has gone, so there is nobody to flush to


if __name__ == "__main__":
    main()

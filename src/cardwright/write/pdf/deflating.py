"""Compresses streams on a second core."""

import zlib
from queue import SimpleQueue
from threading import Thread
from typing import Protocol, Self


class Stream(Protocol):
    content: bytes


class Deflater:
    """While it is entered, it deflates each stream in place as the caller draws the next."""

    def __init__(self) -> None:
        self._waiting: SimpleQueue[Stream | None] = SimpleQueue()
        self._taken: SimpleQueue[None] = SimpleQueue()
        self._failure: Exception | None = None
        self._helper = Thread(target=self._work)

    def __enter__(self) -> Self:
        self._helper.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._waiting.put(None)
        self._helper.join()
        if self._failure:
            raise self._failure

    def add(self, stream: Stream) -> None:
        self._waiting.put(stream)
        # The helper needs the interpreter's lock to begin, and a busy thread would keep that for 5 ms.
        self._taken.get()

    def _work(self) -> None:
        while stream := self._waiting.get():
            self._taken.put(None)
            try:
                stream.content = zlib.compress(stream.content)
            except Exception as error:  # the caller would otherwise wait for ever
                self._failure = error

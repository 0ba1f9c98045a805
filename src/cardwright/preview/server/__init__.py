"""Starts and stops the server, on the loopback address only."""

import asyncio
import errno
import os
import signal
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from cardwright.model.diagnostics import UsageError
from cardwright.preview.backend.background_jobs import collect_garbage_seldom
from cardwright.preview.server.games import Games
from cardwright.preview.server.routes import application
from cardwright.project.sources import Source

_LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(8470, 8490)


def serve(
    source: Source | None,
    port: int | None,
    ready: Callable[[str], None],
    report_failure: Callable[[Exception], None],
) -> None:
    """Runs until it is interrupted. `ready` is called with the page's address.

    Without a `source`, the page offers games to start from.
    """
    collect_garbage_seldom()
    with _listener(port) as listener, suppress(KeyboardInterrupt):
        asyncio.run(_run(source, listener, ready, report_failure))


async def _run(
    source: Source | None,
    listener: socket.socket,
    ready: Callable[[str], None],
    report_failure: Callable[[Exception], None],
) -> None:
    games, port = Games(report_failure), listener.getsockname()[1]
    if source is not None:
        await games.open(source)

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            ready(f"http://{_LOOPBACK}:{port}/")

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            await games.close()  # first, or the server would wait for the pages to hang up
            await super().shutdown(sockets)

    settings = uvicorn.Config(
        application(games, port, report_failure),
        lifespan="off",
        ws="none",
        log_level="error",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    # Once it has stopped, uvicorn raises its signal again, which would leave the workers' locks behind.
    signal.signal(signal.SIGTERM, lambda *_: None)
    await Server(settings).serve([listener])


def _listener(port: int | None) -> socket.socket:
    if port is None:
        for usual in _USUAL_PORTS:
            with suppress(OSError):
                return _bound(usual)
    try:
        return _bound(port or 0)
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used: {error.strerror}"
        raise UsageError(
            f"port {port} {cause}. Choose another with --port, or leave --port out to take a free one."
        ) from error


def _bound(port: int) -> socket.socket:
    # Naming the protocol lets asyncio send small answers without delay.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((_LOOPBACK, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener

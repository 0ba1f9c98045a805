"""The server's routes. They serve its own page, and are no public interface."""

import json
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from secrets import token_urlsafe

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from cardwright.model import limits
from cardwright.model.diagnostics import ContentError, InputError, UsageError
from cardwright.preview.backend import Json, RefusalError
from cardwright.preview.server.games import Games
from cardwright.preview.server.guards import GENERATED_POLICY, Guards

_STATIC = Path(__file__).parents[1] / "static"
# Not left to `mimetypes`, which on Windows may call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".pdf": "application/pdf",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".zip": "application/zip",
}
_STATUSES = {"bad-request": 400, "conflict": 409, "failed": 500}


def application(games: Games, port: int, report_failure: Callable[[Exception], None]) -> ASGIApp:
    token, instance = token_urlsafe(24), token_urlsafe(6)
    own_files = {file.relative_to(_STATIC).as_posix(): file for file in _STATIC.rglob("*") if file.is_file()}

    async def page(_: Request) -> Response:
        html = own_files["index.html"].read_text(encoding="utf-8")
        return HTMLResponse(html.replace("{token}", token), headers={"cache-control": "no-store"})

    async def static(request: Request) -> Response:
        file = own_files.get(request.path_params["name"])
        return Response(file.read_bytes(), media_type=_MEDIA_TYPES.get(file.suffix)) if file else _not_found()

    async def generated(request: Request) -> Response:
        name = request.path_params["name"]
        data, ending = await games.generated_file(request.path_params["folder"], name), Path(name).suffix
        headers = {
            "content-security-policy": GENERATED_POLICY,
            "cache-control": "private, max-age=86400, immutable",
        }
        if ending in (".pdf", ".zip"):
            headers = {"content-disposition": "attachment"}
        return Response(data, headers=headers, media_type=_MEDIA_TYPES.get(ending)) if data else _not_found()

    async def events(_: Request) -> Response:
        async def lines() -> AsyncIterator[str]:
            async for news in games.news():
                yield f"retry: 1000\ndata: {json.dumps(news | {'instance': instance})}\n\n"

        return StreamingResponse(lines(), media_type="text/event-stream")

    async def action(request: Request) -> Response:
        try:
            if request.headers.get("x-game", "") not in ("", str(games.opened)):
                raise RefusalError("other-game")
            read = _upload if request.url.path.startswith("/uploads/") else _arguments
            return _as_json(await games.do(request.path_params["name"], await read(request)))
        except RefusalError as refusal:
            return _refused(refusal)
        except ContentError as error:
            return _refused(RefusalError.of_errors(error.diagnostics))
        except InputError as error:
            return _refused(RefusalError("refused", error.message, error.hint))
        except UsageError as error:
            return _refused(RefusalError("refused", str(error)))
        except Exception as error:
            report_failure(error)
            return _refused(RefusalError("failed", f"{type(error).__name__}: {error}"))

    routes = [
        Route("/", page),
        Route("/static/{name:path}", static),
        Route("/generated/{folder}/{name}", generated),
        Route("/events", events),
        Route("/actions/{name}", action, methods=["POST"]),
        Route("/uploads/{name}", action, methods=["POST"]),
    ]
    return Guards(Starlette(routes=routes), port, token)


async def _body(request: Request, limit: int, code: str) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise RefusalError(code, "this request is too large")
    return bytes(body)


async def _upload(request: Request) -> object:
    """The arguments of an action that takes a file: its `data` is the body, and the rest is the query."""
    return {**request.query_params, "data": await _body(request, limits.PICTURE_FILE_BYTES, "too-large")}


async def _arguments(request: Request) -> object:
    body = await _body(request, limits.TEXT_FILE_BYTES, "bad-request")
    try:
        return json.loads(body)
    except (ValueError, RecursionError) as error:
        raise RefusalError("bad-request", "this request is not JSON") from error


def _refused(refusal: RefusalError) -> Response:
    answer = {"code": refusal.code, "message": refusal.message, "hint": refusal.hint}
    return _as_json(answer, _STATUSES.get(refusal.code, 422))


def _as_json(answer: Json, status: int = 200) -> Response:
    return Response(json.dumps(answer, separators=(",", ":")), status, media_type="application/json")


def _not_found() -> Response:
    return PlainTextResponse("There is nothing at this address.", 404)

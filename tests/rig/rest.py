"""The road of every REST request: count it, apply faults, check the token and the rates, answer."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from aiohttp import web

from tests.rig.faults import Fault
from tests.rig.limits import Windows
from tests.rig.routes import Call, Route
from tests.rig.wire import ApiError, encode, read_body

if TYPE_CHECKING:
    from tests.rig.server import Rig


class Rest:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._windows = Windows()

    async def serve(self, route: Route, request: web.Request) -> web.Response:
        rig = self._rig
        try:
            raw = await request.read()
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)
        rig.counters.calls[route.name] += 1
        if not route.by_token:
            rig.counters.global_calls[route.name] += 1
        if rig.down:
            rig.counters.injected += 1
            return web.Response(status=503, text="Service Unavailable")
        faults = rig.faults.draw(route.name)
        rig.counters.injected += len(faults)
        if (instead := await _strike(request, faults, after=False)) is not None:
            return instead
        response = self._answer(route, request, raw)
        instead = await _strike(request, faults, after=True)
        return response if instead is None else instead

    async def unknown(self, request: web.Request) -> web.Response:
        self._rig.defects.append(NotImplementedError(f"the rig has no {request.method} {request.path}"))
        return _json(404, {"message": "404: Not Found", "code": 0})

    def _answer(self, route: Route, request: web.Request, raw: bytes) -> web.Response:
        rig, limits, path = self._rig, self._rig.limits, request.match_info
        if not route.by_token:
            if request.headers.get("Authorization") != f"Bot {rig.token}":
                return self._refuse(route, ApiError(401, 0, "401: Unauthorized"), {})
            overall = self._windows.take(("global", ""), limits.requests_per_second, 1.0)
            if not overall.granted:
                rig.counters.rate_limited += 1
                return _too_many(overall.reset_after, {}, is_global=True)
        headers = {}
        if route.name != "callback":
            major = path.get("channel") or path.get("token") or path.get("guild") or ""
            bucket = self._windows.take(
                (route.name, major), *limits.buckets.get(route.name, limits.other_routes)
            )
            headers = bucket.headers(route.name)
            if not bucket.granted:
                rig.counters.rate_limited += 1
                return _too_many(bucket.reset_after, headers, is_global=False)
        try:
            body, uploads = read_body(request.headers.get("Content-Type", ""), raw)
            rig.counters.uploads += len(uploads)
            rig.counters.bytes_uploaded += sum(upload.size for upload in uploads)
            if any(upload.size > limits.upload_bytes for upload in uploads):
                raise ApiError(413, 40005, "Request entity too large")
            result = route.handle(Call(rig, path, request.query, body, uploads))
        except ApiError as error:
            return self._refuse(route, error, headers)
        except Exception as defect:
            # The bot would retry a bare 500 and hide it; the rig raises it when it closes.
            rig.defects.append(defect)
            raise
        return web.Response(status=204, headers=headers) if result is None else _json(200, result, headers)

    def _refuse(self, route: Route, error: ApiError, headers: dict[str, str]) -> web.Response:
        self._rig.counters.errors[error.code] += 1
        self._rig.counters.last_errors.append(f"{route.name}: {error}")
        return _json(error.status, {"message": error.text, "code": error.code}, headers)


async def _strike(request: web.Request, faults: list[Fault], *, after: bool) -> web.Response | None:
    """Applies the faults due at this stage, and gives the reply that replaces the true one, if any."""
    for fault in faults:
        if fault.after != after:
            continue
        match fault.kind:
            case "delay":
                await asyncio.sleep(fault.seconds)
            case "fail":
                return _json(fault.status, {"message": "Injected failure", "code": fault.code})
            case "rate_limit":
                return _too_many(fault.seconds, {}, is_global=fault.is_global)
            case "drop":
                if request.transport:
                    request.transport.abort()
                return web.Response(status=500)
    return None


def _too_many(retry_after: float, headers: dict[str, str], *, is_global: bool) -> web.Response:
    # Without Via, discord.py takes a 429 for a Cloudflare ban.
    headers = headers | {
        "Via": "1.1 google",
        "Retry-After": str(int(retry_after) + 1),
        "X-RateLimit-Scope": "global" if is_global else "user",
    }
    if is_global:
        headers["X-RateLimit-Global"] = "true"
    body = {"message": "You are being rate limited.", "retry_after": retry_after, "global": is_global}
    return _json(429, body, headers)


def _json(status: int, body: object, headers: dict[str, str] | None = None) -> web.Response:
    # discord.py reads JSON only under exactly this content type, with no charset.
    return web.Response(
        status=status, body=encode(body).encode(), content_type="application/json", headers=headers
    )

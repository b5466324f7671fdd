"""The road of every REST request: count it, delay it, apply faults, check it, answer."""

from __future__ import annotations

import asyncio
import json
from typing import TYPE_CHECKING

from aiohttp import web

from tests.rig.counters import Refusal
from tests.rig.faults import Fault
from tests.rig.openapi import check_request
from tests.rig.routes import Call, Route
from tests.rig.wire import ApiError, encode, read_body

if TYPE_CHECKING:
    from tests.rig.server import Rig


class Rest:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig

    async def serve(self, route: Route, request: web.Request) -> web.Response:
        rig = self._rig
        try:
            raw = await request.read()
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)
        rig.counters.calls[route.name] += 1
        if not route.by_token:
            rig.counters.global_calls[route.name] += 1
        size = (
            len(request.raw_path)
            + sum(len(key) + len(value) + 4 for key, value in request.raw_headers)
            + len(raw)
        )
        rig.counters.bytes_sent += size
        lag = rig.network.round_trip()
        if seconds := rig.network.upload(size) + lag:
            await asyncio.sleep(seconds)
        if rig.down:
            rig.counters.injected += 1
            return web.Response(status=503, text="Service Unavailable")
        faults = rig.faults.draw(route.name, self._places(route, request, raw))
        rig.counters.injected += len(faults)
        if (instead := await _strike(request, faults, after=False)) is not None:
            return instead
        response = self._answer(route, request, raw, lag)
        instead = await _strike(request, faults, after=True)
        return response if instead is None else instead

    async def unknown(self, request: web.Request) -> web.Response:
        self._rig.defects.append(NotImplementedError(f"the rig has no {request.method} {request.path}"))
        return _json(404, {"message": "404: Not Found", "code": 0})

    def _places(self, route: Route, request: web.Request, raw: bytes) -> list[object]:
        """The channel that a request is about, and the member whose DM that is."""
        if route.name == "open_dm":
            return [self._rig.users.get(int(json.loads(raw)["recipient_id"]))]
        channel = self._rig.channels.get(int(request.match_info.get("channel", 0)))
        return [channel, channel.recipient] if channel else []

    def _answer(self, route: Route, request: web.Request, raw: bytes, lag: float) -> web.Response:
        rig, limits, path = self._rig, self._rig.limits, request.match_info
        if not route.by_token:
            if request.headers.get("Authorization") != f"Bot {rig.token}":
                return self._refuse(route, ApiError(401, 0, "401: Unauthorized"), {})
            overall = rig.windows.take(("global", ""), limits.requests_per_second, 1.0)
            if not overall.granted:
                return self._refuse(
                    route, ApiError(429, 0, "Global", overall.reset_after), {}, is_global=True
                )
        headers = {}
        if route.name != "callback":
            major = path.get("channel") or path.get("token") or path.get("guild") or ""
            bucket = rig.windows.take(
                (route.name, major), *limits.buckets.get(route.name, limits.other_routes)
            )
            headers = bucket.headers(route.name)
            if not bucket.granted:
                return self._refuse(route, ApiError(429, 0, "Bucket", bucket.reset_after), headers)
        try:
            body, uploads = read_body(request.headers.get("Content-Type", ""), raw)
            rig.counters.uploads += len(uploads)
            rig.counters.bytes_uploaded += sum(upload.size for upload in uploads)
            if any(upload.size > limits.upload_bytes for upload in uploads):
                raise ApiError(413, 40005, "Request entity too large")
            if rig.checks_openapi:
                check_request(route.method, route.path, request.query, body)
            result = route.handle(Call(rig, path, request.query, body, uploads, lag))
        except ApiError as error:
            return self._refuse(route, error, headers)
        except Exception as defect:
            # The bot would retry a bare 500 and hide it; the rig raises it when it closes.
            rig.defects.append(defect)
            raise
        return web.Response(status=204, headers=headers) if result is None else _json(200, result, headers)

    def _refuse(
        self, route: Route, error: ApiError, headers: dict[str, str], *, is_global: bool = False
    ) -> web.Response:
        self._rig.refusals.append(Refusal(route.name, error.status, error.code, error.text))
        if error.status == 429:
            self._rig.counters.rate_limited += 1
            return _too_many(error.retry_after, headers, error.code, is_global=is_global)
        self._rig.counters.errors[error.code] += 1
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
                return _too_many(fault.seconds, {}, fault.code, is_global=fault.is_global)
            case "drop" | "hang":
                if fault.kind == "hang":
                    await fault.cleared.wait()
                if request.transport:
                    request.transport.abort()
                return web.Response(status=500)
    return None


def _too_many(retry_after: float, headers: dict[str, str], code: int, *, is_global: bool) -> web.Response:
    # Without Via, discord.py takes a 429 for a Cloudflare ban.
    headers = headers | {
        "Via": "1.1 google",
        "Retry-After": str(int(retry_after) + 1),
        "X-RateLimit-Scope": "global" if is_global else "user",
    }
    if is_global:
        headers["X-RateLimit-Global"] = "true"
    body = {"message": "You are being rate limited.", "retry_after": retry_after, "global": is_global}
    return _json(429, body | ({"code": code} if code else {}), headers)


def _json(status: int, body: object, headers: dict[str, str] | None = None) -> web.Response:
    # discord.py reads JSON only under exactly this content type, with no charset.
    return web.Response(
        status=status, body=encode(body).encode(), content_type="application/json", headers=headers
    )

"""Keeps other sites that are open in the same browser from using the preview."""

from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

HOSTS = ("127.0.0.1", "localhost")
#: Other sites can neither frame the preview nor embed its pictures, and it loads only its own.
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class OwnPageOnly:
    """Another site may link to the preview, and do nothing else."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = PlainTextResponse("The preview answers only its own page.", 403)
        await (self._app if _is_allowed(scope) else refusal)(scope, receive, send)


def _is_allowed(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if scope.get("method") in ("GET", "HEAD"):
        return not is_foreign or headers.get("sec-fetch-dest") == "document"
    # A browser names the origin of every other request, and of every WebSocket.
    return not is_foreign and headers.get("origin") == f"http://{headers['host']}"


MIDDLEWARE = (Middleware(TrustedHostMiddleware, allowed_hosts=HOSTS), Middleware(OwnPageOnly))

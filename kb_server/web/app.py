"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import anyio
from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from kb_server.ingest.base import Base
from kb_server.sparql.pool import QueryPool
from kb_server.web.http.concurrency import TIER_CAPACITY, create_job_pool
from kb_server.web.http.middleware import (
    GZIP_LEVEL,
    GZIP_MIN_BYTES,
    AccessControlMiddleware,
    ETagMiddleware,
    RootPathMiddleware,
)
from kb_server.web.http.responses import ErrorBody
from kb_server.web.routes import check, editions, entities, home, indexes, queries, reasoner, search, translation
from kb_server.web.sparql.endpoint import SparqlEndpoint
from kb_server.web.views.errors import HANDLED_ERRORS, handle_error

_CORS_PATHS = ("/sparql", "/api/", "/openapi.json", "/.well-known/")


def create_app(base: Base, root_path: str = "") -> FastAPI:
    """Create the application for `base`. `root_path` is the prefix under which a proxy publishes the site."""
    app = FastAPI(
        title="mtgkb",
        lifespan=_close_pools_on_exit,
        docs_url=None,  # FastAPI's documentation pages load their scripts from a CDN.
        redoc_url=None,
        responses={"4XX": {"model": ErrorBody}},
        telemetry={"tracing": False, "metrics": False, "logs": False},  # Otherwise each request looks for a collector.
    )
    app.state.base = base
    app.state.settings = settings = base.settings
    app.state.queries = QueryPool(settings)
    app.state.jobs = create_job_pool(settings, preloaded_modules=(check.__name__, reasoner.__name__))
    app.state.upload_limiter = anyio.CapacityLimiter(TIER_CAPACITY + settings.upload_queue_limit)
    app.mount("/static", StaticFiles(packages=[("kb_server.web.views", "static")]))
    # `entities` matches every remaining path, so it is last.
    for routes in (queries, check, translation, home, search, editions, indexes, reasoner, entities):
        app.include_router(routes.router)
    for error in HANDLED_ERRORS:
        app.add_exception_handler(error, handle_error)
    prefix = f"/{root_path.strip('/')}".rstrip("/")
    # Middleware is listed from innermost to outermost.
    app.add_middleware(ETagMiddleware)
    app.add_middleware(GZipMiddleware, minimum_size=GZIP_MIN_BYTES, compresslevel=GZIP_LEVEL)
    app.add_middleware(SparqlEndpoint, base=base, pool=app.state.queries, prefix=prefix)
    app.add_middleware(AccessControlMiddleware, base=base, cors_paths=tuple(prefix + path for path in _CORS_PATHS))
    if prefix:
        app.add_middleware(RootPathMiddleware, prefix=prefix)
    return app


@asynccontextmanager
async def _close_pools_on_exit(app: FastAPI) -> AsyncIterator[None]:
    yield
    app.state.queries.close()
    app.state.jobs.close()

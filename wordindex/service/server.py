"""Running the service under uvicorn."""

import json
import os
import socket
import sys
import time
from collections.abc import Callable
from ipaddress import ip_address
from threading import Thread

import uvicorn
from fastapi import FastAPI

from wordindex.errors import BadInput
from wordindex.service.app import make_app
from wordindex.service.settings import Settings

_SETTINGS = "WORDINDEX_SERVICE"  # how the settings reach worker processes


def serve(settings: Settings, host: str, port: int, workers: int, announce: Callable[[str], None]) -> None:
    """Serve until interrupted, announcing the address once it answers."""
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        with socket.create_server((host, port), family=family) as trial:
            address, port = trial.getsockname()[:2]
    except (OSError, UnicodeError) as error:
        raise BadInput(f"Cannot listen on {host} port {port} ({error}). Choose another --port or --host.") from None
    if settings.hosts is not None or ip_address(address).is_loopback:
        settings = settings._replace(hosts=(host, *(settings.hosts or ())))
    local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)

    def announce_when_ready() -> None:
        while True:
            with socket.socket(family) as probe:
                if probe.connect_ex((local, port)) == 0:
                    return announce(f"http://{f'[{local}]' if ':' in local else local}:{port}/")
            time.sleep(0.02)

    Thread(target=announce_when_ready, daemon=True).start()
    os.environ[_SETTINGS] = json.dumps(settings)
    uvicorn.run(
        f"{__name__}:worker_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        log_level="warning",
        access_log=False,
        timeout_graceful_shutdown=2,
    )


def worker_app() -> FastAPI:
    # A heavy search in a thread keeps the interpreter for this long each time that a cheap one lets go of it.
    sys.setswitchinterval(0.0005)
    return make_app(Settings(*json.loads(os.environ[_SETTINGS])))

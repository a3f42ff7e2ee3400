"""Cheap work never queues behind expensive work, and abandoned work stops. Nothing is timed."""

import asyncio
import socket
import threading
import time

import pytest
import uvicorn
from fastapi.testclient import TestClient

from tests import support
from wordchains import LimitExceeded, make
from wordchains.options import Options
from wordchains.web import lanes, routes
from wordchains.web.server import create_app, listen
from wordchains.work import report

PATIENCE = 60  # Only so that a failure ends.


class Endless:
    """Work that goes on until it is stopped."""

    def __init__(self):
        self.begun, self.ended = threading.Semaphore(0), threading.Semaphore(0)

    def __call__(self):
        self.begun.release()
        try:
            while True:
                report(0, 1)
                time.sleep(0.001)
        finally:
            self.ended.release()


@pytest.fixture
def served(monkeypatch):
    monkeypatch.setattr(lanes, "CHEAP_SECONDS", -1)
    monkeypatch.setattr(lanes, "MAX_SECONDS", 10 * PATIENCE)

    class Request(Options):
        answer = Endless()

    work = Request.answer
    monkeypatch.setitem(routes.ROUTES, "endless", Request)
    app = create_app(support.served())
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield listener.getsockname(), work
        server.should_exit = True
        thread.join(PATIENCE)


def ask(address, path):
    client = socket.create_connection(address, PATIENCE)
    method, body = ("POST", "{}") if path == "endless" else ("GET", "")
    headers = f"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    client.sendall(f"{method} /{path} HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode())
    return client


def test_six_endless_requests_hold_nothing_up_and_stop_when_abandoned(served, monkeypatch):
    address, work = served
    clients = [ask(address, "endless") for _ in range(6)]
    assert all(work.begun.acquire(timeout=PATIENCE) for _ in clients)
    monkeypatch.setattr(lanes, "CHEAP_SECONDS", 10)
    for path in "solve?start=cat&goal=cart&add_drop=1&top=300", "make?seed=1", "stats?length=2":
        with ask(address, f"api/v1/{path}") as cheap:
            assert cheap.recv(12) == b"HTTP/1.1 200"
    assert not work.ended.acquire(blocking=False)
    for client in clients:
        client.close()
    assert all(work.ended.acquire(timeout=PATIENCE) for _ in clients)


def test_a_pdf_waits_for_a_lane(monkeypatch):
    monkeypatch.setattr(lanes, "MAX_EXPENSIVE", 0)
    client, pack = TestClient(create_app(support.served())), make(seed=1).to_dict()
    assert client.post("/ui/layout", json={"pack": pack}).status_code == 200
    assert "too many long requests" in client.post("/ui/sheet", json={"pack": pack}).text


def test_the_queue_is_bounded_and_lanes_are_given_back(monkeypatch):
    monkeypatch.setattr(lanes, "CHEAP_SECONDS", -1)
    monkeypatch.setattr(lanes, "MAX_EXPENSIVE", 1)
    shared = lanes.Lanes()

    def with_a_second_job():
        report(0, 1)
        lanes.Job(shared).do(lambda: report(0, 1))

    with pytest.raises(LimitExceeded, match="too many long requests"):
        asyncio.run(shared.run(with_a_second_job, asyncio.Event().wait))
    assert lanes.Job(shared).do(lambda: report(0, 1) or "done") == "done"

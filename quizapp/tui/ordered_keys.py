"""Keys take effect in the order typed, even when they arrive in one burst.

Textual passes a key up through several queues, so that a later one can overtake it: over a slow
connection, the start of one answer would join the end of the last.
"""

import asyncio
from collections import deque

from textual import events
from textual.app import App

_PASSES = 2  # One for the key, and one for the message that it may cause.
_PATIENCE_SECONDS = 0.25  # A widget may be removed before it gets to our marker.


class OrderedKeysApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self._held: deque[events.Event] = deque()
        self._following: asyncio.Task[None] | None = None

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, (events.Key, events.Paste)) or event.is_forwarded:
            await super().on_event(event)
            return
        self._held.append(event)
        if len(self._held) == 1:
            await self._send_first()

    async def _send_first(self) -> None:
        await super().on_event(self._held[0])
        self._following = asyncio.create_task(self._follow())

    async def _follow(self) -> None:
        """Wait until every queue on the key's way has been worked through."""
        for _ in range(_PASSES):
            for node in (
                (self.focused or self.screen).ancestors_with_self if self.is_running else ()
            ):
                reached = asyncio.get_running_loop().create_future()
                if node.call_later(_mark, reached):
                    await asyncio.wait([reached], timeout=_PATIENCE_SECONDS)
        self.call_later(self._send_next)

    async def _send_next(self) -> None:
        self._held.popleft()
        if self._held:
            await self._send_first()


def _mark(reached: "asyncio.Future[None]") -> None:
    reached.set_result(None)  # Textual inspects each callback, which is slow for a built-in.

"""The network between a driver and its PostgreSQL, for tests in which it fails."""

import asyncio
from contextlib import suppress


class Relay:
    """While `silent`, nothing gets through and nothing is closed. It falls silent right after passing `last_words`."""

    def __init__(self, port):
        self._target, self._writers = port, []
        self.silent, self.last_words = False, None

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def reroute(self, url):
        return url.replace(f":{self._target}/", f":{self.port}/")

    def cut(self):
        while self._writers:
            self._writers.pop().close()

    async def _serve(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
        self._writers += [to_client, to_server]
        await asyncio.gather(self._pass_on(from_client, to_server), self._pass_on(from_server, to_client))

    async def _pass_on(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                if not self.silent:
                    writer.write(data)
                    if self.last_words and self.last_words in data:
                        self.silent, self.last_words = True, None
        writer.close()

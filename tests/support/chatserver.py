"""A chat endpoint on loopback that behaves as the first part of the request's path says. It prints its port."""

import base64
import json
import re
import time
import zlib
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

requests = Counter()


def see(mood, picture, question):
    """In the mood "seeing" it tells dim bars from bright ones, and in "yes-A-B" it says yes to questions on A or B."""
    png = base64.b64decode(picture["image_url"]["url"].removeprefix("data:image/png;base64,"))
    if mood == "seeing":
        dim = max(zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4 :])) < 128
        return (
            "Yes." if question["text"] == f"Is the bar {'dim' if dim else 'bright'}? Answer only yes or no." else "No."
        )
    return "Yes." if set(mood.split("-")[1:]) & set(re.findall(r"\w+", question["text"])) else "No."


def write(asked):
    words = {"adjective": "big", "noun": "dog", "adverb": "soon", "verb": "saw"}
    words.update(re.findall(r'the (\w+) "(\w+)"', asked))
    return "Their {adjective} {noun} {adverb} {verb} us.".format(**words)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        mood = self.path.split("/")[1]
        requests[mood] += 1
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        asked = request["messages"][-1]["content"]
        sentence = write(asked) if isinstance(asked, str) else see(mood, *asked)
        if mood == "slow":
            time.sleep(1)
        limited = (mood == "busy" and requests[mood] % 5 == 1) or (mood == "tiring" and requests[mood] > 8)
        answer = {"choices": [{"message": {"content": "{} ## 42" if mood == "babbling" else sentence}}]}
        if limited:
            answer = {"error": {"message": "Too many"}}
        refused = sorted({"max_tokens", "temperature"} & set(request)) if mood == "reasoning" else []
        if refused:
            answer = {"error": {"message": "Unsupported parameter", "param": refused[0]}}
        self.send_response(400 if refused else 429 if limited else 200)
        self.end_headers()
        self.wfile.write(b"<html>" if mood == "web" else json.dumps(answer).encode())

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
print(server.server_port, flush=True)
server.serve_forever()

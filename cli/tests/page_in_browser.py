#!/usr/bin/env python3
"""Drives the pages of `lonehand show --html` in headless Chromium.

Usage: page_in_browser.py LONEHAND [FOLDER_FOR_SCREENSHOTS]

It needs `chromedriver` on the PATH. What a page shows after some moves is compared with the
position that the command itself prints after them.
"""

import base64
import json
import os
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator, Optional

LEFT, RIGHT, HOME, END = "\ue012", "\ue014", "\ue011", "\ue010"
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync""".split()
GIVEN = Path(__file__).parent / "../../tests/released/written/winnable.json"

# Each pile as it is drawn: the cards below the top row, by column and then from top to bottom.
DRAWN_PILES = """
const piles = Array.from({ length: 10 }, () => []);
for (const card of document.querySelectorAll(".card")) {
  const { e: x, f: y } = new DOMMatrix(card.style.transform);
  if (y > 100) piles[x / 68].push([y, card.textContent + card.classList[1]]);
}
return piles.map((pile) => pile.sort((a, b) => a[0] - b[0]).map((card) => card[1]));
"""
STANDING = "return [...document.querySelectorAll('.piece')].filter((p) => !p.style.display).length"
# Whether an element's middle is on the screen, and neither scrolled away nor under the buttons.
IN_SIGHT = """
const [marks, labels] = [".mark", ".ruler span"].map((name) => [...document.querySelectorAll(name)]);
function inSight(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const found = document.elementFromPoint(x + width / 2, y + height / 2);
  return Boolean(found && element.closest("#stage, .ruler").contains(found));
}
"""


class Browser:
    def __init__(self, port: int, folder: Path, shots: Optional[Path]) -> None:
        self.url = f"http://127.0.0.1:{port}/session"
        self.folder = folder
        self.shots = shots
        flags = [*FLAGS, f"--user-data-dir={folder / 'profile'}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        wanted = {"goog:chromeOptions": {"args": flags}}
        self.url += "/" + self.send("", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]

    def send(self, path: str, body: Any = None, method: Optional[str] = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=120) as response:
            return json.load(response)["value"]

    def run(self, script: str) -> Any:
        return self.send("/execute/sync", {"script": script, "args": []})

    def emulate(self, width: int, height: int, scheme: str) -> None:
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600}
        media = {"features": [{"name": "prefers-color-scheme", "value": scheme}]}
        self.send("/goog/cdp/execute", {"cmd": "Emulation.setDeviceMetricsOverride", "params": screen})
        self.send("/goog/cdp/execute", {"cmd": "Emulation.setEmulatedMedia", "params": media})

    def open(self, page: str) -> None:
        file = self.folder / "page.html"
        file.write_text(page)
        self.send("/url", {"url": file.as_uri()})

    def press(self, keys: str) -> None:
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.send("/actions", {"actions": [{"type": "key", "id": "keys", "actions": actions}]})

    def click(self, selector: str) -> None:
        (element,) = self.send("/element", {"using": "css selector", "value": selector}).values()
        self.send(f"/element/{element}/click", {})

    def text(self, selector: str) -> str:
        return self.run(f"return document.querySelector('{selector}').textContent")

    def look(self, name: str) -> None:
        assert self.run("return document.documentElement.scrollWidth <= innerWidth"), name
        assert self.send("/se/log", {"type": "browser"}) == [], name
        if self.shots:
            time.sleep(0.4)
            (self.shots / f"{name}.png").write_bytes(base64.b64decode(self.send("/screenshot")))


@contextmanager
def open_browser(shots: Optional[Path]) -> Iterator[Browser]:
    driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True)
    try:
        assert driver.stdout
        started = next(line for line in driver.stdout if "started successfully" in line)
        with tempfile.TemporaryDirectory() as folder:
            browser = Browser(int(started.split()[-1].rstrip(".")), Path(folder), shots)
            try:
                yield browser
            finally:
                browser.send("", method="DELETE")
    finally:
        driver.terminate()


def show(puzzle: str, *options: str) -> str:
    command = [sys.argv[1], "show", "-", *options]
    return subprocess.run(command, input=puzzle, capture_output=True, text=True).stdout


def check_runs_and_redeals(browser: Browser) -> None:
    deal = json.loads(show("rules: josephine, passes=2\ndeal: 1", "--solution", "--json"))
    unusual = [index for index, move in enumerate(deal["moves"]) if len(move) == 3 or move[1] == "stock"]
    assert {len(deal["moves"][index]) for index in unusual} == {2, 3}
    browser.open(show(json.dumps(deal), "--html"))
    browser.press(END)
    for played in reversed(unusual):
        browser.click(f"#moves li:nth-child({played + 1})")
        so_far = json.dumps({**deal, "moves": deal["moves"][: played + 1]})
        position = json.loads(show(so_far, "--after-moves", "--json"))
        assert browser.run(DRAWN_PILES) == position["tableau"], played


def check_a_deal(browser: Browser) -> None:
    deal = json.loads(GIVEN.read_text())
    total = len(deal["moves"])

    def expect(played: int) -> None:
        assert browser.text("#count").startswith(f"Move {played} of {total}")
        so_far = json.dumps({**deal, "moves": deal["moves"][:played]})
        position = json.loads(show(so_far, "--after-moves", "--json"))
        assert browser.run(DRAWN_PILES) == position["tableau"], played

    browser.emulate(1280, 800, "light")
    browser.open(show(json.dumps(deal), "--html"))
    browser.press(LEFT + RIGHT)
    expect(1)
    browser.look("deal-first")
    browser.click("#moves li:nth-child(120)")
    expect(120)
    browser.emulate(1280, 800, "dark")
    browser.look("deal-dark")
    browser.press(END + RIGHT)
    expect(total)
    browser.look("deal-won")
    browser.press(LEFT * 40)
    expect(total - 40)
    browser.press(HOME)
    expect(0)
    browser.press(RIGHT * 11)
    browser.emulate(375, 700, "light")
    browser.look("deal-phone")


def check_a_board(browser: Browser) -> None:
    title = "</title></script><!--<script>document.title = 1</script> &amp; {data}"
    browser.emulate(1280, 800, "light")
    browser.open(show(f"title: {title}\n. . N R\n. B . .\nP . . .\n. . . Q", "--html"))
    assert browser.text("h1") == browser.run("return document.title") == title
    browser.click("#next")
    assert browser.run(STANDING) == 4
    browser.look("board")
    # The space bar plays, and does not press the button that has the focus.
    browser.press("  ")
    assert (browser.text("#count"), browser.text("#play")) == ("Move 2 of 4", "Play")
    browser.emulate(375, 700, "dark")
    browser.look("board-phone")
    browser.press(" ")
    while browser.text("#play") == "Pause":
        time.sleep(0.2)
    assert (browser.text("#count"), browser.run(STANDING)) == ("Move 4 of 4: won", 1)
    browser.click("#first")
    assert browser.run(STANDING) == 5


def check_odd_boards(browser: Browser) -> None:
    far = 2**63 - 1
    pieces = [["R", -far, 0], ["Q", far, 0], ["P", far, far]]
    browser.emulate(1000, 700, "light")
    browser.open(show(json.dumps({"rules": {"captures": 2}, "pieces": pieces}), "--html"))
    browser.press(RIGHT)
    assert str(far) in browser.text("#scene")
    browser.look("sparse")
    browser.open(show("P P", "--html"))
    assert "unsolvable" in browser.text("#outcome")
    assert browser.run(STANDING) == 2
    browser.look("lost")


def check_a_large_board(browser: Browser) -> None:
    files = [*range(-150, 0, 3), 4]
    pieces = [["R", 4, 90], *(["P", 4, y] for y in range(4, 90, 2)), *(["P", x, 4] for x in files[:-1])]
    pieces.append(["P", -150, 90])
    path = [[4, y] for y in range(90, 3, -2)] + [[x, 4] for x in reversed(files[:-1])] + [[-150, 90]]
    page = show(json.dumps({"pieces": pieces, "moves": list(zip(path, path[1:]))}), "--html")
    for width, height in [(1280, 800), (360, 640)]:
        browser.emulate(width, height, "light")
        browser.open(page)
        for played in [43, 50, len(path) - 1]:
            browser.click("#first")
            browser.press(RIGHT * played)
            browser.run("scrollTo(0, 0)")
            assert browser.run(IN_SIGHT + "return marks.length == 2 && marks.every(inSight)"), played
            labels = browser.run(IN_SIGHT + "return labels.filter(inSight).map((label) => label.textContent)")
            assert len(labels) > 8, labels
            if played == 43:
                assert browser.text("#move") == "R(4, 6)x(4, 4)" and {"4", "6"} <= set(labels)
        browser.look(f"large-{width}")


if __name__ == "__main__":
    with open_browser(Path(sys.argv[2]) if len(sys.argv) > 2 else None) as chromium:
        check_a_deal(chromium)
        check_runs_and_redeals(chromium)
        check_a_board(chromium)
        check_odd_boards(chromium)
        check_a_large_board(chromium)
    print("the pages work")

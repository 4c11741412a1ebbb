"""A site on loopback, and headless Chromium worked with real key and touch events."""

import base64
import io
import json
import os
import shutil
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy
from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys

from window import wait_until

KEYS = {"U": Keys.UP, "D": Keys.DOWN, "L": Keys.LEFT, "R": Keys.RIGHT, "A": Keys.SPACE}
WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
HIGHLIGHT = (62, 40, 38)
PIXELS_TO_A_POINT = 2
PAD_BUTTONS = {"A": 0, "U": 12, "D": 13, "L": 14, "R": 15}
PLUG_IN_PAD = """
    window.pad = { id: "Pad (STANDARD GAMEPAD)", index: 0, connected: true, mapping: "standard",
      timestamp: 1, axes: [0, 0, 0, 0], buttons: Array(17).fill({ pressed: false, value: 0 }) };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: window.pad }));"""


class Site:
    """Serves a folder with no special header. It notes each path, and fails those in `broken`."""

    def __init__(self, folder):
        self.asked, self.broken = [], set()
        site = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                path = self.path.split("?")[0].lstrip("/")
                site.asked.append(path)
                if any(path.endswith(end) for end in site.broken):
                    self.send_error(503)
                else:
                    super().do_GET()

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.server.handle_error = lambda *_: None  # a closed tab drops its downloads
        self.address = f"http://127.0.0.1:{self.server.server_port}/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()


class Chromium:
    def __init__(self, profile, phone=None):
        """`phone` is a size in points, for a touch screen."""
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        flags = ["headless=new", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "enable-unsafe-swiftshader",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                 "lang=en-US", "window-size=1280,860", f"user-data-dir={profile}"]
        for flag in flags + (["no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument("--" + flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        if phone:
            self.hold(phone)
            self.send("Emulation.setTouchEmulationEnabled", enabled=True)

    def close(self):
        self.driver.quit()

    def send(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def run_first(self, script):
        """Runs a script in each new page, before the page's own."""
        self.send("Page.addScriptToEvaluateOnNewDocument", source=script)

    def hold(self, size):
        self.size = size
        self.send("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=PIXELS_TO_A_POINT, mobile=True)

    def open(self, address):
        self.driver.get(address)
        self.wait_until_started()

    def wait_until_started(self):
        wait_until(lambda: self.run("return document.getElementById('curtain').hidden"), 60)
        self.settle()

    def settle(self):
        """Waits for two frames."""
        self.driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def wait_for(self, title, patience=30):
        deadline = time.monotonic() + patience
        while title not in (seen := self.driver.title):
            if time.monotonic() > deadline:
                raise AssertionError(f"the title is {seen!r}, not {title!r}")
            time.sleep(0.05)
        self.settle()

    def console(self):
        """What has been printed since the last call. The game prints each warning that it shows."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def press(self, *keys):
        for key in keys:
            ActionChains(self.driver).send_keys(key).perform()
            self.settle()

    def chord(self, letter):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(letter).key_up(
            Keys.CONTROL).perform()
        self.settle()

    def play(self, moves):
        self.press(*(KEYS[move] for move in moves))

    def play_by_pad(self, moves):
        """Through a stand-in for the browser's Gamepad API."""
        self.run(PLUG_IN_PAD)
        self.settle()
        for move in moves:
            for value in (1, 0):
                self.run("pad.buttons[arguments[0]] = arguments[1]; pad.timestamp++",
                         PAD_BUTTONS[move], {"pressed": bool(value), "value": value})
                self.settle()

    def tap(self, x, y):
        # As one gesture, since two commands to a slow browser can be as far apart as a long press.
        self.send("Input.synthesizeTapGesture", x=x, y=y, duration=0, gestureSourceType="touch")
        self.settle()

    def swipe(self, move):
        across, down = WAYS[move]
        self.send("Input.synthesizeScrollGesture", x=self.size[0] / 2, y=self.size[1] / 2,
                  xDistance=40 * across, yDistance=40 * down, speed=4000,
                  gestureSourceType="touch")
        self.settle()

    def picture(self):
        png = base64.b64decode(self.send("Page.captureScreenshot")["data"])
        return Image.open(io.BytesIO(png)).convert("RGB")

    def tap_highlight(self):
        """Taps the lit row of a menu, or the lit button, which is Strike or the like."""
        rows, columns = (numpy.array(self.picture()) == HIGHLIGHT).all(axis=2).nonzero()
        self.tap(*(numpy.median(places) / PIXELS_TO_A_POINT for places in (columns, rows)))

    def stored(self, name):
        """A save as the browser keeps it, or None."""
        text = self.driver.execute_async_script(
            """const [path, done] = arguments;
            indexedDB.open("backstep").onsuccess = ({ target: { result: database } }) => {
              database.transaction("files").objectStore("files").get(path).onsuccess = (event) =>
                done(new TextDecoder().decode(event.target.result));
            };""", "/saves/" + name)
        return json.loads(text) if text else None

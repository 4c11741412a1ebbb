"""What must hold of the checkout itself."""

import hashlib
import os
import re
import shutil
import subprocess
import unittest

from programs import ROOT, ProgramTest

# What each folder may include besides itself and the public headers.
MAY_INCLUDE = {
    "core": {"fmt", "utf8"},
    "castle": {"core"},
    "descent": {"core", "castle"},
    "progress": {"core", "castle", "descent"},
    "text": {"core", "castle", "descent", "progress"},
    "os": {"core", "CLI"},
    "store": {"core", "castle", "descent", "progress", "os", "nlohmann"},
    "session": {"core", "castle", "descent", "progress", "text", "os", "store"},
    "cli": {"core", "castle", "descent", "os", "store"},
    "app": {"core", "castle", "descent", "progress", "text", "os", "store", "session", "SDL"},
    "web": {"text", "os", "app"},
}
# The same within src/app, where "" is the folder itself. No feature may include another.
FRAMEWORK = {"platform", "input", "draw", "ui", "shell", "board"}
FEATURES = {"puzzle", "castle", "editor", "packs", "menus", "descent"}
MAY_INCLUDE_IN_APP = {
    "platform": set(),
    "input": {"platform"},
    "draw": {"platform"},
    "ui": {"platform", "input", "draw"},
    "shell": {"platform", "input", "draw", "ui"},
    "board": FRAMEWORK,
    **{feature: FRAMEWORK for feature in FEATURES},
    "game": FRAMEWORK | FEATURES,
    "screenshot": {"platform", "game"},
    "": {"platform", "game", "screenshot"},
}
PURE = ("core", "castle", "descent", "progress")
INCLUDE = re.compile(r'#include [<"](.*)[>"]')
IMPURE_HEADERS = {"filesystem", "fstream", "iostream", "cstdio", "ctime", "random", "thread"}


def includes(folder):
    for file in folder.rglob("*.[ch]pp"):
        for name in INCLUDE.findall(file.read_text(encoding="utf-8")):
            yield file, name


def layer_of(name):
    return "SDL" if name.startswith("SDL") else re.split("[/.]", name)[0]


def folder_in_app(parts):
    return parts[0] if len(parts) > 1 else ""


class LayerTest(unittest.TestCase):
    def test_includes_point_toward_the_core(self):
        folders = {folder.name for folder in (ROOT / "src").iterdir() if folder.is_dir()}
        self.assertEqual(folders, set(MAY_INCLUDE))
        layers = folders | {"SDL", "CLI", "nlohmann", "fmt", "utf8"}
        for folder, allowed in MAY_INCLUDE.items():
            for file, name in includes(ROOT / "src" / folder):
                self.assertNotIn(layer_of(name), layers - allowed - {folder}, file)
        for file, name in includes(ROOT / "include"):
            self.assertNotIn(layer_of(name), layers, file)

    def test_includes_within_the_game_point_toward_the_platform(self):
        app = ROOT / "src/app"
        folders = {folder.name for folder in app.iterdir() if folder.is_dir()}
        self.assertEqual(folders | {""}, set(MAY_INCLUDE_IN_APP))
        for file, name in includes(app):
            if layer_of(name) == "app":
                own = folder_in_app(file.relative_to(app).parts)
                allowed = MAY_INCLUDE_IN_APP[own] | {own}
                self.assertIn(folder_in_app(name.split("/")[1:]), allowed, file)

    def test_a_scene_header_brings_in_neither_sdl_nor_threads(self):
        seen, waiting = set(), ["app/shell/scene.hpp"]
        while waiting:
            name = waiting.pop()
            if name not in seen and (ROOT / "src" / name).exists():
                waiting += INCLUDE.findall((ROOT / "src" / name).read_text(encoding="utf-8"))
            seen.add(name)
        self.assertIn("app/shell/context.hpp", seen)
        heavy = {"SDL", "session", "store", "future", "thread", "filesystem"}
        self.assertEqual({layer_of(name) for name in seen} & heavy, set())

    def test_no_scene_is_compiled_differently_for_any_system(self):
        for folder in FEATURES | FRAMEWORK - {"platform"}:
            for file in (ROOT / "src/app" / folder).rglob("*.[ch]pp"):
                self.assertNotRegex(file.read_text(encoding="utf-8"), r"(?m)^#\s*if", file)

    def test_the_rules_touch_no_file_clock_or_library_randomness(self):
        for folder in PURE:
            for file, name in includes(ROOT / "src" / folder):
                self.assertNotIn(name, IMPURE_HEADERS, file)
                self.assertNotIn("::now()", file.read_text(encoding="utf-8"), file)


@unittest.skipIf(os.name == "nt", "the scripts are for a Unix shell")
class FetchArtTest(ProgramTest):
    NAMES = ("warrior spritesheet", "goblin spritesheet", "dungeon tileset")

    def fetch(self, script):
        env = {
            **os.environ,
            "BACKSTEP_ART_URL": (self.folder / "server").as_uri(),
            "BACKSTEP_CALCIUMTRICE_DIR": str(self.folder / "sheets"),
        }
        return subprocess.run(["bash", script], env=env, capture_output=True, text=True)

    def serve(self):
        (self.folder / "server").mkdir()
        for name in self.NAMES:
            (self.folder / "server" / f"{name} calciumtrice.png").write_text(name)

    def test_a_download_that_fails_or_differs_leaves_nothing(self):
        self.assert_refused(self.fetch(ROOT / "scripts/fetch-art"), "could not download", status=1)
        self.serve()
        self.assert_refused(self.fetch(ROOT / "scripts/fetch-art"), "wrong SHA-256", status=1)
        self.assertEqual(list((self.folder / "sheets").iterdir()), [])

    def test_sheets_with_the_right_hashes_are_kept_and_not_fetched_again(self):
        self.serve()
        script = shutil.copytree(ROOT / "scripts", self.folder / "scripts") / "fetch-art"
        hashes = (hashlib.sha256(name.encode()).hexdigest() for name in self.NAMES)
        script.write_text(re.sub("[0-9a-f]{64}", lambda _: next(hashes), script.read_text()))
        self.assertEqual(self.fetch(script).returncode, 0)
        shutil.rmtree(self.folder / "server")
        self.assertEqual(self.fetch(script).returncode, 0)
        self.assertEqual(len(list((self.folder / "sheets").iterdir())), 3)

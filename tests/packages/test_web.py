"""Tries the web package in real browsers. Pictures are left in build/web-pictures."""

import gzip
import json
import shutil
import subprocess
import time
import zipfile

from selenium.webdriver.common.keys import Keys

from browser import WAYS, Chromium, Site
from programs import ROOT, ProgramTest
from window import Display, Game, wait_until

CODE = "BKS1-044M-FNB3-CPB2-K2HR"
PICTURES = ROOT / "build/web-pictures"
DATA = ROOT / "tests/data"
UPRIGHT, SIDEWAYS = (390, 844), (844, 390)


class PageTest(ProgramTest):
    def setUp(self):
        super().setUp()
        (package,) = (ROOT / "dist").glob("*-web.zip")
        self.files = self.folder / "site"
        with zipfile.ZipFile(package) as archive:
            archive.extractall(self.files)
        self.site = Site(self.files)
        self.addCleanup(self.site.close)
        self.link = f"{self.site.address}#{CODE}"
        PICTURES.mkdir(exist_ok=True)

    def start(self, phone=None, profile="profile"):
        browser = Chromium(self.folder / profile, phone)
        self.addCleanup(browser.close)
        return browser

    def wait_for_warning(self, browser, words):
        printed = []
        wait_until(lambda: printed.extend(browser.console()) or words in " ".join(printed))
        return printed


class LinkTest(PageTest):
    def test_a_link_is_opened_and_won_by_keys_with_two_megabytes_from_its_own_site(self):
        browser = self.start()
        self.site.broken = {".ogg", ".png", ".po"}
        browser.open(self.link + "&title=%3Cimg%20src%3Dx%3E")
        browser.wait_for("Backstep - Custom - turn 0")
        needed = {name or "index.html" for name in self.site.asked
                  if not name.endswith(tuple(self.site.broken))}
        self.assertIn("backstep.wasm", needed)
        sizes = [len(gzip.compress((self.files / name).read_bytes())) for name in needed]
        self.assertLess(sum(sizes), 2_000_000)
        self.wait_for_warning(browser, "could not be downloaded")
        self.site.broken = set()
        browser.play("DADADUA")
        browser.wait_for("Backstep - Custom - won")
        self.assertEqual(browser.run("return document.images.length"), 0)
        wait_until(lambda: "sound/music.ogg" in self.site.asked, 60)
        for name in browser.run("return performance.getEntries().map((entry) => entry.name)"):
            self.assertTrue("://" not in name or name.startswith(self.site.address), name)
        browser.picture().save(PICTURES / "link.png")

    def test_a_link_is_won_with_a_pad(self):
        browser = self.start()
        browser.open(self.link)
        browser.play_by_pad("DADADUA")
        browser.wait_for("Backstep - Custom - won")

    def test_the_daily_opens_and_a_bad_code_says_why(self):
        browser = self.start()
        browser.open(self.site.address + "#daily")
        browser.wait_for(time.strftime("Backstep - Daily %Y-%m-%d - turn 0"))
        browser.open(self.link[:-1] + "0")
        self.wait_for_warning(browser, "checksum")

    def test_a_puzzle_is_copied_as_a_link_and_pasted_and_shortcuts_are_left_alone(self):
        browser = self.start()
        browser.send("Browser.grantPermissions",
                     permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        browser.open(self.link)
        browser.chord("c")
        copied = "navigator.clipboard.readText().then(arguments[0])"
        wait_until(lambda: browser.driver.execute_async_script(copied) == self.link)
        browser.open(self.site.address + "#daily")
        browser.wait_for("Daily")
        browser.chord("v")
        browser.wait_for("Custom - turn 0")
        is_taken = """return !document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { ...arguments[0], bubbles: true, cancelable: true }))"""
        self.assertTrue(browser.run(is_taken, {"key": "ArrowDown", "keyCode": 40}))
        self.assertFalse(browser.run(is_taken, {"key": "F5", "keyCode": 116}))
        self.assertFalse(browser.run(is_taken, {"key": "l", "keyCode": 76, "ctrlKey": True}))

    def test_the_live_region_gets_the_words_in_the_browsers_language(self):
        browser = self.start()
        browser.open(self.link + "&title=%3Cb%3EHi")
        spoken = "return document.getElementById('speech').textContent"
        browser.press(Keys.F2)
        self.assertIn("<b>Hi. Turns, 0.", browser.run(spoken))
        browser.play("D")
        self.assertRegex(browser.run(spoken), "^Goblin B3 to A3. .* You are on A2, facing down.")
        browser.run_first("Object.defineProperty(navigator, 'language', { value: 'de-AT' });"
                          "Object.defineProperty(navigator, 'languages', { value: ['de-AT'] });")
        browser.driver.refresh()
        browser.wait_for("Zug 1")
        wait_until(lambda: browser.run("return document.querySelector('#speech :last-child').lang")
                   == "de" and "Züge" in browser.run(spoken))

    def test_the_page_says_why_it_cannot_start(self):
        browser = self.start()

        def status():
            return browser.run("return document.getElementById('status').textContent")

        self.site.broken = {".wasm"}
        browser.driver.get(self.site.address)
        wait_until(lambda: "could not be downloaded" in status())
        browser.run_first("delete window.WebAssembly")
        browser.driver.refresh()
        wait_until(lambda: "needs WebAssembly" in status())

    def test_firefox_opens_a_link_and_wins_it(self):
        profile = self.folder / "firefox"
        profile.mkdir()
        # No name is looked up, so that Firefox cannot call home.
        settings = {"network.dns.disabled": True,
                    "network.connectivity-service.enabled": False,
                    "datareporting.policy.dataSubmissionEnabled": False,
                    "browser.preonboarding.enabled": False,
                    "browser.startup.homepage_override.mstone": "ignore"}
        lines = [f"user_pref({json.dumps(list(pair))[1:-1]});\n" for pair in settings.items()]
        (profile / "user.js").write_text("".join(lines))
        command = ["firefox-esr", "--no-remote", "--profile", profile, self.link]
        with Display("1280x900") as display, Game(display, command, self.folder) as game:
            game.focus("Backstep - Custom - turn 0 — Mozilla Firefox")
            game.play("DADADUA")
            game.wait_for("Backstep - Custom - won — Mozilla Firefox")
            time.sleep(2)
            display.run("import", "-window", "root", PICTURES / "firefox.png")


class StorageTest(PageTest):
    def play_and_wait(self, browser, moves, saved):
        browser.play(moves)
        wait_until(lambda: (browser.stored("game.json") or {}).get("moves") == saved)

    def test_a_reload_and_a_new_browser_both_resume(self):
        browser = Chromium(self.folder / "profile")
        try:
            browser.open(self.link)
            browser.play("DA")
            browser.driver.refresh()
            browser.wait_for("Custom - turn 2")
            self.play_and_wait(browser, "D", "DAD")
        finally:
            browser.close()
        browser = self.start()
        browser.open(self.site.address)
        browser.press(Keys.SPACE)
        browser.wait_for("Custom - turn 3")

    def test_a_second_tab_harms_nothing_and_takes_over_when_the_first_closes(self):
        browser = self.start()
        browser.open(self.link)
        self.play_and_wait(browser, "DA", "DA")
        first = browser.driver.current_window_handle
        browser.driver.switch_to.new_window("window")
        browser.open(self.site.address + "#daily")
        self.wait_for_warning(browser, "this one is not saving")
        browser.wait_for("Daily")
        browser.play("U")
        browser.picture().save(PICTURES / "second-tab.png")
        self.assertEqual(browser.stored("game.json")["moves"], "DA")
        browser.driver.close()

        browser.driver.switch_to.window(first)
        browser.driver.switch_to.new_window("window")
        browser.open(self.site.address)
        waiting = browser.driver.current_window_handle
        browser.driver.switch_to.window(first)
        self.play_and_wait(browser, "D", "DAD")
        browser.driver.close()
        browser.driver.switch_to.window(waiting)
        self.wait_for_warning(browser, "is saving now")
        browser.press(Keys.SPACE)
        browser.wait_for("Custom - turn 3")
        self.play_and_wait(browser, "A", "DADA")

    def test_blocked_or_full_storage_gives_one_notice_and_the_game_goes_on(self):
        for words, target in [("will not keep", "IDBFactory.prototype.open"),
                              ("is full", "IDBObjectStore.prototype.put")]:
            with self.subTest(words):
                browser = self.start(profile=words)
                browser.run_first(target + " = () => { throw new DOMException('no'); }")
                browser.open(self.link)
                browser.play("DADADUA")
                browser.wait_for("won")
                printed = self.wait_for_warning(browser, words)
                self.assertEqual(sum("backstep: " in line for line in printed), 1, printed)

    def test_progress_goes_from_a_desktop_to_the_page_and_back(self):
        browser = self.start()
        browser.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))
        browser.open(self.link)
        browser.play("DADADUA")
        browser.driver.find_element("id", "chooser").send_keys(str(DATA / "progress-v1.json"))
        wait_until(lambda: browser.stored("descent.json"))
        browser.open(self.site.address)
        browser.play("UAUUAA")  # More, Your progress, Export
        file = self.folder / "Backstep progress.json"
        wait_until(file.exists)
        data = self.folder / "data"
        with Display() as display:
            command = [ROOT / "build/package-linux/bin/backstep", file, "--data-dir", data]
            with Game(display, command, self.folder) as game:
                game.wait_for("Backstep")
        self.assertEqual(json.loads((data / "descent.json").read_text())["turns"], 1780)
        self.assertTrue((data / "packs/Sam.txt").exists())
        records = [record for name in data.glob("records-*.json")
                   for record in json.loads(name.read_text())["records"]]
        self.assertIn(("custom", 3, 7),
                      [(one["mode"], one["stars"], one["fewest_turns"]) for one in records])


class TouchTest(PageTest):
    def test_a_room_of_the_castle_is_won_by_touch(self):
        for size in (UPRIGHT, SIDEWAYS):
            with self.subTest(size):
                browser = self.start(size, profile=str(size))
                browser.open(self.site.address)
                browser.tap_highlight()
                browser.wait_for("Castle")
                browser.tap_highlight()
                browser.wait_for("Castle 1-1 - turn 0")
                browser.tap_highlight()  # past the wing's opening
                for turn in (1, 2):
                    browser.swipe("U")
                    browser.wait_for(f"turn {turn}")
                browser.picture().save(PICTURES / f"castle-{size[0]}.png")
                browser.tap_highlight()
                browser.wait_for("Castle 1-1 - won")

    def test_a_fight_of_descent_is_won_by_touch(self):
        browser = self.start(UPRIGHT)
        browser.open(self.site.address)
        saves = {"descent.json": (DATA / "runs-v1/floor-1.json").read_text(),
                 "chronicle.json": (DATA / "runs-v1/chronicle.json").read_text()}
        file = self.folder / "run.json"
        file.write_text(json.dumps({"version": 1, "backstep_progress": saves, "packs": []}))
        browser.driver.find_element("id", "chooser").send_keys(str(file))
        wait_until(lambda: browser.stored("descent.json"))
        browser.tap_highlight()
        browser.wait_for("Descent - floor 1")
        browser.picture().save(PICTURES / "descent.png")
        kills = browser.stored("descent.json")["tally"]["kills"]
        for _ in range(60):
            saved = browser.stored("descent.json")
            foes = [foe["at"] for foe in saved["floor"]["monsters"] if foe["is_awake"]]
            if not foes:
                break
            x, y = saved["hero"]["at"]
            open_ways = [way for way, (across, down) in WAYS.items()
                         if saved["floor"]["terrain"][y + down][x + across] == "."]
            move = min(open_ways, key=lambda way: min(
                abs(x + WAYS[way][0] - foe[0]) + abs(y + WAYS[way][1] - foe[1]) for foe in foes))
            is_faced = [x + WAYS[move][0], y + WAYS[move][1]] in foes and \
                saved["hero"]["facing"][0].upper() == move
            browser.tap_highlight() if is_faced else browser.swipe(move)
            wait_until(lambda: browser.stored("descent.json") != saved)
        self.assertEqual((foes, saved["fate"]), ([], "playing"))
        self.assertGreater(saved["tally"]["kills"], kills)


class SameResultsTest(PageTest):
    def test_the_catalogue_of_seeds_and_a_run_are_identical(self):
        built = ROOT / "build/package-web"
        subprocess.run(["cmake", "--build", built, "--target", "backstep-cli"], check=True,
                       stdout=subprocess.DEVNULL)
        for ending in ("js", "wasm"):
            shutil.copy(built / f"bin/backstep-cli.{ending}", self.files)
        (self.files / "tool.html").write_text('<script src="backstep-cli.js"></script>')
        browser = self.start()
        browser.driver.get(self.site.address + "tool.html")

        def printed(*arguments):
            return browser.driver.execute_async_script(
                "loadBackstepCli({ arguments: arguments[0], print: arguments[1] })", arguments)

        rows = [line.split("\t") for line in (DATA / "catalogue.tsv").read_text().splitlines()]
        self.assertGreater(len(rows), 100)
        for mode, seed, board, par in rows:
            choice = {"daily": ["--daily"], "classic": ["--classic", "--seed"]}.get(
                mode, ["--level", mode, "--seed"])
            self.assertEqual(printed("generate", *choice, seed).split("\t")[:2], [board, par])
        run = printed("descent", "--class", "berserker", "--bot", "careful", "--seed", "1")
        self.assertEqual(run, (DATA / "descents.jsonl").read_text().splitlines()[0])

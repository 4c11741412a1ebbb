"""Tries the packages in dist/ as a player would get them. scripts/test-packages runs this."""

import json
import os
import plistlib
import re
import shutil
import subprocess
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from programs import BOARD, ROOT, ProgramTest
from test_web import LinkTest, SameResultsTest, StorageTest, TouchTest  # noqa: F401
from window import Display, Game

AWKWARD = "Σοφία ü (1)"
SHEETS = Path(os.environ["BACKSTEP_CALCIUMTRICE_DIR"])
AS_ROOT = [] if os.geteuid() == 0 else ["sudo"]
WINE = {
    "WINEPREFIX": os.environ["BACKSTEP_CACHE"] + "/wine",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    "WINEDEBUG": "-all",
    "LC_ALL": "C.UTF-8",
}


def output(*command, env=None, **options):
    result = subprocess.run(
        [*map(str, command)], capture_output=True, env={**os.environ, **(env or {})}, **options
    )
    text = result.stdout.decode(errors="replace")
    if result.returncode != 0:
        raise AssertionError(f"{command} ended with {result.returncode}:\n{text}\n{result.stderr}")
    return text


def package(pattern):
    (file,) = (ROOT / "dist").glob(pattern)
    return file


def isolated(read_only):
    """The start of a command that sees no checkout, sheets or SDL, and cannot write there."""
    command = ["bwrap", "--dev-bind", "/", "/", "--ro-bind", read_only, read_only]
    for folder in {ROOT, SHEETS}:
        command += [] if ROOT in folder.parents else ["--tmpfs", folder]
    for library in {file.resolve() for file in Path("/usr/lib").glob("*/libSDL2*.so*")}:
        command += ["--ro-bind", "/dev/null", library]
    return [*command, "--die-with-parent"]


class PackageTest(ProgramTest):
    def check_contents(self, folder, programs):
        for name in ["Backstep", "Backstep-assets", "SDL2", "SDL2_image", "SDL2_mixer", "CLI11",
                     "nlohmann-json", "fmt", "utfcpp"]:
            self.assertGreater((folder / "licenses" / f"{name}.txt").stat().st_size, 500)
        game, tool = programs
        self.assertTrue(tool.exists())
        for sheet in SHEETS.glob("*calciumtrice.png"):
            self.assertIn(sheet.read_bytes(), game.read_bytes())

    def win_and_resume(self, command, cwd, data_argument, **env):
        data = self.folder / f"saves {AWKWARD}"
        command = [*command, "--data-dir", data_argument(data)]
        with Display() as display:
            with Game(display, [*command, "--seed", 1], cwd, **env) as game:
                game.focus("Backstep")
                game.play("DAA")
                game.wait_for("Backstep - Level 1 - turn 0")
                game.play("RA")
                game.wait_for("Backstep - Level 1 - won")
                time.sleep(1.5)
                game.play("A")
                game.wait_for("Backstep - Level 2 - turn 0")
                game.play("AA")
                game.wait_for("Backstep - Level 2 - turn 2")
                self.assertEqual(game.quit_from_puzzle(), 0)
            self.assertEqual(json.loads((data / "game.json").read_text())["moves"], "AA")
            with Game(display, command, cwd, **env) as game:
                game.focus("Backstep")
                game.play("A")
                game.wait_for("Backstep - Level 2 - turn 2")
                self.assertEqual(game.quit_from_puzzle(), 0)

    def check_default_art(self, command, cwd, path_argument, **env):
        def picture(*arguments):
            file = self.folder / "shot.png"
            output(*command, "--board", BOARD, "--screenshot", path_argument(file), *arguments,
                   cwd=cwd, env=env)
            return file.read_bytes()

        self.assertEqual(picture(), picture("--art", "calciumtrice"))
        self.assertNotEqual(picture(), picture("--art", "builtin"))

    def unpack(self, file):
        unpacker = ["unzip", "-q"] if file.suffix == ".zip" else ["tar", "-xf"]
        output(*unpacker, file, cwd=self.folder)
        (folder,) = self.folder.iterdir()
        return folder.rename(self.folder / AWKWARD)


class LinuxTest(PackageTest):
    def test_the_tarball_plays_from_a_read_only_folder(self):
        self.assertLess(package("*linux*.tar.gz").stat().st_size, 15_000_000)
        folder = self.unpack(package("*linux*.tar.gz"))
        self.assertNotIn(b"\x89PNG", (folder / "backstep-cli").read_bytes())
        self.check_contents(folder, [folder / "backstep", folder / "backstep-cli"])
        needed = set(re.findall(r"NEEDED +(\S+)", output("objdump", "-p", folder / "backstep")))
        self.assertEqual({name for name in needed if "ld-linux" not in name},
                         {"libc.so.6", "libm.so.6"})
        command = [*isolated(folder), folder / "backstep"]
        self.check_default_art(command, folder, str)
        self.win_and_resume(command, folder, str)

    def test_the_deb_passes_its_validators_and_plays(self):
        deb = package("*.deb")
        output("lintian", "--fail-on", "error,warning", deb)
        output(*AS_ROOT, "dpkg", "--force-overwrite", "--path-include=*", "--install", deb)
        self.addCleanup(output, *AS_ROOT, "dpkg", "--purge", "backstep")
        share, name = Path("/usr/share"), "games.backstep.Backstep"
        games = [Path("/usr/games/backstep"), Path("/usr/games/backstep-cli")]
        self.check_contents(share / "doc/backstep", games)
        entry = share / f"applications/{name}.desktop"
        self.assertEqual(output("desktop-file-validate", entry), "")
        output("appstreamcli", "validate", "--no-net", share / f"metainfo/{name}.metainfo.xml")
        self.assertEqual(len(list(share.glob(f"icons/hicolor/*/apps/{name}.png"))), 4)
        for program in games:
            page = share / f"man/man6/{program.name}.6.gz"
            shown = subprocess.run(["man", "--warnings", "-l", page], capture_output=True)
            self.assertEqual((shown.returncode, shown.stderr), (0, b""))
        self.win_and_resume([*isolated("/usr"), games[0]], self.folder, str)


class WindowsTest(PackageTest):
    @staticmethod
    def windows_path(path):
        return "Z:" + str(path).replace("/", "\\")

    def tearDown(self):
        subprocess.run(["wineserver", "-k"], env={**os.environ, **WINE})
        output("wineserver", "-w", env=WINE)

    def test_the_zip_plays_from_a_read_only_folder(self):
        folder = self.unpack(package("*windows*.zip"))
        self.check_contents(folder, [folder / "backstep.exe", folder / "backstep-cli.exe"])
        command = [*isolated(folder), "wine", folder / "backstep.exe"]
        version = output(*command, "--version", cwd=folder, env=WINE)
        self.assertRegex(version, r"^backstep \d.*\d\n$")
        self.check_default_art(command, folder, self.windows_path, **WINE)
        self.tearDown()
        self.win_and_resume(command, folder, self.windows_path, **WINE)

    def test_the_game_is_a_windowed_program_with_resources_and_needs_only_windows(self):
        game = self.unpack(package("*windows*.zip")) / "backstep.exe"
        headers = output("x86_64-w64-mingw32-objdump", "-p", game)
        self.assertRegex(headers, r"Subsystem\s+00000002")
        self.assertNotRegex(headers, r"DLL Name: (lib|SDL|zlib)")
        for part in [(ROOT / "packaging/icons/256.png").read_bytes(), b"PerMonitorV2",
                     b">UTF-8</activeCodePage>", "ProductVersion".encode("utf-16-le")]:
            self.assertIn(part, game.read_bytes())

    def test_the_rules_tests_and_the_catalogue_pass_under_wine(self):
        build = ROOT / "build/package-windows"
        output("cmake", "--build", build, "--target", "backstep-rules-tests")
        tests = ["wine", build / "bin/backstep-rules-tests.exe"]
        self.assertIn("All tests passed", output(*tests, cwd=ROOT / "tests", env=WINE))
        catalogue = output(*tests, "The catalogue*", cwd=ROOT / "tests", env=WINE)
        self.assertIn("in 1 test case", catalogue)


class OtherCompilersTest(PackageTest):
    def test_the_rules_tests_and_the_catalogue_pass_with_clang_and_its_own_library(self):
        build = ROOT / "build/clang"
        output("cmake", "-S", ROOT, "-B", build, "-G", "Ninja", "-DCMAKE_CXX_COMPILER=clang++-16",
               "-DCMAKE_CXX_FLAGS=-stdlib=libc++")
        output("cmake", "--build", build, "--target", "backstep-rules-tests")
        tests = build / "bin/backstep-rules-tests"
        self.assertIn("libc++.so", output("objdump", "-p", tests))
        self.assertIn("All tests passed", output(tests, cwd=ROOT / "tests"))

    def test_every_source_compiles_for_macos_and_the_bundle_is_laid_out_right(self):
        headers = self.folder / "headers"
        (sdl,) = Path(os.environ["BACKSTEP_CACHE"]).glob("sdl-linux-*/include/SDL2")
        shutil.copytree(sdl, headers)
        (headers / "SDL_config.h").write_text("#include <stdint.h>\n#include <string.h>\n")
        for library in ("CLI", "nlohmann", "fmt"):
            shutil.copytree(f"/usr/include/{library}", headers / library)
        shutil.copytree("/usr/include/utf8cpp", headers, dirs_exist_ok=True)
        # Assets are compiled from files that the build writes.
        generated = ROOT / "build/package-linux/src/embedded"
        sources = [*(ROOT / "src").rglob("*.cpp"), *generated.glob("*.cpp")]
        sources = [source for source in sources if source.parent != ROOT / "src/web"]
        zig = [os.environ["ZIG"], "c++", "-target", "aarch64-macos.11.0", "-std=c++20", "-g0"]

        def compiled(source):
            file = self.folder / f"{sources.index(source)}.o"
            output(*zig, "-Wall", "-Wextra", "-Werror", "-Wno-missing-field-initializers",
                   "-Wno-nullability-completeness", "-DSDL_MAIN_HANDLED", '-DBACKSTEP_VERSION="0"',
                   "-isystem", headers, "-I", ROOT / "include", "-I", ROOT / "src",
                   "-DFMT_HEADER_ONLY", '-DBACKSTEP_SITE=""', "-fno-sanitize=all",
                   "-c", source, "-o", file)
            return file

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = dict(zip(sources, pool.map(compiled, sources)))
        tool = self.folder / "backstep-cli"
        game_only = ROOT / "src/app"
        output(*zig, "-o", tool,
               *(file for source, file in objects.items() if game_only not in source.parents))

        # The game cannot be linked without Apple's frameworks, so the tool stands in for it.
        shutil.copy(tool, self.folder / "backstep")
        contents = self.folder / "Backstep.app/Contents"
        output("bash", "-euc", 'source scripts/lib/common.sh; source scripts/lib/packages.sh; '
               'make_bundle "$@"', "bundle", contents.parent, self.folder, sdl.parents[1], cwd=ROOT)
        plist = plistlib.loads((contents / "Info.plist").read_bytes())
        self.assertEqual((plist["CFBundlePackageType"], plist["LSMinimumSystemVersion"]),
                         ("APPL", "11.0"))
        self.assertIs(plist["NSHighResolutionCapable"], True)
        self.assertRegex(plist["CFBundleShortVersionString"], r"^\d+\.\d+\.\d+$")
        game = contents / "MacOS" / plist["CFBundleExecutable"]
        self.assertEqual(game.read_bytes()[:4], bytes.fromhex("cffaedfe"))
        icon = contents / "Resources" / plist["CFBundleIconFile"]
        self.assertEqual(icon.read_bytes()[:4], b"icns")
        self.check_contents(contents / "Resources", [game, contents / "MacOS/backstep-cli"])


class NewestLibrariesTest(ProgramTest):
    """Homebrew's libraries are much newer than Debian's. conda-forge has the like for Linux."""

    PREFIX = Path(os.environ["BACKSTEP_CACHE"]).resolve() / "conda-libraries"
    BUILD = ROOT / "build/newest-libraries"

    def test_the_whole_project_builds_and_passes(self):
        # Only sdl2-compat has a third number of 50 or more. SDL2_image's CMake file looks for the
        # development files of libavif and zlib, which its package does not bring.
        output("micromamba", "create", "--yes", "--quiet", "--prefix", self.PREFIX,
               "--override-channels", "--channel", "conda-forge", "cli11>=2.7", "catch2>=3",
               "sdl2>=2.32.50", "sdl2_image", "sdl2_mixer", "nlohmann_json", "fmt", "utfcpp",
               "libavif", "zlib")
        # An upgraded header keeps its package's date, so Ninja would not see it as new.
        shutil.rmtree(self.BUILD, ignore_errors=True)
        # The libraries need the newer libstdc++ that comes with them.
        libraries = self.PREFIX / "lib"
        output("cmake", "-S", ROOT, "-B", self.BUILD, "-G", "Ninja",
               f"-DCMAKE_PREFIX_PATH={self.PREFIX}", f"-DBACKSTEP_CALCIUMTRICE_DIR={SHEETS}",
               f'-DCMAKE_EXE_LINKER_FLAGS="-L{libraries}" "-Wl,-rpath,{libraries}"')
        output("cmake", "--build", self.BUILD)
        self.check_compiled_versions()
        self.check_loaded_versions()
        ctest = ["ctest", "--test-dir", self.BUILD]
        self.assertNotIn("(Disabled)", output(*ctest, "--show-only", "--label-regex", "e2e"))
        output(*ctest, "--output-on-failure", "--no-tests=error")

    def check_compiled_versions(self):
        listed = re.findall(r"(?m)^ +(.+)$", output("ninja", "-C", self.BUILD, "-t", "deps"))
        headers = {(self.BUILD / name).resolve() for name in set(listed)}

        def only(pattern):
            found = [header for header in headers if header.match(pattern)]
            self.assertEqual([self.PREFIX in header.parents for header in found], [True],
                             f"{pattern}: {found}")
            return found[0]

        def version(pattern, *macros):
            text = only(pattern).read_text()
            return tuple(int(re.search(rf"#define {macro} +(\d+)", text)[1]) for macro in macros)

        self.assertGreaterEqual(
            version("CLI/Version.hpp", "CLI11_VERSION_MAJOR", "CLI11_VERSION_MINOR"), (2, 7))
        self.assertGreaterEqual(
            version("SDL_version.h", "SDL_MAJOR_VERSION", "SDL_MINOR_VERSION"), (2, 32))
        for pattern in ("SDL_image.h", "SDL_mixer.h", "nlohmann/json.hpp", "catch_test_macros.hpp"):
            only(pattern)

    def check_loaded_versions(self):
        for tests in ("backstep-rules-tests", "backstep-app-tests"):
            identity = output(self.BUILD / "bin" / tests, "--libidentify")
            self.assertRegex(identity, r"(?m)^version: +3\.")
        # sdl2-compat opens SDL3 as it runs, so only the loader can say which one it got.
        output(self.BUILD / "bin/backstep", "--board", BOARD, "--screenshot", self.folder / "a.png",
               env={"LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": str(self.folder / "loader")})
        log = "".join(file.read_text() for file in self.folder.glob("loader.*"))
        loaded = {Path(name).resolve() for name in re.findall(r"calling init: (.*/libSDL.*)", log)}
        self.assertEqual({(file.parent, re.split(r"[-.]", file.name)[0]) for file in loaded},
                         {(self.PREFIX / "lib", name) for name in
                          ("libSDL2", "libSDL2_image", "libSDL2_mixer", "libSDL3")})


class SourceTest(PackageTest):
    def test_the_workflow_passes_actionlint(self):
        self.assertEqual(output(os.environ["ACTIONLINT"], cwd=ROOT), "")

    def test_packaging_stops_without_the_sheets(self):
        env = {**os.environ, "BACKSTEP_CALCIUMTRICE_DIR": str(self.folder)}
        result = subprocess.run([ROOT / "scripts/package", "linux"], env=env, capture_output=True,
                                text=True)
        self.assert_refused(result, "--without-calciumtrice", status=1)

    def test_a_fresh_clone_tests_and_plays_with_the_two_commands(self):
        clone = self.folder / "backstep"
        output("git", "clone", "--quiet", ROOT.as_uri(), clone)
        env = {"BACKSTEP_CALCIUMTRICE_DIR": "", "BACKSTEP_ART_URL": (self.folder / "none").as_uri()}
        self.assertIn("100% tests passed", output("scripts/test", cwd=clone, env=env))

        # A download that fails leaves the built-in art, and one that works is compiled in.
        shot = ["scripts/play", "--calciumtrice", "--seed", 1, "--screenshot", "shot.png"]
        output(*shot, cwd=clone, env=env)
        built_in = (clone / "shot.png").read_bytes()
        env["BACKSTEP_ART_URL"] = SHEETS.as_uri()
        output(*shot, cwd=clone, env=env)
        self.assertNotEqual((clone / "shot.png").read_bytes(), built_in)
        self.win_and_resume(["scripts/play", "--calciumtrice"], clone, str, **env)


if __name__ == "__main__":
    unittest.main(verbosity=2)

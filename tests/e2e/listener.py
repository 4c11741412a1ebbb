"""A speech-dispatcher of the test's own, whose only voice writes its words to a file."""

import subprocess
import tempfile
from pathlib import Path

from window import wait_until

SERVER = """\
AudioOutputMethod "libao"
AddModule "written" "sd_generic" "written.conf"
DefaultModule written
"""
# sd_generic splits a message at its delimiters, and escapes the quotation marks in $DATA.
VOICE = r"""
GenericExecuteSynth "printf '%s\\n' \'$LANGUAGE: $DATA\' >> FILE"
GenericDelimiters "|"
GenericMaxChunkLength 4000
GenericLanguage "en" "en" "utf-8"
GenericLanguage "ru" "ru" "utf-8"
AddVoice "en" "MALE1" "none"
AddVoice "ru" "MALE1" "none"
"""


class Listener:
    def __enter__(self):
        self.folder = tempfile.TemporaryDirectory()
        home = Path(self.folder.name)
        self.file, socket = home / "heard", home / "socket"
        self.file.touch()
        (home / "modules").mkdir()
        (home / "speechd.conf").write_text(SERVER)
        (home / "modules/written.conf").write_text(VOICE.replace("FILE", str(self.file)))
        (home / ".libao").write_text("default_driver=null\n")
        self.server = subprocess.Popen(
            ["speech-dispatcher", "--run-single", "--timeout", "0", "--config-dir", home,
             "--log-dir", home, "--pid-file", home / "pid", "--communication-method",
             "unix_socket", "--socket-path", socket],
            env={"HOME": str(home), "XDG_RUNTIME_DIR": str(home), "PATH": "/usr/bin:/bin"},
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_until(socket.exists)
        self.env = {"SPEECHD_ADDRESS": f"unix_socket:{socket}", "SPEECHD_CMD": "/bin/false"}
        return self

    def __exit__(self, *_):
        self.stop()
        self.folder.cleanup()

    def stop(self):
        self.server.terminate()
        self.server.wait()

    def wait_for(self, words):
        try:
            wait_until(lambda: words in self.file.read_text("utf-8"))
        except AssertionError:
            raise AssertionError(f"{words!r} is not in {self.file.read_text('utf-8')!r}") from None

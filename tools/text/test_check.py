import tempfile
import unittest
from pathlib import Path

import polib

from check import ROOT, faults_in


class CheckTest(unittest.TestCase):
    def test_each_kind_of_mistake_is_found(self):
        template = polib.pofile(str(ROOT / "assets/po/backstep.pot"))
        catalogue = polib.pofile(str(ROOT / "assets/po/de.po"))
        mistakes = {
            "Quit": ("", "not translated"),
            "Level {number}": ("Level {nummer}", "its arguments"),
            "[undo] Undo": ("([undo]) Zurück", "buttons"),
            "Credits": ("漢", "a font lacks ['漢']"),
            "Settings": ("α", "a font lacks ['α']"),
            "The {monster} falls.": ("{monster:vocative} fällt.", "lacks that form"),
        }
        for english, (text, _) in mistakes.items():
            catalogue.find(english).msgstr = text
        catalogue.find("{count} star").msgstr_plural.pop(1)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "de.po")
            catalogue.save(str(file))
            faults = "\n".join(faults_in(file, template))
        for _, fault in [*mistakes.values(), ("", "as many forms")]:
            self.assertIn(fault, faults)

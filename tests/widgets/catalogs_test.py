"""Checks that each shipped translation is complete and keeps its placeholders."""

import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parents[2] / "translations"


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"\{\d+\}|%L?[n\d]", text))


class CatalogsTest(unittest.TestCase):
    def test_every_text_is_translated_with_its_placeholders(self) -> None:
        for language in ("de", "zh_CN"):
            messages = ElementTree.parse(FOLDER / f"trainyard_{language}.ts").findall("context/message")
            self.assertTrue(messages)
            for message in messages:
                source, translation = message.findtext("source"), message.find("translation")
                with self.subTest(language=language, source=source):
                    self.assertIsNone(translation.get("type"))
                    for form in list(translation) or [translation]:
                        self.assertTrue(form.text)
                        self.assertEqual(placeholders(form.text), placeholders(source))


if __name__ == "__main__":
    unittest.main()

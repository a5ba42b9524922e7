import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from quizapp.cli.group import COMMANDS
from quizapp.study.settings import Settings, load_settings

from support.histories import cards_by_question

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


EXAMPLES = {
    f"{page.stem}-{n}": text for page in PAGES for n, text in enumerate(blocks(page, "yaml"))
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_deck_example_passes_check(run, write_deck, name):
    result = run("check", write_deck(EXAMPLES[name]))
    assert (result.exit_code, result.stdout) == (0, "")


def test_the_settings_example_gives_the_defaults(tmp_path):
    (example,) = blocks(ROOT / "docs/studying.md", "toml")
    (tmp_path / "settings.toml").write_text(example)
    settings = load_settings(tmp_path / "settings.toml")
    assert settings == Settings(decks=settings.decks)


def test_the_notes_example_gives_four_cards(run, library, write_deck):
    run("import", write_deck(blocks(ROOT / "docs/importing.md", "markdown")[0], "notes.md"))
    assert len(cards_by_question(library)) == 4


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_the_instructors_page_works_as_written(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks(ROOT / "docs/teaching.md", "sh")).splitlines():
        program, *arguments = shlex.split(line)
        if program == "git":
            author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
            subprocess.run(["git", *author, *arguments], check=True, capture_output=True)
        else:
            assert run(*arguments).exit_code == 0, line
    assert "Version 30" in (tmp_path / "quiz.html").read_text(encoding="utf-8")


def test_every_command_is_listed():
    listed = re.findall(r"(?m)^\| `(\w+)", (ROOT / "docs/commands.md").read_text())
    assert set(listed) == {"quizapp", *COMMANDS}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    text = re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text(encoding="utf-8"))
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]+)(?:#([^)]+))?\)", text):
        content = (page.parent / target).read_bytes().decode(errors="ignore").lower()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in content

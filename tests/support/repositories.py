"""A course published in a local git repository."""

import subprocess


def publish(folder, files):
    """Commit these texts, deleting a file whose text is None, and return the address."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if text is None:
            (folder / name).unlink()
        else:
            (folder / name).write_text(text, encoding="utf-8")
    settings = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=0",
    ]
    for command in (["init"], ["add", "--all"], ["commit", "--message", "Publish"]):
        subprocess.run(["git", *settings, *command], cwd=folder, check=True, capture_output=True)
    return folder.as_uri()

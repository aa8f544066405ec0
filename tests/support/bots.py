"""Bot folders for tests."""

from textwrap import dedent

FAQ = """\
question,answer
What are your opening hours?,We are open from nine to six.
Where is the shop?,The shop is at 12 Canal Street.
Do you deliver at home?,We deliver within the city.
Can I pay by credit card?,We take all major credit cards.
How do I return an item?,Bring it back within thirty days.
"""


def write_bot(folder, files=None, *, encoder=False, settings="", faq=FAQ):
    """Writes a small bot. Without the encoder it loads faster and needs closer wordings."""
    everything = {"bot.toml": f"encoder = {str(encoder).lower()}\n{dedent(settings)}"}
    if faq:
        everything["knowledge/faq.csv"] = faq
    return write_files(folder, everything | (files or {}))


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text), encoding="utf-8")
    return folder

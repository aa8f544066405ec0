"""`brillig crawl`: save the owner's website into knowledge/."""

from pathlib import Path

import click

from brillig_models.errors import BrilligError

_LISTED = 10


@click.command()
@click.argument("url")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--max-pages",
    type=click.IntRange(1, 100_000),
    default=1000,
    show_default=True,
    help="Stop after this many addresses.",
)
@click.option(
    "--delay",
    type=click.FloatRange(0, 60),
    default=0.25,
    show_default=True,
    help="Seconds between requests; robots.txt may ask for more.",
)
@click.option(
    "--exclude",
    metavar="PATTERN",
    multiple=True,
    help="Leave out the paths that match, such as '/blog/*'. May be repeated.",
)
def command(url: str, folder: Path, max_pages: int, delay: float, exclude: tuple[str, ...]) -> None:
    """Save a website into DIR/knowledge, or bring the saved copy up to date."""
    import asyncio

    from tqdm import tqdm

    from brillig.crawl.addresses import Site
    from brillig.crawl.crawler import crawl_site
    from brillig.crawl.saving import save_pages
    from brillig.settings import load_settings

    site = Site(url, exclude)
    languages = load_settings(folder).languages
    with tqdm(desc=site.name, unit=" pages", leave=False, disable=None) as bar:

        def progress(done: int, known: int) -> None:
            bar.total = known
            bar.update(done - bar.n)
            if bar.disable and done % 25 == 1:
                click.echo(f"{site.name}: {done} of {known} addresses", err=True)

        crawl = asyncio.run(crawl_site(site, languages, max_pages, delay, progress))
    _warn_of("could not be fetched, so its saved copy stays", crawl.failures)
    _warn_of("could not be read", crawl.unreadable)
    if not crawl.pages:
        raise BrilligError(
            f"{site.start}: no page has text that may be saved; it is marked noindex, or needs "
            "JavaScript to show its text; nothing was changed"
        )
    target = folder / "knowledge" / site.name
    try:
        changes = save_pages(crawl, target)
    except OSError as error:
        raise BrilligError(f"cannot write to {target}: {error.strerror}") from None
    edited = dict.fromkeys(map(str, changes.left_alone), "delete it to have it crawled again")
    _warn_of("is yours or was edited, and was left alone", edited)
    if crawl.hit_limit:
        click.echo(f"Stopped after {max_pages} addresses; --max-pages allows more.", err=True)
    click.echo(
        f"{target}: {changes.added} added, {changes.updated} updated, "
        f"{changes.unchanged} unchanged, {changes.removed} removed"
    )


def _warn_of(what: str, causes: dict[str, str]) -> None:
    for place, cause in list(causes.items())[:_LISTED]:
        click.echo(f"{place} {what}: {cause}", err=True)
    if len(causes) > _LISTED:
        click.echo(f"and {len(causes) - _LISTED} more like it", err=True)

import asyncio
import gzip
import json
import time

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas
from yarl import URL

from brillig import Authority
from brillig.cli import main
from brillig.crawl import fetching
from brillig.crawl.addresses import resolve
from brillig.crawl.page_rank import page_ranks
from brillig.crawl.saving import file_name
from brillig.crawl.sitemaps import parse_sitemap
from brillig.reading.folder import read_folder
from brillig.settings import Settings
from support.reading import pairs, quotable, rows, texts


class Site:
    """Pages by path: HTML, or the arguments of a response, or a function that gives either."""

    def __init__(self):
        self.pages = {}
        self.requests = []

    async def handle(self, request):
        self.requests.append(request.path_qs)
        page = self.pages.get(request.path, {"status": 404})
        page = page(request) if callable(page) else page
        return web.Response(
            **{"text": page, "content_type": "text/html"} if isinstance(page, str) else page
        )


@pytest.fixture
async def serve():
    servers = []

    async def start():
        site = Site()
        app = web.Application()
        app.router.add_get("/{path:.*}", site.handle)
        servers.append(TestServer(app))
        await servers[-1].start_server()
        site.url = str(servers[-1].make_url("")).rstrip("/")
        return site

    yield start
    for server in servers:
        await server.close()


@pytest.fixture
async def site(serve):
    return await serve()


def page(text, *links):
    menu = "".join(f'<a href="{link}">MENU</a>' for link in links)
    return f"<title>Shop</title><nav>{menu}</nav><main><p>{text}</main><footer>MENU</footer>"


def redirect(target):
    return {"status": 302, "headers": {"Location": target}}


async def crawl(site, bot, *options):
    arguments = ["crawl", site.url, str(bot), "--delay", "0", *options]
    return await asyncio.to_thread(CliRunner().invoke, main, arguments)


def saved(bot):
    return read_folder(bot, Settings(), bot / "cache")


async def test_a_site_is_saved_within_its_bounds(site, serve, tmp_path):
    other = await serve()
    sitemap = f"<urlset xmlns='s'><url><loc>{site.url}/unlinked</loc></url><url><loc>{other.url}/</loc></url></urlset>"
    links = [
        "a#top",
        "/a?utm_source=x",
        "/copy",
        "/moved",
        "/away",
        "/sneak",
        "/private/x",
        "/cart",
    ]
    site.pages = {
        "/robots.txt": {
            "text": f"User-agent: *\nDisallow: /private\nSitemap: {site.url}/index.xml\n"
            f"Sitemap: {other.url}/sitemap.xml"
        },
        "/index.xml": {
            "text": "<sitemapindex><sitemap><loc>/map.gz</loc></sitemap></sitemapindex>"
        },
        "/map.gz": {"body": gzip.compress(sitemap.encode())},
        "/": page("Home.", *links, "/noindex", "/blog/x", "/a.png", "/loop", other.url, "http://["),
        "/a": page("About.<div class=comments>SECRET</div>"),
        "/copy": page("About."),
        "/moved": redirect("/a"),
        "/loop": redirect("/loop"),
        "/away": redirect(other.url),
        "/sneak": redirect("/private/y"),
        "/noindex": "<meta name=robots content='noindex, nofollow'>" + page("SECRET", "/deeper"),
        "/unlinked": page("Listed."),
    }
    result = await crawl(site, tmp_path, "--exclude", "/blog/*")
    assert "3 added, 0 updated, 0 unchanged, 0 removed" in result.stdout
    found = saved(tmp_path)
    assert sorted(texts(found)) == ["About.", "Home.", "Listed."]
    assert not found.problems
    origin = found.passages[0].origin
    assert (origin.authority, origin.source.url) == (Authority.CRAWLED, f"{site.url}/a")
    assert not other.requests
    never = {"/private/x", "/private/y", "/cart", "/deeper", "/blog/x", "/a.png", "/a?utm_source=x"}
    assert not never.intersection(site.requests)


async def test_markup_tables_and_pdfs_survive_saving(site, tmp_path):
    markup = [
        {"@type": "Product", "name": "Bell <3", "offers": {"price": "1.250"}},
        {"@type": "Question", "name": "Parking", "acceptedAnswer": {"text": "<p>Yes.<p>Free."}},
    ]
    pdf = Canvas(None)
    pdf.drawString(72, 500, "Return within 30 days.")
    site.pages = {
        "/": f"<script type='application/ld+json'>{json.dumps(markup)}</script>"
        + page(
            "&lt;b&gt; stays.<table><tr><th>Day<th>Opens<tr><td>Monday<td>nine</table>", "/t.pdf"
        ),
        "/t.pdf": {"body": pdf.getpdfdata(), "content_type": "application/pdf"},
    }
    await crawl(site, tmp_path)
    found = saved(tmp_path)
    assert texts(found) == ["<b> stays.", "Day: Monday; Opens: nine", "Return within 30 days."]
    assert found.passages[-1].origin.source.url == f"{site.url}/t.pdf#page=1"
    assert pairs(found) == [("Parking", "Yes.\n\nFree.")]
    assert (rows(found), found.price_lists[0].rows[0].typed) == ([("Bell <3", "1.250")], (1,))


async def test_a_second_run_changes_only_its_own_pages(site, tmp_path):
    names = ["same", "changed", "gone", "edited", "unlinked"]
    site.pages = {f"/{name}": page(f"Old {name}.") for name in names} | {"/": page("Home.", *names)}
    await crawl(site, tmp_path)
    (folder,) = (tmp_path / "knowledge").iterdir()
    (folder / "mine.html").write_text("Mine.")
    (folder / "copy.html").write_bytes((folder / file_name("/gone")).read_bytes())
    edited = folder / file_name("/edited")
    edited.write_text(edited.read_text().replace("Old edited", "My edit"))
    del site.pages["/gone"]
    site.pages |= {"/changed": page("New."), "/": page("Home.", *names[:-1])}
    result = await crawl(site, tmp_path)
    kept = ["Home.", "Mine.", "My edit.", "New.", "Old gone.", "Old same."]
    assert sorted(texts(saved(tmp_path))) == kept
    assert not (folder / file_name("/gone")).exists()
    assert f"{edited} is yours or was edited" in result.stderr
    assert "0 added, 0 updated, 3 unchanged, 0 removed" in (await crawl(site, tmp_path)).stdout


@pytest.mark.parametrize(("path", "exit_code"), [("/a", 0), ("/", 1), ("/robots.txt", 1)])
async def test_an_outage_loses_nothing(site, tmp_path, path, exit_code):
    site.pages = {"/": page("Home.", "/a"), "/a": page("A.", "/b"), "/b": page("B.")}
    await crawl(site, tmp_path)
    site.pages[path] = {"status": 500}
    result = await crawl(site, tmp_path)
    assert (result.exit_code, "status 500" in result.stderr) == (exit_code, True)
    assert sorted(texts(saved(tmp_path))) == ["A.", "B.", "Home."]


async def test_a_page_that_turns_unreadable_keeps_its_copy(site, tmp_path):
    site.pages = {"/": page("Home.", "/a"), "/a": page("A.")}
    await crawl(site, tmp_path)
    site.pages["/a"] = {"body": b"junk", "content_type": "application/pdf"}
    assert "damaged" in (await crawl(site, tmp_path)).stderr
    assert texts(saved(tmp_path)) == ["A.", "Home."]


async def test_the_pages_behind_an_unreadable_one_are_kept(site, tmp_path):
    site.pages = {"/": page("Home.", "/a"), "/a": page("A.", "/b"), "/b": page("B.")}
    await crawl(site, tmp_path)
    site.pages["/a"] = {"body": bytes(range(256)), "content_type": "text/html"}
    assert "not text" in (await crawl(site, tmp_path)).stderr
    assert texts(saved(tmp_path)) == ["A.", "B.", "Home."]


async def test_a_page_served_as_utf8_survives_a_letter_cut_in_half(site, tmp_path):
    body = page("Crème brûlée, thé, café.<p>Caf").encode().replace(b"Caf<", b"Caf\xc3<")
    site.pages = {"/": {"body": body, "content_type": "text/html", "charset": "utf-8"}}
    await crawl(site, tmp_path)
    assert texts(saved(tmp_path))[0] == "Crème brûlée, thé, café."


async def test_endless_and_huge_pages_are_bounded(site, tmp_path, monkeypatch):
    monkeypatch.setattr(fetching, "MAX_PAGE_BYTES", 1000)
    site.pages = {
        "/": page("Home.", "/day?n=1", "/huge", "/last"),
        "/day": lambda request: page(request.query_string, f"?n={int(request.query['n']) + 1}"),
        "/huge": page("x" * 2000),
        "/last": page("Last."),
    }
    result = await crawl(site, tmp_path, "--max-pages", "5")
    assert sorted(texts(saved(tmp_path))) == ["Home.", "Last.", "n=1", "n=2"]
    assert "larger than" in result.stderr
    assert "Stopped after 5 addresses" in result.stderr


async def test_crawl_delay_and_retry_after_are_honoured(site, tmp_path):
    times = []

    def busy_once(request):
        times.append(time.monotonic())
        return page("Home.") if times[1:] else {"status": 429, "headers": {"Retry-After": "0"}}

    site.pages = {"/robots.txt": {"text": "User-agent: brillig\nCrawl-delay: 0.1"}, "/": busy_once}
    await crawl(site, tmp_path)
    assert times[1] - times[0] >= 0.1
    assert texts(saved(tmp_path)) == ["Home."]


async def test_much_linked_pages_rank_highest_and_repeated_text_is_kept_once(site, tmp_path):
    repeated = "<div>Borogove Bikes, 12 Canal Street, since 1871.</div>"
    site.pages = {f"/{n}": page(f"Page {n}.{repeated}", "/best") for n in range(5)}
    site.pages |= {"/": page("Home.", *site.pages), "/best": page("Best.")}
    await crawl(site, tmp_path)
    found = saved(tmp_path)
    assert max(found.passages, key=lambda passage: passage.origin.page_rank).text == "Best."
    assert quotable(found).count("Canal Street") == 1


async def test_a_start_that_leads_elsewhere_is_refused(site, serve, tmp_path):
    other = await serve()
    site.pages = {"/": redirect(other.url)}
    result = await crawl(site, tmp_path)
    assert (result.exit_code, other.requests) == (1, [])
    assert f"leads to another site, {other.url}" in result.stderr
    assert not (tmp_path / "knowledge").exists()


def test_page_rank_solves_its_equations():
    # With a = c = t + 0.85 b / 2 and b = t + 0.85 (a + c), where t = 0.05: a / b = 0.07125 / 0.135.
    ranks = page_ranks({"a": {"old"}, "b": {"a", "c", "b"}, "c": {"b"}}, {"old": "b"})
    assert ranks == pytest.approx({"a": 0.5278, "b": 1, "c": 0.5278}, abs=0.001)


@settings(max_examples=100)
@given(
    st.lists(st.sampled_from([*"/.:?#%@[]\\ é\0", "..", "http:", "//", "99999", "<loc>", "<a>"]))
)
def test_any_link_gives_a_plain_file_name_and_any_sitemap_a_list(pieces):
    link = "".join(pieces)
    if url := resolve(URL("http://shop.example/a/"), link):
        name = file_name(url.raw_path_qs)
        assert name[0].isalnum()
        assert not set(name) & set("/\\\0")
    assert isinstance(parse_sitemap(link.encode())[1], list)

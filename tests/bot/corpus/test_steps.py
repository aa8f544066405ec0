import csv
import json
import tracemalloc

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from brillig_models.corpus.files import MAX_LINE_BYTES, Tally
from brillig_models.corpus.sources import read_dialogues
from support.bots import write_bot
from support.chat_data import invoke, read_lines, write_lines
from support.needs import need_package
from support.servers import Brillig, run_brillig


@pytest.fixture
def step(tmp_path):
    """Runs one step on these lines, and gives its output and its report."""

    def run(name, lines, *options):
        source, target = write_lines(tmp_path / "in.jsonl", lines), tmp_path / "out.jsonl"
        result = invoke("corpus", name, source, target, *options)
        assert result.exit_code == 0, result.output
        return read_lines(target), result.stdout

    return run


def pair(question, answer="Yes.", **more):
    return {"question": question, "answer": answer, **more}


def test_gathering_reads_every_kind_of_source_and_tags_it(tmp_path):
    squad = {"question": "Who?", "answers": [{"text": "Ann", "answer_start": 0}]}
    files = {
        "faq.csv": "Vraag;Antwoord\nWaar?;Hier.\n",
        "squad.json": json.dumps({"data": [{"paragraphs": [{"context": "Ann.", "qas": [squad]}]}]}),
        "site/.trash/old.jsonl": json.dumps(pair("Deleted?")),
        "site/faq.html": "<h2>Do you deliver?</h2><p>Daily.</p><h2>Is it free?</h2><p>No.</p>",
    }
    write_bot(tmp_path, files, faq=None)
    chat = [
        {"turns": ["a", "b", "c"], "domain": "own"},
        {"messages": [{"role": r, "content": r} for r in ("system", "user", "tool", "assistant")]},
        {"question": "When?", "answers": {"text": ["Now"]}, "domain": None},
    ]
    sources = [tmp_path / name for name in ("faq.csv", "squad.json", "site")]
    sources.append(write_lines(tmp_path / "chat.jsonl", chat))
    invoke("corpus", "gather", *sources, "--domain", "shop", "-o", tmp_path / "out")
    assert [(d["turns"], d["source"], d["domain"]) for d in read_lines(tmp_path / "out")] == [
        (["Waar?", "Hier."], "faq.csv", "shop"),
        (["Who?", "Ann"], "squad.json", "shop"),
        (["Do you deliver?", "Daily."], "site", "shop"),
        (["Is it free?", "No."], "site", "shop"),
        (["a", "b", "c"], "chat.jsonl", "own"),
        (["user", "assistant"], "chat.jsonl", "shop"),
        (["When?", "Now"], "chat.jsonl", "shop"),
    ]


async def test_transcripts_give_the_answered_exchanges(tmp_path, http, store_options):
    folder = write_bot(tmp_path / "bot")
    with Brillig(folder, *store_options) as server:
        for message in ("Where is the shop?", "qwrtz plmb", "bye"):
            await server.rest(http, "ann", message)
    out = tmp_path / "out"
    result = run_brillig("corpus", "gather", "--transcripts", folder, *store_options, "-o", out)
    assert "kept 2; dropped 1 (not answered)" in result.stdout, result.stderr
    first, last = read_lines(out)
    assert first["turns"] == ["Where is the shop?", "The shop is at 12 Canal Street."]
    assert (last["turns"][0], last["source"], last["group"]) == (
        "bye",
        "transcripts",
        first["group"],
    )


def test_a_malformed_line_is_reported_by_number_and_skipped(tmp_path):
    good = json.dumps(pair("Hi?")).encode()
    lines = [b"\xef\xbb\xbf" + good, b"", b"{oops", b'{"question": 1}', b"\xff", b"[" * 9999]
    (tmp_path / "in").write_bytes(b"\r\n".join([*lines, b"x" * (MAX_LINE_BYTES + 9), good]))
    result = invoke("corpus", "normalise", tmp_path / "in", tmp_path / "out")
    assert "kept 2; dropped 5 (malformed)" in result.stdout
    places = [message.split(": ")[0].rpartition(":")[2] for message in result.stderr.splitlines()]
    assert places == ["3", "4", "5", "6", "7"]


@settings(max_examples=50, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.dictionaries(
        st.sampled_from(["question", "answer", "answers", "turns", "messages", "context"]),
        st.none() | st.text(max_size=3) | st.lists(st.text(max_size=3) | st.integers(), max_size=3),
    )
)
def test_every_line_is_either_read_or_counted(tmp_path, line):
    tally = Tally()
    dialogues = list(read_dialogues(write_lines(tmp_path / "in", [line]), tally))
    assert len(dialogues) + tally.dropped.total() == 1


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "Nothing is left"), ("{}".encode("utf-16"), "not UTF-8")]
)
def test_a_step_that_fails_leaves_its_earlier_output(tmp_path, content, cause):
    (tmp_path / "in").write_bytes(content)
    (tmp_path / "out").write_text("earlier")
    assert cause in invoke("corpus", "normalise", tmp_path / "in", tmp_path / "out").stderr
    assert {each.name for each in tmp_path.iterdir()} == {"in", "out"}
    assert (tmp_path / "out").read_text() == "earlier"


def test_longer_dialogues_are_dropped_or_split(step):
    dialogues = [{"turns": ["a", "b"]}, {"turns": ["c", "d", "e"]}, {"turns": ["alone"]}]
    kept, report = step("turns", dialogues)
    assert kept == [pair("a", "b")]
    assert "dropped 1 (more than one exchange); dropped 1 (no answer)" in report
    (_, first, second), _ = step("turns", dialogues, "--split")
    assert second == pair("d", "e", previous="c", group=first["group"])


def test_cleaning_drops_duplicates_and_other_languages(step):
    pairs = [
        pair("你们几点开门？", "打电话13800138000问吧"),
        pair("你們幾點開門", "打電話 13900139000 問吧!"),
        pair("你们几点开门？", "We open at nine every day."),
        pair("好吗？", "ok"),
    ]
    kept, report = step("clean", pairs, "--language", "zh")
    assert [each["answer"] for each in kept] == ["打电话[phone]问吧", "ok"]
    assert "dropped 1 (duplicate); dropped 1 (wrong language); masked: 1" in report


def test_the_sentiment_model_keeps_the_friendly_pairs(step):
    need_package("transformers")
    pairs = [pair("How was it?", "Wonderful, I loved it!"), pair("How was it?", "Awful and rude.")]
    unreadable = pair("ᏣᎳᎩ ᎦᏬᏂᎯᏍᏗ ᎣᏏᏲ", "ᎣᏏᏲ ᏩᏙ")
    kept, report = step("sentiment", [*pairs, unreadable, pair("One more")], "--limit", 3)
    assert kept == [pairs[0], unreadable]
    assert "dropped 1 (rated 3 or less); dropped 1 (past --limit); kept unrated" in report


def test_translation_keeps_the_original(step, tmp_path):
    need_package("transformers")
    options = "--model", "google-t5/t5-small", "--from", "en", "--to"
    [translated], _ = step("translate", [pair("Good morning.", "Thank you.")], *options, "de")
    assert "Morgen" in translated["question"]
    assert translated["language"] == "de"
    assert translated["original"] == pair("Good morning.", "Thank you.", language="en")
    files = tmp_path / "in.jsonl", tmp_path / "other"
    assert (
        "translates only en to de" in invoke("corpus", "translate", *files, *options, "bo").stderr
    )
    missing = invoke("corpus", "translate", *files, *options, "de", "--model", tmp_path)
    assert "Cannot load the model" in missing.stderr


@pytest.fixture
def sampled(tmp_path):
    flagged = [pair(f"flagged {n}", flags=["number changed"]) for n in range(4)]
    source = write_lines(tmp_path / "in", [pair("=1+1", "- a;@b"), pair("007", "a\nb"), *flagged])
    invoke("corpus", "sample", source, tmp_path / "s.csv")
    with (tmp_path / "s.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))

    def apply():
        with (tmp_path / "s.csv").open("w", encoding="utf-16", newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows)
        return invoke("corpus", "correct", source, tmp_path / "s.csv", tmp_path / "out")

    return {row[1]: row for row in rows[1:]}, apply


def test_a_sample_puts_flagged_pairs_first_and_holds_no_formula(sampled, tmp_path):
    rows, _ = sampled
    assert all(question.startswith("flagged") for question in list(rows)[:4])
    assert {"'=1+1", "'007"} < set(rows)
    assert "exists" in invoke("corpus", "sample", tmp_path / "in", tmp_path / "s.csv").stderr


def test_corrections_are_applied_and_the_rest_is_untouched(sampled, tmp_path):
    rows, apply = sampled
    rows["flagged 0"][2], rows["flagged 1"][3], rows["flagged 2"][3] = "No.", "OK", "drop"
    assert "corrected: 1" in apply().stdout
    assert read_lines(tmp_path / "out") == [
        pair("=1+1", "- a;@b"),
        pair("007", "a\nb"),
        pair("flagged 0", "No."),
        pair("flagged 1"),
        pair("flagged 3", flags=["number changed"]),
    ]


@pytest.mark.parametrize(
    ("column", "cell", "cause"),
    [(3, "maybe", "Write ok, drop"), (0, "p123", "no pair has"), (2, "", "a text is empty")],
)
def test_an_unclear_correction_is_refused_by_its_row(sampled, column, cell, cause):
    rows, apply = sampled
    next(iter(rows.values()))[column] = cell
    message = apply().stderr
    assert cause in message
    assert "s.csv:2:" in message


def test_the_parts_share_no_question_and_no_dialogue(tmp_path):
    dialogues = [{"turns": [f"Hello {n % 40}", f"reply {n}", f"end {n}"]} for n in range(300)]
    files = [write_lines(tmp_path / "0.jsonl", dialogues), tmp_path / "1", tmp_path / "2"]
    invoke("corpus", "gather", files[0], "--language", "en", "-o", files[1])
    invoke("corpus", "turns", *files[1:], "--split")
    with files[2].open("a") as file:
        print(json.dumps(pair("unchecked", flags=["number changed"])), file=file)
    report = invoke("corpus", "split", files[2], tmp_path / "set", "--held", 0.15).output
    assert "dropped 1 (flagged and not checked)" in report
    parts = [read_lines(tmp_path / "set" / f"{n}.jsonl") for n in ("train", "validation", "test")]
    assert min(map(len, parts)) > 25
    for field in ("question", "group"):
        values = [{each[field] for each in part} for part in parts]
        assert sum(map(len, values)) == len(set.union(*values))
    card = (tmp_path / "set" / "data-card.md").read_text()
    assert f"| train | {len(parts[0])} |" in card
    assert "| gather | language: en | 300 |" in card
    assert "No step on record has masked" in card


def test_overlapping_pairs_count_as_one_dialogue(step):
    (first, second, other), _ = step("turns", [pair("a", "b"), pair("b", "c"), pair("x", "y")])
    assert second == pair("b", "c", previous="a", group=first["group"])
    assert "group" not in other


def test_too_few_pairs_to_split_get_advice(tmp_path):
    result = invoke("corpus", "split", write_lines(tmp_path / "in", [pair("a")]), tmp_path / "set")
    assert "Gather more pairs" in result.stderr
    assert not list((tmp_path / "set").iterdir())


def test_a_step_holds_no_more_in_memory_for_more_pairs(tmp_path):
    def peak(count):
        source = write_lines(tmp_path / "in", (pair(f"question {n}") for n in range(count)))
        tracemalloc.start()
        assert invoke("corpus", "split", source, tmp_path / "set").exit_code == 0
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(200)
    assert peak(3000) < peak(300) + 50_000

import json

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from brillig.cli import main
from brillig.count_table import read_count_table

VERBS = """\
verb,class,intransitive,transitive,clause
sleep,rest,1900,40,0
doze,rest,95,3,
eat,consume,200,1800,1
drink,consume,30,170,0
devour,consume,1,60,0
think,believe,100,20,700
"""


def run(*arguments, input=None):
    return CliRunner().invoke(main, ["cluster", *map(str, arguments)], input=input)


def lines(result):
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def saved(folder, text):
    (folder / "verbs.csv").write_text(text, "utf-8")
    return folder / "verbs.csv"


def test_texts_get_one_line_each():
    texts = ["Do you sell gift cards?", "Who won the election?", "Gibt es Geschenkkarten?"]
    result = run(input="".join(json.dumps({"text": text}) + "\n" for text in texts))
    assert lines(result) == [{"cluster": 0}, {"cluster": None}, {"cluster": 0}]
    assert lines(run(input="")) == []


def test_a_bad_line_is_named():
    result = run("--encoder", "none", input='{"text": "a"}\n{"txt": "b"}\n')
    assert (result.exit_code, result.stdout) == (1, "")
    assert "line 2" in result.stderr


def test_a_table_is_grouped_and_scored(tmp_path):
    *rows, measures = lines(run(saved(tmp_path, VERBS), "--gold", "Class", "--distance", "skew"))
    assert rows[0] == {"name": "sleep", "cluster": 1}
    assert [row["cluster"] for row in rows] == [1, 1, 0, 0, 0, 2]
    assert measures == {
        "adjusted_pairwise_precision": 0.2778,
        "mutual_information": 1.4591,
        "adjusted_rand": 1.0,
    }


def test_a_table_as_a_spreadsheet_saves_it(tmp_path):
    clean = read_count_table(saved(tmp_path, VERBS), "class")
    typed = VERBS.replace(",", ";").replace("1900", "1.900").replace("1800", "1 800")
    typed = f"Verb frames;;;;\n\n{typed}Total;;2326;2093;701\nSource: our corpus;;;;\n"
    table = read_count_table(saved(tmp_path, typed), "class")
    assert (table.names, table.gold) == (clean.names, clean.gold)
    assert table.counts.tolist() == clean.counts.tolist()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (VERBS.replace("class", "kind"), 'no column of classes is headed "class"'),
        (VERBS.replace("95", "-95"), 'verbs.csv:3: "-95" under "intransitive" is not a count'),
        (VERBS.replace("95,3", "0,0"), 'verbs.csv:3: "doze" has no counts'),
        (VERBS.replace("believe", ""), 'verbs.csv:7: "think" has no gold class'),
        ("sleep,1,2\neat,3,4\n", "these are counts, not headings"),
        ("verb,class\n", "needs a row of headings"),
    ],
)
def test_a_bad_table_is_explained(tmp_path, text, message):
    result = run(saved(tmp_path, text), "--gold", "class")
    assert result.exit_code == 1
    assert message in result.stderr


CELLS = st.sampled_from(["", "0", "1", "2", "7", "1.000", "0.5", "1e99", "nan", "class", "x"])


@settings(max_examples=80)
@given(st.lists(st.lists(CELLS, max_size=5), max_size=5), st.booleans())
def test_any_table_is_grouped_or_explained(tmp_path_factory, rows, gold):
    text = "verb,class,a,b\n" + "".join(",".join(row) + "\n" for row in rows)
    result = run(saved(tmp_path_factory.getbasetemp(), text), *(["--gold", "class"] * gold))
    assert result.exit_code == 0 or result.stderr.splitlines()[-1].startswith("Error: ")

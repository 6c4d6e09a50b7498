"""What a list's entries, scores and capitals are taken to mean under default settings."""

import pytest
from conftest import words_of
from test_reading import FOUR, SAMPLES, entries

import wordindex
from wordindex import BadInput
from wordindex.ingest import limits


@pytest.fixture
def sample(tmp_path):
    def sample(name):
        wordindex.build([SAMPLES / "lists" / name], tmp_path / "i.db")
        return wordindex.Index(tmp_path / "i.db")

    return sample


@pytest.mark.parametrize(
    ("text", "ratings"),
    [
        ((SAMPLES / "lists" / "negative-score.dict").read_text(), [50, 60, 40, 25, 55, 30, 50, 45, 60, -5]),
        ((SAMPLES / "lists" / "score-then-comment.dict").read_text(), [50, 60, 40, 25, 55, 30, 50, 45, 60, 20]),
        ("ERA;60 // fine\nETUI;20 (dated)\nOREO;5# a brand; overused", [60, 20, 5]),
        ("OREO;0", [0]),
        ("OREO;1\nERA;2", [1, 2]),
        ("OREO;-5\nERA;5", [-5, 5]),
        ("ice cream;60\nhot dog;55", [60, 55]),
    ],
)
def test_a_score_is_read_whatever_is_round_it(text, ratings):
    listing = entries(text)
    assert (listing.ratings, listing.definitions) == (ratings, None)


def test_in_a_scored_list_phrases_are_ordinary_entries_and_keep_their_breaks(sample):
    index = sample("scored-phrases.dict")
    assert words_of(index.pattern("*")) == ["era", "oreo", "taco", "hot dog", "ice cream", "it's a deal"]
    assert words_of(index.pattern("*", lengths="3,5")) == ["ice cream"]
    assert [fill.rows for fill in index.fill(["......"])] == [("hotdog",)]


@pytest.mark.parametrize(
    ("name", "words"),
    {
        "mixedcase.dict": "area eats era oreo yeet",
        "autocap.txt": "boat coat day play rain sail snow stay train way",
        "optional-endings.txt": "accident accidentally business busy criticise equip equipment equipped forward "
        "forwards immediate immediately queue rhythm woman women yacht",
        "turkish-capitals.txt": "ağaç incir kapı kedi kırmızı mavi sarı yeşil çiçek ışık",
    }.items(),
)
def test_the_ordinary_words_of_each_sample(sample, name, words):
    assert sorted(words_of(sample(name).pattern("*"))) == words.split()


def test_one_accent_leaves_a_list_english(sample):
    card = sample("cafe.txt").word("cafe")
    assert (card.valid, card.score) == (True, 3 + 1 + 4 + 1)


def test_idioms_keep_their_definitions(sample):
    found = sample("idioms.txt").pattern("*", phrases=True, definitions=True)
    lines = (SAMPLES / "lists" / "idioms.txt").read_text().splitlines()
    assert sorted(f"{match.word} - {match.definition}" for match in found) == sorted(lines)


def test_phrases_are_kept_but_not_possessives_and_digits_are_named(tmp_path):
    (tmp_path / "list.txt").write_text("cat\ncat's\nwon't\nit\nit's\nx-ray\nice cream\nR2D2")
    report = wordindex.build([tmp_path / "list.txt"], tmp_path / "i.db")
    index = wordindex.Index(tmp_path / "i.db")
    assert report.examples == {"possessive": ["cat's"], "has digits": ["R2D2"]}
    assert words_of(index.pattern("*")) == ["it", "cat"]
    assert words_of(index.pattern("*", phrases=True)) == ["it", "cat", "it's", "won't", "x-ray", "ice cream"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("close 1\tv.\nclose 2\tadj.\ncloth\tn.\ncloud\tn.", "close|close|cloth|cloud"),
        ("close 1,verb\nclose 2,adjective\ncloth,noun\ncloud,noun", "close|close|cloth|cloud"),
        ("close 1 v.\nclose 2 adj.\ncloth n.\ncloud n.", "close|close|cloth|cloud"),
        ("run(v)\nbank (river)\nbaby (-ies)\nmake (-ing)\nami(e)", "run|bank|baby|babies|make|making|ami|amie"),
        ("a piece of cake\nunder the weather\nkick the bucket", "a piece of cake|under the weather|kick the bucket"),
        ("ice cream\ta cold sweet\nhot dog\ta sausage in a bun", "ice cream|hot dog"),
        ("heureux (-euse)\nsportif (-ive)\nact (-ive)", "heureux|heureux + euse|sportif|sportif + ive|act|active"),
        ("close 1 (v.) to shut\nclose 2 (adj.) near\ngive up (phr. v.) to stop, at last", "close|close|give up"),
        ("Spellings,\nWeek 1,Week 2\ncat,ship\nhen,ice cream", "cat|ship|hen|ice cream"),
        (
            "<h1>Idioms</h1><li><b>break a leg</b> – good luck<li><b>cold feet</b> – nerves<li><b>on ice</b>",
            "break a leg|cold feet|on ice",
        ),
        ("AC/DC;50\nERA;40", "AC/DC|ERA"),
        ("hot dog\nwell, well\nice cream\ncat", "hot dog|well, well|ice cream|cat"),
    ],
)
def test_entries_are_read_whole(text, words):
    assert entries(text).words == words.split("|")


MARKUP = {
    "items that are not closed": "<li>cat<li>cot<li>cog<li>dog",
    "line breaks": "<p>cat<br>cot<br/>\ncog<br>dog</p>",
    "a whole page": "<!DOCTYPE html><title>Pets</title><script>let a = '<li>no'</script><nav><li>Home</nav>"
    "<ul><li><b>c</b>at<li>c&#111;t<!-- <li>no --><li>cog<li>dog</ul>",
    "plain text in a page": "<html><pre>cat\ncot\ncog\ndog</pre></html>",
    "attributes": '<?xml version="1.0"?><list>' + "".join(f'<w text="{word}"/>' for word in FOUR) + "</list>",
    "a namespace and CDATA": '<?xml version="1.0" encoding="UTF-16"?><a xmlns="urn:a">'
    + "".join(f"<title><![CDATA[{word}]]></title>" for word in FOUR)
    + "</a>",
}


@pytest.mark.parametrize("kind", MARKUP)
def test_markup(kind):
    assert sorted(entries(MARKUP[kind]).words) == FOUR


@pytest.mark.parametrize(
    "text",
    [
        "<table><tr><th>Word<th>Meaning<tr><td>cat<td>a pet<tr><td><a href=x>dog</a><td>a hound</table>",
        "<dl><dt>cat<dd>a pet<dt>dog<dd>a hound</dl>",
        '<?xml version="1.0"?><a><e><word>cat</word><gloss>a pet</gloss></e>'
        "<e><word>dog</word><gloss>a hound</gloss></e></a>",
    ],
)
def test_markup_with_definitions(text):
    listing = entries(text)
    assert (listing.words, listing.definitions) == (["cat", "dog"], ["a pet", "a hound"])


def test_markup_that_cannot_be_read_whole_is_refused_and_reads_no_other_file(tmp_path):
    (secret := tmp_path / "secret").write_text("hidden")
    external = f'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e SYSTEM "{secret.as_uri()}">]><a><w>&e;</w></a>'
    for text in ("<li>cat</li>" + "<div>" * 5000 + "<li>dog", '<?xml version="1.0"?><a><w>cat</w><w>dog</a>', external):
        with pytest.raises(BadInput, match="cannot be read as"):
            entries(text)


def test_a_wide_table_is_read_to_its_last_column_or_refused():
    header = ",".join(f"n{number}" for number in range(70))
    assert entries(f"{header},word\n{'1,' * 70}cat\n{'2,' * 70}dog").words == ["cat", "dog"]
    with pytest.raises(BadInput, match="16,384 columns"):
        entries(f"cat{',1' * limits.COLUMNS}\ndog,2")


def test_an_extract_that_would_never_end_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "EXTRACT_SECONDS", 0.1)
    with pytest.raises(BadInput, match="still searching"):
        entries("a" * 100 + "!", extract=r"(?:a|aa)+$")
    with pytest.raises(BadInput, match="counts that multiply"):
        entries("a", extract="((a{1000}){1000}){1000}")


@pytest.mark.parametrize(
    ("language", "spelt", "plain"),
    [("el", "ΘΑΛΑΣΣΑ", "θάλασσα"), ("fr", "FENETRE", "fenêtre"), ("he", "שָׁלוֹם", "שלום"), ("en", "won’t", "won't")],
)
def test_a_words_frequency_does_not_depend_on_how_the_list_spells_it(index_of, language, spelt, plain):
    cards = [index_of([word], language=language).word(plain, phrases=True) for word in (spelt, plain)]
    assert [card.vocab for card in cards] == ["basic", "basic"]


def test_a_late_accent_is_seen_and_the_encoding_is_named(tmp_path):
    (tmp_path / "list.txt").write_bytes(("rain\n" * 60_000 + "café\nfiancée\nséance").encode("cp1252"))
    report = wordindex.build([tmp_path / "list.txt"], tmp_path / "i.db")
    assert "('café'); if that is wrong, pass encoding" in report.notes[0]


def test_xml_is_in_the_encoding_that_it_declares():
    text = '<?xml version="1.0" encoding="ISO-8859-9"?><a><w>ışık</w><w>ağaç</w></a>'
    assert entries(text.encode("iso8859-9")).words == ["ışık", "ağaç"]


def test_words_outside_a_pages_list_are_reported_and_can_be_read(tmp_path):
    (page := tmp_path / "page.html").write_text("".join(f"<li>{word}" for word in FOUR) + "</li><p>ship</p>")
    assert list(wordindex.build([page], tmp_path / "i.db").examples.values()) == [["ship"]]
    assert entries(page.read_text(), format="words").words == [*FOUR, "ship"]


def test_capitals_by_accident_are_dropped_beside_real_names(index_of):
    index = index_of("Won’t Rain Because Mark Monday London school")
    assert words_of(index.pattern("*", phrases=True)) == ["rain", "won’t", "school", "because"]

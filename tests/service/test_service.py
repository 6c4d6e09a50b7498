import json
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import parse_qs

import httpx
import jsonschema
import pytest
from conftest import run, run_json, serving, wait_until

import wordindex

HEAVY = "/v1/anagram?text=the quick brown fox jumps over the lazy dog&max_words=9&count=true"


def client(address):
    return httpx.Client(base_url=address, timeout=60, trust_env=False)


@pytest.fixture(scope="module")
def http(builtin):
    with serving(builtin.path, "--timeout", "60") as address, client(address) as http:
        yield http


@pytest.mark.parametrize(
    ("path", "command"),
    [
        ("ladder?start=cold&end=warm", "ladder cold warm"),
        (
            "ladder?start=cold&end=warm&all=true&max-steps=4&avoid=cord",
            "ladder cold warm --all --max-steps 4 --avoid cord",
        ),
        ("ladder?start=cold&end=warm&count=true", "ladder cold warm --count"),
        ("ladder?start=aloof&end=chaos", "ladder aloof chaos"),
        ("rack?letters=retain%3F&min_length=7&hooks=true", "rack retain? --min-length 7 --hooks"),
        ("rack?letters=srcraem&why=access", "rack srcraem --why access"),
        ("pattern?pattern=c%3Ft&limit=2", "pattern c?t --limit 2"),
        ("anagram?text=dormitory&max_words=2", "anagram dormitory --max-words 2"),
        ("word?word=care&word=xyzzy", "word care xyzzy"),
        ("square?rows=heart&rows=ember", "square heart ember"),
        ("spiral?rows=e.u+o.c+i.a", "spiral e.u o.c i.a"),
        ("census?size=3&vocab=basic", "census --size 3 --vocab basic"),
        ("graph/stats?length=3", "graph stats --length 3"),
        ("graph/aloof?length=3", "graph aloof --length 3"),
        ("graph/longest?length=3", "graph longest --length 3"),
        ("puzzle?seed=5&number=2", "puzzle --seed 5 --number 2"),
        ("check?words=cat,cot,dog", "check cat cot dog"),
    ],
)
def test_routes_give_the_command_lines_json(http, builtin, path, command):
    route, _, query = path.partition("?")
    body = {name: values if values[1:] else values[0] for name, values in parse_qs(query).items()}
    answers = [http.get(f"/v1/{path}").json(), http.post(f"/v1/{route}", json=body).json()]
    assert answers == [run_json(*command.split(), db=builtin.path)] * 2


def test_a_body_has_jsons_own_types_and_room_for_a_long_game_or_many_clues(http):
    body = {"start": "cold", "end": "warm", "all": True, "limit": 2, "avoid": ["card"], "via": None, "proper": False}
    assert [len(each["words"]) for each in http.post("/v1/ladder", json=body).json()["results"]] == [5, 5]
    game = "#note a long remark\n" * 20_000 + ">a: CATXYZQ 8H CAT +10 10\n"
    assert http.post("/v1/review", json={"game": game}).json()["results"][0]["played"] == "8H CAT"
    rows, clue = ["cat#cat#cat", "#" * 11] * 12, [f"{number}A={'a long clue ' * 30}" for number in range(1, 37)]
    file = http.post("/v1/crossword", json={"rows": rows, "kind": "ipuz", "clue": clue})
    assert [text for _, text in file.json()["clues"]["Across"]] == [("a long clue " * 30).strip()] * 36


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"letters=cat", 400, "not JSON"),
        (b'["cat"]', 400, "not a JSON object"),
        (b"[" * 100_000, 400, "not JSON"),
        (b'{"letters": ["cat"]}', 400, "Give a JSON string"),
        (b'{"letters": "cat", "limit": true}', 400, "Give a JSON integer"),
        (b'{"letters": "cat", "db": "x"}', 400, "no parameter 'db'"),
        (b'{"letters": "\\ud800"}', 400, "not UTF-8"),
        (b"{}", 400, "letters is missing"),
        (b" " * 2_000_001, 413, "2,000,000 bytes"),
    ],
    ids=range(9),
)
def test_a_bad_body_names_its_cause(http, body, status, cause):
    answer = http.post("/v1/rack", content=body)
    assert answer.status_code == status and cause in answer.json()["error"]


def test_bad_input_gets_the_command_lines_message(http, builtin):
    response = http.get("/v1/ladder?start=cold&end=wamr")
    assert (response.status_code, response.json()["error"]) == (
        400,
        run("ladder", "cold", "wamr", db=builtin.path).stderr.strip(),
    )


def test_a_remedy_comes_beside_the_message_and_works(http):
    problem = http.get("/v1/ladder?start=cold&end=warmer").json()
    assert problem["error"].endswith("use --moves substitute,insert,delete.")
    assert problem["remedy"] == {"option": "moves", "value": "substitute,insert,delete"}
    assert http.get("/v1/ladder?start=cold&end=warmer&{option}={value}".format(**problem["remedy"])).json()["results"]
    assert list(http.get("/v1/ladder?start=c0ld&end=warm").json()) == ["error"]


@pytest.mark.parametrize(
    "path",
    [
        "rack",
        "rack?letters=a&limit=x",
        "rack?letters=a&db=x",
        "square?size=2&checkpoint=x",
        "square?size=2&scheduler=x",
        "rack?letters=" + "a" * 501,
    ],
)
def test_bad_parameters_are_refused(http, path):
    assert http.get(f"/v1/{path}").status_code == 400


def test_only_a_crosswords_rows_may_be_long(http):
    rows = {"rows": " ".join(["#" * 25] * 24 + ["cat" + "#" * 22])}
    assert [http.get(f"/v1/{route}", params=rows).status_code for route in ("fill", "square")] == [200, 400]
    assert "over 500 characters" in http.get("/v1/square", params=rows).json()["error"]


def test_notes_come_in_a_header(http):
    assert "aloof" in json.loads(http.get("/v1/ladder?start=aloof&end=chaos").headers["Wordindex-Notes"])[0]


def test_results_are_capped_and_paged(http):
    capped = http.get("/v1/pattern?pattern=*&limit=999999").json()
    assert (len(capped["results"]), capped["complete"]) == (10_000, False)
    whole = http.get("/v1/rack?letters=cat").json()["results"]
    pages = [http.get(f"/v1/rack?letters=cat&limit=2&offset={n}").json() for n in range(0, len(whole), 2)]
    assert [match for page in pages for match in page["results"]] == whole
    assert [page["complete"] for page in pages] == [False] * (len(pages) - 1) + [True]


def test_a_deadline_gives_what_was_found(http):
    assert http.get(HEAVY + "&timeout=0.3").json()["complete"] is False


def test_nothing_is_given_away_by_default(http, builtin):
    assert http.get("/healthz").json() == {"ok": True}
    assert http.get("/v1/sql?query=SELECT 1").status_code == 404
    info = http.get("/v1/info", headers={"Origin": "https://example.org"})
    assert info.json()["words"] > 250_000 and builtin.path.name not in info.text
    assert "access-control-allow-origin" not in info.headers


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((host, 200) for host in ("localhost", "LOCALHOST:8000", "app.localhost", "127.0.0.1:1", "[::1]:8000")),
        *((host, 400) for host in ("example.org", "localhost.example.org", "127.0.0.1.example.org:8000")),
    ],
)
def test_on_loopback_only_local_host_names_are_answered(http, host, status):
    assert [http.get(path, headers={"Host": host}).status_code for path in ("/", "/v1/info")] == [status] * 2


def test_other_host_names_can_be_allowed(index_of):
    hosts = {"words.example.org:443": 200, "a.example.net": 200, "example.org": 400, "localhost": 200}
    allowing = ["--allow-host", "Words.example.org", "--allow-host", "*.example.net"]
    with serving(index_of("cat").path, *allowing) as address, client(address) as http:
        assert {host: http.get("/healthz", headers={"Host": host}).status_code for host in hosts} == hosts


def test_sql_over_http_shows_no_path(tmp_path):
    for name in ("words.txt", "no.txt"):
        (tmp_path / name).write_text(f"cat\n{name[:-4]}")
    (tmp_path / "own.toml").write_text('letters = "a c d n o r s t w"')
    wordindex.build(
        [tmp_path / "words.txt"], tmp_path / "i.db", exclude=[tmp_path / "no.txt"], language=tmp_path / "own.toml"
    )
    with serving(tmp_path / "i.db", "--allow-sql") as address, client(address) as http:

        def ask(query):
            return http.get("/v1/sql", params={"query": query})

        tables = [row["name"] for row in ask("SELECT name FROM sqlite_master WHERE type <> 'index'").json()["results"]]
        answers = [ask(f"SELECT * FROM {schema}{table}") for table in tables for schema in ("", "main.")]
        assert {answer.status_code for answer in answers} == {200}
        assert tmp_path.name not in "".join(
            answer.text for answer in [*answers, ask("PRAGMA database_list"), ask("SELECT info()")]
        )
        assert ask("SELECT name FROM main.dictionaries WHERE path LIKE '/%'").json()["results"] == []
        assert ask("SELECT name FROM dictionaries").json()["results"] == [{"name": "words"}]
    assert str(tmp_path) in next(wordindex.Index(tmp_path / "i.db").sql("SELECT path FROM dictionaries"))["path"]


BOARD = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"
REAL_QUESTIONS = {
    "wordle": ["clues=crane=bybbg&limit=3", "clues=crane=bybbg&hints"],
    "bee": ["letters=eaclnow", "letters=eaclnow&hints"],
    "boxed": ["sides=rme+wcl+tgk+api&limit=3"],
    "boggle": ["rows=cat+dog"],
    "word": ["word=bank&word=geese&word=xyzzy&word=London"],
    "rack": ["letters=ca?&hooks&definitions&places&sort=probability", "letters=cat&why=dog", "letters=cat&count"],
    "pattern": ["pattern=c?t&means=pet"],
    "anagram": ["text=dormitory&max_words=2"],
    "hidden": ["text=cheap+artichokes&means=snare"],
    "equation": ["text=A;~A&limit=3"],
    "ladder": ["start=cold&end=warm&all"],
    "graph/stats": ["length=3"],
    "graph/aloof": ["length=4"],
    "graph/longest": ["length=3"],
    "puzzle": ["seed=1&related"],
    "sheets": ["words=rain&words=house&words=Zog"],
    "check": ["words=cat,cot,dot", "words=cat,dog"],
    "hint": ["words=cat&end=dog&level=3"],
    "next": ["words=cat&end=dog"],
    "square": ["rows=heart"],
    "census": ["size=2&list"],
    "spiral": ["rows=e.u+o.c+i.a"],
    "board": [f"position={BOARD}&rack=s", f"position={BOARD}&check=8G+CATS"],
    "endgame": [f"position={BOARD}+S/Q+10/0+0"],
    "simulate": [f"position={BOARD}&rack=retains&iterations=3"],
    "judge": ["words=cat&words=dog"],
    "study": ["length=2&limit=3"],
    "review": ["game=>a: CAT 8H CAT %2B10 10%0A>a: (Q) %2B20 30", "game=>a: CATXYZQ 8H CAT %2B10 10%0A>b: - %2B0 0"],
    "fill": ["rows=c..+...+...", "rows=c..+...+...&slot=1A"],
    "design": ["entries=heart&size=5"],
    "export": ["vocab=basic&max_length=3", "offensive&max_length=3"],
    "info": [""],
}


def test_every_routes_real_answers_fit_its_schema(http):
    described = http.get("/openapi.json").json()
    content = {path: methods["get"]["responses"]["200"]["content"] for path, methods in described["paths"].items()}
    schemas = {path[4:]: each["application/json"].get("schema") for path, each in content.items() if path[:4] == "/v1/"}
    assert schemas.keys() - {"ladder.svg", "worksheet", "pack", "crossword"} == REAL_QUESTIONS.keys()
    for route, questions in REAL_QUESTIONS.items():
        for question in questions:
            answer = http.get(f"/v1/{route}?{question}")
            assert answer.status_code == 200 and answer.json().get("results") != [], (route, answer.text)
            jsonschema.validate(answer.json(), schemas[route] | {"components": described["components"]})


def test_heavy_searches_are_limited_and_stop_when_their_clients_leave(http):
    def is_admitted():
        return http.get(HEAVY + "&timeout=0.8").status_code == 200

    with ThreadPoolExecutor(2) as pool:
        leavers = [pool.submit(http.get, HEAVY, timeout=8) for _ in range(2)]
        time.sleep(2)  # or the probe could take one of their places
        wait_until(lambda: not is_admitted(), seconds=4)
        refused = http.get(HEAVY)
        assert refused.status_code == 503 and refused.headers["Retry-After"]
        assert http.get("/v1/rack?letters=cat").status_code == 200
        assert all(isinstance(leaver.exception(), httpx.ReadTimeout) for leaver in leavers)
    wait_until(is_admitted, seconds=20)  # well before the searches' own deadline


def test_sql_cors_workers_and_a_rebuild(tmp_path):
    words, db = tmp_path / "words.txt", tmp_path / "i.db"
    words.write_text("cat\ncot")
    wordindex.build([words], db)
    with (
        serving(db, "--allow-sql", "--cors", "https://example.org", "--workers", "2") as address,
        client(address) as http,
    ):
        answer = http.get("/v1/sql?query=SELECT word FROM word_list", headers={"Origin": "https://example.org"})
        assert answer.json() == {"results": [{"word": "cat"}, {"word": "cot"}], "complete": True}
        assert answer.headers["access-control-allow-origin"] == "https://example.org"
        assert http.get("/v1/sql?query=DELETE FROM words").status_code == 400
        words.write_text("cat\ncot\ncut")
        with ThreadPoolExecutor(1) as pool:
            rebuild, counts = pool.submit(run, "build", db=db), set()
            while not rebuild.done():
                counts.add(http.get("/v1/pattern?pattern=c.t&count=true").json()["count"])
        assert counts <= {2, 3} and http.get("/v1/pattern?pattern=c.t&count=true").json()["count"] == 3


def test_schemathesis_finds_no_fault(index_of, tmp_path):
    index = index_of(["cat;60", "cot;60", "cog;50", "dog;60", "at;60", "to;20", "education;50"])
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    program = shutil.which("schemathesis", path=Path(sys.executable).parent)
    with serving(index.path, "--allow-sql", "--timeout", "0.4") as address:
        line = [
            program,
            "run",
            f"{address}/openapi.json",
            "--checks",
            checks,
            "--phases",
            "fuzzing",
            "--max-examples",
            "20",
            "--seed",
            "1",
        ]
        done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout

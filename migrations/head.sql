-- scripts/make-schema writes this file. A new index starts from it, without loading Alembic.

CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);

CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
)
 WITHOUT ROWID

;

CREATE TABLE dictionaries (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	path TEXT, 
	checksum TEXT NOT NULL, 
	stamp TEXT, 
	options TEXT NOT NULL, 
	words INTEGER NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);

CREATE TABLE words (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	spelling TEXT NOT NULL, 
	variants TEXT, 
	length INTEGER NOT NULL, 
	signature TEXT NOT NULL, 
	score INTEGER, 
	rarity FLOAT NOT NULL, 
	vocab TEXT NOT NULL, 
	flags INTEGER NOT NULL, 
	component INTEGER NOT NULL, frequency INTEGER, 
	PRIMARY KEY (id)
);

CREATE UNIQUE INDEX words_by_key ON words ("key");

CREATE TABLE entries (
	word_id INTEGER NOT NULL, 
	dictionary_id INTEGER NOT NULL, 
	proper BOOLEAN NOT NULL, 
	PRIMARY KEY (word_id, dictionary_id), 
	FOREIGN KEY(word_id) REFERENCES words (id), 
	FOREIGN KEY(dictionary_id) REFERENCES dictionaries (id)
)
 WITHOUT ROWID

;

CREATE TABLE signatures (
	signature TEXT NOT NULL, 
	word_id INTEGER NOT NULL, 
	PRIMARY KEY (signature, word_id), 
	FOREIGN KEY(word_id) REFERENCES words (id)
)
 WITHOUT ROWID

;

CREATE TABLE prefixes (
	length INTEGER NOT NULL, 
	prefix TEXT NOT NULL, 
	first_id INTEGER NOT NULL, 
	last_id INTEGER NOT NULL, 
	next_letters TEXT NOT NULL, 
	PRIMARY KEY (length, prefix)
)
 WITHOUT ROWID

;

CREATE TABLE edges (
	word_id INTEGER NOT NULL, 
	move INTEGER NOT NULL, 
	neighbour_id INTEGER NOT NULL, 
	PRIMARY KEY (word_id, move, neighbour_id), 
	FOREIGN KEY(word_id) REFERENCES words (id), 
	FOREIGN KEY(neighbour_id) REFERENCES words (id)
)
 WITHOUT ROWID

;

CREATE TABLE bitsets (
	length INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	bits BLOB NOT NULL, 
	PRIMARY KEY (length, name)
);

CREATE TABLE definitions (
	word_id INTEGER NOT NULL, 
	definition TEXT NOT NULL, 
	base TEXT, 
	clue TEXT, 
	PRIMARY KEY (word_id), 
	FOREIGN KEY(word_id) REFERENCES words (id)
);

CREATE TABLE relations (
	word_id INTEGER NOT NULL, 
	other_id INTEGER NOT NULL, 
	relation TEXT NOT NULL, 
	PRIMARY KEY (word_id, other_id), 
	FOREIGN KEY(word_id) REFERENCES words (id), 
	FOREIGN KEY(other_id) REFERENCES words (id)
)
 WITHOUT ROWID

;

CREATE VIEW dictionary_words AS 
        SELECT d.name AS dictionary, w.spelling AS word, w.key, e.proper
        FROM words w JOIN entries e ON e.word_id = w.id JOIN dictionaries d ON d.id = e.dictionary_id;

CREATE TABLE packs (
	name TEXT NOT NULL, 
	first_id INTEGER NOT NULL, 
	checksum INTEGER NOT NULL, 
	data BLOB NOT NULL, 
	PRIMARY KEY (name, first_id)
);

CREATE TABLE phrases (
	word_id INTEGER NOT NULL, 
	dictionary_id INTEGER NOT NULL, 
	spelling TEXT NOT NULL, 
	proper BOOLEAN NOT NULL, 
	PRIMARY KEY (word_id, dictionary_id, spelling), 
	FOREIGN KEY(word_id) REFERENCES words (id), 
	FOREIGN KEY(dictionary_id) REFERENCES dictionaries (id)
)
 WITHOUT ROWID

;

CREATE TABLE ratings (
	word_id INTEGER NOT NULL, 
	dictionary_id INTEGER NOT NULL, 
	rating INTEGER NOT NULL, 
	PRIMARY KEY (word_id, dictionary_id), 
	FOREIGN KEY(word_id) REFERENCES words (id), 
	FOREIGN KEY(dictionary_id) REFERENCES dictionaries (id)
)
 WITHOUT ROWID

;

CREATE TABLE senses (
	id INTEGER NOT NULL, 
	part TEXT, 
	definition TEXT NOT NULL, 
	PRIMARY KEY (id)
);

CREATE TABLE word_senses (
	word_id INTEGER NOT NULL, 
	spelling TEXT NOT NULL, 
	main TEXT NOT NULL, 
	others TEXT NOT NULL, 
	PRIMARY KEY (word_id, spelling), 
	FOREIGN KEY(word_id) REFERENCES words (id)
)
 WITHOUT ROWID

;

CREATE VIRTUAL TABLE meanings USING fts5(gloss, synonyms, related, content='', tokenize='porter unicode61 remove_diacritics 2');

CREATE TABLE listings (
	dictionary_id INTEGER NOT NULL, 
	entries BLOB NOT NULL, 
	PRIMARY KEY (dictionary_id), 
	FOREIGN KEY(dictionary_id) REFERENCES dictionaries (id)
);

CREATE TABLE exclusions (
	list TEXT NOT NULL, 
	word TEXT NOT NULL, 
	PRIMARY KEY (list, word)
)
 WITHOUT ROWID

;

CREATE TABLE edits (
	"key" TEXT NOT NULL, 
	action TEXT NOT NULL, 
	word TEXT NOT NULL, 
	base TEXT, 
	rating INTEGER, 
	rarity FLOAT, 
	vocab TEXT, 
	PRIMARY KEY ("key", action, word)
)
 WITHOUT ROWID

;

CREATE INDEX offensive_words ON words ("key") WHERE flags & 8;

CREATE VIEW word_list AS 
        SELECT w.spelling AS word, w.key, w.length, w.score,
               coalesce((SELECT vocab FROM edits WHERE key = w.key AND action = 'rate'), w.vocab) AS vocab,
               w.flags & 1 AS proper, d.definition,
               coalesce((SELECT rating FROM edits WHERE key = w.key AND action = 'rate'),
                 (SELECT rating FROM ratings WHERE word_id = w.id ORDER BY dictionary_id DESC LIMIT 1)) AS rating,
               CASE WHEN w.flags & 8 THEN 'offensive' WHEN w.flags & 2 THEN 'unfit' END AS grade,
               w.frequency / 100.0 AS frequency
        FROM words w LEFT JOIN definitions d ON d.word_id = w.id
        WHERE NOT w.flags & 4 AND w.key NOT IN (SELECT key FROM edits WHERE action = 'ban');

CREATE VIEW phrase_list AS 
        SELECT p.spelling AS phrase, w.key, w.length, p.proper, d.name AS dictionary
        FROM phrases p JOIN words w ON w.id = p.word_id JOIN dictionaries d ON d.id = p.dictionary_id
        WHERE w.key NOT IN (SELECT key FROM edits WHERE action = 'ban');

CREATE VIEW neighbours AS 
        SELECT w.spelling AS word,
               CASE e.move WHEN 0 THEN 'substitute' WHEN 1 THEN 'insert' ELSE 'delete' END AS move,
               n.spelling AS neighbour, w.key, n.key AS neighbour_key
        FROM words w JOIN edges e ON e.word_id = w.id JOIN words n ON n.id = e.neighbour_id
        WHERE NOT (w.flags | n.flags) & 4
          AND NOT EXISTS (SELECT 1 FROM edits WHERE key IN (w.key, n.key) AND action = 'ban');

CREATE VIEW anagrams AS 
        SELECT w.spelling AS word, a.spelling AS anagram, w.key, w.signature
        FROM words w JOIN signatures s ON s.signature = w.signature AND s.word_id <> w.id
        JOIN words a ON a.id = s.word_id WHERE NOT (w.flags | a.flags) & 4
          AND NOT EXISTS (SELECT 1 FROM edits WHERE key IN (w.key, a.key) AND action = 'ban');

INSERT INTO alembic_version VALUES ('0003');

PRAGMA application_id = 1464419416;

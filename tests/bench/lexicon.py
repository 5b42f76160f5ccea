"""Makes resources/text/emotions.tsv from WordNet-Affect, from counts in GoEmotions and from the grammar's words."""

import csv
import re
import tomllib
from collections import Counter, defaultdict
from pathlib import Path

from digits import data_folder
from emotions import read_goemotions

RESOURCES = Path(__file__).parents[2] / "resources" / "text"
SOURCES = data_folder() / "text" / "lexicon"
PARTS = {"VERB": "verb", "NOUN": "noun", "ADJ": "adjective", "ADV": "adverb"}
# By word and part of speech, which is empty for any: an emotion and its strength. Later sources overrule earlier ones.
entries: dict[tuple[str, str], tuple[str, float]] = {}

comments = read_goemotions("train")
sizes = Counter(label for _, label in comments)
uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
for text, label in comments:
    for word in set(re.findall(r"[a-z]{3,}", text.lower())):
        uses[word][label] += 1
for word, counts in uses.items():
    rates = {label: (counts[label] + 8 * size / len(comments)) / size for label, size in sizes.items()}
    emotion = max(rates, key=lambda label: rates[label])
    if (
        emotion != "neutral"
        and counts[emotion] >= 8
        and counts[emotion] >= 0.4 * counts.total()
        and rates[emotion] >= 0.55 * sum(rates.values())
    ):
        entries[word, ""] = (emotion, 0.8 * rates[emotion] / sum(rates.values()))

with (SOURCES / "wordnet-affect" / "wnaffect_emotions.tsv").open() as table:
    for row in sorted(csv.DictReader(table, delimiter="\t"), key=lambda row: row["sense_rank"], reverse=True):
        if row["sense_rank"] == "1" and row["lemma"].isalpha():
            entries[row["lemma"], PARTS[row["upos"]]] = (row["emotion"], 0.9)
for name in ("verb", "noun", "adj"):
    for form, lemma, *_ in map(str.split, (SOURCES / "wordnet-morph" / f"{name}.exc").read_text().splitlines()):
        if (lemma, part := PARTS[name.upper()]) in entries:
            entries.setdefault((form, part), entries[lemma, part])

for group in tomllib.loads((RESOURCES / "grammar.toml").read_text())["emotion"]:
    for part in PARTS.values():
        for phrase in group[part] if group["name"] != "neutral" else []:
            entries[phrase.split()[0], part] = (group["name"], 0.9)

lines = [
    f"{word}\t{part}\t{emotion}\t{strength:.2f}\n" for (word, part), (emotion, strength) in sorted(entries.items())
]
(RESOURCES / "emotions.tsv").write_text("word\tpos\temotion\tstrength\n" + "".join(lines))
print(f"{len(lines)} entries")

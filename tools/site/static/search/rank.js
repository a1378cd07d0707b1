// Puts the entries of the index in order for a query, and picks each one's excerpt.
{
  const { words, terms, withoutTex } = window.bookSearch;
  // What a match with each kind of name is worth. The text itself is worth 1 at most.
  const WORTH = { glossary: 16, symbol: 8, library: 3, formula: 2.5, title: 2, bold: 2, page: 0.5 };
  const PHRASE = 1, EARLY = 0.8, TABLE = 0.4, CODE = 0.3, EXCERPT_LENGTH = 150;

  const textOf = (sentence) => sentence.map(([kind, text]) => (kind === "math" ? withoutTex(text) : text)).join("");
  const boldIn = (sentence) => sentence.filter(([kind]) => kind === "bold").map(([, text]) => text);
  const hasPhrase = (stems, query) => stems.some((_, i) => query.every((term, j) => stems[i + j] === term));

  function prepare(entry, place, { length: count }) {
    const read = (paragraphs, weight) => paragraphs.flatMap((paragraph) =>
      paragraph.map((runs, i) => ({ runs, rest: paragraph.slice(i + 1), weight, stems: terms(textOf(runs)) })));
    const sentences = [...read(entry.prose, 1), ...read(entry.tables, TABLE), ...read(entry.code, CODE)];
    const unnumbered = (title) => title.replace(/^\d+\. /, "");
    const names = [
      ...entry.names,
      ...unnumbered(textOf(entry.title)).split(/[,:] /).map((part) => ["title", part]),
      ...sentences.flatMap(({ runs }) => boldIn(runs)).map((text) => ["bold", text]),
      ["page", unnumbered(entry.page)],
    ].map(([kind, text]) => ({ kind, weight: kind === "page" ? 0 : 1, stems: terms(withoutTex(text)) }));
    const counts = new Map();
    for (const { stems, weight } of [...sentences, ...names]) {
      if (weight) for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + weight);
    }
    const length = [...counts.values()].reduce((a, b) => a + b, 0);
    return { ...entry, sentences, names, counts, length, earliness: 1 - place / count };
  }

  const entries = window.bookIndex.map(prepare);
  const meanLength = entries.reduce((sum, { length }) => sum + length, 0) / entries.length;
  const holders = new Map(); // How many entries hold each stem.
  for (const { counts } of entries) for (const stem of counts.keys()) holders.set(stem, (holders.get(stem) ?? 0) + 1);
  const rarity = (stem) => Math.log(1 + entries.length / (holders.get(stem) ?? 1));
  const total = (stems) => [...new Set(stems)].reduce((sum, stem) => sum + rarity(stem), 0);

  /** From 0 to 1: how nearly a name and the query are the same words, with rare ones counting more. */
  const likeness = (stems, query) => total(stems.filter((stem) => query.includes(stem))) / total([...stems, ...query]);

  function score({ names, counts, length, sentences, earliness }, query) {
    const best = {};
    for (const { kind, stems } of names) best[kind] = Math.max(best[kind] ?? 0, WORTH[kind] * likeness(stems, query) ** 1.5);
    // BM25: repeats count for less and less, and for less in a long section.
    const often = (count) => count / (count + 1.2 * (0.6 + (0.4 * length) / meanLength));
    const text = query.reduce((sum, stem) => sum + rarity(stem) * often(counts.get(stem) ?? 0), 0) / total(query);
    const phrase = Math.max(0, ...[...sentences, ...names].map(({ stems, weight }) => weight * hasPhrase(stems, query)));
    return Object.values(best).reduce((a, b) => a + b) + text + PHRASE * phrase + EARLY * earliness;
  }

  /** The sentence that defines the words, else the first with most of them, and enough of what follows. */
  function excerpt({ sentences }, query) {
    const merit = ({ runs, stems, weight }) => weight * (
      total(query.filter((stem) => stems.includes(stem))) / total(query) + hasPhrase(stems, query) +
      Math.max(0, ...boldIn(runs).map((text) => likeness(terms(text), query))));
    const [best] = sentences.toSorted((a, b) => merit(b) - merit(a));
    if (!best) return [];
    const runs = [...best.runs];
    for (const next of best.rest) if (textOf(runs).length < EXCERPT_LENGTH) runs.push(...next);
    return runs;
  }

  /** Whether one letter added, dropped or changed, or two swapped, turns a into b. */
  function oneSlip(a, b) {
    let i = 0;
    while (i < a.length && a[i] === b[i]) i++;
    const same = (skipA, skipB) => a.slice(i + skipA) === b.slice(i + skipB);
    return same(1, 1) || same(0, 1) || same(1, 0) || (a[i] === b[i + 1] && a[i + 1] === b[i] && same(2, 2));
  }

  /** A word that the book lacks may be unfinished or mistyped. Take the commonest that fits. */
  function mend({ word, stem }) {
    if (holders.has(stem) || word.length < 4 || !terms(word).length) return word;
    const typed = word.toLowerCase();
    const known = entries.flatMap(({ sentences }) => sentences.flatMap(({ runs }) => words(textOf(runs).toLowerCase())));
    const fits = known.filter((other) => other.word.startsWith(typed) || oneSlip(other.word, typed));
    return fits.sort((a, b) => rarity(a.stem) - rarity(b.stem))[0]?.word ?? word;
  }

  /** The entries that hold the most of the words, best first. `sought` is the query as it was understood. */
  function search(typed) {
    const asked = words(typed.replace(/\\(var)?/g, " ")), mended = asked.map(mend);
    const sought = mended.join(" "), query = [...new Set(terms(sought))];
    const held = ({ counts }) => query.filter((stem) => counts.has(stem)).length;
    const most = Math.max(1, ...entries.map(held));
    const results = entries.filter((entry) => held(entry) === most)
      .map((entry) => ({ ...entry, score: score(entry, query), excerpt: () => excerpt(entry, query) }))
      .sort((a, b) => b.score - a.score);
    return { sought, query, results, mended: asked.some(({ word }, i) => word !== mended[i]), partly: most < query.length };
  }

  window.bookSearch.search = search;
}

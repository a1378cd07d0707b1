// What counts as the same word. Not a module, since a page opened from disk may load none.
{
  const GREEK = {
    __proto__: null,
    α: "alpha", β: "beta", γ: "gamma", δ: "delta", ε: "epsilon", ζ: "zeta", η: "eta", θ: "theta",
    κ: "kappa", λ: "lambda", μ: "mu", ν: "nu", ξ: "xi", π: "pi", ρ: "rho", σ: "sigma", τ: "tau",
    φ: "phi", χ: "chi", ψ: "psi", ω: "omega",
  };
  const WORD = /\p{Script=Greek}|(?:(?!\p{Script=Greek})[\p{L}\p{M}\p{N}])+/gu;
  const SMALL = new Set(`a about an and are as at be by can do does for how i if in into is it its me my
    of on or s should that the their there this to was we what when where which why with you`.split(/\s+/));
  const stemmer = new window.Stemmer(), stems = new Map(); // Sphinx's Porter stemmer

  const plain = (word) => word.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const american = (word) => word.replace(/(?<=...[iy])s(?=e[drs]?$|ers$|ing$|ation)/, "z").replace(/(?<=...)our/, "or");

  function stem(word) {
    if (!stems.has(word)) stems.set(word, stemmer.stemWord(american(GREEK[plain(word)] ?? plain(word))));
    return stems.get(word);
  }

  /** Each word of a text, with its place and its stem. */
  const words = (text) => [...text.matchAll(WORD)].map(({ 0: word, index }) => ({ word, index, stem: stem(word) }));

  /** The stems that carry a text's meaning. */
  const terms = (text) => (text.match(WORD) ?? []).filter((word) => !SMALL.has(word.toLowerCase())).map(stem);

  /** A formula's letters and words, without the commands that lay them out. */
  const withoutTex = (tex) => tex.replace(/\\(?:begin|end)\{.*?\}|\\(?:var)?([a-z]+)/gi, (_, name = "") =>
    Object.values(GREEK).includes(name.toLowerCase()) ? ` ${name} ` : " ");

  window.bookSearch = { words, terms, withoutTex };
}

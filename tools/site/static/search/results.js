// The search page. The query and the excerpts enter it only as text.
{
  const { search, words, terms, withoutTex } = window.bookSearch;
  const PAGEFUL = 15, LONGEST_QUERY = 100;
  const input = document.querySelector(".bd-search-container input");
  const [status, list, more] = document.querySelector("#search-results").children;
  const add = (parent, tag, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  let found, timer;

  function addMarked(parent, text) {
    let done = 0;
    for (const { word, index, stem } of words(text)) {
      if (!found.query.includes(stem)) continue;
      parent.append(text.slice(done, index));
      add(parent, "mark", { textContent: word });
      done = index + word.length;
    }
    parent.append(text.slice(done));
  }

  async function addFormula(parent, tex) {
    const matches = terms(withoutTex(tex)).some((stem) => found.query.includes(stem));
    const formula = add(parent, matches ? "mark" : "span", { className: "math" });
    const { MathJax } = window;
    await MathJax.startup.promise;
    formula.append(await MathJax.tex2chtmlPromise(tex, { display: false }));
    // This adds the styles of any symbols that are new to the page.
    MathJax.startup.document.clear();
    MathJax.startup.document.updateDocument();
  }

  function addRuns(parent, runs) {
    for (const [kind, text] of runs) {
      if (kind === "math") addFormula(parent, text);
      else addMarked(kind ? add(parent, { bold: "b", code: "code" }[kind]) : parent, text);
    }
  }

  function showMore() {
    const shown = list.children.length;
    for (const { address, page, title, excerpt } of found.results.slice(shown, shown + PAGEFUL)) {
      const item = add(list, "li"), link = add(item, "a", { href: address });
      link.search = new URLSearchParams({ find: found.sought });
      addRuns(link, title);
      if (link.hash) add(item, "small", { textContent: page });
      addRuns(add(item, "p"), excerpt());
    }
    more.hidden = list.children.length === found.results.length;
    return list.children[shown];
  }

  function summary(typed) {
    const { results: { length }, sought, query, mended, partly } = found;
    if (!typed.trim()) return "Type a term, a symbol or a name from the code.";
    if (!query.length) return `“${typed}” has no word to search for. Try a term, a symbol or a name from the code.`;
    if (!length) return `Nothing was found for “${typed}”.`;
    const count = `${length} ${length === 1 ? "result" : "results"} for`;
    if (partly) return `No section has every word of “${typed}”. ${count} some of them.`;
    return mended ? `Nothing was found for “${typed}”. ${count} “${sought}”.` : `${count} “${typed}”.`;
  }

  function show() {
    const typed = input.value.slice(0, LONGEST_QUERY);
    found = search(typed);
    status.textContent = summary(typed);
    list.replaceChildren();
    showMore();
  }

  input.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      history.replaceState(null, "", `?${new URLSearchParams({ q: input.value })}`);
      show();
    }, 200);
  };
  more.onclick = () => showMore().querySelector("a").focus();
  input.value = new URLSearchParams(location.search).get("q") ?? "";
  if (!input.value) input.focus();
  show();
}

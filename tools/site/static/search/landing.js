// After a click on a search result, marks the words in the section that it led to.
// Sphinx's highlighter would rewrite the text of styles and editors. Ranges change nothing.
addEventListener("load", async () => {
  const { words, terms } = window.bookSearch, address = new URL(location);
  const query = terms(address.searchParams.get("find") ?? "");
  if (!query.length) return;
  address.searchParams.delete("find");
  history.replaceState(null, "", address);
  await window.MathJax?.startup?.promise;

  const target = document.querySelector(":target") ?? document.querySelector("article section");
  const ranges = [];
  for (const part of target.matches("dt") ? [target, target.nextElementSibling] : [target]) {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode, parent = text.parentElement;
      if (parent.closest("script, style, svg, .solution, .cm-editor")) continue;
      for (const { word, index } of words(text.data).filter(({ stem }) => query.includes(stem))) {
        const formula = parent.closest("mjx-container");
        formula?.classList.add("found");
        if (!formula) ranges.push(new StaticRange({ startContainer: text, startOffset: index, endContainer: text, endOffset: index + word.length }));
      }
    }
  }
  CSS.highlights?.set("found", new Highlight(...ranges));
  // The excerpt of a question quotes its folded answer.
  target.querySelector(":scope > h3 + .toggle-hidden:last-child .toggle-button")?.click();

  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    CSS.highlights?.delete("found");
    for (const formula of target.querySelectorAll(".found")) formula.classList.remove("found");
  });
});

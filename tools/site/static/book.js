// What the theme leaves undone, for the keyboard and for narrow screens.

// A box that scrolls must be within reach of the keyboard. The theme sees to that
// only for what is on show at load, which leaves out folded solutions.
addEventListener("load", async () => {
  await window.MathJax?.startup?.promise;
  const boxes = "pre, .output, .pst-scrollable-table-container";
  const watcher = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    }
  });
  for (const box of document.querySelectorAll(`article :is(${boxes})`)) {
    watcher.observe(box);
  }
});

// The style sheets shrink a displayed formula to fit, once they know its width in ems.
addEventListener("load", async () => {
  await window.MathJax?.startup?.promise;
  const boxes = [...document.querySelectorAll("article div.math:has(mjx-math)")];
  const ems = (formula) => formula.offsetWidth / parseFloat(getComputedStyle(formula).fontSize);
  const widths = boxes.map((box) => ems(box.querySelector("mjx-math")));
  boxes.forEach((box, i) => box.style.setProperty("--ems", widths[i]));
});

// A folded box's title is one control. The toggle's script understands a click only on
// the title or its button, and given any other it toggles the box that was used last.
addEventListener("DOMContentLoaded", () => setTimeout(() => {
  for (const title of document.querySelectorAll(".admonition.toggle > .admonition-title")) {
    for (const link of title.querySelectorAll("a")) link.replaceWith(...link.childNodes);
    const button = title.querySelector(".toggle-button");
    button.ariaLabel = title.textContent.trim();
    title.addEventListener("click", (event) => {
      if (event.target === button) return;
      event.stopImmediatePropagation();
      button.click();
    }, { capture: true });
  }
}));

// A link within the page loads nothing, so the drawer that holds it would stay open.
addEventListener("click", ({ target }) => target.closest?.("a[href]")?.closest("dialog")?.close());

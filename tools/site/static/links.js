// Mathematics, pictures and editors change the height of a page after the browser has
// scrolled to a link's target, and not every browser makes up for that. So hold the
// target in place until the reader does anything.
addEventListener("DOMContentLoaded", () => {
  const target = document.getElementById(location.hash.slice(1));
  // After Back or Reload she wants the place that she had scrolled to.
  const [visit] = performance.getEntriesByType("navigation");
  if (!target || visit?.type !== "navigate") return;

  const watcher = new ResizeObserver(() => target.scrollIntoView({ behavior: "instant" }));
  watcher.observe(target.closest("article") ?? document.body);
  for (const act of ["wheel", "pointerdown", "keydown", "hashchange", "beforeprint"]) {
    addEventListener(act, () => watcher.disconnect(), { capture: true, passive: true });
  }
});

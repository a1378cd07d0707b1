// What print.css cannot do alone.
{
  const root = document.documentElement;
  let theme = null;

  addEventListener("beforeprint", () => {
    // Every dark colour, of the theme and of the code, hangs on this one attribute.
    theme ??= root.dataset.theme;
    root.dataset.theme = "light";
    // The stepper is drawn in pixels, and has no chance to redraw for the paper's width.
    for (const svg of document.querySelectorAll(".ada-stepper svg[width]")) {
      svg.setAttribute("viewBox", `0 0 ${svg.getAttribute("width")} ${svg.getAttribute("height")}`);
    }
  });

  addEventListener("afterprint", () => {
    root.dataset.theme = theme ?? root.dataset.theme;
    theme = null;
  });
}

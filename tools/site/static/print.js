// What print.css cannot do alone.
{
  const root = document.documentElement;

  addEventListener("beforeprint", () => {
    // Every dark colour, of the theme and of the code, hangs on this one attribute.
    root.dataset.theme = "light";
    // The stepper is drawn in pixels, and has no chance to redraw for the paper's width.
    for (const svg of document.querySelectorAll(".ada-stepper svg[width]")) {
      svg.setAttribute("viewBox", `0 0 ${svg.getAttribute("width")} ${svg.getAttribute("height")}`);
    }
  });

  addEventListener("afterprint", () => {
    const { mode } = root.dataset, system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = mode === "auto" ? system : mode;
  });
}

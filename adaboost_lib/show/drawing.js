// Draws the frames that frames.py packs, for the stepper and the playground.
// Nothing here fits, weighs or votes. Frame t is how things stand after round t.
export const FIT = 0, VOTE = 1, REWEIGHT = 2;
const MARKS = ["negative", "positive"];

export const percent = (share) => (share && share < 0.0005 ? "<0.1%" : `${+(100 * share).toFixed(1)}%`);
export const signed = (value, digits) => value.toFixed(digits).replace("-", "−");
const className = (run, k) => (String(run.classes) === "-1,1" ? ["−1", "+1"] : run.classes)[k];
const largest = (runs, key) => Math.max(...runs.flatMap((run) => run.frames.map((frame) => frame[key] ?? 0)));
const bytes = (frame) => Uint8Array.from(atob(frame.points), (letter) => letter.charCodeAt());

// The reader's words enter the page only as text, so they cannot be markup.
export function add(parent, tag, attributes = {}, text = "") {
  const space = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  const node = parent.appendChild(document.createElementNS(space, tag));
  for (const name in attributes) node.setAttribute(name, attributes[name]);
  node.textContent = text;
  return node;
}
export const path = (parent, kind, d = "") => add(parent, "path", { class: `ada-${kind}`, d });
const box = (x0, y0, x1, y1) => `M${x0} ${y0}H${x1}V${y1}H${x0}Z`;
export const disc = (r) => `M${-r} 0a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
const diamond = (r) => `M${-r} 0 0 ${r} ${r} 0 0 ${-r}Z`;
const SHAPES = [box(-0.886, -0.886, 0.886, 0.886), disc(1)]; // equal areas

function keyItem(parent, kind, text, d = "M-8 0H8") {
  const item = add(parent, "span");
  path(add(item, "svg", { viewBox: "-9 -9 18 18", "aria-hidden": true }), kind, d);
  item.append(text);
}

// Drawn at the size it has on screen, so that text stays legible on a phone.
// Ticks are [place, label]; x and y turn a place from 0 to 1 into pixels.
function axes(parent, label, height, xTicks, yTicks, xName, yName) {
  const w = parent.clientWidth;
  const svg = add(parent, "svg", { width: w, height, role: "img", "aria-label": label });
  const left = yName ? 26 + 7 * Math.max(...yTicks.map(([, text]) => text.length)) : 44;
  const x = (p) => left + p * (w - left - 10);
  const y = (p) => height - 34 - p * (height - (yName ? 50 : 41));
  for (const [p, text] of xTicks) {
    path(svg, "axis", `M${x(p)} ${y(0)}v4`);
    add(svg, "text", { x: x(p), y: y(0) + 16 }, text);
  }
  for (const [p, text] of yTicks) {
    path(svg, yName ? "axis" : "grid", `M${left - 4} ${y(p)}H${yName ? left : x(1)}`);
    add(svg, "text", { x: left - 7, y: y(p) + 4, style: "text-anchor:end" }, text);
  }
  path(svg, "axis", box(x(0), y(0), x(1), y(yName ? 1 : 0)));
  add(svg, "text", { x: x(0.5), y: height - 4 }, xName);
  if (yName) add(svg, "text", { transform: `translate(11 ${y(0.5)}) rotate(-90)` }, yName);
  return { svg, x, y };
}

// Undoes frames.shading: a letter for each cell, "e" for a tied vote.
function unpack(shading, columns) {
  const cells = [...shading.replace(/(\D)(\d+)/g, (_, cell, n) => cell.repeat(n))];
  cells.forEach((cell, i) => (cells[i] = cell === "." ? cells[i - columns] : cell));
  return cells.map((cell) => cell.charCodeAt() - 101);
}

// The least common denominator of a frame's weights, while it is small enough for paper.
function denominator({ weights }) {
  for (let d = 1; weights && d < 1000; d++) {
    if (weights.every((w) => w * d > 0.5 && Math.abs(w - Math.round(w * d) / d) < 1e-8)) return d;
  }
}
const fraction = (share, d) => d && `${Math.round(share * d)}/${d}`;

// The plane has three layers, and each phase of a round changes one of them.
export function plane(parent, ticks, features) {
  parent.replaceChildren();
  const side = parent.clientWidth, label = "The training points, their weights and the ensemble's score";
  const { svg, x, y } = axes(parent, label, side, ...ticks, ...features);
  const shades = add(svg, "g", { "shape-rendering": "crispEdges" });
  const [line, haloes, marks, rings, texts] = [0, 0, 0, 0, 0].map(() => add(svg, "g"));

  function shade(shading, edges) {
    shades.replaceChildren();
    if (!shading) return;
    const xs = edges[0].map(x), ys = edges[1].map(y), columns = xs.length - 1;
    const cells = unpack(shading, columns), areas = {};
    let border = "";
    cells.forEach((level, i) => {
      const c = i % columns, r = (i - c) / columns;
      const differs = (j) => cells[j] > 0 !== level > 0;
      areas[level] = (areas[level] ?? "") + box(xs[c], ys[r], xs[c + 1], ys[r + 1]);
      if (c && differs(i - 1)) border += `M${xs[c]} ${ys[r]}V${ys[r + 1]}`;
      if (r && differs(i - columns)) border += `M${xs[c]} ${ys[r]}H${xs[c + 1]}`;
    });
    for (const level in areas) {
      path(shades, MARKS[+(level > 0)], areas[level]).style.opacity = +level && 0.06 + 0.07 * Math.abs(level);
    }
    path(shades, "border", border);
  }

  function cut(stump, spent) {
    line.replaceChildren();
    line.setAttribute("class", spent ? "ada-spent" : "");
    if (!stump?.at) return;
    const { feature, at, says } = stump;
    path(line, "stump", feature ? `M${x(0)} ${y(at)}H${x(1)}` : `M${x(at)} ${y(0)}V${y(1)}`);
    says.forEach((k, above) => { // an arrow in the margin: the class that each side gets
      const s = above ? 1 : -1;
      path(line, MARKS[k], feature ? `M${x(1) + 1} ${y(at) - 2 * s}h9l-4.5 ${-10 * s}Z`
        : `M${x(at) + 2 * s} ${y(1) - 1}v-9l${10 * s} 4.5Z`);
    });
  }

  // Points keep their elements, so that they grow and shrink smoothly.
  function points(run, frame, missed, heaviest) {
    const { labels, places, flipped } = run, sizes = bytes(frame);
    const scale = side * Math.min(0.15, 0.055 / Math.sqrt(heaviest)) * Math.sqrt(frame.heaviest);
    const radius = (i) => Math.max(1.5, (scale * (sizes[i] & 127)) / 127);
    const ring = (i) => radius(i) * (labels[i] ? 1 : 1.2) + 2;
    function fill(layer, rows, kind, shape, size) {
      while (layer.children.length > rows.length) layer.lastChild.remove();
      rows.forEach((i, j) => {
        const node = layer.children[j] ?? path(layer, "point");
        node.setAttribute("class", `ada-point ada-${kind(i)}`);
        node.setAttribute("d", shape(i));
        node.style.transform = `translate(${x(places[0][i])}px,${y(places[1][i])}px) scale(${size(i)})`;
      });
    }
    const all = [...labels.keys()];
    fill(haloes, flipped, () => "flip", () => diamond(1), (i) => 1.3 * radius(i) + 4);
    fill(marks, all, (i) => MARKS[labels[i]], (i) => SHAPES[labels[i]], radius);
    fill(rings, all, (i) => (missed[i] ? "miss" : "hit"), () => SHAPES[1], ring);
    texts.replaceChildren();
    const d = denominator(frame);
    frame.weights?.forEach((w, i) => {
      const weight = fraction(w, d) ?? (w < 0.0005 ? "<0.001" : w.toFixed(3));
      const across = x(places[0][i]), up = y(places[1][i]);
      add(texts, "text", { class: "ada-number", x: across, y: up - ring(i) - 4 }, i + 1);
      add(texts, "text", { class: "ada-share", x: across, y: up + ring(i) + 13 }, weight);
    });
  }

  function show(run, t, phase, runs = [run]) {
    const now = run.frames[t], before = run.frames[t - 1];
    shade((phase === FIT ? before : now).shading, run.edges);
    cut(now.stump, phase === REWEIGHT);
    points(run, phase === REWEIGHT ? now : before, misses(now), largest(runs, "heaviest"));
  }
  return { svg, x, y, show, shade, cut, points };
}

const misses = (frame) => bytes(frame).map((byte) => byte >> 7);

export function key(parent, run, learner) {
  parent.replaceChildren();
  keyItem(parent, "positive", `class ${className(run, 1)}`, disc(5));
  keyItem(parent, "negative", `class ${className(run, 0)}`, box(-4.5, -4.5, 4.5, 4.5));
  keyItem(parent, "area", "area is weight", box(-8, 1, -4, 5) + box(-2, -5, 8, 5));
  if (learner === "stump") keyItem(parent, "stump", "new stump");
  if (learner) keyItem(parent, "miss", `${learner}'s misses`, disc(5));
  if (run.flipped.length) keyItem(parent, "flip", "flipped label", diamond(8));
  keyItem(parent, "shade", "ensemble's score F", box(0, -6, 8, 6));
  path(parent.lastChild.firstChild, "shade ada-negative", box(-8, -6, 0, 6));
}

// The least round number that is at least `value` and halves neatly.
function ceiling(value) {
  const unit = 10 ** Math.floor(Math.log10(value));
  return +([1, 2, 3, 4, 5, 6, 8, 10].find((m) => m * unit >= value) * unit).toPrecision(1);
}

export function chart(parent, title, entries, ...scales) {
  const panel = add(parent, "div"), head = add(panel, "div");
  add(head, "b", entries.length > 1 ? { style: "width:100%" } : {}, title);
  for (const entry of entries) keyItem(head, ...entry);
  return axes(panel, title, +parent.dataset.height, ...scales);
}

// The bound has a chart of its own, on a logarithmic scale: it would flatten the errors.
const CURVES = {
  weight: ["Weight", { eps: "missed, ε =", noise: "flipped" }],
  vote: ["Vote", { alpha: "α =" }],
  error: ["Error of the ensemble", { train: "training", test: "test" }],
  bound: ["Bound, on a log scale", { bound: "product of Z", train: "training" }],
};

// All runs share a vertical scale, so that the switch compares like with like.
function curves(parent, name, run, reached, runs) {
  const [title, labels] = CURVES[name], { frames } = run, T = frames.length - 1;
  const keys = Object.keys(labels).filter((key) => key in frames[T]);
  const format = name === "vote" ? (alpha) => alpha.toFixed(3) : percent;
  const top = ceiling(Math.max(0.01, ...Object.keys(labels).map((key) => largest(runs, key))));
  let height = (value) => value / top;
  let yTicks = [0, 0.5, 1].map((p) => [p, name === "vote" ? String(p * top) : percent(p * top)]);
  if (name === "bound") { // no error lies between zero and one point, so the floor stands for zero
    const one = 1 / run.labels.length, floor = Math.log(one / 4);
    height = (value) => Math.max(0, 1 - Math.log(value / Math.max(1, top)) / floor);
    yTicks = [[0, "0"], [height(one), `1/${run.labels.length}`], [height(1), "100%"]];
    if (one < 0.03) yTicks.push([height(0.1), "10%"]);
  }
  const at = (round) => (round - 0.5) / T;
  const xTicks = [...new Set([1, Math.ceil(T / 2), T])].map((round) => [at(round), round]);
  const entries = keys.map((key) => [key, `${labels[key]} ${reached(key) ? format(frames[reached(key)][key]) : "…"}`]);
  const { svg, x, y } = chart(parent, title, entries, xTicks, yTicks, "round t");
  for (const key of keys) {
    const line = frames.slice(1).map((frame, i) => `${x(at(i + 1))} ${y(height(frame[key]))}`), t = reached(key);
    path(svg, `${key} ada-later`, `M${line.join(" ")}`);
    if (!t) continue;
    path(svg, key, `M${line.slice(0, t).join(" ")}`);
    path(svg, `${key} ada-now`, `M${line[t - 1]}h0`);
  }
}

function margins(parent, { frames }, t) {
  // Scaled to this round and the later ones, so that the axis never jumps to and fro.
  const tallest = Math.max(...frames.slice(t).map((frame) => Math.max(0, ...frame.margins ?? [])));
  const top = 2 * ceiling(Math.ceil(tallest / 2)), { margins: counts = [], least } = frames[t], n = counts.length;
  const xTicks = [[0, "−1"], [0.25, "wrong"], [0.5, "0"], [0.75, "right"], [1, "1"]];
  const entries = [["least", `least ${t ? signed(least, 3) : "…"}`, ""]];
  const { svg, x, y } = chart(parent, "Points by margin", entries, xTicks, [0, 0.5, 1].map((p) => [p, p * top]), "margin");
  path(svg, "axis", `M${x(0.5)} ${y(0)}V${y(1)}`);
  counts.forEach((count, i) => {
    const bar = box(x(i / n) + 0.4, y(0), x((i + 1) / n) - 0.4, y(count / top));
    if (count) path(svg, i < n / 2 ? "wrong" : "right", bar);
  });
}

// A curve gains its new point in the phase that settles it.
export function charts(parent, names, run, t, phase, runs = [run]) {
  const reached = (key) => Math.max(0, t - (phase < ({ eps: FIT, noise: REWEIGHT }[key] ?? VOTE)));
  parent.replaceChildren();
  parent.dataset.height = names.length > 2 ? 104 : 150;
  for (const name of names) {
    if (name === "margins") margins(parent, run, reached(name));
    else curves(parent, name, run, reached, runs);
  }
}

export function stumpSays(run, features, stump) {
  const [left, right] = stump.says.map((k) => className(run, k));
  return !stump.at ? `says ${left} everywhere, so it has no line`
    : left === right ? `says ${left} on both sides of ${features[stump.feature]} = ${stump.threshold}, more surely on one`
    : `says ${left} where ${features[stump.feature]} ≤ ${stump.threshold}, and ${right} elsewhere`;
}

// What one phase of round t did, in words.
export function narrate(run, features, t, phase) {
  const { stump, eps, alpha, train, test, held, noise } = run.frames[t], n = run.labels.length;
  const error = t && (fraction(eps, denominator(run.frames[t - 1])) ?? percent(eps));
  const missed = misses(run.frames[t]).reduce((sum, miss) => sum + miss), learner = stump ? "stump" : "learner";
  const flipped = noise === undefined ? "" : ` The flipped labels are ${percent(run.flipped.length / n)}
    of the points and hold ${percent(noise)} of the weight.`;
  const text = !t ? `All ${n} points weigh the same, and nothing has voted.`
    : phase === FIT ? `The new ${learner} ${stump ? `${stumpSays(run, features, stump)}. It` : ""}
      misses ${missed} of ${n} points, with ${error} of the weight (ε).`
    : phase === VOTE ? `With ε = ${error}, the ${learner} gets a vote of ${run.real ? "up to" : ""}
      α = ${alpha.toFixed(3)}. The ensemble is now wrong on ${percent(train)} of the training points${
        test === undefined ? "" : ` and ${percent(test)} of the test points`}.`
    : !missed ? `The ${learner} missed nothing, so no point gains on the others.`
    : `The ${learner}'s misses ${run.real ? "gain on the other points" : "grow and the other points shrink"}:
      the misses held ${error} of the weight, and now hold ${percent(held)}.${flipped}`;
  return text.replace(/\s+/g, " ").replace(/ ([=≤]) /g, "\xa0$1\xa0");
}

// Also makes the first drawing, which must wait until the figure has a width.
export function onWidth(root, draw) {
  let width = 0;
  new ResizeObserver(() => requestAnimationFrame(() => {
    if (!root.clientWidth || root.clientWidth === width) return;
    width = root.clientWidth;
    draw();
  })).observe(root);
}

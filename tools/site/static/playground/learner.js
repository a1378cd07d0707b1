// "Be the weak learner": she places each cut. Python has priced every gap beforehand.
import { clamp, listen, mark, pressed, setSlider } from "./controls.js";
import { REWEIGHT, VOTE, add, chart, charts, key, narrate, path, percent, stumpSays } from "./drawing.js";

const PAUSE = 1300; // milliseconds for which the vote is on show before the weights move
const HELP = "Your cut. Left and right arrows move a cut on x₁, up and down a cut on x₂. Enter commits it.";

export function learner(app) {
  const { find, features } = app, END = 2 * app.limits.side; // places are in half-hundredths
  let feature = 0, place = END / 2, phase = REWEIGHT, comparing = false, committed = null, timer;

  const gapOf = (j, at) => app.view.prices[j].values.filter((value) => value <= at).length;
  const errorOf = (j, at) => app.view.prices[j].errors[gapOf(j, at)];
  const ready = () => !app.view.blocked && app.view.state === app.state;
  const line = (j, at) => {
    const { x, y } = app.plane;
    return j ? `M${x(0)} ${y(at / END)}H${x(1)}` : `M${x(at / END)} ${y(0)}V${y(1)}`;
  };

  function move(j, at) {
    if (app.view.blocked) return;
    [feature, place, phase] = [j, at, REWEIGHT];
    draw();
  }

  function moveToGap(j, wanted) {
    if (app.view.blocked) return;
    const walls = [0, ...app.view.prices[j].values, END], gap = clamp(wanted, walls.length - 2);
    move(j, Math.floor((walls[gap] + walls[gap + 1]) / 2));
  }

  function commit() {
    if (!ready()) return;
    const { below, edge } = app.view.prices[feature], gap = gapOf(feature, place);
    if (!edge[gap]) return move(feature, place);
    committed = [...app.state.cuts, [feature, place, below[gap]]];
    app.change({ cuts: committed });
  }

  function draw() {
    const { run, blocked, message, state } = app.view, t = run.frames.length - 1, now = run.frames[t];
    if (state.cuts === committed) {
      [phase, committed] = [VOTE, null];
      clearTimeout(timer);
      timer = setTimeout(() => {
        phase = REWEIGHT;
        if (app.view.state.mode === "learner") draw();
      }, PAUSE);
    }
    if (!t) phase = REWEIGHT;
    find("plane").setAttribute("aria-label", HELP);
    pressed(find("direction"), feature);
    key(find("key"), run, "stump");
    app.plane.shade(now.shading, run.edges);
    const missed = blocked ? [] : drawCut();
    if (blocked) {
      app.plane.cut(now.stump, true);
      find("price").textContent = message;
      mark(find("commit"), false);
    }
    // The scale holds still from round to round, unless a point would outgrow the plane.
    const weighed = phase === VOTE ? run.frames[t - 1] : now;
    app.plane.points(run, weighed, missed, Math.max(Math.min(0.5, 8 / run.labels.length), weighed.heaviest));
    drawBest();
    tell(run, t);
  }

  /** Draw her cut with its price, and return which points it misses. */
  function drawCut() {
    const { run, prices } = app.view, { values, errors, below, edge } = prices[feature];
    const gap = gapOf(feature, place), last = app.view.state.cuts.at(-1), price = find("price");
    // The cut just committed has error 1/2 either way round, so it keeps the labels that it voted with.
    const isLast = last?.[0] === feature && gapOf(feature, last[1]) === gap;
    const side = isLast ? last[2] : below[gap], says = [side, 1 - side];
    const stump = { feature, at: Math.max(place / END, 1e-6), says, threshold: place / 200 };
    const missed = app.view.state.hand.points.map((point, i) => says[+(2 * point[feature] > place)] !== run.labels[i]);
    const count = missed.filter(Boolean).length, words = `It ${stumpSays(run, features, stump)}`;
    app.plane.cut(stump);
    price.replaceChildren();
    if (phase === VOTE) {
      add(price, "b", {}, `Your cut votes: α = ${run.frames.at(-1).alpha.toFixed(3)}`);
      price.append("The shading has changed. Now watch the ringed points.");
    } else {
      add(price, "b", {}, `Your cut: ε = ${percent(errors[gap])}`);
      price.append(edge[gap] ? `${words}, and misses ${count} of ${missed.length} points.`
        : "It misses half of the weight, so it has no edge and would get no vote. Drag it somewhere else.");
    }
    setSlider(find("place"), 0, values.length, gap, `${features[feature]} = ${place / 200}, error ${percent(errors[gap])}`);
    if (document.activeElement === find("plane")) find("spoken").textContent = price.innerText;
    mark(find("commit"), edge[gap]);
    return missed;
  }

  function drawBest() {
    const { best, blocked } = app.view, on = comparing && !blocked;
    find("compare").setAttribute("aria-pressed", comparing);
    find("best").hidden = !on;
    find("plane").querySelector(".ada-ideal")?.remove();
    if (!on) return;
    path(app.plane.svg, "ideal", line(...best));
    const least = errorOf(...best), extra = errorOf(feature, place) - least;
    find("best").firstChild.textContent = `The best cut, dashed, has ε = ${percent(least)}. `
      + (extra < 1e-9 ? "Yours is as good." : `Yours misses ${percent(extra)} more of the weight.`);
  }

  function drawPrices() {
    const { values, errors } = app.view.prices[feature], ticks = [0, 0.5, 1].map((p) => [p, percent(p / 2)]);
    const title = `ε of every cut on ${features[feature]}`;
    const { svg, x, y } = chart(find("charts"), title, [], app.view.run.ticks[feature], ticks, features[feature]);
    const steps = errors.map((error, gap) => `V${y(2 * error)}H${x((values[gap] ?? END) / END)}`);
    path(svg, "eps", `M${x(0)} ${y(2 * errors[0])}${steps.join("")}`);
    path(svg, "eps ada-now", `M${x(place / END)} ${y(2 * errorOf(feature, place))}h0`);
  }

  function tell(run, t) {
    const phases = t ? [VOTE, REWEIGHT].filter((each) => each <= phase) : [];
    const story = phases.map((each) => narrate(run, features, t, each)).join(" ");
    const text = t ? `Round ${t}. ${story}` : app.view.blocked ? ""
      : "Drag the orange line. The ringed points are its mistakes, and ε is their share of the weight.";
    if (find("readout").textContent !== text) find("readout").textContent = text;
    const pricing = comparing && !app.view.blocked;
    charts(find("charts"), t ? ["error", pricing ? "" : "bound"].filter(Boolean) : [], run, t, phase);
    if (pricing) drawPrices();
  }

  const slide = (at) => move(feature, 2 * at[feature]);
  listen(app, "learner", {
    press: slide,
    drag: slide,
    key(arrow, far) {
      if (!arrow || app.view.blocked) return commit();
      const j = arrow[0] ? 0 : 1;
      moveToGap(j, gapOf(j, place) + arrow[j] * (far ? 10 : 1));
    },
  });
  find("direction").onclick = ({ target }) => target.value && move(+target.value, place);
  find("place").oninput = ({ target }) => moveToGap(feature, +target.value);
  find("commit").onclick = commit;
  find("take").onclick = () => move(...app.view.best);
  find("compare").onclick = () => {
    comparing = !comparing;
    draw();
  };
  return { draw };
}

// Builds the answer boxes of questions.py, and judges what is typed in them.
// It is stored on one line, so every comment needs a line to itself.
// Looking for the data passes over outputs whose scripts JupyterLab has stripped.
for (const data of document.querySelectorAll('.ada-ask > [type="text/plain"]')) {
  const add = (parent, tag, properties) =>
    parent.appendChild(Object.assign(document.createElement(tag), properties));

  // Every number that the text may mean: 1,250 is either 1.25 or 1250.
  // `slack` is half a unit in the last place typed, and a fraction has none.
  const readings = (typed) => {
    const text = typed.normalize("NFKC").replace(/[−–]/g, "-").replace(/[⁄÷]/g, "/")
      .replace(/(\d)\s(?=\d{3}\b(?!\s*\/))/g, "$1").replace(/\s*([-+/%])\s*/g, "$1").trim();
    const spellings = [text.replace(/,/g, ".")];
    if (/^[-+]?[1-9]\d{0,2}(,\d{3})+(?!\d)/.test(text)) spellings.push(text.replace(/,/g, ""));
    return spellings.flatMap((spelling) => {
      const parts = /^([-+]?(\d*)\.?(\d*)(?:e([-+]?\d+))?)(?:\/([\d.]+))?(%?)$/i.exec(spelling);
      if (!parts) return [];
      const [, top, units, decimals, power = 0, bottom, percent] = parts;
      const scale = percent ? 100 : 1, value = parseFloat(top) / (bottom ?? 1) / scale;
      const slack = bottom ? 0 : 10 ** (power - decimals.length) / 2 / scale;
      const figures = (units + decimals).replace(/^0+/, "").length;
      return isFinite(value) ? [{ value, slack, figures }] : [];
    });
  };

  const judgeNumber = ({ answer, slips, whole }, { value, slack, figures }) => {
    const gap = (target) => Math.abs(value - target);
    const within = (target, share) => gap(target) <= share * Math.abs(target);
    const rounds = (target) => gap(target) <= slack + 1e-6 * Math.abs(target);
    // Two parts in a thousand allow for rounding along the way.
    const means = (target) => whole ? value === target : within(target, 1e-6) ||
      (slack > 0 && figures > 1 && (rounds(target) || within(target, 0.002)));
    const [meant] = [[answer, "Right."], ...slips.map(([slip, hint]) => [slip, `Not yet. ${hint}`])]
      .filter(([target]) => means(target)).sort(([a], [b]) => gap(a) - gap(b));
    if (meant) return meant[1];
    if (whole) return Number.isInteger(value) ? "Not yet." : "Not yet. The answer is a whole number.";
    if (within(answer, 0.02)) return "Close. Keep more digits.";
    if (value && rounds(answer)) return "Not yet. If you rounded, keep two significant figures.";
    if (within(-answer, 0.02)) return "Not yet. Check the sign.";
    return within(100 * answer, 0.02) ? "Not yet. If that is a percentage, add the % sign." : "Not yet.";
  };

  const judge = (question, typed) => {
    if (!typed.trim()) return "No answer yet.";
    if (question.choices.length) {
      if (typed === question.answer) return "Right.";
      return `Not yet. ${new Map(question.slips).get(typed) ?? ""}`;
    }
    const verdicts = readings(typed).map((reading) => judgeNumber(question, reading));
    if (!verdicts.length) return "Type one number, such as 0.25, 1/4 or 25%.";
    return verdicts.includes("Right.") ? "Right." : verdicts.at(-1);
  };

  const form = document.createElement("form");
  const checks = JSON.parse(atob(data.textContent)).map((question, number) => {
    const part = add(form, "fieldset"), name = `answer${number}`;
    add(part, "legend", { textContent: question.prompt });
    for (const value of question.choices) {
      const label = add(part, "label");
      add(label, "input", { type: "radio", name, value });
      label.append(value);
    }
    if (!question.choices.length) {
      add(part, "input", { type: "text", name, maxLength: 40, autocomplete: "off" })
        .setAttribute("aria-label", question.prompt);
    }
    const verdict = add(part, "output");
    part.oninput = () => { verdict.value = part.className = ""; };
    return () => {
      verdict.value = judge(question, new FormData(form).get(name) ?? "");
      part.className = { "Right.": "ada-right", "No answer yet.": "" }[verdict.value] ?? "ada-wrong";
    };
  });
  add(form, "button", { textContent: "Check" });
  // JupyterLab would otherwise take the arrows and Enter for itself.
  form.onkeydown = (event) => event.stopPropagation();
  form.onsubmit = (event) => {
    event.preventDefault();
    for (const check of checks) check();
  };
  data.previousElementSibling.replaceWith(form);
  // So that the next exercise's script does not build this one again.
  data.remove();
}

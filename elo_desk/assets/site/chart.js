// The rating chart of a member's page.
"use strict";

const DAY = 86400000;
const least = (values) => values.reduce((a, b) => Math.min(a, b));
const most = (values) => values.reduce((a, b) => Math.max(a, b));

/** The points of the curve. A day's games share its width, so that they do not form a spike. */
function readPoints(curve) {
  const onDay = new Map();
  const points = curve.point.map((number, i) => {
    const day = curve.day[i];
    const before = onDay.get(day) ?? 0;
    onDay.set(day, before + 1);
    const [rating, deviation] = [curve.rating[i], curve.deviation[i]];
    return { number, day, before, rating, deviation, provisional: curve.provisional[i] };
  });
  for (const point of points) {
    point.date = point.day + (point.before + Boolean(point.number)) / (onDay.get(point.day) + 1);
  }
  return points;
}

/** The points from a day on, after one for the rating that was held when that day began. */
function since(points, day) {
  const earlier = points.findLast((point) => point.day < day);
  const later = points.filter((point) => point.day >= day);
  return earlier ? [{ ...earlier, day, date: day, isCarried: true }, ...later] : later;
}

/** Up to about `count` round numbers. */
function roundTicks(low, high, count) {
  const rough = Math.max(1, (high - low) / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
  const ticks = [];
  for (let tick = Math.ceil(low / step) * step; tick <= high; tick += step) ticks.push(tick);
  return ticks.map((tick) => [tick, String(tick)]);
}

/** Days, or the first days of months or years, as the span allows. */
function dateTicks(low, high, count) {
  const spell = (day, parts) =>
    new Date(day * DAY).toLocaleDateString(document.documentElement.lang, { timeZone: "UTC", ...parts });
  if (high - low < 70) {
    return roundTicks(low, high, count).map(([day]) => [day, spell(day, { month: "short", day: "numeric" })]);
  }
  const step = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600].find((n) => (high - low) / (30.4 * n) <= count) ?? 1200;
  const parts = step < 12 ? { year: "numeric", month: "short" } : { year: "numeric" };
  const ticks = [];
  for (let month = Math.floor((new Date(low * DAY).getUTCFullYear() * 12) / step) * step; ; month += step) {
    const day = Date.UTC(Math.floor(month / 12), month % 12) / DAY;
    if (day > high) return ticks;
    if (day >= low) ticks.push([day, spell(day, parts)]);
  }
}

/** `gameAt` finds a point's line on the page. Returns the function that adds a second curve, and its address. */
function setUpChart(figure, curve, gameAt) {
  const svg = figure.querySelector("svg");
  const caption = figure.querySelector("figcaption a");
  const all = readPoints(curve);
  const peak = all.reduce((a, b) => (b.rating > a.rating ? b : a));
  const choices = { days: "Infinity", axis: "date" };
  let [beside, comparison] = [[], ""];
  let shown, chosen, marker, x, y;

  function add(tag, attributes, text = "") {
    const element = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    return element;
  }

  /** A rating stays level from one playing day to the next. */
  function corners(points) {
    if (choices.axis !== "date") return points;
    return points.flatMap((point, i) =>
      i && point.day > points[i - 1].day ? [{ ...points[i - 1], date: point.day }, point] : [point],
    );
  }

  function drawCurve(points, name, last) {
    const line = corners(points);
    // Someone who has not played in this time keeps their rating: a level line, or a dot after no games.
    if (line.length === 1 && choices.axis === "date") line.push({ ...line[0], date: last });
    else if (line.length === 1) add("circle", { class: `still ${name}`, cx: x(line[0]), cy: y(line[0].rating), r: 4 });
    const edge = (sign) => line.map((p) => `${x(p).toFixed(1)},${y(p.rating + sign * p.deviation).toFixed(1)}`);
    if (line[0].deviation) add("polygon", { class: `band ${name}`, points: [...edge(1), ...edge(-1).reverse()].join(" ") });
    const [middle, paths] = [edge(0), ["", ""]];
    for (let i = 1; i < line.length; i++) {
      const kind = line[i].provisional;
      if (i === 1 || kind !== line[i - 1].provisional) paths[kind] += `M${middle[i - 1]}`;
      paths[kind] += `L${middle[i]}`;
    }
    add("path", { class: `curve ${name}`, d: paths[0] });
    add("path", { class: `curve provisional ${name}`, d: paths[1] });
  }

  /** Moves a label inside the chart, and returns its ends. */
  function keepInside(label, width, left = 0) {
    const half = label.getComputedTextLength() / 2;
    const middle = Math.max(left + half, Math.min(Number(label.getAttribute("x")), width - half));
    label.setAttribute("x", middle);
    return [middle - half, middle + half];
  }

  function draw() {
    const { width, height } = svg.getBoundingClientRect();
    if (!width) return;
    const em = parseFloat(getComputedStyle(svg).fontSize);
    const [left, right, top, bottom] = [3.4 * em, width - 8, 2.2 * em, height - 2.2 * em];
    const from = Math.max(all.at(-1).day, beside.at(-1)?.day ?? -Infinity) - Number(choices.days);
    const [own, second] = [since(all, from), since(beside, from)];
    shown = own.filter((point) => !point.isCarried || own.length === 1);
    // Side by side, both count their games from where the chart begins.
    for (const points of [own, second]) {
      const start = second.length && points[0].isCarried ? points[0].number : 0;
      for (const point of points) point.game = point.number - start;
    }
    const both = [...own, ...second];
    const along = (point) => point[choices.axis];
    const first = least(both.map(along));
    const last = most(both.map(along)) > first ? most(both.map(along)) : first + 1;
    const low = least(both.map((point) => point.rating - point.deviation)) - 10;
    const high = most(both.map((point) => point.rating + point.deviation)) + 10;
    const across = (value) => left + ((value - first) / (last - first)) * (right - left);
    x = (point) => across(along(point));
    y = (rating) => bottom - ((rating - low) / (high - low)) * (bottom - top);

    svg.replaceChildren();
    for (const [rating, text] of roundTicks(low, high, height / (3.7 * em))) {
      add("line", { class: "grid", x1: left, x2: right, y1: y(rating), y2: y(rating) });
      add("text", { x: left - 6, y: y(rating) + em / 3, "text-anchor": "end" }, text);
    }
    const ticks = choices.axis === "date" ? dateTicks : roundTicks;
    let taken = -Infinity;
    for (const [value, text] of ticks(first, last, width / (6 * em))) {
      const label = add("text", { class: "tick", x: across(value), y: height - em / 2, "text-anchor": "middle" }, text);
      const [start, end] = keepInside(label, width);
      if (start < taken + em / 2) label.remove();
      else taken = end;
    }
    if (second.length) drawCurve(second, "second", last);
    drawCurve(own, "", last);
    for (const point of beside.length ? shown : []) {
      if (gameAt(point.number)?.matches(".met")) add("circle", { class: "meeting", cx: x(point), cy: y(point.rating), r: 4 });
    }
    if (shown.includes(peak)) {
      add("circle", { class: "peak", cx: x(peak), cy: y(peak.rating), r: 4 });
      keepInside(add("text", { x: x(peak), y: y(peak.rating) - 10, "text-anchor": "middle" }, figure.dataset.peak), width, left);
    }
    marker = add("circle", { class: "chosen", r: 5 });
    choose(shown.includes(chosen) ? chosen : shown.at(-1));
  }

  function filledIfDisc(text) {
    const className = { "○": "white", "●": "black" }[text];
    return className ? Object.assign(document.createElement("result-disc"), { className, textContent: text }) : text;
  }

  function choose(point) {
    chosen = point;
    marker.setAttribute("cx", x(point));
    marker.setAttribute("cy", y(point.rating));
    const game = gameAt(point.number);
    const cells = game?.querySelectorAll("summary > :not(small), time");
    const texts = cells ? [...cells].map((cell) => cell.textContent) : [figure.dataset.start, Math.round(point.rating)];
    caption.replaceChildren(...texts.join(" · ").split(/([○●])/).map(filledIfDisc));
    if (game) caption.href = game.id ? `#${comparison}${game.id}` : location.href;
    else caption.removeAttribute("href");
  }

  function follow(event) {
    const box = svg.getBoundingClientRect();
    // Height counts a little, to reach each of the games of one day.
    const distance = (p) => Math.hypot(x(p) + box.left - event.clientX, (y(p.rating) + box.top - event.clientY) / 8);
    choose(shown.reduce((a, b) => (distance(b) < distance(a) ? b : a)));
  }

  svg.addEventListener("pointermove", follow);
  svg.addEventListener("pointerdown", follow);
  // A finger only chooses: the caption, which it would scroll away from, opens the game.
  svg.addEventListener("pointerup", (event) => event.pointerType === "mouse" && event.button === 0 && caption.click());
  svg.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) choose(shown[shown.indexOf(chosen) + step] ?? chosen);
    if (event.key === "Enter") caption.click();
  });
  caption.addEventListener("click", (event) => {
    const line = gameAt(chosen.number);
    if (!line || line.id) return;
    event.preventDefault(); // what is not a game, such as decay, has no address
    reveal(line);
  });
  for (const button of figure.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      choices[button.parentElement.dataset.choice] = button.value;
      for (const other of button.parentElement.children) other.setAttribute("aria-pressed", other === button);
      draw();
    });
  }
  figure.hidden = false;
  new ResizeObserver(draw).observe(svg);
  return (other, address) => {
    [beside, comparison] = [other ? readPoints(other) : [], address];
    draw();
  };
}

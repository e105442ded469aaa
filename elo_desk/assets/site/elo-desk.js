// The name filter and the rating chart. Every page can be read without them.
"use strict";

const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f\s]/g, "").toLowerCase();

function setUpFilter(input) {
  const rows = [...document.getElementById(input.dataset.filter).tBodies[0].rows];
  const names = rows.map((row) => fold(row.querySelector(".name").textContent));
  input.hidden = rows.length < 10;
  input.addEventListener("input", () => {
    const wanted = fold(input.value);
    rows.forEach((row, i) => (row.hidden = !names[i].includes(wanted)));
    document.getElementById(`${input.dataset.filter}-empty`).hidden = rows.some((r) => !r.hidden);
  });
}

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
    point.date = point.day + point.before / onDay.get(point.day);
    point.game = point.number;
  }
  return points;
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

function setUpChart(figure) {
  const svg = figure.querySelector("svg");
  const caption = figure.querySelector("figcaption a");
  const all = readPoints(JSON.parse(figure.querySelector("script").textContent));
  const peak = all.filter((p) => p.number).reduce((a, b) => (b.rating > a.rating ? b : a));
  const choices = { days: "Infinity", axis: "date" };
  let shown, chosen, marker, x, y;

  function add(tag, attributes, text = "") {
    const element = svg.appendChild(document.createElementNS(svg.namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    return element;
  }

  function draw() {
    const { width, height } = svg.getBoundingClientRect();
    const [left, right, top, bottom] = [42, width - 14, 26, height - 26];
    shown = all.filter((point) => point.day >= all.at(-1).day - Number(choices.days));
    const along = (point) => point[choices.axis];
    const first = along(shown[0]);
    const last = shown.length > 1 ? along(shown.at(-1)) : first + 1;
    const low = least(shown.map((point) => point.rating - point.deviation)) - 10;
    const high = most(shown.map((point) => point.rating + point.deviation)) + 10;
    const across = (value) => left + ((value - first) / (last - first)) * (right - left);
    x = (point) => across(along(point));
    y = (rating) => bottom - ((rating - low) / (high - low)) * (bottom - top);

    svg.replaceChildren();
    for (const [rating, text] of roundTicks(low, high, height / 45)) {
      add("line", { class: "grid", x1: left, x2: right, y1: y(rating), y2: y(rating) });
      add("text", { x: left - 6, y: y(rating) + 4, "text-anchor": "end" }, text);
    }
    const ticks = choices.axis === "date" ? dateTicks : roundTicks;
    for (const [value, text] of ticks(first, last, width / 75)) {
      const anchor = across(value) > right - 25 ? "end" : "middle";
      add("text", { x: across(value), y: height - 6, "text-anchor": anchor }, text);
    }
    const edge = (sign) => shown.map((p) => `${x(p)},${y(p.rating + sign * p.deviation)}`);
    if (shown[0].deviation) add("polygon", { class: "band", points: [...edge(1), ...edge(-1).reverse()].join(" ") });
    const line = edge(0);
    const paths = ["", ""];
    for (let i = 1; i < shown.length; i++) {
      const kind = shown[i].provisional;
      if (i === 1 || kind !== shown[i - 1].provisional) paths[kind] += `M${line[i - 1]}`;
      paths[kind] += `L${line[i]}`;
    }
    add("path", { class: "curve", d: paths[0] });
    add("path", { class: "curve provisional", d: paths[1] });
    if (shown.includes(peak)) {
      add("circle", { class: "peak", cx: x(peak), cy: y(peak.rating), r: 4 });
      const place = { x: Math.max(left + 30, Math.min(x(peak), right - 25)), y: y(peak.rating) - 10 };
      add("text", { ...place, "text-anchor": "middle" }, figure.dataset.peak);
    }
    marker = add("circle", { class: "chosen", r: 5 });
    choose(shown.includes(chosen) ? chosen : shown.at(-1));
  }

  function choose(point) {
    chosen = point;
    marker.setAttribute("cx", x(point));
    marker.setAttribute("cy", y(point.rating));
    const cells = document.querySelector(`#p${point.number} > summary`)?.children;
    const texts = cells ? [...cells].map((cell) => cell.textContent) : [figure.dataset.start, Math.round(point.rating)];
    caption.textContent = texts.join(" · ");
    caption.href = `#p${point.number}`;
  }

  function openChosen() {
    const game = document.getElementById(`p${chosen.number}`);
    if (!game) return;
    game.open = game.parentElement.open = true;
    game.scrollIntoView({ block: "center" });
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
  svg.addEventListener("pointerup", (event) => event.pointerType === "mouse" && event.button === 0 && openChosen());
  svg.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) choose(shown[shown.indexOf(chosen) + step] ?? chosen);
    if (event.key === "Enter") openChosen();
  });
  caption.addEventListener("click", (event) => {
    event.preventDefault();
    openChosen();
  });
  for (const button of figure.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      choices[button.parentElement.dataset.choice] = button.value;
      for (const other of button.parentElement.children) other.setAttribute("aria-pressed", other === button);
      draw();
    });
  }
  figure.hidden = false;
  draw();
  new ResizeObserver(draw).observe(figure);
}

document.querySelectorAll("[data-filter]").forEach(setUpFilter);
document.querySelectorAll("#chart").forEach(setUpChart);

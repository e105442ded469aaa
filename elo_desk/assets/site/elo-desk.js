// The name filter, links to games, a member's ladders and comparing two members.
// Every page can be read without this. The chart is drawn by chart.js.
"use strict";

const every = (selector, within = document) => [...within.querySelectorAll(selector)];

/** Without case, accents, punctuation or the kind of kana, as in the window. */
function searchWords(text) {
  const letters = [...text.normalize("NFKD").toLowerCase()].map((c) => eloDesk.folding[c] ?? c);
  return letters.join("").normalize("NFC").replace(/['ʼ`´]/g, "").match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
}

function filter(input) {
  const rows = every(".name", input.parentElement).filter((name) => name.tagName !== "TH");
  const wanted = searchWords(input.value);
  let found = false;
  for (const name of rows) {
    name.key ??= wanted.length ? searchWords(name.textContent).join("") : undefined;
    const fits = wanted.every((word) => name.key.includes(word));
    name.closest("tr, li").hidden = !fits;
    found ||= fits;
  }
  input.hidden = rows.length < 10;
  input.parentElement.querySelector(".nobody").hidden = found;
}

/** A table that is too wide slides under its names and points. Any other is set tighter, or stacked. */
function fitTables(within = document) {
  const frames = every(".scroll", within).filter((frame) => !frame.closest("details:not([open])"));
  frames.forEach((frame) => frame.classList.remove("tight", "stacked", "slides"));
  const isWide = (frame) => frame.scrollWidth > frame.clientWidth + 1;
  const slides = (frame) => frame.querySelector(".key, .tie");
  frames.filter(isWide).forEach((frame) => frame.classList.toggle("tight", !slides(frame)));
  const wide = frames.filter(isWide);
  const names = wide.map((frame) => frame.querySelector("td.key")?.offsetWidth);
  wide.forEach((frame, i) => {
    if (slides(frame)) {
      frame.style.setProperty("--name", `${names[i] ?? 0}px`);
      return frame.classList.add("slides");
    }
    const titles = every("th", frame).map((cell) => cell.textContent);
    every("td", frame).forEach((cell) => (cell.dataset.title = titles[cell.cellIndex] ?? ""));
    frame.classList.add("stacked");
  });
}

function refreshPage() {
  every("[data-filter]").forEach(filter);
  fitTables();
}

function reveal(game) {
  for (let part = game; part; part = part.parentElement.closest("details")) part.open = true;
  game.scrollIntoView({ block: "center" });
}

const scripts = new Map();
/** From a folder, a browser will fetch nothing but a script. */
function load(src) {
  if (!scripts.has(src)) {
    const script = document.head.appendChild(Object.assign(document.createElement("script"), { src }));
    scripts.set(src, new Promise((done) => (script.onload = script.onerror = done)));
  }
  return scripts.get(src);
}

/** The number in a member's address, which stays theirs when their id changes. */
const addressOf = (id) => String(eloDesk.addresses[id] ?? id);

/** One ladder of a member's page. Returns the function that compares them with another member. */
async function setUpPart(part) {
  const { player, ladder, suffix } = part.dataset;
  await Promise.all([load("../chart.js"), load("index.js").then(() => load(`${addressOf(player)}.js`))]);
  const members = eloDesk.members[ladder];
  part.querySelector("[data-rank]").textContent = members.find(([id]) => id == player)?.[2] ?? "–";
  const [figure, picker] = [part.querySelector("figure"), part.querySelector("select")];
  const curve = eloDesk.curves[player][ladder];
  if (!curve) return () => {};
  const drawBeside = setUpChart(figure, curve, (point) => document.getElementById(`p${point}${suffix}`));
  const byName = new Intl.Collator(document.documentElement.lang).compare;
  for (const [id, name] of members.slice().sort((a, b) => byName(a[1], b[1]))) {
    if (id != player) picker.add(new Option(name, id));
  }
  picker.addEventListener("change", () => {
    location.hash = picker.value ? `with${addressOf(picker.value)}${suffix}` : `all${suffix}`;
  });

  return async (address) => {
    const other = String(members.find(([id]) => addressOf(id) === address)?.[0] ?? "");
    picker.value = other;
    const name = picker.value && picker.selectedOptions[0].text;
    if (name) await load(`${address}.js`);
    if (name && picker.value !== other) return;
    const met = name ? every(`[data-against~="${other}"]`, part) : [];
    every(".met", part).forEach((game) => game.classList.remove("met"));
    for (const game of met) {
      game.classList.add("met");
      game.parentElement.classList.add("met");
      game.parentElement.open = true;
    }
    part.classList.toggle("comparing", Boolean(name));
    const legend = part.querySelector(".legend");
    legend.hidden = !name;
    Object.assign(legend.querySelector("a"), { textContent: name, href: `${address}.html#ladder${ladder}` });
    const balance = part.querySelector(".balance");
    const cells = part.querySelector(`.opponents a[href$="/${address}.html"]`)?.closest("tr").cells;
    balance.textContent = cells ? `${balance.dataset.record} ${cells[1].textContent} · ${cells[2].textContent}` : "";
    if (!met.length) balance.textContent = balance.dataset.never;
    drawBeside(name ? eloDesk.curves[other]?.[ladder] : null);
  };
}

/** Shows what the address asks for: a game, a ladder, or a second member. */
async function followAddress() {
  const id = location.hash.slice(1);
  const target = id ? document.getElementById(id) : null;
  const [, other, suffix = ""] = id.match(/^(?:with(\d+)|all)(-\d+)?$/) ?? [];
  const parts = every(".part");
  const part = target?.closest(".part") ?? parts.find((each) => each.dataset.suffix === suffix) ?? parts[0];
  for (const each of parts) {
    each.hidden = each !== part;
    const tab = document.querySelector(`.chips a[href="#${each.id}"]`);
    tab?.setAttribute("aria-current", each === part);
  }
  if (parts.length > 1) fitTables();
  if (target && target === part) scrollTo(0, 0);
  if (part) await (await (part.compare ??= setUpPart(part)))(other);
  if (target?.closest("details")) reveal(target.closest("details"));
}

document.documentElement.classList.add("scripted");
addEventListener("input", (event) => event.target.matches("[data-filter]") && filter(event.target));
addEventListener("hashchange", followAddress);
addEventListener("toggle", (event) => fitTables(event.target), true);
let pageWidth;
new ResizeObserver(([{ contentRect }]) => {
  if (pageWidth !== (pageWidth = contentRect.width)) requestAnimationFrame(() => fitTables());
}).observe(document.querySelector("main"));
// After Back, the browser fills the box in again without saying so.
addEventListener("pageshow", () => setTimeout(refreshPage));
refreshPage();
followAddress();

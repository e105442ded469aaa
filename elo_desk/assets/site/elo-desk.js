// The name filter, links to games, a member's ladders and comparing two members.
// Every page can be read without this. The chart is drawn by chart.js.
"use strict";

const siteRoot = new URL(".", document.currentScript.src);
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

/** A table that is too wide slides under its numbers, names and points. Any other is set tighter, or stacked. */
function fitTables(within = document) {
  const frames = every(".scroll", within).filter((frame) => !frame.closest("details:not([open])"));
  frames.forEach((frame) => frame.classList.remove("snug", "tight", "stacked", "slides"));
  const isWide = (frame) => frame.scrollWidth > frame.clientWidth + 1;
  const slides = (frame) => frame.querySelector(".key, .tie");
  frames.filter(isWide).forEach((frame) => frame.classList.add(slides(frame) ? "snug" : "tight"));
  const wide = frames.filter(isWide);
  wide.filter(slides).forEach((frame) => frame.classList.add("slides")); // first, as it may widen the names
  const widths = (selector) => wide.map((frame) => frame.querySelector(selector)?.getBoundingClientRect().width ?? 0);
  const [numbers, names] = [widths("td.number"), widths("td.key")];
  wide.forEach((frame, i) => {
    if (slides(frame)) {
      frame.style.setProperty("--number", `${numbers[i]}px`);
      return frame.style.setProperty("--name", `${numbers[i] + names[i]}px`);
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

/** Opens a line and scrolls to it. One that a comparison leaves out is shown under the chart. */
function reveal(line) {
  if (line.matches(".comparing .games :not(.met)")) {
    const picked = line.closest(".part").querySelector(".picked");
    picked.replaceChildren((line = line.cloneNode(true)));
    line.removeAttribute("id");
  }
  for (let part = line; part; part = part.parentElement.closest("details")) part.open = true;
  fitTables();
  line.scrollIntoView({ block: line.offsetHeight < innerHeight ? "center" : "start" });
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
  const { player, ladder } = part.dataset;
  await Promise.all([load("../chart.js"), load("index.js").then(() => load(`${addressOf(player)}.js`))]);
  const members = eloDesk.members[ladder];
  part.querySelector("[data-rank]").textContent = members.find(([id]) => id == player)?.[2] ?? "–";
  const [figure, picker] = [part.querySelector("figure"), part.querySelector("select")];
  const curve = eloDesk.curves[player][ladder];
  if (!curve) return () => {};
  const lines = new Map(every("[data-point]", part).map((line) => [Number(line.dataset.point), line]));
  const drawBeside = setUpChart(figure, curve, (point) => lines.get(point));
  const onLadder = part.id.replace("ladder", "-");
  const byName = new Intl.Collator(document.documentElement.lang).compare;
  for (const [id, name] of members.slice().sort((a, b) => byName(a[1], b[1]))) {
    if (id != player) picker.add(new Option(name, id));
  }
  picker.addEventListener("change", () => {
    location.hash = picker.value ? `with${addressOf(picker.value)}${onLadder}` : `all${onLadder}`;
  });

  return async (address) => {
    const other = String(members.find(([id]) => addressOf(id) === address)?.[0] ?? "");
    picker.value = other;
    const name = picker.value && picker.selectedOptions[0].text;
    if (name) await load(`${address}.js`);
    if (name && picker.value !== other) return;
    part.querySelector(".picked").replaceChildren();
    const met = name ? every(`[data-against~="${other}"]`, part) : [];
    every(".met", part).forEach((game) => game.classList.remove("met"));
    for (const game of met) {
      game.classList.add("met");
      game.parentElement.classList.add("met");
      game.parentElement.open = true;
    }
    part.classList.toggle("comparing", Boolean(name));
    const legend = part.querySelector(".legend");
    const second = name ? eloDesk.curves[other]?.[ladder] : null;
    legend.hidden = !name;
    legend.querySelector("small").hidden = Boolean(second);
    Object.assign(legend.querySelector("a"), { textContent: name, href: `${address}.html#${part.id}` });
    const balance = part.querySelector(".balance");
    const cells = part.querySelector(`.opponents a[href*="/${address}.html"]`)?.closest("tr").cells;
    balance.textContent = cells ? `${balance.dataset.record} ${cells[1].textContent} · ${cells[2].textContent}` : "";
    if (!met.length) balance.textContent = balance.dataset.never;
    drawBeside(second, name ? `with${address}${onLadder}/` : "");
  };
}

/** Puts a ladder in front on a page that is for all of them, and keeps the header on it. */
function showLadder(section) {
  const links = every("a", section.querySelector("template")?.content ?? new DocumentFragment());
  const header = every("header .club, header nav a");
  links.forEach((link, i) => header[i].setAttribute("href", link.getAttribute("href")));
  if (!section.matches(".part")) return document.querySelector("main > section").before(section);
  for (const part of every(".part")) {
    part.hidden = part !== section;
    document.querySelector(`.chips a[href="#${part.id}"]`)?.setAttribute("aria-current", part === section);
  }
  fitTables();
}

/** Goes on to the page that a correction has moved a game to. Returns whether there is one. */
async function followGame(anchor) {
  await load(new URL("games/index.js", siteRoot).href);
  const pages = (eloDesk.games ?? []).flatMap(Object.entries);
  const [path] = pages.find(([, keys]) => keys.split(" ").includes(anchor.replace("game-", ""))) ?? [];
  const page = path && new URL(`${path}#${anchor}`, siteRoot);
  // A host may serve a page with or without its ".html".
  if (!page || page.pathname.startsWith(location.pathname)) return false;
  location.replace(page);
  return true;
}

/**
 * Shows what the address asks for: #ladder2, #game-…, #total-…, #with7-2 (member 7 on ladder 2), or #with7-2/game-….
 * The #p12 and #g12 of release 2.0.0 counted games in ways that shift, so they open none.
 */
async function followAddress() {
  const [view, anchor = view] = location.hash.slice(1).split("/");
  const target = anchor ? document.getElementById(anchor) : null;
  const [, other, ladder] = view.match(/^(?:with(\d+)|all|p\d+)(?:-(\d+))?$/) ?? [];
  const named = ladder ? document.getElementById(`ladder${ladder}`) : document.querySelector("[data-front]");
  const section = target?.closest("section[id^=ladder]") ?? named ?? document.querySelector(".part");
  if (section) showLadder(section);
  const isLost = !target && /^(game-|[gp]\d)/.test(anchor) && !(await followGame(anchor));
  document.getElementById("lost-game").hidden = !isLost;
  if (section?.matches(".part")) await (await (section.compare ??= setUpPart(section)))(section === named ? other : undefined);
  if (target?.matches("details")) reveal(target);
}

document.documentElement.classList.add("scripted");
addEventListener("input", (event) => event.target.matches("[data-filter]") && filter(event.target));
addEventListener("hashchange", followAddress);
// A link to where the address already is changes nothing, though its line may have been closed since.
addEventListener("click", (event) => {
  if (!location.hash || event.target.closest("a")?.href !== location.href || event.defaultPrevented) return;
  event.preventDefault();
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  followAddress();
});
addEventListener("toggle", (event) => fitTables(event.target), true);
let pageWidth;
new ResizeObserver(([{ contentRect }]) => {
  if (pageWidth !== (pageWidth = contentRect.width)) requestAnimationFrame(() => fitTables());
}).observe(document.querySelector("main"));
// After Back, the browser fills the box in again without saying so.
addEventListener("pageshow", () => setTimeout(refreshPage));
refreshPage();
followAddress();

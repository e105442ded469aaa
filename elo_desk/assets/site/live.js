// Keeps a page up to date while it is served to the room.
"use strict";

const newsAddress = new URL("news", document.currentScript.src);
const warning = document.getElementById("out-of-touch");
const served = new Map(); // each live part as it came, by id
let lastNews;
let misses = 0;

const liveParts = (page) => every("[data-live]", page);
liveParts(document).forEach((part) => served.set(part.id, part.innerHTML));

async function ask(address) {
  const response = await fetch(address, { signal: AbortSignal.timeout?.(5000) });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/** What was typed, opened or scrolled to stays so. */
function replace(part, html) {
  const key = (field) => `${field.closest("[id]").id} ${field.name}`;
  const fields = () => every("input:not([type=hidden]), select", part);
  const typed = new Map(fields().map((field) => [key(field), field.value]));
  const opened = every("details[open][id]", part).map((details) => details.id);
  const scrolled = every(".scroll", part).map((table) => table.scrollLeft);
  const focused = fields().includes(document.activeElement) && key(document.activeElement);
  part.innerHTML = html;
  for (const field of fields()) {
    field.value = typed.get(key(field)) ?? field.value;
    if (key(field) === focused) {
      field.closest("details")?.setAttribute("open", "");
      field.focus({ preventScroll: true });
    }
  }
  opened.forEach((id) => document.getElementById(id)?.setAttribute("open", ""));
  every(".scroll", part).forEach((table, i) => (table.scrollLeft = scrolled[i] ?? 0));
}

async function catchUp() {
  const news = await ask(newsAddress);
  if (news !== lastNews && served.size) {
    const page = new DOMParser().parseFromString(await ask(location.pathname), "text/html");
    // It has become another page, as when its member is merged or left off.
    if (!liveParts(page).some(({ id }) => served.has(id))) location.replace(location.pathname);
    for (const { id, innerHTML } of liveParts(page)) {
      if (served.has(id) && served.get(id) !== innerHTML) replace(document.getElementById(id), innerHTML);
      served.set(id, innerHTML);
    }
    refreshPage();
  }
  lastNews = news;
}

async function listen() {
  try {
    if (!document.hidden) await catchUp();
    misses = 0;
  } catch {
    misses += 1;
  }
  warning.hidden = misses < 3;
  setTimeout(listen, 1000);
}

setTimeout(listen, 300);

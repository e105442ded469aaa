// Keeps a page up to date while it is served to the room, and sends its forms without leaving it,
// so that a laptop that does not answer costs nothing that was typed.
"use strict";

const newsAddress = new URL("news", document.currentScript.src);
const main = document.querySelector("main");
const warning = () => document.getElementById("out-of-touch");
const noAnswer = warning().textContent;
const served = new Map(); // each live part as it came, by id
let lastNews;
let misses = 0;
let warnedUntil = 0;
let turn = 0; // goes up whenever an answer that is on its way becomes out of date
let sentFields = []; // of the form that a question may still be about

const liveParts = (page) => every("[data-live]", page);
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");
const fieldsIn = (part) => every(":is(input:not([type=hidden]), select):is(.own *)", part);
const fieldKey = (field) => `${field.closest("[id]").id} ${field.name}`;

/** What was typed today and is yet to be sent. It outlasts a reload and a new address. */
const drafts = {
  day: new Date().toDateString(),
  values: {},
  load() {
    try {
      this.values = JSON.parse(localStorage.drafts)[this.day] ?? {};
    } catch {} // there are none, or the browser keeps nothing
  },
  set(key, value) {
    this.values[key] = value;
    try {
      localStorage.drafts = JSON.stringify({ [this.day]: this.values });
    } catch {}
  },
  fillIn(part) {
    for (const field of fieldsIn(part)) field.value = this.values[fieldKey(field)] ?? field.value;
  },
};

/** The laptop has answered, but only with a notice of why it will not serve the request. */
class Notice extends Error {}

async function ask(address, options) {
  const response = await fetch(address, { signal: AbortSignal.timeout?.(5000), ...options });
  const text = await response.text();
  const isPage = response.ok || response.status === 400; // which is a page with a refusal
  // Only a notice's paragraph is parsed, since this page's policy forbids its style.
  if (!isPage) throw new Notice(parsed(text.match(/<p>.*/)?.[0] ?? "").body.textContent);
  return { text, isDone: response.redirected, isRefused: !response.ok };
}

function warn(error) {
  const text = (error instanceof Notice && error.message) || noAnswer;
  if (warning().textContent !== text) warning().textContent = text;
  warning().hidden = false;
}

/** What was typed, opened or scrolled to stays so. */
function replace(part, html) {
  const opened = every("details[open][id]", part).map((details) => details.id);
  const scrolled = every(".scroll", part).map((table) => table.scrollLeft);
  const focused = fieldsIn(part).includes(document.activeElement) && fieldKey(document.activeElement);
  part.innerHTML = html;
  opened.forEach((id) => document.getElementById(id)?.setAttribute("open", ""));
  drafts.fillIn(part);
  fieldsIn(part).find((field) => fieldKey(field) === focused)?.focus({ preventScroll: true });
  every(".scroll", part).forEach((table, i) => (table.scrollLeft = scrolled[i] ?? 0));
}

/** Takes in a page that has just come. */
function begin() {
  served.clear();
  liveParts(main).forEach((part) => served.set(part.id, part.innerHTML));
  drafts.fillIn(main);
  for (const field of fieldsIn(main).filter(({ value }) => value)) {
    for (let part = field; (part = part.parentElement.closest("details")); ) part.open = true;
  }
}

function show(page) {
  turn += 1;
  document.title = page.title;
  main.innerHTML = page.querySelector("main").innerHTML;
  begin();
  refreshPage();
}

/** Brings the live parts up to date. Returns false if the answer came too late to be used. */
async function update() {
  const asked = turn;
  const wanted = main.querySelector("[name=find]")?.value;
  const query = wanted ? `?${new URLSearchParams({ find: wanted })}` : "";
  const page = parsed((await ask(location.pathname + query)).text);
  if (asked !== turn) return false;
  // It has become another page, as when its member is merged or left off.
  if (!liveParts(page).some(({ id }) => served.has(id))) show(page);
  for (const { id, innerHTML } of liveParts(page)) {
    if (served.has(id) && served.get(id) !== innerHTML) replace(document.getElementById(id), innerHTML);
    served.set(id, innerHTML);
  }
  refreshPage();
  return true;
}

async function listen() {
  try {
    if (!document.hidden && !main.hasAttribute("aria-busy")) {
      const news = (await ask(newsAddress)).text;
      if (news === lastNews || !served.size || (await update())) lastNews = news;
      misses = 0;
      if (Date.now() > warnedUntil) warning().hidden = true;
    }
  } catch (error) {
    if ((misses += 1) >= 3) warn(error);
  }
  setTimeout(listen, 1000);
}

async function send(form, button) {
  const body = new URLSearchParams(new FormData(form));
  if (button?.name) body.set(button.name, button.value);
  if (!form.matches(".question")) sentFields = fieldsIn(form).map(fieldKey);
  turn += 1;
  main.setAttribute("aria-busy", "true");
  try {
    const { text, isDone, isRefused } = await ask(form.action, { method: "POST", body });
    const spent = body.has("member") ? Object.keys(drafts.values) : sentFields;
    if (isDone) spent.forEach((key) => drafts.set(key, undefined));
    show(parsed(text));
    lastNews = undefined;
    warnedUntil = 0;
    const kept = fieldsIn(main).find((field) => sentFields.includes(fieldKey(field)));
    if (kept && !isDone) kept.form.scrollIntoView({ block: isRefused ? "end" : "center" });
    else scrollTo(0, 0);
  } catch (error) {
    warn(error);
    // A laptop that is back a moment later must not clear the warning before it is read.
    warnedUntil = Date.now() + 5000;
  } finally {
    main.removeAttribute("aria-busy");
  }
}

addEventListener("submit", (event) => {
  // An old browser does not say which button was pressed, and sends the form by itself.
  if (event.submitter === undefined) return;
  event.preventDefault();
  if (event.target.method === "post" && !main.hasAttribute("aria-busy")) send(event.target, event.submitter);
});

addEventListener("input", ({ target }) => {
  if (target.matches(".own *")) drafts.set(fieldKey(target), target.value);
  if (target.name === "find") {
    turn += 1;
    update().catch(warn);
  }
});

// Without the laptop, a link would only lead to the browser's own error page.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([href^='#'])");
  if (link && !warning().hidden) {
    event.preventDefault();
    warning().animate({ opacity: [0.2, 1] }, 400);
  }
});

drafts.load();
begin();
setTimeout(listen, 300);

// Passes the form to Rust, on the server or in a worker, and shows the answers in order.

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */
/** @typedef {Map<string, [name: string, text: string]>} Texts Fields' contents, by id. */
/**
 * Something that the user did. Steps are answered one at a time, so each meets the form as it was.
 * @typedef {object} Step
 * @property {Texts} [edits] Fields that were changed.
 * @property {string} [action] A button that Rust carries out.
 * @property {string} [link] A query to open instead of the form.
 * @property {string} [exports] The id of a button that copies or downloads the answer.
 */

const TIMEOUT_MS = 6000;
const RETRY_MS = 2000;
const PAUSE_MS = 300;

const form = /** @type {HTMLFormElement} */ (document.getElementById("app"));
const workerSource = document.getElementById("worker");
const ask = workerSource ? inWorker(workerSource) : onServer;

/** The steps that have no answer yet. @type {Step[]} */
let steps = [];
/** The fields as the last answer left them. */
let answered = textsOf(form);
/** @type {Element | null} */
let lastUsed = null;
let busy = false;
let retryTimer = 0;
let addressTimer = 0;
let finishTimer = 0;

/** @param {string} query */
async function onServer(query) {
  const request = new AbortController();
  setTimeout(() => request.abort(), TIMEOUT_MS);
  const response = await fetch(`answer?${query}`, { signal: request.signal });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/** @param {HTMLElement} source */
function inWorker(source) {
  const module = /** @type {HTMLElement} */ (document.getElementById("module"));
  const worker = new Worker(URL.createObjectURL(new Blob([source.textContent], { type: "text/javascript" })));
  worker.postMessage({ wasm: module.textContent, rules: module.dataset.rules, languages: navigator.languages.join() });
  /** @param {string} query @returns {Promise<string>} */
  return (query) =>
    new Promise((resolve, reject) => {
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = reject;
      worker.postMessage(query);
    });
}

/** @param {HTMLFormElement} source @returns {Texts} */
function textsOf(source) {
  const fields = /** @type {NodeListOf<Field>} */ (source.querySelectorAll("input, select"));
  return new Map([...fields].map((field) => [field.id, [field.name, field.value]]));
}

/**
 * Makes a node like a fresh one without replacing it, so that focus and open fold-outs stay.
 * @param {Node} node
 * @param {Node} fresh
 */
function morph(node, fresh) {
  if (!(node instanceof Element && fresh instanceof Element) || node.nodeName !== fresh.nodeName || node.id !== fresh.id) {
    if (!node.isEqualNode(fresh)) node.parentNode?.replaceChild(fresh, node);
    return;
  }
  if (node.isEqualNode(fresh)) return;
  for (const name of node.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const [children, wanted] = [[...node.childNodes], [...fresh.childNodes]];
  wanted.forEach((child, at) => (children[at] ? morph(children[at], child) : node.append(child)));
  children.slice(wanted.length).forEach((child) => child.remove());
}

/**
 * An answer of another length must not move a control from under the finger.
 * @param {Element | null} control
 * @param {() => void} change
 */
function holdingStill(control, change) {
  const top = () => control?.getBoundingClientRect().top ?? 0;
  const before = top();
  change();
  if (control?.isConnected && before > 0 && before < innerHeight) scrollBy(0, top() - before);
}

/** Shows an answer, with whatever has been typed since on top of it. @param {string} html */
function show(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const fresh = /** @type {HTMLFormElement} */ (template.content.firstElementChild);
  const focused = document.activeElement?.id ?? "";
  answered = textsOf(fresh);
  holdingStill(lastUsed, () => morph(form, fresh));
  document.body.classList.remove("failed");
  for (const [id, [, text]] of new Map([...answered, ...steps.flatMap((step) => [...(step.edits ?? [])])])) {
    const field = /** @type {Field | null} */ (document.getElementById(id));
    if (field && field.value !== text) field.value = text;
  }
  document.getElementById(focused)?.focus({ preventScroll: true });
}

/** Sets the title and the address. @param {boolean} isNewEntry Whether Back should return to the old address. */
function showInBrowser(isNewEntry) {
  document.documentElement.lang = String(form.getAttribute("lang"));
  document.title = String(form.dataset.title);
  const address = `?${form.dataset.link}`;
  clearTimeout(addressTimer);
  if (location.search === address) return;
  // Browsers ignore or refuse an address that changes too often, so it is checked again later.
  addressTimer = setTimeout(() => showInBrowser(isNewEntry), RETRY_MS);
  try {
    history[isNewEntry ? "pushState" : "replaceState"](form.dataset.unlinked, "", address);
  } catch {
    // The timer tries again.
  }
}

/** @param {Step} step */
function queryOf({ link, edits = new Map(), action = "edit" }) {
  // What was typed in a form that has since been left would land in the wrong place.
  const texts = new Map([...answered].map(([id, text]) => [id, edits.get(id) ?? text]));
  return link ?? new URLSearchParams([...texts.values(), ["do", action]]).toString();
}

/** Adds a line under the headline, until the next answer. @param {string | undefined} text */
function notify(text) {
  const notice = Object.assign(document.createElement("p"), { className: "notice", textContent: text });
  document.getElementById("verdict")?.append(notice);
  return notice;
}

/** Edits that wait together need only one answer. */
function nextStep() {
  while (steps[0].edits && steps[1]?.edits) {
    steps.splice(0, 2, { edits: new Map([...steps[0].edits, ...steps[1].edits]) });
  }
  // The rest of the answer would come later, and wipe out what an export has to say.
  if (steps[0].exports && "unfinished" in form.dataset) steps.unshift({ action: "finish" });
  return steps[0];
}

/** Takes the steps in turn. After a failure they wait, and are tried again. */
async function work() {
  if (busy) return;
  busy = true;
  clearTimeout(retryTimer);
  clearTimeout(finishTimer);
  document.body.setAttribute("aria-busy", "true");
  try {
    while (steps.length > 0) {
      const step = nextStep();
      const html = step.exports ? "" : await ask(queryOf(step));
      // Back has dropped the step meanwhile.
      if (steps[0] !== step) continue;
      steps.shift();
      if (step.exports) {
        exportAnswer(step.exports);
      } else {
        show(html);
        showInBrowser("action" in step && "undoable" in form.dataset);
        if (step.action?.startsWith("open-front")) scrollTo(0, 0);
      }
    }
    document.body.setAttribute("aria-busy", "false");
    if ("unfinished" in form.dataset) finishTimer = setTimeout(take, PAUSE_MS, { action: "finish" });
  } catch {
    // A copy that came much later would overwrite whatever the clipboard held by then.
    steps = steps.filter((step) => !step.exports);
    document.body.classList.add("failed");
    document.getElementById("verdict")?.replaceChildren();
    notify(form.dataset.offline);
    retryTimer = setTimeout(work, RETRY_MS);
  }
  busy = false;
}

/** @param {Step} step */
function take(step) {
  steps.push(step);
  work();
}

/** @param {string} text */
async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A page on plain http has no clipboard object.
  document.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const copied = document.execCommand("copy");
  document.oncopy = null;
  if (!copied) throw new Error("not copied");
}

/** @param {string} id */
async function exportAnswer(id) {
  const button = /** @type {HTMLElement} */ (document.getElementById(id));
  if (button.matches(":disabled, a:not([href])")) return void notify(form.dataset.notAnswered);
  if (button instanceof HTMLAnchorElement) return /** @type {HTMLElement} */ (button.cloneNode()).click();
  const text = button.dataset.copy ?? new URL(`?${form.dataset.link}`, location.href).href;
  try {
    await copy(text);
    const notice = notify(form.dataset.copied);
    setTimeout(() => notice.textContent === form.dataset.copied && notice.remove(), RETRY_MS);
  } catch {
    const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    notify(form.dataset.notCopied).append(box);
    box.select();
  }
}

form.addEventListener("input", (event) => {
  const field = /** @type {Field} */ (event.target);
  lastUsed = field;
  take({ edits: new Map([[field.id, [field.name, field.value]]]) });
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  lastUsed = event.submitter;
  take({ action: event.submitter?.getAttribute("value") ?? undefined });
});
form.addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLElement && event.target.matches(".export"))) return;
  event.preventDefault();
  take({ exports: event.target.id });
});
form.addEventListener("keydown", (event) => {
  const direction = { ArrowUp: "more", ArrowDown: "less" }[event.key];
  const stepper = event.target instanceof Element && event.target.closest(".stepper");
  const button = stepper && direction && stepper.querySelector(`[value^="${direction}"]`);
  if (!(button instanceof HTMLButtonElement)) return;
  event.preventDefault();
  button.click();
});

function openAddress() {
  clearTimeout(addressTimer);
  steps = [];
  take({ link: [history.state, location.search.slice(1)].filter(Boolean).join("&") });
}

addEventListener("popstate", openAddress);
if (workerSource || history.state) openAddress();
else showInBrowser(false);

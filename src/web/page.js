// Passes the form to Rust, on the server or in a worker, and shows the newest answer.

const form = /** @type {HTMLFormElement} */ (document.getElementById("app"));
const workerSource = document.getElementById("worker");

/** @type {(query: string) => Promise<string>} */
const ask = workerSource ? inWorker(workerSource) : onServer;

/** Buttons pressed and not yet carried out. @type {string[]} */
const actions = [];
let changed = false;
let busy = false;

/** @param {string} query */
async function onServer(query) {
  const response = await fetch(`answer?${query}`);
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

function typed() {
  return new URLSearchParams([...new FormData(form)].map(([key, text]) => [key, String(text)])).toString();
}

/**
 * Makes a node like a fresh one without replacing it, so that focus and open fold-outs stay.
 * @param {Node} node
 * @param {Node} fresh
 */
function morph(node, fresh) {
  if (!(node instanceof Element && fresh instanceof Element) || node.nodeName !== fresh.nodeName) {
    if (!node.isEqualNode(fresh)) node.parentNode?.replaceChild(fresh, node);
    return;
  }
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
 * @param {string} html
 * @param {boolean} whole Whether the fields change too. While the user types, only the answers do.
 */
function show(html, whole) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const fresh = /** @type {HTMLFormElement} */ (template.content.firstElementChild);
  if (whole) {
    morph(form, fresh);
    form.reset();
  } else {
    form.dataset.link = fresh.dataset.link;
    for (const part of fresh.querySelectorAll("[data-live], [aria-invalid]")) {
      const own = document.getElementById(part.id);
      if (part instanceof HTMLInputElement) own?.setAttribute("aria-invalid", String(part.ariaInvalid));
      else if (own) morph(own, part);
    }
  }
  settle();
}

function settle() {
  document.documentElement.lang = String(form.getAttribute("lang"));
  document.title = String(form.dataset.title);
  try {
    history.replaceState(null, "", `?${form.dataset.link}`);
  } catch {
    // Some browsers limit how often the address may change. "Copy link" does not depend on it.
  }
}

/** Asks one question at a time, until the answer shown is to the form as it stands. */
async function refresh() {
  changed = true;
  if (busy) return;
  busy = true;
  document.body.ariaBusy = "true";
  try {
    while (changed || actions.length > 0) {
      changed = false;
      const [query, action] = [typed(), actions[0]];
      const html = await ask(action ? `${query}&do=${encodeURIComponent(action)}` : query);
      // An action's answer would undo what was typed meanwhile, so it is asked for again.
      if (action && typed() !== query) continue;
      if (action) actions.shift();
      show(html, Boolean(action));
      changed = typed() !== query && !action;
    }
  } catch {
    actions.length = 0;
    document.getElementById("verdict")?.replaceChildren(String(form.dataset.offline));
  }
  busy = false;
  document.body.ariaBusy = "false";
}

/** @param {HTMLElement} button */
async function copy(button) {
  const text = button.dataset.copy || new URL(`?${form.dataset.link}`, location.href).href;
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(text);
  } else {
    // A page on plain http has no clipboard object.
    document.addEventListener("copy", (event) => (event.clipboardData?.setData("text/plain", text), event.preventDefault()), { once: true });
    document.execCommand("copy");
  }
  const [label, copied] = [button.textContent, String(button.dataset.copied)];
  if (label === copied) return;
  button.textContent = copied;
  setTimeout(() => button.textContent === copied && (button.textContent = label), 1200);
}

form.addEventListener("input", refresh);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const action = event.submitter?.getAttribute("value");
  if (action) actions.push(action);
  refresh();
});
form.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && "copy" in target.dataset) copy(target);
});
form.addEventListener("keydown", (event) => {
  const direction = { ArrowUp: "more", ArrowDown: "less" }[event.key];
  const stepper = event.target instanceof Element && event.target.closest(".stepper");
  const button = stepper && direction && stepper.querySelector(`[value^="${direction}"]`);
  if (!(button instanceof HTMLButtonElement)) return;
  event.preventDefault();
  button.click();
});

if (workerSource) show(await ask(location.search), true);
else settle();

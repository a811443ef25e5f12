// Makes a page match new HTML by changing it in place, so that focus, a held key and scroll last.

// What each node on the page was made from. A browser's translator rewrites the page itself, so it
// is the sources that are compared, and whatever Python has not changed stays translated.
const sources = new WeakMap();

/** What tells a node from its siblings. Those that share a key are matched in order. */
function keyOf(node) {
  if (!(node instanceof HTMLElement || node instanceof SVGElement)) return node.nodeName;
  return node.nodeName + (node.dataset.key ?? node.dataset.action ?? node.classList[0] ?? "");
}

/** @param {Element} old @param {Element} fresh */
function patchAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** Give `old` the children of `fresh`. @param {Node} old @param {Node} fresh */
export function patch(old, fresh) {
  const spare = new Map();
  for (const node of old.childNodes) spare.set(keyOf(node), [...(spare.get(keyOf(node)) ?? []), node]);
  const pairs = [...fresh.childNodes].map((node) => [spare.get(keyOf(node))?.shift() ?? copyOf(node), node]);
  for (const node of [...spare.values()].flat()) node.remove();
  pairs.forEach(([kept, node], i) => {
    if (old.childNodes[i] !== kept) old.insertBefore(kept, old.childNodes[i] ?? null);
    if (sources.get(kept)?.isEqualNode(node)) return;
    sources.set(kept, node);
    if (kept instanceof Element) {
      patchAttributes(kept, node);
      patch(kept, node);
    } else kept.nodeValue = node.nodeValue;
  });
}

function copyOf(source) {
  const copy = source.cloneNode();
  sources.set(copy, source);
  for (const child of source.childNodes) copy.appendChild(copyOf(child));
  return copy;
}

/** HTML as nodes. A code in a sentence, such as GROW, is marked so that no translator takes it for a word. */
export function parsed(html) {
  const marked = html.replace(/<(style|textarea)[^]*?<\/\1|>[^<]+/g, (text, isRaw) =>
    isRaw ? text : text.replace(/\b[A-Z]{2,12}\b/g, '<span translate="no">$&</span>')
  );
  return Object.assign(document.createElement("template"), { innerHTML: marked }).content;
}

/** Chunks of HTML as Python sends them: a number stands for the old chunk at that place. */
export const patched = (old, chunks) => chunks.map((each) => (typeof each === "number" ? old[each] : each));

// Patches the page in place. Keeping elements keeps focus and what was typed.

// `dataset`, `attributes` and `childNodes` are left alone: each makes objects, and that is slow.
function update(current, node) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    current.nodeValue = node.nodeValue;
    return;
  }
  for (const name of current.getAttributeNames()) {
    if (!node.hasAttribute(name)) current.removeAttribute(name);
  }
  for (const name of node.getAttributeNames()) {
    const value = node.getAttribute(name);
    if (current.getAttribute(name) !== value) current.setAttribute(name, value);
  }
  morph(current, node);
}

// A changed data-key asks for a fresh element, and the same one keeps it as siblings come and go.
const isAlike = (a, b) =>
  a.nodeName === b.nodeName && a.getAttribute?.("data-key") === b.getAttribute?.("data-key");

function comesLater(keyed, sibling) {
  return keyed.hasAttribute?.("data-key") && siblingsFrom(sibling).some((n) => isAlike(n, keyed));
}

function morph(old, fresh) {
  let [current, node] = [old.firstChild, fresh.firstChild];
  while (current && node) {
    const next = [current.nextSibling, node.nextSibling];
    if (isAlike(current, node)) {
      if (!current.isEqualNode(node)) update(current, node);
    } else if (comesLater(node, current)) {
      current.remove();
      next[1] = node;
    } else if (comesLater(current, node)) {
      current.before(node);
      next[0] = current;
    } else current.replaceWith(node);
    [current, node] = next;
  }
  for (const surplus of siblingsFrom(current)) surplus.remove();
  old.append(...siblingsFrom(node));
}

function siblingsFrom(first) {
  const nodes = [];
  for (let node = first; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

const template = document.createElement("template");

const SIGN_IN_A_SUM = /([\d)]) ([+−×·=]) (?=[\d(+−?])/g;

// A line never breaks inside a sum. What was typed into a field is left as it is.
function joinSums(content) {
  const texts = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentNode.nodeName === "TEXTAREA") continue;
    text.data = text.data.replace(SIGN_IN_A_SUM, "$1\u00a0$2\u00a0");
  }
}

export function patch(element, html) {
  template.innerHTML = html;
  if (html.search(SIGN_IN_A_SUM) >= 0) joinSums(template.content);
  morph(element, template.content);
}

export function add(parent, className, attributes = {}) {
  const element = parent.appendChild(document.createElement("div"));
  element.className = className;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export const purpose = (element) => `${element?.dataset.do} ${element?.dataset.arg}`;

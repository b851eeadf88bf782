// Turns keys into actions, and keeps them from the notebook.
import { setFull } from "./fit.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CLICKER = { PageDown: "on", PageUp: "back" };
// Some clickers send these instead. They lead a lesson wherever they have no other job.
const LESSON_ARROWS = { ArrowRight: "on", ArrowDown: "on", ArrowLeft: "back", ArrowUp: "back" };
const FIRST_PIECE = "[data-arrows] [data-focus]";
const FOCUSABLE = 'button:not([tabindex="-1"]), input, select, textarea, [tabindex="0"]';

function neighbour(from, [dx, dy]) {
  const centre = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = centre(from);
  let best = null;
  let nearest = Infinity;
  for (const button of from.closest("[data-arrows]").querySelectorAll("button")) {
    const [bx, by] = centre(button);
    const ahead = (bx - x) * dx + (by - y) * dy;
    const distance = ahead + 4 * Math.abs((bx - x) * dy + (by - y) * dx);
    if (ahead > 12 && distance < nearest) [best, nearest] = [button, distance];
  }
  return best;
}

export function listenToKeys(board, signal) {
  const { host, root } = board;

  function wayOf({ key, target }, typing) {
    if (CLICKER[key] || typing || !root.matches(".led")) return CLICKER[key];
    if (key === " " || key === "Enter") return target.closest("button, input, a") ? null : "on";
    return target.closest("[data-arrows]") ? null : LESSON_ARROWS[key];
  }

  // Returns whether the key was used up.
  function take(event) {
    const { key, target } = event;
    const inDialog = Boolean(board.frame.dialog);
    const typing = target.matches("input:not([type=checkbox], [type=file]), textarea, select");
    // AltGr arrives as Ctrl+Alt, so only Ctrl or Cmd alone marks a shortcut.
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const way = !shortcut && !inDialog && wayOf(event, typing);
    if (key === "Escape") {
      if (inDialog) board.send("close");
      else setFull(host, false);
    } else if (key === "Tab") {
      const stops = inDialog ? [...board.layer().querySelectorAll(FOCUSABLE)] : [];
      if (target !== stops.at(event.shiftKey ? 0 : -1)) return false;
      stops.at(event.shiftKey ? -1 : 0).focus();
    } else if (event.repeat && (way || ((key === "Enter" || !typing) && !ARROWS[key]))) {
      // A held key must not play a move on each screen that follows.
    } else if (way) {
      root.querySelector(`[data-clicker="${way}"]:not([aria-disabled])`)?.click();
      return Boolean(root.querySelector("[data-clicker]")) || host.matches(".pg-full");
    } else if (typing || shortcut) return false;
    else if (ARROWS[key] && target.closest("[data-arrows]"))
      neighbour(target, ARROWS[key])?.focus();
    else if (ARROWS[key] && target.matches(".pg, .dock .main") && root.querySelector(FIRST_PIECE))
      root.querySelector(FIRST_PIECE).focus();
    else if (board.frame.letters && /^\p{L}\p{M}*$/u.test(key)) board.sendLetter(key);
    else return false;
    return true;
  }

  function listen(event) {
    event.stopPropagation();
    board.isPointing = false;
    if (take(event)) event.preventDefault();
  }
  root.addEventListener("keydown", listen);
  // A board that fills the page takes the keys even before anything on it has focus.
  const ownsPage = () => host.matches(".pg-full, .pg-lobby *");
  addEventListener(
    "keydown",
    (event) => ownsPage() && !root.contains(event.target) && listen(event),
    {
      signal,
      capture: true,
    },
  );
}

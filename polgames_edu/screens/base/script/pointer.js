// Turns clicks and taps into actions.
import { setFull } from "./fit.js";
import { purpose } from "./morph.js";

const CONTROLS = "[data-do]:not(form, input), [data-type], [data-fullscreen], [data-revive]";
const DOUBLE_TAP = { ms: 300, px: 24 };
const TAP = { ms: 700, px: 12 };

const isNear = (a, b, { ms, px }) => b.time - a.time < ms && Math.hypot(a.x - b.x, a.y - b.y) < px;
const spot = (event, point = event) => ({
  time: event.timeStamp,
  x: point.clientX,
  y: point.clientY,
});

function typeInto(field, text) {
  field.value = text ? (field.value + text).slice(0, field.maxLength) : field.value.slice(0, -1);
}

// A browser sends no click while a second finger is down, and a child often leaves one there.
function rescueTaps(root) {
  const fingers = new Map();
  root.addEventListener(
    "touchstart",
    (event) => {
      for (const touch of event.changedTouches) {
        fingers.set(touch.identifier, { ...spot(event, touch), crowded: event.touches.length > 1 });
      }
    },
    { passive: true },
  );
  root.addEventListener("touchend", (event) => {
    for (const touch of event.changedTouches) {
      const start = fingers.get(touch.identifier);
      fingers.delete(touch.identifier);
      const control = touch.target.closest("button, [data-do]:not(form, input)");
      if (!control || !start?.crowded || !isNear(start, spot(event, touch), TAP)) continue;
      if (event.cancelable) event.preventDefault();
      control.click();
    }
  });
}

export function listenToPointer(board) {
  const { host, root } = board;
  let isTouch, lastClick, firstPress;

  // iOS never counts clicks, so there a double tap is told by its time and place.
  function isSecond(event) {
    const [before, now] = [lastClick, spot(event)];
    if (!event.detail) return false;
    lastClick = now;
    return event.detail === 2 || (isTouch && before && isNear(before, now, DOUBLE_TAP));
  }

  root.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
  });
  root.addEventListener("click", (event) => {
    const target = event.target.closest(CONTROLS);
    const isDouble = isSecond(event);
    board.isPointing = event.detail > 0;
    // Safari does not focus a clicked button, and then keys would reach the notebook.
    if (!root.contains(root.getRootNode().activeElement)) root.focus({ preventScroll: true });
    const isBesideDrawer = event.target.matches(".overlay") && root.querySelector(".drawer");
    if (isBesideDrawer && !isDouble) board.send("close");
    // A lit word stands for the button at the end of its line.
    const { light } = event.target.dataset;
    if (light && !isDouble) root.querySelector(`.end[data-lights="${light}"]`)?.click();
    if (!target || target.closest("[aria-disabled]")) return;
    const { do: action, arg, type, fullscreen, revive, once } = target.dataset;
    if (fullscreen !== undefined) return setFull(host, !host.classList.contains("pg-full"));
    if (revive !== undefined) return board.revive();
    if (type !== undefined) return typeInto(target.form.querySelector("input"), type);
    // The second half of a double click must not press what has just appeared under the pointer.
    const pressed = `${purpose(target)} ${board.frame.scene} ${board.frame.dialog}`;
    if (isDouble && (pressed !== firstPress || once !== undefined)) return;
    firstPress = pressed;
    if (action === "letter") board.sendLetter(arg);
    else board.send(action, { arg });
    // The letter keys are about to go, and focus leaves them while Python is thinking.
    if (board.isPointing && target.matches(".keys > *")) root.focus({ preventScroll: true });
  });
  rescueTaps(root);

  // The notebook's own menu would offer to delete the cell.
  root.addEventListener("contextmenu", (event) => {
    event.stopPropagation();
    if (!event.target.matches("input, textarea")) event.preventDefault();
  });

  // Pointing at a word lights up its capsule.
  for (const type of ["pointerover", "focusin"]) {
    root.addEventListener(type, ({ target }) => {
      const name = target.closest("[data-lights]")?.dataset.lights;
      for (const light of root.querySelectorAll("[data-light]")) {
        light.toggleAttribute("data-on", light.dataset.light === name);
      }
    });
  }
}

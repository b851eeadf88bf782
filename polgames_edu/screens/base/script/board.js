// Draws a board and forwards its actions. Rules and sentences stay in Python.
import { followAddress } from "./address.js";
import { scan } from "./camera.js";
import { listenToDrags } from "./drag.js";
import { fit } from "./fit.js";
import { focusKeeper } from "./focus.js";
import { loadFont } from "./font.js";
import { deliver, listenToForms } from "./forms.js";
import { revive, watchKernel } from "./kernel.js";
import { listenToKeys } from "./keyboard.js";
import { add, patch } from "./morph.js";
import { showPicksAtOnce } from "./picking.js";
import { listenToPointer } from "./pointer.js";
import { listenToRows } from "./rows.js";
import { playTune, primeSound, readAloud } from "./sound.js";

const PARTS = ["bar", "board", "side", "dock", "foot", "overlay", "notice"];
const PATIENCE = 8000;

// A tile that is drawn inside a sentence is read by its name.
function spoken(element) {
  if (!element.querySelector(".inline-tile")) return element.textContent;
  const copy = element.cloneNode(true);
  for (const tile of copy.querySelectorAll(".inline-tile")) {
    tile.replaceWith(tile.getAttribute("aria-label"));
  }
  return copy.textContent;
}

function render({ model, el }) {
  const view = Math.random().toString(36).slice(2);
  const closing = new AbortController();
  const host = add(el, "pg-host");
  // A browser's translation would rewrite the very letters and words that are in play.
  const root = add(host, "pg", {
    tabindex: "-1",
    role: "group",
    translate: "no",
    "data-lm-suppress-shortcuts": "",
  });
  const parts = Object.fromEntries(PARTS.map((name) => [name, add(root, name)]));
  parts.notice.setAttribute("role", "alert");
  const voice = add(root, "unseen", { role: "status" });
  const drawn = {};
  let page = {}; // the latest frame, with all of its parts
  let letters = [];
  let computerTimer, silence, isLost, sliding;

  const board = {
    host,
    root,
    frame: {},
    isPointing: false, // the last press was by mouse or finger
    layer: () => (board.frame.dialog ? parts.overlay : root),
    revive: () => revive(host),
    // After the script has changed a scene itself, the next drawing must patch all of it.
    forgetDrawn() {
      for (const name of ["board", "side", "dock"]) delete drawn[name];
    },
    send(action, more = {}, buffers = []) {
      if (isLost) return;
      picks.sent(action, more.arg);
      post({ do: action, at: board.frame.at, view, ...more }, buffers);
    },
    // A slider moves faster than Python answers, so only its latest place is sent.
    slide(action, arg) {
      sliding = silence && [action, arg];
      if (!sliding) board.send(action, { arg });
    },
    // A letter sent before the last one is answered would be stale, so it waits its turn.
    sendLetter(letter) {
      if (silence) letters.push(letter);
      else board.send("letter", { arg: letter });
    },
  };
  const picks = showPicksAtOnce(board);
  const keepFocus = focusKeeper(board);
  const showAddress = followAddress(board, closing.signal);

  // Python answers every message, so a long silence means a busy or dead kernel.
  function post(message, buffers = []) {
    silence ??= setTimeout(() => show("notice", model.get("_frame").silent), PATIENCE);
    try {
      model.send(message, undefined, buffers);
    } catch {
      reportLoss(true);
    }
  }

  // The answer to a press has only the parts that changed, so it needs the frame that it follows.
  function takeFrame() {
    const frame = model.get("_frame");
    if (frame.follows && ![frame.follows, frame.version].includes(page.version)) return false;
    page = { ...frame, parts: { ...page.parts, ...frame.parts } };
    return true;
  }

  function show(part, html) {
    if (html !== drawn[part]) patch(parts[part], html);
    drawn[part] = html;
  }

  function reportLoss(lost) {
    if (lost === Boolean(isLost)) return;
    isLost = lost;
    silence = clearTimeout(silence);
    root.toggleAttribute("data-lost", lost);
    if (lost) show("notice", model.get("_frame").lost);
    else board.send("appeared");
  }

  function draw() {
    if (!takeFrame()) return post({ wants: "page" });
    const [before, frame] = [board.frame, page];
    const restoreFocus = keepFocus(frame);
    board.frame = frame;
    silence = clearTimeout(silence);
    for (const name of PARTS) show(name, frame.parts[name]);
    picks.answered(frame.at === before.at);
    for (const name of PARTS.slice(0, -2)) parts[name].inert = Boolean(frame.dialog);
    root.toggleAttribute("data-covered", Boolean(frame.dialog));
    const wasLesson = root.matches(".lesson");
    if (frame.layout !== before.layout) root.className = `pg ${frame.layout}`;
    if (wasLesson !== root.matches(".lesson")) refit();
    if (frame.language !== before.language) root.lang = frame.language;
    root.setAttribute("aria-label", frame.title);
    root.dataset.version = frame.version;
    showAddress();

    const news = [...board.layer().querySelectorAll("[data-say]")].map(spoken);
    if (news.join(" ") !== voice.textContent) {
      voice.textContent = news.join(" ");
      if (frame.speaks) readAloud(voice.textContent, frame.language);
    }
    // Focus lays the page out, so it comes after every change.
    restoreFocus();
    if (frame.sound && before.version) playTune(frame.sound);
    // Kernels cannot be relied on to run timers, so the page asks for the computer's move.
    clearTimeout(computerTimer);
    if (frame.pause) computerTimer = setTimeout(() => board.send("computer"), frame.pause);
    if (frame.scene !== before.scene || !frame.letters) letters = [];
    if (letters.length) board.sendLetter(letters.shift());
    if (sliding) board.slide(...sliding);
  }

  const receive = (message) =>
    message.view === view && (message.decoder ? scan(board, message) : deliver(host, message));

  listenToPointer(board);
  listenToDrags(board);
  listenToKeys(board, closing.signal);
  listenToForms(board);
  listenToRows(board);
  primeSound(board);
  watchKernel(model, reportLoss, closing.signal);
  // Another tab may have changed this board's work while this one was out of sight.
  const catchUp = () => document.hidden || silence || board.send("returned");
  document.addEventListener("visibilitychange", catchUp, { signal: closing.signal });
  const refit = fit(host, closing.signal);
  loadFont(model, closing.signal);
  model.on("change:_frame", draw);
  model.on("msg:custom", receive);
  // A hand or grid on show was meant for whoever looked at the last view, so ask before drawing.
  takeFrame();
  if (model.get("_frame").secret) board.send("appeared");
  else draw();

  return () => {
    closing.abort();
    clearTimeout(computerTimer);
    clearTimeout(silence);
    model.off("change:_frame", draw);
    model.off("msg:custom", receive);
  };
}

export default { render };

// Keeps focus on the board, and on the thing to press next.
import { purpose } from "./morph.js";

const PIECES = ".held, .cell, .keys > *";

// Enter on Back must go on walking back.
function leadingButton(root, pressed) {
  const ways = [...root.querySelectorAll(".foot [data-clicker]")];
  return ways.find((way) => purpose(way) === pressed) ?? root.querySelector(".foot [data-focus]");
}

// Call the result before a patch, with its frame. It returns what to call after the patch.
export function focusKeeper(board) {
  const { root } = board;
  let opener;
  // The notebook rethinks its mode whenever it hears of focus, and a move within is no news.
  for (const type of ["focusin", "focusout"]) {
    root.addEventListener(type, (e) => root.contains(e.relatedTarget) && e.stopPropagation());
  }
  return (frame) => {
    // marimo puts a board in a shadow tree, whose focus the document does not see.
    const focused = root.getRootNode().activeElement ?? document.body;
    const before = board.frame;
    const pressed = purpose(focused);
    const ownsPage = focused === document.body && board.host.matches(".pg-lobby *");
    if (!root.contains(focused) && !ownsPage) return () => {};
    const { scene, dialog } = frame;
    const isSame = scene === before.scene && dialog === before.dialog && !ownsPage;
    // Whoever is not working on a lesson's board is leading the lesson.
    const isLeading = !dialog && !focused.closest(".board, .side, .dock");
    // Removing the focused element makes the browser restyle in mid-patch. These two stay.
    const stays = focused.matches(".dock .main, .cell");
    if (!isSame && !stays) root.focus({ preventScroll: true });
    return () => {
      if (isSame && focused !== root && focused.isConnected && purpose(focused) === pressed) return;
      if (dialog && !before.dialog) opener = pressed;
      const isBack = before.dialog && !dialog && scene === before.scene;
      const buttons = isBack ? [...root.querySelectorAll("button[data-do]")] : [];
      const target =
        buttons.find((button) => purpose(button) === opener) ??
        (isLeading ? leadingButton(root, pressed) : null) ??
        board.layer().querySelector("[data-focus], .dialog-body:not(:has([data-focus]))");
      // Each move of focus slows a notebook. Whoever points has no need of it on a piece,
      // and an arrow key takes it there.
      const rests = !target || (board.isPointing && !dialog && target.matches(PIECES));
      const place = stays && focused.isConnected ? focused : root;
      (rests ? place : target).focus({ preventScroll: true });
    };
  };
}

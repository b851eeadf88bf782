// Shows a tile picked or turned before Python answers. All that it shows is already in the view.

const TURN = { duration: 180, easing: "ease-out" };

function turnOver(held) {
  const tile = held.firstElementChild;
  tile.append(tile.firstElementChild);
  held.dataset.way = held.dataset.way.split("|").reverse().join("|");
  held.dataset.landings = JSON.stringify(JSON.parse(held.dataset.landings).reverse());
}

function showLandings(root, sums) {
  for (const landing of root.querySelectorAll("[data-landing]")) {
    landing.style.setProperty("--to", sums[landing.dataset.landing]);
    landing.hidden = false;
  }
  // A ring looks like its place on the track, or like the stop sign if it is past the last one.
  const places = root.querySelector(".places").children;
  for (const ring of root.querySelectorAll("[data-sum]")) {
    const sum = sums[ring.dataset.sum];
    ring.firstChild.textContent = sum;
    ring.className = `ring ${places[sum]?.className ?? "stopped"}`;
  }
}

function showTrial(root) {
  const trial = root.querySelector(".telling[hidden]");
  if (!trial) return;
  root.querySelector(".score-cards").remove();
  root.querySelector(".room").hidden = true;
  trial.hidden = false;
}

function showPicked(root, held) {
  showTrial(root);
  for (const each of root.querySelectorAll(".held")) {
    each.setAttribute("aria-pressed", each === held);
  }
  for (const slot of root.querySelectorAll("[data-slot]")) {
    slot.replaceChildren(held.firstElementChild.cloneNode(true));
  }
  const [sums] = JSON.parse(held.dataset.landings);
  if (sums) showLandings(root, sums);
  for (const button of root.querySelectorAll('[data-do="flip"], [data-do="play"]')) {
    button.removeAttribute("aria-disabled");
  }
}

export function showPicksAtOnce(board) {
  const { root } = board;
  const heldAt = (place) => root.querySelector(`.held[data-arg="${place}"]`);
  const picked = () => root.querySelector('.held[aria-pressed="true"]');
  let latest;
  let unanswered = 0;

  return {
    sent(action, place) {
      const held = action === "pick" ? heldAt(place) : action === "flip" && picked();
      if (!held) {
        unanswered = 0;
        return;
      }
      if (held === picked()) {
        turnOver(held);
        if (matchMedia("(prefers-reduced-motion: no-preference)").matches) {
          held.firstElementChild.animate({ rotate: ["-180deg", "0deg"] }, TURN);
        }
      }
      showPicked(root, held);
      board.forgetDrawn();
      // Once the press is on its way, the page is laid out while Python is thinking.
      setTimeout(() => root.offsetHeight);
      latest = { place: held.dataset.arg, way: held.dataset.way };
      unanswered += 1;
    },
    // The answer to an earlier press must not take back a later one.
    answered(isSamePosition) {
      unanswered = isSamePosition ? Math.max(0, unanswered - 1) : 0;
      const held = unanswered && heldAt(latest.place);
      if (!held) return;
      if (held.dataset.way !== latest.way) turnOver(held);
      showPicked(root, held);
      board.forgetDrawn();
    },
  };
}

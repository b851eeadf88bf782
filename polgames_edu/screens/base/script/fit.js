// Sizes a board so that all of it is in view. The style is in em, so one font size does it.

// Each layout's size in em. The style turns upright where the wide one has no room.
const WIDE = { width: 42, height: 28.5 };
const UPRIGHT = { width: 22.5, height: 45 };
const BANNER = 3.5; // a lesson's question, above its board
const NOTEBOOK_EM = 20;
// Rather than shrink below these, a board scrolls. Each is three quarters of its size on a
// laptop, so a page that opens at 200% zoom has text half as large again.
const SMALLEST_EM = 15;
const SMALLEST_WIDE_PAGE_EM = 17.5;

// A browser keeps a site's zoom for the next visit, and tells the page nothing of it.
function keptZoom(latest) {
  const display = `polgames-zoom ${devicePixelRatio} ${screen.width}`;
  try {
    if (latest) localStorage.setItem(display, latest);
    return Math.max(1, Number(localStorage.getItem(display)));
  } catch {
    return 1; // a sandboxed frame has no storage
  }
}

// Zoom leaves the window as many device pixels wide as it was. Another monitor does not.
let zoom = keptZoom();
let seen = { ratio: devicePixelRatio, pixels: innerWidth * devicePixelRatio };
function currentZoom() {
  const now = { ratio: devicePixelRatio, pixels: innerWidth * devicePixelRatio };
  if (now.ratio !== seen.ratio && Math.abs(now.pixels - seen.pixels) < 8) {
    zoom *= now.ratio / seen.ratio;
    keptZoom(zoom);
  }
  seen = now;
  return Math.max(1, zoom);
}

function scroller(element) {
  for (let at = element.parentElement; at && at !== document.body; at = at.parentElement) {
    // An output area may scroll too, but it grows with its content.
    const scrolls = /auto|scroll/.test(getComputedStyle(at).overflowY);
    if (scrolls && !at.closest(".jp-Cell")) return at;
  }
  return null;
}

// The height that a board has: all of the view, less whatever heads the notebook just above it.
function room(host, outer) {
  const height = outer?.clientHeight ?? innerHeight;
  const top = outer ? outer.getBoundingClientRect().top - outer.scrollTop : -scrollY;
  const above = host.getBoundingClientRect().top - top;
  return height - 6 - (above < height / 4 ? above : 6);
}

export function fit(host, signal) {
  let outer;
  function resize() {
    if (!host.clientWidth) return;
    const isPage = host.matches(".pg-full, .pg-lobby *");
    if (!isPage && outer === undefined) {
      outer = scroller(host);
      if (outer) watcher.observe(outer);
    }
    const [width, height] = [host.clientWidth, isPage ? innerHeight : room(host, outer)];
    const more = host.querySelector(".lesson") ? BANNER : 0;
    const [wide, upright] = [WIDE, UPRIGHT].map((layout) =>
      Math.min(width / layout.width, height / (layout.height + more)),
    );
    // Fitting the smaller window would undo the zoom that the reader asked for.
    const fitting = Math.max(wide, upright) * currentZoom();
    const smallest = isPage && width > height ? SMALLEST_WIDE_PAGE_EM : SMALLEST_EM;
    const largest = Math.min(width / UPRIGHT.width, isPage ? Infinity : NOTEBOOK_EM);
    const em = Math.floor(Math.min(Math.max(fitting, smallest), largest) * 8) / 8;
    host.style.fontSize = `max(${em}px, 14px)`;
  }
  // Resizing inside the observer's own turn would be reported as an error.
  const watcher = new ResizeObserver(() => requestAnimationFrame(resize));
  watcher.observe(host);
  addEventListener("resize", resize, { signal });
  signal.addEventListener("abort", () => watcher.disconnect());
  resize();
  return resize;
}

export function setFull(host, isFull) {
  // Where there is no full screen to be had, a popover still escapes the notebook's panel.
  function fillWindow() {
    host.setAttribute("popover", "manual");
    host.showPopover?.();
  }
  host.classList.toggle("pg-full", isFull);
  host.onfullscreenchange = () => {
    host.classList.toggle("pg-full", document.fullscreenElement === host);
  };
  if (!isFull) {
    host.removeAttribute("popover");
    if (document.fullscreenElement === host) document.exitFullscreen();
  } else if (document.fullscreenEnabled) host.requestFullscreen().catch(fillWindow);
  else fillWindow();
}

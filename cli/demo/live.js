// Stands in for three of simcord's modules, so that no tap is lost on a page that changes by itself. See live.py.
import * as actions from "./actions.js";
import * as selects from "./select-drafts.js";
import * as session from "./session.js";

const POLL_MS = 250;
const SLIP_PIXELS = 10;
const STEER_MS = 500;
const QUEUED = ["click", "select", "modal_submit"];

let dispatch;
let sendNext;
const timeline = document.getElementById("channel-timeline");
const tabs = Object.assign(document.createElement("nav"), { id: "channel-tabs", ariaLabel: "Channels" });

document.title = "maumau demo";
document.getElementById("toolbar").prepend(tabs);

// A button that moves or is drawn again between press and release gets no click from the browser,
// or its successor does. So the click is made here, on the one that was pressed.
let press;
let clickMadeUp = false;
addEventListener("pointerdown", ({ target, button, x, y }) => {
  press = { control: button === 0 && target.closest(".component-button, .select-trigger, .select-list [role=option]"), x, y };
  clickMadeUp = false;
}, true);
addEventListener("pointerup", ({ x, y }) => {
  const control = press?.control;
  if (!control || Math.hypot(x - press.x, y - press.y) > SLIP_PIXELS) return;
  control.click();
  clickMadeUp = true;
}, true);
addEventListener("click", (event) => {
  if (!clickMadeUp || !event.detail) return; // Only a pointer's click has a detail.
  event.stopPropagation();
  event.preventDefault();
}, true);

// Discord asks for suggestions as soon as an option has the focus, but simcord only after a key.
addEventListener("focusin", ({ target }) => {
  if (target.matches('.command-option-input[role="combobox"]') && !target.value) target.dispatchEvent(new Event("input"));
});

// simcord mistakes a message being drawn again for scrolling, and the hand then slides off the screen.
let following = true;
let steeredAt = -Infinity;
const follow = () => { if (following) timeline.scrollTop = timeline.scrollHeight; };
for (const type of ["wheel", "touchmove", "keydown", "pointerdown"]) {
  timeline.addEventListener(type, ({ target }) => {
    if (type !== "pointerdown" || target === timeline) steeredAt = Date.now(); // A press steers only on the scroll bar.
  }, { passive: true });
}
timeline.addEventListener("scroll", () => {
  if (timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 2) following = true;
  else if (Date.now() - steeredAt < STEER_MS) following = false;
  else follow();
});
new ResizeObserver(follow).observe(document.getElementById("channel-message-list"));

export function createSession(options) {
  return session.createSession({ ...options, interval: POLL_MS, tick: () => { options.tick(); sendNext(); } });
}

// simcord drops a tap while another is on its way. Here it waits for its turn.
export function createActions(options) {
  const queue = [];
  const inner = actions.createActions({ ...options, idle: () => { options.idle(); sendNext(); } });
  sendNext = () => {
    if (queue.length && !inner.admissionBlocked()) inner.dispatch(...queue.shift());
  };
  dispatch = (kind, ...rest) => {
    if (!QUEUED.includes(kind)) return inner.dispatch(kind, ...rest);
    queue.push([kind, ...rest]);
    sendNext();
  };
  return {
    ...inner,
    dispatch,
    observe: (snapshot) => { drawTabs(snapshot); inner.observe(snapshot); },
    message: (status) => (status.externalNotice || status.transport.state === "error" ? inner.message(status) : ""),
  };
}

export function initSelectDrafts(options) {
  const inner = selects.initSelectDrafts(options);
  const idle = (state) => ({ ...state, blocked: false, pendingAction: null });
  return {
    ...inner,
    admission: (state) => inner.admission(idle(state)),
    updateContext: (state) => inner.updateContext(idle(state)),
  };
}

function drawTabs({ channels, channelId, viewerId }) {
  const drawn = JSON.stringify([channels, channelId, viewerId]);
  if (tabs.dataset.drawn === drawn) return;
  tabs.dataset.drawn = drawn;
  following = true;
  tabs.replaceChildren(...Object.entries(channels).map(([id, name]) => Object.assign(document.createElement("button"), {
    className: "toolbar-button",
    textContent: `#${name}`,
    ariaCurrent: String(id === channelId),
    onclick: () => dispatch("viewer", { viewer_id: viewerId, channel_id: id }),
  })));
}

// Stands in for some of simcord's modules, so that no tap or word is lost on a page that changes by itself. See live.py.
import * as actions from "./actions.js";
import * as commands from "./commands.js";
import * as composer from "./composer.js";
import * as selects from "./select-drafts.js";
import * as session from "./session.js";

const POLL_MS = 250;
const SLIP_PIXELS = 10;
const STEER_MS = 500;
// simcord itself keeps these until it is free, and only the latest of each.
const UNQUEUED = ["autocomplete_command", "browse_candidates", "browse_messages", "configure_presentation"];

let dispatch;
let sendNext;
const box = document.getElementById("channel-composer-input");
const timeline = document.getElementById("channel-timeline");
const tabs = Object.assign(document.createElement("nav"), { id: "channel-tabs", ariaLabel: "Channels" });
const picker = Object.assign(document.createElement("select"), { ariaLabel: "Discord language" });

document.title = "maumau demo";
document.getElementById("toolbar").prepend(tabs);
const languageControl = Object.assign(document.createElement("span"), { className: "viewer-control language-control" });
languageControl.append(picker);
document.querySelector(".viewer-control").after(languageControl);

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

// simcord drops a tap, a message or a command while another is on its way. Here it waits for its turn.
export function createActions(options) {
  const queue = [];
  const inner = actions.createActions({
    ...options,
    idle: () => { options.idle(); sendNext(); },
    outcome: (action, receipt, body, metadata) => {
      if (action.kind === "send_message" && receipt.rejected) write(body.content + box.value);
      options.outcome(action, receipt, body, metadata);
    },
    // The box was emptied when the message was sent, and what is in it now is the next one.
    completeDraft: (action, receipt) => { if (action.kind !== "send_message") options.completeDraft(action, receipt); },
  });
  sendNext = () => {
    if (queue.length && !inner.admissionBlocked()) inner.dispatch(...queue.shift());
  };
  dispatch = (kind, ...rest) => {
    if (UNQUEUED.includes(kind)) return inner.dispatch(kind, ...rest);
    queue.push([kind, ...rest]);
    sendNext();
  };
  return {
    ...inner,
    dispatch,
    admissionBlocked: () => false,
    observe: (snapshot) => { drawTabs(snapshot); inner.observe(snapshot); },
    message: (status) => (status.externalNotice || status.transport.state === "error" ? inner.message(status) : ""),
  };
}

// As in Discord, the box is free for the next words as soon as a message or a command has been sent.
export function initComposer(options) {
  const inner = composer.initComposer({
    ...options,
    onDispatch: (kind, body) => {
      options.onDispatch(kind, body);
      if (kind !== "send_message") return;
      write("");
      inner.cancelMode();
    },
  });
  return { ...inner, setContext: (context) => inner.setContext({ ...context, pending: false }) };
}

export function createCommandPicker(options) {
  const inner = commands.createCommandPicker({
    ...options,
    run: (...command) => { options.run(...command); inner.exit(); write(""); },
  });
  return { ...inner, setContext: (context) => inner.setContext({ ...context, pendingKind: null }), setPending: () => {} };
}

function write(text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

export function initSelectDrafts(options) {
  const inner = selects.initSelectDrafts(options);
  const idle = (state) => ({ ...state, pendingAction: null });
  return {
    ...inner,
    admission: (state) => inner.admission(idle(state)),
    updateContext: (state) => inner.updateContext(idle(state)),
  };
}

function drawTabs({ tabs: names, tab, languages, language, viewerId }) {
  const drawn = JSON.stringify([names, tab, language, viewerId]);
  if (tabs.dataset.drawn === drawn) return;
  tabs.dataset.drawn = drawn;
  following = true;
  tabs.replaceChildren(...Object.entries(names).map(([id, name]) => Object.assign(document.createElement("button"), {
    className: "toolbar-button",
    textContent: name,
    ariaCurrent: String(id === tab),
    onclick: () => dispatch("viewer", { viewer_id: viewerId, tab: id }),
  })));
  picker.replaceChildren(...Object.entries(languages).map(([id, name]) => new Option(name, id, false, id === language)));
  picker.onchange = () => dispatch("viewer", { viewer_id: viewerId, language: picker.value });
}

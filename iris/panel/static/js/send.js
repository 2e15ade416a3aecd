// Taps on their way to her, and what to tell the crew when one does not count.

import { byId } from "./dom.js";
import { post, state } from "./link.js";

const DOUBLE_TAP = 450; // milliseconds
const FINGER = 24; // pixels
const NEVER = { timeStamp: -Infinity };
const TOAST = 6_000;
const OUTCOMES = {
  repeated: "She has that one already.",
  overtaken: "Someone else spoke first. Tap again if you still mean it.",
  paused: "She is paused. Tap Resume first.",
};

let toastTimer;

export function toast(text = "") {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST);
}

/** Resolves to whether she took it. */
export async function send(path, body) {
  try {
    const { outcome } = await post(`api/${path}`, body);
    toast(OUTCOMES[outcome]);
    return outcome === "done";
  } catch (refusal) {
    toast(refusal.message);
    return false;
  }
}

const seen = () => ({ sitting: state.sitting, seen: state.transcript.at(-1)?.number ?? 0 });

export const tap = (intent, slots = {}) => send("tap", { ...seen(), intent, slots });
export const type = (text) => send("type", { ...seen(), text });

/** The second half of a double tap is dropped, even if another key has come under the finger. */
export function dropDoubleTaps() {
  let last = NEVER;
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event) => {
    if (!event.target.closest("button, [role=button]") || event.target.closest("nav, #talk")) return;
    const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < FINGER;
    if (event.detail === 2 || (near && event.timeStamp - last.timeStamp < DOUBLE_TAP)) drop(event);
    else last = event;
  };
  const onKey = (event) => {
    if (event.key === "Tab") last = NEVER;
    else if (event.key === "Enter" && event.repeat) drop(event);
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}

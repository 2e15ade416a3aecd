// Hold to talk, into the table's microphone. The phone's own is never used.

import { byId } from "./dom.js";
import { watch } from "./link.js";
import { send } from "./send.js";

const RENEW = 1_000; // milliseconds; she lets go by herself if the renewals stop
const LONGEST = 20_000;

let held = false;
let timers = [];
let sending = Promise.resolve();

function report() {
  // In order, so that a late renewal cannot undo a release.
  sending = sending.then(() => send("talk", { held }));
}

function hold(wanted) {
  if (wanted === held) return;
  held = wanted;
  byId("talk").setAttribute("aria-pressed", held);
  timers.forEach(clearTimeout);
  timers = held ? [setInterval(report, RENEW), setTimeout(() => hold(false), LONGEST)] : [];
  report();
}

export function startTalk() {
  const key = byId("talk");
  const onKey = (down) => (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) hold(down);
  };
  key.addEventListener("keydown", onKey(true));
  key.addEventListener("keyup", onKey(false));
  key.addEventListener("pointerdown", (event) => {
    key.setPointerCapture(event.pointerId);
    hold(true);
  });
  for (const end of ["pointerup", "pointercancel", "blur"]) key.addEventListener(end, () => hold(false));
  // A screen reader cannot hold a key down, so its click starts or ends the talk.
  key.addEventListener("click", (event) => event.detail === 0 && hold(!held));
  key.addEventListener("contextmenu", (event) => event.preventDefault());
  watch(["status"], (status) => (key.hidden = !status.has_microphone));
}

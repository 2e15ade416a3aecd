// Volume and pace are callouts, so that she answers in her new voice.

import { byId, fill, html } from "./dom.js";
import { get, state, watch } from "./link.js";
import { send, tap, toast } from "./send.js";
import { name } from "./words.js";

function dial(label, value, steps, down, up) {
  const level = steps.filter((step) => step <= value).length;
  const key = (intent) => html("button", { click: () => tap(intent) }, name(intent));
  const bars = steps.map((_, n) => html("i", { class: n < level && "lit" }));
  return html(
    "div",
    { class: "dial", role: "group", "aria-label": label },
    html("span", {}, label, html("small", {}, `${level} of ${steps.length}`)),
    key(down),
    html("span", { class: "bars", "aria-hidden": "true" }, bars),
    key(up),
  );
}

function drawDials({ volume, volumes, pace, paces, brief }) {
  const mode = (label, intent, on) => html("button", { "aria-pressed": String(on), click: () => tap(intent) }, label);
  fill(
    byId("dials"),
    dial("Volume", volume, volumes, "quieter", "louder"),
    dial("Pace", pace, paces, "slower", "faster"),
    html(
      "div",
      { class: "dial modes", role: "group", "aria-label": "Detail" },
      html("span", {}, "Detail"),
      mode("Full", "full_mode", !brief),
      mode("Brief", "brief_mode", brief),
    ),
  );
}

function menu(preference, choices) {
  const chosen = state.preferences[preference];
  const label = preference === "voice" ? name : String;
  const values = [...new Set([...choices, chosen].filter(Boolean))];
  const select = html(
    "select",
    { id: preference },
    html("option", { value: "" }, "As in the settings file"),
    values.map((value) => html("option", { value, selected: value === chosen && "" }, label(value))),
  );
  select.addEventListener("change", async () => {
    if (!(await send("prefer", { preference, value: select.value || null }))) {
      select.value = state.preferences[preference] ?? "";
    }
  });
  return html("div", { class: "menu" }, html("label", { for: preference }, name(preference)), select);
}

/** Looking for devices costs her a process, so it waits until the settings are opened. */
async function drawEquipment() {
  if (document.body.dataset.view !== "settings") return;
  try {
    const equipment = Object.entries(await get("api/equipment"));
    fill(byId("equipment"), equipment.map((entry) => menu(...entry)));
  } catch {
    toast("The list of devices did not arrive.");
  }
}

export function startSettings() {
  watch(["preferences"], drawDials);
  watch(["preferences"], drawEquipment);
  addEventListener("viewchange", drawEquipment);
  byId("print").addEventListener("click", () => print());
}

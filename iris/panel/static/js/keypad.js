// A report is one tap for what happened, then one for each slot.

import { byId, fill, html, icon } from "./dom.js";
import { state, watch } from "./link.js";
import { tap, type } from "./send.js";
import { name } from "./words.js";

const PROMPTS = {
  room: "Which room?",
  count: "How many hits?",
  color: "Which ship?",
  side: "Which thruster?",
  level: "What level?",
  power: "What power?",
  code: "Which code?",
  zone: "Where to?",
  distance: "How many AU?",
};

function show(title, ...body) {
  const sheet = byId("sheet");
  byId("sheet-title").replaceChildren(...title);
  byId("sheet-body").replaceChildren(...body.filter(Boolean));
  if (!sheet.open) sheet.showModal();
  byId("sheet-body").querySelector("button").focus();
}

function choice(slot, value, click) {
  const fire = slot === "room" && state.board?.under_fire[value];
  const inPlay = slot === "color" && state.board?.enemies.some((enemy) => enemy.color === value);
  return html(
    "button",
    { click, "data-value": value, "data-color": slot === "color" && value, class: (fire || inPlay) && "likely" },
    slot === "color" && icon("enemy", "solid"),
    name(value),
    fire && html("small", {}, "under fire"),
    inPlay && html("small", {}, "in play"),
  );
}

function anyNumber([min, max], choose) {
  const input = html("input", { id: "any-number", type: "number", min, max, required: "" });
  const form = html(
    "form",
    {},
    html("label", { for: "any-number" }, "Another number"),
    html("div", { class: "field" }, input, html("button", {}, "Send")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    choose(input.valueAsNumber);
  });
  return form;
}

function press(key, slots = {}) {
  const step = key.steps.find(({ slot }) => !(slot in slots));
  if (!step) {
    byId("sheet").close();
    tap(key.intent, slots);
    return;
  }
  const { slot, choices, limits } = step;
  const choose = (value) => press(key, { ...slots, [slot]: value });
  const soFar = [key.label, ...Object.values(slots).map(name)].join(" · ");
  show(
    [html("small", {}, soFar), PROMPTS[slot] ?? `Which ${slot}?`],
    html(
      "div",
      { class: `keys ${typeof choices[0]}s`, "data-slot": slot },
      choices.map((value) => choice(slot, value, () => choose(value))),
    ),
    limits && anyNumber(limits, choose),
  );
}

const keys = (group, slots) =>
  html(
    "div",
    { class: "keys" },
    group.map((key) => html("button", { "data-intent": key.intent, click: () => press(key, slots) }, key.label)),
  );

/** Every report about the room, thruster or ship that was touched in the drawing. */
export function offer(slots) {
  const [[slot, value]] = Object.entries(slots);
  const fitting = Object.values(state.keypad).flat().filter((key) => key.steps[0]?.slot === slot);
  const kind = { side: " thruster", color: " ship" }[slot] ?? "";
  show([name(value) + kind], keys(fitting, slots));
}

export function startKeypad() {
  watch(["keypad"], (keypad) => {
    const groups = Object.entries(keypad);
    fill(byId("keys"), groups.flatMap(([title, group]) => [html("h2", {}, title), keys(group)]));
    // A referee has no turns and no record to undo.
    const flying = "Report" in keypad;
    for (const intent of ["undo", "new_turn"]) byId("always").querySelector(`[data-intent=${intent}]`).hidden = !flying;
    byId("typed").placeholder = flying ? "Deck hit two times" : "Your question";
  });
  for (const key of byId("always").querySelectorAll("[data-intent]")) {
    key.addEventListener("click", () => tap(key.dataset.intent));
  }
  byId("typing").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await type(byId("typed").value)) byId("typed").value = "";
  });
  byId("sheet-close").addEventListener("click", () => byId("sheet").close());
  byId("sheet").addEventListener("click", ({ target }) => target === byId("sheet") && target.close());
}

// What surrounds the ship: distance, environment, enemies and goals.

import { byId, fill, html, icon, unseen } from "./dom.js";
import { offer } from "./keypad.js";
import { watch } from "./link.js";
import { name, number } from "./words.js";

const PHASES = {
  set_up: "Set-up",
  iris: "IRIS phase",
  enemy: "Enemy phase",
  crew: "Crew phase",
  won: "Mission won",
  lost: "Mission lost",
};

function journey(board) {
  const { distance, destination, environment, forecast, phase, turn } = board;
  const flown = Math.min(distance, destination);
  const progress = {
    role: "progressbar",
    "aria-label": "Distance",
    "aria-valuemax": destination,
    "aria-valuenow": flown,
    "aria-valuetext": `${number(flown)} of ${number(destination)} AU`,
    vars: { "--flown": `${(100 * flown) / destination}%` },
  };
  return [
    html(
      "div",
      { class: "heading" },
      html("h2", {}, board.mission),
      html("p", { class: "phase", "data-phase": phase }, turn > 0 && `Turn ${turn} · `, PHASES[phase]),
    ),
    html("div", { class: "course", ...progress }, icon("ship")),
    html(
      "dl",
      {},
      reading("Flown", number(flown)),
      reading("AU to go", number(destination - flown)),
      reading("Speed", number(board.speed)),
      reading(
        forecast && forecast !== environment ? `Next: ${name(forecast)}` : "Environment",
        icon(environment),
        unseen("Now: "),
        name(environment),
      ),
    ),
  ];
}

const reading = (label, ...value) => html("div", {}, html("dt", {}, label), html("dd", {}, value));

function enemy({ color, power, armor, shield, laser, boss }) {
  const gear = [shield && "Shield", laser && "Laser"].filter(Boolean);
  const facts = [`Power ${power}`, armor > 0 && `Armor ${armor}`].filter(Boolean);
  const label = [`${name(color)} ship`, boss, ...facts, ...gear].filter(Boolean).join(", ");
  const key = html(
    "button",
    { class: "enemy", "data-color": color, "aria-label": label, click: () => offer({ color }) },
    html("b", {}, icon("enemy", "solid"), name(color)),
    boss && html("em", {}, boss),
    facts.map((fact) => html("span", {}, fact)),
    gear.map((item) => html("span", { class: "gear" }, item)),
  );
  return html("li", {}, key);
}

function goal({ text, required, met }) {
  const standing = met === null ? "open" : met ? "met" : "failed";
  return html(
    "li",
    { class: standing },
    icon(standing),
    html("span", {}, text, unseen(`, ${standing}`)),
    html("small", {}, required ? "Required" : "Side goal"),
  );
}

const inDock = () => [
  html("div", { class: "heading" }, html("h2", {}, "The Spark is in dock")),
  html("p", { class: "aside" }, "Choose a mission to light her up."),
];

export function startJourney() {
  watch(["board"], (board) => {
    fill(byId("journey"), board ? journey(board) : inDock());
    fill(byId("goals"), board?.goals.map(goal));
    for (const zone of ["left", "right", "approach"]) {
      const enemies = board?.enemies.filter((each) => each.zone === zone);
      fill(byId(`zone-${zone}`).querySelector("ul"), enemies?.map(enemy));
    }
  });
}

// The Spark from above, nose up, as she lies on the board.

import { byId, fill, svg } from "./dom.js";
import { offer } from "./keypad.js";
import { watch } from "./link.js";
import { counted, name } from "./words.js";

// Each room's outline, and the middle of its name.
const ROOMS = {
  cockpit: ["M88 58q3-12 12-15q20-5 40 0q9 3 12 15v66H88z", 120, 66],
  observatory: ["M84 59v81H11v-40q1-21 21-28z", 48, 88],
  armory: ["M156 59v81h73v-40q-1-21-21-28z", 192, 88],
  nexus: ["M88 128h64v74l-12 16h-40l-12-16z", 120, 156],
  deck: ["M11 144h73v59l11 15H11z", 48, 163],
  bridge: ["M229 144h-73v59l-11 15h84z", 192, 163],
  engine_room: ["M11.5 222H118v74H32q-8 0-9-8z", 67, 242],
  cargo_bay: ["M228.5 222H122v74h86q8 0 9-8z", 173, 242],
};
const SQUEEZED = { observatory: 66 };
const THRUSTERS = { left: 66, right: 174 };
const CODES = { intact: "intact", orange: "code orange", red: "code red", destroyed: "destroyed" };
const FIRE = { shots: "shot", laser_shots: "laser", impacts: "impact" };
const FULL_POWER = 3;

/** A label that nearly fills its place gets a fixed width, since phones differ in their fonts. */
const within = (width) => (width ? { textLength: width, lengthAdjust: "spacingAndGlyphs" } : {});

function part(slots) {
  const group = svg("g", { role: "button", tabindex: 0, click: () => offer(slots) });
  group.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    offer(slots);
  });
  byId("spark").append(group);
  return group;
}

function drawRoom(group, room, code, volley = {}) {
  const [outline, x, middle] = ROOMS[room];
  const fire = Object.keys(FIRE)
    .filter((kind) => volley[kind])
    .map((kind) => counted(volley[kind], FIRE[kind]));
  const aimed = fire.length ? `, under fire: ${fire.join(", ")}` : "";
  group.setAttribute("class", `room ${code} ${aimed && "aimed"}`);
  group.setAttribute("aria-label", `${name(room)}, ${CODES[code]}${aimed}`);
  const pitch = fire.length > 2 ? 13 : 16;
  const y = middle - (fire.length > 2 ? 7 : 0);
  const top = y + (fire.length > 2 ? 17 : 19);
  fill(
    group,
    svg("path", { class: "floor", d: outline }),
    svg("text", { class: "name", x, y, ...within(SQUEEZED[room]) }, name(room)),
    svg("text", { class: "code", x, y: y + 13, ...within(code === "orange" && 59) }, CODES[code]),
    fire.length
      ? fire.map((text, row) => badge(text, x, top + row * pitch, pitch - 1.5))
      : damage(code, x, y + 29),
  );
}

const badge = (text, x, y, height) =>
  svg(
    "g",
    { class: "fire" },
    svg("rect", { x: x - 28, y, width: 56, height, rx: height / 2 }),
    svg("text", { x, y: y + height / 2 + 3.9 }, text),
  );

function damage(code, x, y) {
  if (code === "destroyed") return svg("path", { class: "cross", d: `M${x - 7} ${y - 6}l14 14m0-14l-14 14` });
  const taken = Object.keys(CODES).indexOf(code);
  return [0, 1, 2].map((n) =>
    svg("rect", { class: n < 3 - taken ? "pip" : "pip lost", x: x - 19 + n * 13.5, y: y - 5, width: 11, height: 5, rx: 1.5 }),
  );
}

function drawThruster(group, side, power) {
  const x = THRUSTERS[side];
  const length = 12 * power + 10;
  group.setAttribute("class", `thruster power-${power}`);
  group.setAttribute("aria-label", `${name(side)} thruster, ${power ? `power ${power}` : "out of service"}`);
  fill(
    group,
    svg("rect", { class: "reach", x: x - 38, y: 302, width: 76, height: 62 }),
    power > 0 && svg("path", { class: "flame", d: `M${x - 26} 324h52q-6 ${length * 0.6}-26 ${length}q-20-${length * 0.4}-26-${length}z` }),
    svg("path", { class: "floor", d: `M${x - 31} 303h62l6 21h-74z` }),
    svg("text", { x, y: 317.5, ...within(power && 55) }, power ? `Power ${power}/${FULL_POWER}` : "Out"),
  );
}

export function startShip() {
  const rooms = Object.keys(ROOMS).map((room) => [part({ room }), room]);
  const thrusters = Object.keys(THRUSTERS).map((side) => [part({ side }), side]);
  watch(["board"], (board) => {
    byId("sky").classList.toggle("docked", !board);
    byId("sky").inert = !board;
    byId("sky").dataset.environment = board?.environment ?? "space";
    for (const [group, room] of rooms) {
      drawRoom(group, room, board?.rooms[room] ?? "intact", board?.under_fire[room]);
    }
    for (const [group, side] of thrusters) drawThruster(group, side, board?.thrusters[side] ?? FULL_POWER);
  });
}

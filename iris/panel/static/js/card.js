// The card is all that the page prints.

import { byId, fill, html, icon } from "./dom.js";
import { get, watch } from "./link.js";
import { name } from "./words.js";

function light({ meaning, glow }, colored) {
  const beats = [...glow.rhythm.beats].map((beat) => html("i", { class: beat === "#" && "lit" }));
  return html(
    "li",
    {},
    html("span", { class: "beats", vars: { "--glow": colored ? glow.color : "#222" } }, beats),
    html("span", {}, name(meaning), " ", html("small", {}, glow.rhythm.value)),
  );
}

const section = (title, ...body) => html("section", {}, html("h3", {}, title), body);
const list = (items) => html("ul", {}, items);

function lights(card) {
  const topics = card.lights.map(({ title, entries }) => section(title, list(entries.map((e) => light(e, card.colored)))));
  if (card.ship_lights) {
    topics.push(section("Enemy ships", html("p", {}, "Each colour has a light in each zone. It is lit where that ship is.")));
  }
  const title = html("h2", {}, "Lights ", html("small", {}, card.rig && `${card.rig}. `, "Each bar shows two seconds."));
  return topics.length ? [title, html("div", { class: "lights" }, topics)] : [];
}

function button(manual) {
  const uses = Object.entries(manual).map(([how, effect]) => section(how, html("p", {}, effect)));
  return uses.length ? [html("h2", {}, "The button"), html("div", { class: "uses" }, uses)] : [];
}

async function draw() {
  const card = await get("api/card");
  const callouts = Object.entries(card.callouts).map(([title, examples]) =>
    section(title, list(examples.map((example) => html("li", {}, example)))),
  );
  fill(
    byId("card"),
    html("h1", {}, icon("ship"), "Talking to IRIS", html("small", {}, "Your ship's computer, aboard the Spark")),
    html("p", { class: "rule" }, `Begin with “${card.name}”, or end a report with “${card.closing}”. She ignores all other talk.`),
    html("div", { class: "callouts" }, callouts),
    lights(card),
    button(card.button),
  );
}

export const startCard = () => watch(["sitting"], draw);

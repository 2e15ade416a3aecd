import { byId, fill, html, icon } from "./dom.js";
import { watch } from "./link.js";
import { tap } from "./send.js";
import { counted, name, number } from "./words.js";
import { showView } from "./views.js";

async function choose(intent, slots) {
  if (await tap(intent, slots)) showView("ship");
}

// A locked mission can still be tapped: she then says how many stars it needs.
function card({ id, title, stars, best_score: best, locked }, most) {
  const row = Array.from({ length: most }, (_, n) => icon("star", n < stars ? "solid" : ""));
  const key = html(
    "button",
    { class: locked && "locked", "data-mission": id, click: () => choose("choose_mission", { mission: id }) },
    html("b", {}, title),
    html("small", {}, locked ? "Locked" : best === null ? "Not won yet" : `Best score ${number(best)}`),
    locked
      ? html("span", { class: "stars" }, icon("lock"))
      : html("span", { class: "stars", role: "img", "aria-label": `${stars} of ${most} stars` }, row),
  );
  return html("li", {}, key);
}

let wasChoosing = false;

/** In dock, her "Which mission?" opens the list, and the answer closes it. */
function followQuestion(question, board) {
  const choosing = Boolean(question?.answers.some(({ callout }) => callout.intent === "choose_mission"));
  if (choosing && !wasChoosing && !board) showView("missions");
  if (!choosing && wasChoosing && document.body.dataset.view === "missions") showView("ship");
  document.body.classList.toggle("choosing", choosing);
  wasChoosing = choosing;
}

export function startMissions() {
  watch(["question", "board"], followQuestion);
  watch(["missions"], ({ cards, most_stars: most }) => {
    fill(byId("missions"), cards.map((each) => card(each, most)));
    byId("star-count").textContent = counted(cards.reduce((sum, each) => sum + each.stars, 0), "star");
  });
  const random = (length) => html("button", { click: () => choose("random_mission", { length }) }, name(length));
  fill(byId("randoms"), ["short", "medium", "long"].map(random));
}

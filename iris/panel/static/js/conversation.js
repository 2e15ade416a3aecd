// Whether she is listening, what has been said, and what she is waiting to hear.

import { byId, fill, html } from "./dom.js";
import { watch } from "./link.js";
import { send, tap } from "./send.js";
import { name } from "./words.js";

const NEAR_THE_END = 40; // pixels

let following = true; // unless the reader has scrolled back
let shown = { sitting: null, number: 0 };

function scrollToEnd() {
  if (following) byId("log").scrollTop = byId("log").scrollHeight;
}

const line = ({ number, speaker, text, by_crew: byCrew }) =>
  html(
    "p",
    { class: byCrew ? "crew" : speaker === "IRIS" ? "iris" : "caller", "data-number": number },
    html("b", {}, speaker),
    " ",
    html("span", {}, text),
  );

/** Appends, so that a screen reader reads only what is new. */
function drawTranscript(transcript, sitting) {
  const log = byId("log");
  if (sitting !== shown.sitting) log.replaceChildren();
  const after = sitting === shown.sitting ? shown.number : 0;
  log.append(...transcript.filter(({ number }) => number > after).map(line));
  while (log.children.length > transcript.length) log.firstChild.remove();
  shown = { sitting, number: transcript.at(-1)?.number ?? 0 };
}

function drawQuestion(question) {
  const answer = ({ label, callout }) =>
    html("button", { "data-callout": JSON.stringify(callout), click: () => tap(callout.intent, callout.slots) }, label);
  fill(
    byId("question"),
    question && html("p", { id: "asked" }, question.text),
    question && html("div", { class: "answers", role: "group", "aria-labelledby": "asked" }, question.answers.map(answer)),
  );
}

/** Her question stands just below the transcript, and need not be there twice. */
function foldQuestion(transcript, question) {
  byId("log").classList.toggle("asked", transcript.at(-1)?.text === question?.text);
  scrollToEnd();
}

export function drawStatus({ attention, problem }) {
  byId("attention").dataset.attention = attention;
  byId("attention").textContent = name(attention);
  byId("hush").hidden = attention !== "speaking";
  if (byId("trouble").textContent !== (problem ?? "")) byId("trouble").textContent = problem ?? "";
}

export function startConversation() {
  const log = byId("log");
  const noteScroll = () => (following = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END);
  log.addEventListener("scroll", noteScroll);
  new ResizeObserver(() => {
    following = true;
    scrollToEnd();
  }).observe(log);
  byId("hush").addEventListener("click", () => send("hush"));
  watch(["status"], drawStatus);
  watch(["transcript", "sitting"], drawTranscript);
  watch(["question"], drawQuestion);
  watch(["transcript", "question"], foldQuestion);
}

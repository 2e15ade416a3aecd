import { byId } from "./dom.js";
import { post } from "./link.js";

let admit;

async function attempt(path, body) {
  byId("trouble").textContent = "";
  try {
    await post(path, body);
    return true;
  } catch (refusal) {
    byId("trouble").textContent = refusal.message;
    return false;
  }
}

/** Shows the pairing form, and resolves once this phone is admitted. */
export function pair() {
  byId("sheet").close();
  byId("panel").hidden = true;
  byId("pairing").hidden = false;
  return new Promise((resolve) => (admit = resolve));
}

export function startPairing() {
  byId("ask-code").addEventListener("click", async () => {
    if (await attempt("pairing/ask")) byId("code").focus();
  });
  byId("guess").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!(await attempt("pairing/guess", { code: byId("code").value }))) return;
    byId("code").value = "";
    byId("pairing").hidden = true;
    admit();
  });
}

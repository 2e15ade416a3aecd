// A phone shows one view at a time. A tablet always shows the ship, and one more beside it.

const wide = matchMedia("(min-width: 720px)");
const tabs = document.querySelectorAll("nav button");

export function showView(wanted) {
  const view = wide.matches && wanted === "ship" ? "keypad" : wanted;
  document.body.dataset.view = view;
  for (const tab of tabs) tab.setAttribute("aria-current", tab.dataset.view === view);
  dispatchEvent(new Event("viewchange"));
}

export function startViews() {
  for (const tab of tabs) tab.addEventListener("click", () => showView(tab.dataset.view));
  wide.addEventListener("change", () => showView(document.body.dataset.view));
  showView("ship");
}

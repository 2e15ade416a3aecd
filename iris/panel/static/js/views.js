// A phone shows one view at a time. A tablet always shows the ship, and one more beside it.

const tabs = [...document.querySelectorAll("nav button")];
const hasTab = (view) => tabs.some((tab) => tab.dataset.view === view && getComputedStyle(tab).display !== "none");

export function showView(wanted) {
  const view = hasTab(wanted) ? wanted : "keypad";
  document.body.dataset.view = view;
  for (const tab of tabs) tab.setAttribute("aria-current", tab.dataset.view === view);
  dispatchEvent(new Event("viewchange"));
}

export function startViews() {
  for (const tab of tabs) tab.addEventListener("click", () => showView(tab.dataset.view));
  addEventListener("resize", () => hasTab(document.body.dataset.view) || showView("keypad"));
  showView("ship");
}

import { startCard } from "./card.js";
import { drawStatus, startConversation } from "./conversation.js";
import { byId } from "./dom.js";
import { startJourney } from "./journey.js";
import { startKeypad } from "./keypad.js";
import { follow, Refusal, watch } from "./link.js";
import { startMissions } from "./missions.js";
import { pair, startPairing } from "./pairing.js";
import { dropDoubleTaps } from "./send.js";
import { startSettings } from "./settings.js";
import { startShip } from "./ship.js";
import { startTalk } from "./talk.js";
import { startViews } from "./views.js";

const UNAUTHORIZED = 401;

async function onLost(error) {
  if (error?.status === UNAUTHORIZED) {
    drawStatus({ attention: "unpaired" });
    await pair();
    return;
  }
  const problem = error instanceof Refusal ? error.message : "No contact with IRIS. Trying again…";
  drawStatus({ attention: "offline", problem });
}

dropDoubleTaps();
startViews();
startPairing();
startShip();
startJourney();
startKeypad();
startConversation();
startTalk();
startMissions();
startSettings();
startCard();
watch(["status"], () => (byId("panel").hidden = false));
follow(onLost);

# yaml-language-server: $schema=../mission.schema.json
id: tutorial
title: Tutorial
summary: A short flight with a birthday cake aboard. She teaches each callout as you need it.
distance: 1800
thruster_wear: 0

briefing:
  - Welcome aboard, Riders. Our cargo is one birthday cake, for the keeper of Pebble Lighthouse.
  - You move the pieces and roll the dice. I fly the ship and watch the radar.
  - Finish every report with the word over, like a real radio. I ignore all other talk. If you are lost, say my name and ask, what now.

start:
  armor: 1
  components: 2

goals:
  drones:
    text: Neutralize two ships
    kills: 2

story:
  - when: {turn: 1}
    say: A sugar drone has smelled the cake. New ships spend a turn approaching, out of range.
    enemies: {power: 2, side: left}
  - when: {turn: 1, phase: crew}
    say:
      - Each of you may move three rooms, help a friend, and take one action. Put someone in the left turret.
      - Someone else, roll the piloting die in the Cockpit. For a two, your report would be speed piloting level two.
      - When everyone has acted, call a new turn. Remember to say over each time.

  - when: {alongside: true, phase: enemy}
    say:
      - Roll an armor die for each shot, then tell me what got through. A report sounds like this. Deck hit one time.
      - If nothing got through, report no damage.
  - when: {alongside: true, phase: crew}
    say:
      - Shoot that ship from a turret on its side. With no armor, one hit will do. Then report its color, as in target blue neutralized.
      - Spare hands can tinker, to add armor or to build. I need no report of that.

  - when: {turn: 2}
    danger: {cause: icing in the fuel line, thruster: left, drain: 3}
  - when: {turn: 3}
    enemies: [{power: 3, side: right}, {power: 3, armor: 1, side: right}]
  - when: {turn: 3, phase: crew}
    say: Tinker at the thruster, in the Engine Room, and count the wrenches. For two, report left thruster repaired level two.

  - when: {damaged: true, phase: crew}
    say: To mend a room, tinker inside it. Then report the wrenches, as in Deck repaired level one.

  - when: {turn: 4}
    say:
      - caller: Keeper Odile
        text:
          - Pebble Lighthouse here. I am ninety today, and I have the plates out already.
          - Pebble Lighthouse here. No hurry, dears. I have only waited ninety years.
  - when: {turn: 4, phase: crew}
    say:
      - A pilot can throw enemies across to your other turret. Report the roll, as in offensive piloting level two.
      - And if I ever mishear you, just tell me to undo.

  - when: {turn: 5}
    enemies: {power: 3, side: right}

victory:
  - caller: Keeper Odile
    text:
      - Hardly a dent in it! Come in, all of you. The pilot gets the corner piece.
      - Lemon! You remembered. Wipe your boots and bring a fork.
  - Nicely flown, Riders. You are ready for real work.
defeat:
  - The drones got the cake, but the escape pod got us. Shall we bake another?

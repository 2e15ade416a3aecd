# yaml-language-server: $schema=../mission.schema.json
id: cold-start
title: Cold Start
summary: The jump went badly. Everything is broken, and you cannot mend it all at once.
stars_needed: 4
distance: 3100

briefing:
  - Good morning, Riders. The good news is that the jump worked. Most of the ship came with us.
  - Granny Sprocket's repair yard is the nearest help. Decide what to mend first, because the scavengers have seen our smoke.

start:
  armor: 0
  turrets: [left]
  components: 5
  rooms: {observatory: orange, bridge: red, cargo bay: orange}
  thrusters: {left: 1, right: 2}

raiders:
  tuned: # by bench/balance.py, for two, three and four riders
    easy: [2.6, 5.57, 9.86]
    normal: [3.16, 6.49, 12.3]
    hard: [3.88, 7.59, 14.3]
  style: mixed

goals:
  generator:
    text: Have a shield generator working when Granny asks, near the end

story:
  - when: {turn: 1}
    say: I am steering for a fog bank, where we can work in peace.
    raiders: 0
    ahead: {environment: microparticle fog, turns: 2}

  - when: {turn: 2}
    say:
      caller: Granny Sprocket
      text:
        - I can hear that rattle from here. I have one drone to spare, so choose well.
        - What have you done to that poor ship? I am sending a drone.
    ask:
      text: Granny's drone can restore the thrusters, patch the rooms, or bring components. Boosters, patches, or supplies?
      options:
        - word: boosters
          thrusters: 2
        - word: patches
          repair: 4
        - word: supplies
          components: 4

  - when: {turn: 3}
    say: The scavengers have found our trail.
    raiders: 100

  - when: {turn: 6}
    say:
      text:
        - I have found the cause of the bad jump. Somebody left a spoon in it.
        - I have found a bolt left from the repairs. I expect it is nothing.
    danger: {cause: a loose fuel pump, thruster: left}

  - when: {distance: 2400}
    say:
      caller: Granny Sprocket
      text: Nearly here, dears. Did you build what I told you to?
    ask:
      text: Is there a working shield generator aboard? Yes, or no?
      built: shield generator
      options:
        - word: "yes"
          say: {caller: Granny Sprocket, text: Then there is pie.}
          complete: generator
        - word: "no"
          say: {caller: Granny Sprocket, text: "Honest, at least. Half a pie."}
          fail: generator

victory:
  - caller: Granny Sprocket
    text:
      - Held together with string and stubbornness. I could not have done better myself.
      - Park it gently. No, gently! Never mind, I wanted a door there.
defeat:
  - Granny Sprocket is on her way with a net, to collect the pieces and us. She says to mend the red rooms first.

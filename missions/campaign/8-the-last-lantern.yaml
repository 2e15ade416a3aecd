# yaml-language-server: $schema=../mission.schema.json
id: last-lantern
title: The Last Lantern
summary: The Night Engine is eating the beacons. You may call on one old friend.
stars_needed: 7
distance: 3600

briefing:
  - The beacons are going out, one by one. An ancient machine called the Night Engine is eating them.
  - Only Pebble Lighthouse still shines, and Keeper Odile will not leave it. The Engine has three layers. Build while you can.

start:
  armor: 2
  components: 5

raiders:
  tuned: # by bench/balance.py, for two, three and four riders
    easy: [2.83, 6.29, 9.72]
    normal: [3.63, 7.43, 11.6]
    hard: [4.62, 8.57, 13.7]
  style: mixed
  lasers: 25

bosses:
  engine:
    name: the Night Engine
    stages:
      - power: 2
        armor: 5
        say:
          caller: The Night Engine
          text: Too bright. Too loud. Everything will be switched off.
      - power: 3
        armor: 3
        laser: true
        say:
          caller: The Night Engine
          text: Outer shell lost. Now it is even brighter. You will be sorry.
      - power: 3
        armor: 2
        say:
          - caller: The Night Engine
            text: Nine thousand years. All I wanted. Was a nap.
          - Riders, there is a switch behind that last plate.
    defeated:
      caller: The Night Engine
      text:
        - Oh. That is better. Good night.
        - Sleep mode. At last. Thank you.

goals:
  engine:
    text: Defeat the Night Engine
    required: true
    defeat: engine
  lantern:
    text: Reach the lighthouse by turn twelve, before its lamp runs dry
    by_turn: 12

story:
  - when: {turn: 1}
    say:
      caller: Keeper Odile
      text:
        - I have kept this light for seventy years, dears. I am not stopping for a vacuum cleaner.
        - The lamp is lit and the kettle is on. Come when you can.
  - when: {turn: 2}
    say: These rocks used to be a beacon.
    ahead: {environment: asteroid field, turns: 1}

  - when: {turn: 5}
    boss: engine
    raiders: 70

  - when: {turn: 7}
    ask:
      text: One friend can reach us. The Captain can chase off two ships, Granny can mend us, or the Duchess can tow us. Captain, Granny, or Duchess?
      options:
        - word: duchess
          say: {caller: Duchess Velocity, text: "Catch the rope, darlings. Tell nobody."}
          shortcut: 300
          ceasefire: true
        - word: granny
          say: {caller: Granny Sprocket, text: Hold still. This will sting.}
          repair: 4
          thrusters: 2
        - word: captain
          say: {caller: Captain Barnacle, text: "Open wide, you scoundrels! This one is free of charge."}
          drive_off: 2

  - when: {turn: 8}
    say:
      caller: Keeper Odile
      text: I am turning the lamp right up. Shade your eyes.
    ahead: {environment: solar storm, turns: 2}

  - when: {defeated: engine}
    say: The Engine is asleep, but nobody has told its drones.
    raiders: 100

victory:
  - caller: Keeper Odile
    text:
      - Look, dears. The beacons are coming back, all the way to the edge. I saved you some cake.
      - There is one, and another, and another. Oh, well done. Come in out of the dark.
  - I have flown with many crews, Riders. I would choose this one.
defeat:
  - The lighthouse is still shining, and our escape pod is steering by it. Odile says to come back and try again.

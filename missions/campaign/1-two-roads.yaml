# yaml-language-server: $schema=../mission.schema.json
id: two-roads
title: Two Roads
summary: Carry the mail to Tamarind Station, by the short road or the safe one.
distance: 3600

briefing:
  - Tamarind Station has had no mail for a year. We carry nine thousand letters, and one parcel that ticks.
  - I am told it is a clock.

start:
  components: 2

raiders:
  tuned: # by bench/balance.py, for two, three and four riders
    easy: [2.92, 5.67, 8.63]
    normal: [3.78, 6.64, 9.96]
    hard: [4.49, 7.66, 11.5]
  style: mixed

goals:
  sweep:
    text: Neutralize four ships, to clear the road
    kills: 4

story:
  - when: {turn: 2}
    say:
      caller: Postmaster Quill
      text:
        - Tamarind here. Is that really the mail? I shall put on my good hat.
        - Tamarind here. A queue has formed. It has brought sandwiches.

  - when: {turn: 3}
    ask:
      text: The road forks. The canyon is shorter, with few raiders, but full of asteroids. The highway is open, but busy. Canyon, or highway?
      options:
        - word: canyon
          say: Keep a pilot in the Cockpit.
          shortcut: 200
          raiders: 70
          ahead: {environment: asteroid field, turns: 3}
        - word: highway
          say: Keep the turrets warm.

  - when: {chose: highway, turn: 5}
    say:
      caller: Trucker Bo
      text: Mail ship! You brought my mother's letter once. Have some spares.
    components: 2
  - when: {chose: canyon, turn: 7}
    say: We are through, and the roads meet again. So do the raiders.
    raiders: 100

  - when: {turn: 7}
    ask:
      text: A mail pod is adrift. Fetching it costs two hundred units, but it carries repair robots. Rescue, or onward?
      options:
        - word: rescue
          say: Pod aboard. The robots are delighted to be asked.
          detour: 200
          repair: 3
          thrusters: 1
        - word: onward
          say: I have marked it for the next ship.

  - when: {distance: 3000}
    say:
      text:
        - The parcel has stopped ticking. I cannot decide whether that is better.
        - The parcel has just said cuckoo. I feel much better.

victory:
  - caller: Postmaster Quill
    text:
      - Nine thousand letters, and my clock! Only a year slow.
      - Look at them all, reading in the corridors. Thank you, Riders.
defeat:
  - The letters are safe in the escape pod, and so are we. There is always the other road.

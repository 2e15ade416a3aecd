# yaml-language-server: $schema=../mission.schema.json
id: pirate-toll
title: The Pirate Toll
summary: Captain Barnacle blocks the lane. Fight him early, or buy time to build.
stars_needed: 3
distance: 2900

briefing:
  - Captain Barnacle charges every ship in this lane a toll. Last week he took a school's entire lunch.
  - His ship has more than one layer. Each time you neutralize it, I will tell you how to set its card again.

start:
  components: 4

raiders:
  tuned: # by bench/balance.py, for two, three and four riders
    easy: [2.57, 5.74, 8.81]
    normal: [3.37, 6.86, 10.1]
    hard: [4.32, 7.84, 11.8]
  style: mixed

bosses:
  barnacle:
    name: Captain Barnacle
    stages:
      - power: 2
        armor: 4
        say:
          caller: Captain Barnacle
          text:
            - Ahoy! The toll is everything you own, plus tax.
            - Halt! Exact change only, and I shall be keeping the ship.
      - power: 3
        armor: 3
        say:
          caller: Captain Barnacle
          text: That was only the rust! I am much faster without it.
    defeated:
      caller: Captain Barnacle
      text:
        - I surrender! Mind the parrot, he is only rented.
        - Enough! I never liked piracy. I wanted to be a dentist.

goals:
  barnacle:
    text: Defeat Captain Barnacle
    required: true
    defeat: barnacle
  vault:
    text: Keep the Armory standing, to carry home what he stole
    keep: armory

story:
  - when: {turn: 3}
    ask:
      text: We can challenge Barnacle at once, or go three hundred units out of our way for parts, and meet him later. Challenge, or shopping?
      options:
        - word: challenge
          say: I have sent him a very rude message. His raiders are hanging back to watch.
          raiders: 60
        - word: shopping
          say: The scrapyard had a sale.
          detour: 300
          components: 4

  - when: {chose: challenge}
    boss: barnacle
  - when: {chose: shopping, turn: 6}
    boss: barnacle
    raiders: 60

  - when: {defeated: barnacle}
    say: His raiders want their wages, and they think we have them.
    raiders: 100

  - when: {distance: 2200}
    say: He left a few things lying in the lane.
    danger: {cause: a string of mines, impacts: 3}

victory:
  - caller: Teacher Amara
    text:
      - The lane is free, and the children have drawn you. The one with six arms is the pilot.
      - Class, what do we say to the Riders? Oh. They have all gone to lunch.
defeat:
  - Captain Barnacle has towed us home, and charged us for it. A double cannon might change his manners.

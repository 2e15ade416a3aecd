# yaml-language-server: $schema=../mission.schema.json
id: hound
title: The Hound
summary: A hunter too big to fight is on your trail. Run, or take your knocks.
stars_needed: 5
distance: 3900

briefing:
  - We have rescued a baby star whale from a collector. She is asleep in the Nexus, humming.
  - The collector has sent the Hound, a ship too big to fight. It makes three hundred and thirty units a turn, and fires whenever it catches up.

start:
  components: 2

raiders:
  tuned: # by bench/balance.py, for two, three and four riders
    easy: [2.56, 4.98, 7.75]
    normal: [3.39, 6.02, 8.9]
    hard: [4.12, 7.01, 10]
  style: fighters
  lasers: 15

pursuer: {name: the Hound, gap: 500, speed: 330, impacts: 3}

goals:
  unseen:
    text: Never let the Hound catch up
    uncaught: true

story:
  - when: {turn: 2}
    say:
      caller: The Collector
      text:
        - Return my whale. I have already bought the tank.
        - That whale completes a set. Do be reasonable.

  - when: {turn: 4}
    ask:
      text: We can gain three hundred units through a tunnel in the asteroids, or throw out a decoy to draw off one enemy. Tunnel, or decoy?
      options:
        - word: tunnel
          say: Breathe in, everyone.
          shortcut: 300
          ahead: {environment: asteroid field, turns: 2}
        - word: decoy
          say: Launching one inflatable whale.
          drive_off: 1

  - when: {failed: unseen}
    say: That woke the baby. Pull ahead, and the firing will stop.

  - when: {turn: 7}
    say: There is fog across our path. Gain what distance you can before it.
    ahead: {environment: microparticle fog, turns: 1}

  - when: {distance: 3000}
    say:
      text:
        - The baby is singing, and something very large is singing back. Its wake is pulling us along.
        - Our passenger has woken up and called her mother. Feel that current!
    shortcut: 200

victory:
  - There she goes, to a mother the size of a moon. The Hound has remembered an appointment elsewhere.
  - caller: The Collector
    text:
      - Very well. I shall take up stamps.
      - I never wanted it anyway. Does anyone need a very large tank?
defeat:
  - The baby slipped away in the confusion, and so did our escape pod. Next time, we run sooner.

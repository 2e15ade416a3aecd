# yaml-language-server: $schema=../mission.schema.json
id: mirror-queen
title: The Mirror Queen
summary: Her ships have shields. Spend on lasers, or hold on for the storm.
stars_needed: 6
distance: 3000

briefing:
  - Professor Lumen has made a lens that brings daylight to a sunless world. It rides in our Observatory.
  - The Mirror Queen wants it for her dressing table. Her best ships have shields, which only a laser or a solar storm can beat.

start:
  armor: 2
  components: 4

raiders:
  tuned: # by bench/balance.py, for two, three and four riders
    easy: [2.49, 5.48, 8.41]
    normal: [3.38, 6.54, 10.6]
    hard: [4.16, 7.49, 13.1]
  style: mixed
  lasers: 20

bosses:
  queen:
    name: the Mirror Queen
    stages:
      - power: 2
        armor: 2
        shield: true
        say:
          caller: The Mirror Queen
          text:
            - Must I do everything myself? Fetch my shiniest ship.
            - I am coming in person. You may start admiring me.
      - power: 3
        armor: 3
        laser: true
        say:
          caller: The Mirror Queen
          text: You cracked my shield! That is seven years of bad luck, starting now.
    defeated:
      caller: The Mirror Queen
      text:
        - Stop! I cannot be seen like this. Keep your silly window.
        - Retreat! And somebody bring polish.

goals:
  queen:
    text: Defeat the Mirror Queen
    required: true
    defeat: queen
  lens:
    text: Keep the Observatory standing, to protect the lens
    keep: observatory

story:
  - when: {turn: 1}
    enemies: {power: 1, shield: true, side: left}

  - when: {turn: 4}
    say:
      caller: Professor Lumen
      text: I can stir up that star for you. Or I could just send you my spare parts.
    ask:
      text: The Professor offers a long solar storm for when the Queen comes, or four components for lasers. Sunshine, or toolbox?
      options:
        - word: toolbox
          components: 4
        - word: sunshine
          say: {caller: Professor Lumen, text: Splendid. I have always wanted to press this.}

  - when: {turn: 5}
    boss: queen
    raiders: 70
  - when: {chose: sunshine, turn: 7}
    ahead: {environment: solar storm, turns: 3}

  - when: {defeated: queen}
    say: Her guards are covering her retreat, with some enthusiasm.
    raiders: 100

  # A crew with no laser always gets one chance at her shield.
  - when: {chose: toolbox, turn: 9}
    ahead: {environment: solar storm, turns: 2}

victory:
  - caller: Professor Lumen
    text:
      - The lens is up, and there is the dawn. Listen! Nobody here has ever seen a shadow.
      - First sunrise in history. They are asking if we can do it again tomorrow.
defeat:
  - The Queen has the lens, and has seen herself in full daylight. I expect she will give it back. Shall we try again?

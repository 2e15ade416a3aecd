# A mission with no luck in it, for the scripts: the Deck and the Cockpit are hit on turn 2.
id: range
title: Firing Range
summary: A drill.
distance: 1200
thruster_wear: 0
story:
  - when: {turn: 1}
    danger: {cause: a mine, impacts: 2, room: deck}
  - when: {turn: 1}
    danger: {cause: a torpedo, impacts: 3, room: cockpit}

# The numbers that the rulebook leaves to IRIS. All are our own, none the publisher's.
# Odds are percentages. To change any, copy this file next to your settings.

colors: [red, blue, green, yellow, purple, gray]
crew: [Owen, Alex, Nova, Igor]

# Turns that the Spark waits at its destination for a required goal.
overtime: 3

rooms:
  self_repair: 25 # each turn, for one code orange room
  explosion: # for a code red room, in each IRIS phase after it turns red
    easy: [0, 50, 100]
    normal: [50, 100]
    hard: [50, 100]

thrusters:
  base_speed: 60 # AU a turn with both thrusters out
  speed_per_power: 40
  wear: 25 # each turn, for each thruster to lose one power
  wear_after_repair: 3 # in the two turns after a repair

piloting:
  boost_per_level: 20 # speed piloting: extra distance
  outrun_per_level: 10 # speed piloting: to leave one ordinary ship behind
  switch: 70 # offensive piloting: for each ship affected
  destroy_per_level: 5
  destroy_at_most: 25
  doubtful_level: 7 # she asks before she believes a level this high
  asteroid_impacts: 4 # each turn, less the piloting level

enemies:
  switch: 15 # each turn, for each ship to change sides
  shield_warning: 2 # turns of notice before a shielded ship arrives
  strength_per_component: 2 # power plus armor for each component of salvage, from 1 to 3
  threat: # multiplies a mission's threat, for two, three and four riders
    easy: [0.42, 0.82, 1.25]
    normal: [0.55, 1.0, 1.48]
    hard: [0.67, 1.17, 1.7]

score:
  arrival: 500
  kill: 25
  most_kills: 12 # more earn nothing, so that dawdling does not pay
  boss: 200
  side_mission: 300
  room: 25 # for each one standing
  early_turn: 50 # for each turn sooner than full power alone would take
  bonus: {easy: 0, normal: 20, hard: 50}

# Assumed, for `iris simulate` alone: the rulebook shows the dice's symbols but not how many
# faces bear each, and leaves limits and most costs to the printed pieces.
table:
  shooting_die: [0, 1, 1, 1, 2, 2] # hits; 0 is the credit face on all but the armor die
  orange_die: [0, 0, 1, 1, 1, 2] # armor stripped
  armor_die: [0, 0, 1, 1, 1, 2] # armor lost; 0 resists
  tinkering_die: [0, 1, 1, 2, 2, 3]
  piloting_die: [0, 1, 1, 2, 2, 3]
  skills: {Alex: tinkering, Igor: piloting, Nova: shooting} # one more symbol on that roll
  room_armor: 4
  force_field_shots: 6 # for each generator: three cards of two
  costs: {turret: 3, double_cannon: 2, laser: 2, shield_generator: 3}

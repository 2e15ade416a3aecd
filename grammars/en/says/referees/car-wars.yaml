# What the Car Wars referee says. See common.yaml.

referee:
  open: Car Wars. Ask me about maneuvers, braking, hazards, control checks and rams.

tables:
  crash: the crash tables
  movement: a readable movement table
  wheels: a readable table for lost wheels and tires
  weapons: the weapon tables

topic:
  details: with
  control_check: control check
  ram: ram
  bend: bend
  swerve: swerve
  drift: drift
  pivot: pivot
  bootlegger: bootlegger reverse
  t_stop: T-stop
  controlled_skid: controlled skid
  reversing: maneuvers in reverse
  brake: braking
  braking_limits: braking limits
  damage: damage
  hazard: hazard
  crash_modifier: crash modifier

detail:
  speed: speed {value}
  handling: handling {value}
  difficulty: difficulty {value}
  skill: skill {value}
  angle: "{value:degree/degrees}"
  skid=1: a quarter inch skid
  skid=2: a half inch skid
  skid=3: a three quarter inch skid
  skid=4: a full inch skid
  skid: a skid of more than an inch
  skidding: skidding
  steep=0: not steep
  steep: steep
  reverse: in reverse
  vehicle: "{value:vehicles}"
  brake_speed: from {value}
  loss: by {value}
  target: to {value}
  heavy_duty=0: standard brakes
  heavy_duty: heavy duty brakes
  antilock=0: without ABS
  antilock: with ABS
  cause=driver: driver hurt
  cause: "{value}"
  t_stop: in a T-stop

vehicles: {car: in a car, cycle: on a cycle, oversized: in an oversized vehicle}

ask:
  speed: What speed?
  handling: What is your handling status?
  difficulty: What was the difficulty of the maneuver or hazard?
  skill: What is your driving skill?
  angle: How many degrees?
  skid: "How long a skid: a quarter, a half, three quarters or one inch?"
  loss: By how many miles an hour?
  target: Down to what speed?
  points: How many points of damage?
  cause: "Which hazard: debris, an obstacle, a pedestrian, a curb, damage, or a hurt driver?"

answer:
  difficulty: Difficulty {difficulty}.
  angle: That is {angle} degrees.
  skid: It adds {added} to the difficulty of a bend or swerve.
  skid_1: Aimed fire is at minus 1. You lose no speed, and the tires take no damage.
  skid_2: Aimed fire is at minus 3, and you slow by 5. The tires take no damage.
  skid_3: Aimed fire is at minus 6, you slow by 5, and each tire takes 1 damage.
  skid_4: No aimed fire. You slow by 10, and each tire takes 2 damage.
  pivot_speed: You must be going exactly 5 miles an hour.
  bootlegger_speed: You must be going 20 to 35 miles an hour.
  bootlegger: Each tire takes 1 damage. No aimed fire, and you end at a standstill.
  t_stop: >-
    Each inch of skid slows you by 20 and costs each tire 1 damage. No aimed fire.
    If you lose control, add {added} to the crash roll.
  reversing: Add 1 to the difficulty, even for a pivot.
  loss: That is {loss} slower.
  reverse_braking: Reverse adds nothing to braking.
  free_braking: "That is free: difficulty 0."
  braking_limits: Slowing by {free} is free, by {gentle} spares the tires, and by {most} is the most.
  antilock: ABS saves the tires.
  tires: Each tire takes {damage} damage.
  tire_die_plain: Each tire takes 1 die of damage.
  tire_die_plus: Each tire takes 1 die plus {bonus} damage.
  tire_die_minus: Each tire takes 1 die minus {bonus} damage.
  four_tires: Four tires would take {damages}.
  no_hazard: That is no hazard.
  hazard: Difficulty {difficulty} hazard.
  drop_debris: Drop debris.
  drop_obstacle: Drop an obstacle.
  pedestrian: You also ram the pedestrian.
  past_the_table: My table ends at {top}, so I have continued its pattern.
  safe: Safe. No roll is needed.
  control: Roll {least} or better.
  kept: You keep control.
  lost: You lose control.
  crash: You crash, and no roll can save you.
  crash_modifier: The modifier is {modifier}.
  no_crash_table: My copy does not have the crash tables.
  no_ram: No damage.
  ram: "{count:die/dice}."
  slow_ram: "{count:die/dice} {bonus}."
  ram_damage: That is {damage} damage.

rule:
  angle: Bends and swerves go in steps of 15 degrees, from 15 to 90.
  skid: A controlled skid is at most 1 inch.
  pivot: Not allowed. A pivot needs a speed of exactly 5, or minus 5.
  bootlegger: Not allowed. A bootlegger needs a forward speed between 20 and 35.
  vehicle: Not allowed. Cycles and oversized vehicles may not try that.
  moving: A T-stop needs a moving vehicle.
  slower: Braking must end slower than it began.
  past_stopping: You cannot lose more speed than you have.
  braking: That is impossible. These brakes can take off at most {most} miles an hour.
  handling: The control table goes no lower than handling minus 6.
  stopped: A stopped vehicle does not roll on the crash tables.
  steps: Speeds go in steps of 5 miles an hour.

# What the Savasku referee says. See common.yaml.

referee:
  open: Savasku. Ask me about ships, spawning, fleets, sensors and missions.

tables:
  rows: the damage rows, so tell me when a new row starts
  base: the tables of the base game

topic:
  details: with
  ship_cost: ship cost
  dronepods: dronepods
  growth: growth
  spawning_site: spawning site
  split: split
  regeneration: regeneration
  starting_fleet: starting fleet
  fleet_rules: starting fleets
  sensors: sensor range
  ecm: ECM
  spawning_beds: spawning beds
  reconnaissance: reconnaissance
  diplomacy: diplomacy
  punitive: punitive mission
  missions: missions

detail:
  mass: mass {value}
  power: power {value}
  pods: carrying {value}
  damaged=0: undamaged
  damaged: damaged
  new_row=0: no new row
  new_row: a new row
  halved: in half
  count_1: into {value}
  count_n: and {value}
  mass_n: of mass {value}
  power_n: power {value}
  spent: spending {value}
  rolled_sixes: "{value:six/sixes}"
  rolled_n: "{value}"
  escorts: "{value:escort/escorts}"
  cruisers: "{value:cruiser/cruisers}"
  capitals: "{value:capital/capitals}"
  superships: "{value:supership/superships}"
  fleets: "{value:fleet/fleets}"
  sensor: "{value}"
  distance: "{value:hex/hexes} away"
  ecm: against ECM
  systems: "{value:system/systems}"
  shared: "{value} shared"
  found: "{value} found"
  hosts: fleets at {value}
  homeworlds: out of {value:homeworld/homeworlds}
  percent: "{value} percent of the homeworlds"
  wormholes=0: not every wormhole
  wormholes: every wormhole
  traveled: "{value} traveled"
  mapped: out of {value:wormhole/wormholes}
  attackers: "{value} attacking together"
  homeclanship=0: no homeclanship
  homeclanship: a homeclanship

ask:
  mass: What is its mass?
  power: What is its power factor?
  mass_1: Into what? Start with the word into, and give the mass and power of each fragment.
  power_1: What power has each fragment of the first kind?
  power_2: What power has each fragment of the second kind?
  power_3: What power has each fragment of the third kind?
  power_4: What power has each fragment of the fourth kind?
  spent: How many power points go into self-repair?
  escorts: How many escorts?
  cruisers: How many cruisers?
  capitals: How many capitals and superships?
  sensor: "Which sensors: basic, enhanced, superior or punitive?"
  systems: How many spawning systems do you guard?
  found: How many homeworlds have you found?
  homeworlds: How many homeworlds are there?
  diplomacy_homeworlds: How many other homeworlds are there?
  hosts: How many homeworlds put up with a fleet of yours?
  wormholes: Have you traveled every wormhole?
  punitive_points: How many points of warships have you destroyed?

answer:
  cost: That costs {cost} points.
  pods: It can carry {most:dronepod/dronepods}.
  no_pods: It can carry 0. Dronepods need a power factor above 4.
  growth_roll: On a 1 or a 2, an undamaged ship gains that many damage points.
  no_growth: No growth.
  grows: It gains {points:damage point/damage points}.
  if_new_row: If that starts a new row, it gains a power factor.
  power_gained: It also gains 1 power factor.
  site_roll: A star is fit for spawning on a 6.
  site: This is a spawning site, for the rest of the game.
  no_site: No spawning here. It takes a 6.
  split: That is legal. The fragments add up to mass {mass} and power {power}.
  halves: That is legal. Each half has mass {mass} and power {power}.
  uneven_halves: >-
    That does not halve evenly. One fragment may have mass {mass} and power {power}, and the
    other mass {other_mass} and power {other_power}.
  repair_roll: Roll {count:die/dice}. Each 6 heals 1 damage point.
  healed: It heals {points:damage point/damage points}.
  if_row_restored: If that reaches a new row, a power factor comes back.
  power_restored: It also gets 1 power factor back.
  within_budget: That is within the 4000 for both fleets, with {spare} to spare.
  fleet_rules: >-
    You have {budget} points for {fleets} separate fleets. Each needs 2 escorts to each cruiser,
    and 2 cruisers to each capital or supership.
  fleet: That fleet is legal.
  fleet_with_extras: That fleet is legal if you read the 2 to 1 ratios as minimums. It has extra small ships.
  sensor_basic: It covers only the ship's own hex.
  sensor_enhanced: "{hexes:hex/hexes}: those around the ship."
  sensor_superior: "{hexes:hex/hexes}."
  sensor_punitive: "{hexes:hex/hexes}, for Kra'vak only."
  in_range: That is in range.
  out_of_range: That is out of range.
  ecm: ECM hides what is in the fleet.
  missions: >-
    Spawning beds, reconnaissance, diplomacy and punitive each earn 40 points, or 70 for the
    major goal. Name one, and tell me how far you have got.
  bonus: That earns {points} points.
  all_found: That is worth 40 points, or 70 with every wormhole traveled.
  spawning_beds_goal: The first bonus needs 4 systems, with nobody else in them.
  reconnaissance_goal: The first bonus needs 75 percent of the homeworlds.
  diplomacy_goal: The first bonus needs fleets at half of the other homeworlds.
  punitive_goal: The first bonus needs 3000 points of warships.

rule:
  mass: A ship needs a mass of at least 1.
  undamaged: Only an undamaged ship may grow.
  split_mass: Not legal. Mass must be conserved, and the fragments total {total}, not {parent}.
  split_power: Not legal. Power must be conserved, and the fragments total {total}, not {parent}.
  self_repair: Not allowed. Self-repair can take at most the current power factor, {power}.
  repair_dice: That ship rolls only {count:die/dice}.
  pods: Not allowed. The limit is the power factor less 4, so it can carry {most}.
  fleets: Not legal. You must start with 2 separate fleets.
  budget: Not legal. Both fleets together may cost 4000 points, and that is {excess} too many.
  escorts: Not legal. The ratio is 2 escorts to each cruiser, so that takes {escorts:escort/escorts}.
  cruisers: >-
    Not legal. The ratio is 2 cruisers to each capital or supership, so that takes
    {cruisers:cruiser/cruisers}.
  empty_fleet: Not legal. A fleet needs ships.
  homeworlds: There must be at least 1 homeworld.
  part: That is more than there are in all.
  attackers: Only allies that have one of your fleets can join the attack.

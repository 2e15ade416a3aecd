# How she tells what happens in Spark Riders. Facts keep one wording; a list is story, and varies.
# She states only what she decided or was told. Armor, turrets and cards get an "if" or an order.

names:
  cockpit: Cockpit
  nexus: Nexus
  observatory: Observatory
  armory: Armory
  deck: Deck
  bridge: Bridge
  engine_room: Engine Room
  cargo_bay: Cargo Bay
  asteroid_field: asteroid field
  solar_storm: solar storm
  microparticle_fog: microparticle fog

code:
  intact: intact
  orange: code orange
  red: code red
  destroyed: destroyed

set_up:
  destination: We have {distance} astronomical units to fly.
  solo: Playing alone, you run two riders.
  rooms: >-
    Lay out the eight rooms. Each rider takes a character card and its help token,
    and starts in the Nexus.
  armor: Put {count} armor on every room.
  no_armor: The rooms start with no armor.
  turrets: Place {turrets}, in any free slot.
  turrets_on: "{count:turret/turrets} on the {side}"
  no_turrets: We start with no turrets.
  orange: Mark the {rooms} code orange.
  red: Mark the {rooms} code red.
  destroyed: Take away the {rooms}.
  full_thrusters: Set both thrusters to power {power}.
  thrusters: Set the left thruster to power {left}, and the right to power {right}.
  components: Put {count:component/components} in the Nexus.
  cards: >-
    Shuffle the Prosperity cards. The dispenser fills at {credits} credits.
    Keep the enemy and construction cards at hand.
  first: After each task, tell me that you are ready.
  last: We launch as soon as you are ready.
  waiting: Tell me when you are ready.
  good: Good.
  back: Back one step.
  hurry: Before we go, check these.
  launch: Launching.

phase:
  turn: Turn {turn}.
  travelled: We flew {travelled}, with {remaining} to go.
  last_leg: We flew the last {travelled}.
  to_go: "{remaining} to go."
  enemy: Enemy phase.
  incoming: Incoming!
  brace: Brace for impacts.
  crew: Crew, your move.

volley:
  room: "{rooms}, {parts}."
  rooms: "{rooms}, {parts} each."
  shots: "{count:shot/shots}"
  laser_shots: "{count:laser shot/laser shots}"
  impacts: "{count:impact/impacts}"
  too_many: Stop counting at {most} hits.
  waiting: "Still to report: {rooms}."

room:
  hit: "{code:code}."
  repair: It is {code:code}.
  unchanged: The {room} stays {code:code}.
  self_repair: I have repaired the {room}.
  boon: The {room} is now {code:code}.
  correction: The {room} is now {code:code}.
  still_red: The {room} is still code red.
  tile_back: Put its tile back.
  thruster_lost: The {side} thruster is lost with it.
  thruster_back: I have its thruster at power one. Correct me if that is wrong.
  airlocks: The emergency airlocks open.

destroyed:
  hit: It is destroyed.
  correction: The {room} is destroyed.
  explosion: The {room} has exploded.
  thruster_failure: The {side} thruster was out for too long. The {room} is destroyed.

explosion:
  possible: It may explode next turn.
  not_yet: It will hold through next turn.
  certain: It will explode next turn, unless you repair it.
  vital: That would end the mission.

power:
  none: out of service
  some: at power {power}
  full: at full power

thruster:
  repair: It is {power}.
  wear: "{side} thruster down to {after}."
  wear_out: The {side} thruster is out of service.
  danger: "{blame} leaves the {side} thruster {power}."
  boon: The {side} thruster is now {power}.
  correction: The {side} thruster is now {power}.
  still_out: The {side} thruster is still out of service.
  countdown: Repair it within {turns:turn/turns}, or we lose the {room}.
  last_chance: Repair it this turn, or we lose the {room}.

enemy:
  arrived: "{colors} approaching: {card}."
  arrived_together: "{colors} approaching, each {card}."
  boss: "{boss} is approaching. Use the {colors} card: {card}."
  stages: It has {stages} stages, and you must neutralize each.
  shield_forecast: A shielded ship arrives in {turns:turn/turns}.
  ceasefire: The enemy will hold fire in their next phase.
  silent: They hold their fire.
  rearmed: "But {boss} fights on: stage {stage} of {stages}."
  reset_card: Set the {color} card to {card}.
  boss_beaten: That is the end of {boss}.
  salvage: Add {count:component/components} to the Nexus.
  nexus_limit: It holds ten at most.
  put_back: "Put {color} back {zone:place}. It arrived with {card}."
  give_back: Take {count:component/components} back out of the Nexus.

card:
  power: power {power}
  armor: armor {armor}
  no_armor: no armor
  shield: a shield
  laser: a laser
  plain: "{power}, {armor}"
  equipped: "{power}, {armor}, with {gear}"

place:
  left: on the left side
  right: on the right side
  approach: in the approach zone

move:
  closed_in: "{colors} moves {zone}."
  closed_in_together: "{colors} move {zone}."
  switched: "{colors} crosses {zone}."
  switched_together: "{colors} cross {zone}."
  forced: "{colors} is forced to the {zone}."
  forced_together: "{colors} are forced to the {zone}."
  corrected: Put {colors} {zone:place}.
  corrected_together: Put {colors} {zone:place}.

fate:
  wrecked: "{color} crashes. Remove its card."
  outrun: We have outrun {color}. Remove its card.
  driven_off: "{color} is driven off. Remove its card."
  removed: "{color} is out of play, with no salvage."

piloting:
  withdrawn: That replaces the earlier piloting.
  boost: We will fly {boost} further.
  no_boost: No extra distance.
  nobody: No ship is alongside to shake off.
  no_effect: No enemy is affected.
  dodges_all: That avoids every impact that can be avoided.
  dodges_some: That avoids {dodged:impact/impacts}, and leaves {left}.

flight:
  gained: We gain {change}, with {remaining} to go.
  gained_the_rest: We gain the last {change}.
  unchanged: That leaves us where we are.
  lost: That adds {change} to the journey, with {remaining} to go.
  escort_hit: "{name} takes {hits:hit/hits} from the {side} side. Hull down to {hull}."
  escort_lost: "{name} has no hull left, and drops out."
  pursuer: "{name} is {gap} behind us."
  caught: "{name} has caught up with us."

sky:
  asteroids: the asteroids
  impacts: "{count:impact/impacts} from {cause}."
  dodged_some: "{count:impact/impacts} from {cause}, and {dodged} dodged."
  dodged_all:
    - Not one impact from {cause}. Lovely flying.
    - Not one impact from {cause}. My compliments to the pilot.
    - Not one impact from {cause}. I could not have done that.
  entering: We enter the {environment}, for {turns:turn/turns}.
  forecast: "{environment} next turn."
  dodge: Piloting level {level} avoids next turn's impacts.
  fog_crew: Remember the fog.

effects:
  asteroid_field: Each turn in it brings impacts, and each level of piloting avoids one.
  solar_storm: >-
    Add an orange die to each shooting action. Ignore all shields. Draw no Prosperity cards.
  microparticle_fog: Add one to every tinkering roll. No piloting, and no rapid fire.

leaving:
  asteroid_field: We are out of the asteroid field.
  solar_storm: The storm has passed. Shields and the dispenser work again.
  microparticle_fog: The fog has lifted. Piloting and rapid fire are back.

danger:
  warning: "Danger next turn: {cause}."
  impacts: Expect {count:impact/impacts}.
  aimed: Expect {count:impact/impacts} on the {room}.
  no_dodging: Piloting will not help.
  drain: It will cost the {side} thruster {drain} power.

goal:
  required_open: "Required: {text}."
  required_met: "Objective achieved: {text}."
  required_failed: "Objective failed: {text}."
  side_open: "Side mission: {text}."
  side_met: "Side mission achieved: {text}."
  side_failed: "Side mission failed: {text}."
  mission: the mission
  side_mission: the side mission
  next_turn: We must arrive next turn, or {stake} fails.
  near: We must arrive within {turns} turns, or {stake} fails.
  holding: We have arrived, but our work is not finished. I can hold here for {turns:turn/turns}.

story:
  calling: "{caller} is calling."
  by_default: "With no answer from you, I take: {word}."

outcome:
  won:
    - Mission complete. We have arrived!
    - Mission complete. Well flown, Riders!
    - Mission complete. I never doubted you. Hardly ever.
  cockpit: Without the Cockpit, the mission is lost.
  nexus: Without the Nexus, the mission is lost.
  thruster_rooms: Both thruster rooms are gone, and the mission is lost.
  goal: "A required objective has failed: {goal}. The mission is lost."
  can_undo: If that came from a mistake, I can still undo it.

score:
  final: You score {points:point/points}.
  so_far: You have {points:point/points} so far.
  awards: That is {awards}.
  stars: "You earn {count:star/stars}, {reasons}."
  missed: There was also a star for {reasons}.
  stars_to_win: There is one star for arriving, one for the side missions, one for losing no room.
  best: That beats your best of {old}.
  unlocked: You have unlocked {titles}.
  in_all: You have {count:star/stars} in all.

merit:
  arrival: "{points} for arriving"
  kills: "{points} for {count:ship/ships}"
  bosses: "{points} for {count:boss/bosses}"
  side_missions: "{points} for {count:side mission/side missions}"
  rooms_standing: "{points} for {count:room/rooms} standing"
  turns_early: "{points} for being {count:turn/turns} early"
  difficulty: "{points} for the difficulty"

star:
  arrival: for arriving
  side_mission: for the side mission
  free: for leaving nothing undone
  no_room_lost: for losing no room

missed:
  side_mission: completing every side mission
  no_room_lost: losing no room

# Each of these is said twice in a sitting. After that, its `faded` form is said, if it has one.
reminder:
  defence: Roll for any armor. Then report the hits, or no damage.
  impacts: Defend against impacts as if they were shots.
  explosion: It may explode next turn.
  laser_shots: Listen for laser shots, which ignore force fields.
  rapid_fire: Rapid fire, if you are in a {sides:or} turret.
  automatic_fire: At the end, any unused turret may fire automatically.
  new_turn: When you finish, call a new turn.
  enemy_card: New cards go behind the ship.
  shield: Only a turret with a laser gets through a shield.
  shield_forecast: You will need a laser on a turret, or a solar storm.
  remove_card: Remove its card.
  damage_card: Mark it with a damage card.
  no_card: Take its damage card off.
  destroyed_room: Move anyone in it to a neighboring room. Remove the tile and all that is on it.
  environment_card: Put its card in front of the Cockpit.
  environment_over: Put the environment card away.

faded:
  explosion: It may explode.
  rapid_fire: Rapid fire, {sides}.
  automatic_fire: Automatic fire comes last.
  destroyed_room: Move anyone out, and remove the tile.

# In a crowded turn, and in brief mode, these stand in for the phrases that they name.
terse:
  phase.travelled: "{remaining} to go."
  phase.incoming: ""
  volley.laser_shots: "{count:laser/lasers}"
  volley.waiting: Now {rooms}.
  room.self_repair: I repaired the {room}.
  flight.escort_hit: "{name} drops to hull {hull}."
  thruster.wear_out: "{side} thruster out of service."
  thruster.danger: "{side} thruster {power}."
  thruster.countdown: Fix it in {turns:turn/turns}, or lose the {room}.
  explosion.not_yet: It holds next turn.
  explosion.possible: It may explode.
  faded.explosion: ""
  faded.automatic_fire: Then automatic fire.

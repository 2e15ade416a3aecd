# How she answers the crew in Spark Riders.

manners:
  skip: Crew, your move.

greeting:
  first: IRIS online. Welcome to the Spark.
  back: Back aboard the Spark.
  broken_file: I skipped the file {name}, which has a mistake.
  more_broken_files: I skipped {count} more.
  check_files: My check command will show what to mend.

offer:
  turn: "I have a saved game: {title}, turn {turn}. A new mission would replace it."
  set_up: "I have a saved game: {title}, not yet launched. A new mission would replace it."
  ask: Shall we carry on with it?
  resuming: Resuming.
  declined: A new mission, then.

menu:
  mission: Which mission? I suggest {title}. You can also ask for the list, or for a random one.
  first_mission: >-
    Which mission? For a new crew, I suggest the tutorial.
    You can also ask for the list, or for a random one.
  mission_again: Which mission?
  riders: How many players, from one to four?
  difficulty: Easy, normal or hard?
  chosen: Course set.
  title: "Our mission: {title}."
  random: Our mission is a {length} random one, with seed {seed}. Friends can ask for the same.
  assumed: I will take it as {riders:player/players}, on {difficulty}.
  locked: "{title} opens at {needed:star/stars}. You have {stars}."
  locked_to_newcomers: "{title} opens at {needed:star/stars}. Win a mission to earn your first."
  listing: These missions are open.
  first_entry: "{title}, {stars}."
  entry: Number {number}, {title}, {stars}.
  stars: "{count:star/stars}"
  not_won: not yet won
  more: More stars will open {count:other/others}.
  reset: Let us choose again.
  abandon: Give up {title}? Its saved game will be lost.
  restart: Start {title} from the beginning? This flight will be lost.
  abandoned: Mission abandoned.
  kept: Then we keep it.

label:
  ready: Ready
  skip_set_up: Skip the set-up
  random: Random mission, {length}

# A callout in her own words: for reading back, for asking, and for undoing.
heard:
  hit: "{room}, {count:hit/hits}"
  no_damage_room: "{room} clear"
  neutralized: "{color} neutralized"
  speed: speed piloting, level {level}
  offensive: offensive piloting, level {level}
  repair: "{room} repaired, level {level}"
  thruster: "{side} thruster repaired, level {level}"
  choose: we choose {choice}
  play_card: the card {card}
  set_room: "{room} set to {code:code}"
  set_thruster: "{side} thruster set to power {power}"
  put_back: "{color} still in play"
  move_ship: "{color} moved to the {zone} zone"
  remove_ship: "{color} removed"
  add_distance: "{distance} units gained"
  take_distance: "{distance} units taken back"
  choose_mission: the mission {mission}
  random_mission_length: a {length} random mission
  random_mission_seed: a random mission, seed {seed}
  random_mission_length_seed: a {length} random mission, seed {seed}
  riders: "{riders:player/players}"
  difficulty: "{difficulty}"
  rule: the rule for {topic}
  table_only: something about armor or building

# The first sentence of a reply, where it is not simply the callout read back.
ack:
  no_damage_room: "{room} clear."
  no_damage: No hits reported.
  all_clear: No more hits.
  choose: "Understood: {choice}."
  play_card: Card accepted.
  set_room: Corrected.
  set_thruster: Corrected.
  put_back: Corrected.
  move_ship: Noted.
  remove_ship: Noted.
  add_distance: Noted.
  take_distance: Corrected.

ask:
  new_turn: Shall I start the next turn?
  hit_count: "{room}. How many hits?"
  hit_room: "{count:hit/hits}. Which room?"
  repair_level: Repairing the {room}. What level?
  repair_room: Repair, level {level}. Which room?
  thruster_level: "{side} thruster. What level?"
  speed_level: Speed piloting. What level?
  offensive_level: Offensive piloting. What level?
  room: Which room?
  color: Which color?
  side: Which thruster, left or right?
  power: What power, from zero to three?
  riders: How many players, from one to four?
  seed: Which seed, from one to 9,999?
  distance: How many units, up to 5,000?

guess:
  speed: Was it speed piloting?
  offensive: Was it offensive piloting?
  repair: Did you repair the {room}?
  thruster: Did you repair the {side} thruster?

lapsed:
  new_turn: We are still in the same turn.

doubt:
  fatal: That would destroy the {room}, and end the mission. Shall I record {callout}?
  same_hit_again: I already have {callout}. Is this more damage, on top of that?
  not_fired_at: Nothing was aimed at the {room} this turn. Shall I still record {callout}?
  more_hits_than_shots: >-
    That makes {hits} hits on the {room}, and I called only {shots}. Shall I still record it?
  still_approaching: "{color} is in the approach zone, out of range. Is it really neutralized?"
  high_level: Level {level} is very high. Is that right?
  second_piloting: We pilot once a turn, and I already have {first}. Shall I replace it with {callout}?
  meant_the_other: That needs no repair. Did you mean {instead}?
  rooms_unanswered: I have no report from the {rooms}. Shall I record no damage, and go on?
  question_unanswered: "You have not answered me. Shall I take {word} as your answer, and go on?"

declined:
  new_turn: Take your time.
  same_hit_again: Then I count it once.
  second_piloting: The first report stands. There is one piloting action in a turn.
  rooms_unanswered: Then I will wait.
  question_unanswered: Then I will wait for your answer.

refusal:
  opening: Sorry, crew.
  no_mission: No mission is under way.
  under_way: That is fixed once we have launched.
  nothing_to_undo: There is nothing to undo.
  already_hit: I have hits on the {room} this turn. If that is wrong, ask me to undo.
  same_piloting: I already have that, and there is one piloting action in a turn.
  game_is_over: The mission has ended.
  not_started: We have not launched yet.
  out_of_range: That number must be from {lowest} to {highest}.
  room_is_gone: >-
    I have the {room} as destroyed, and the {behind} is next in line.
    If I am wrong, tell me the room's code.
  last_room_is_gone: I have the {room} as destroyed. If I am wrong, tell me the room's code.
  room_is_intact: >-
    I have the {room} as intact. If I missed a hit, tell me the room's code, and then the repair.
  thruster_is_gone: The {side} thruster was lost with the {room}.
  thruster_is_full: I have the {side} thruster at full power. If I am wrong, tell me its power.
  not_in_play: "{color} is not in play. I have {in_play}."
  none_in_play: "{color} is not in play. I have no enemies at all."
  already_in_play: I already have {color} in play.
  never_seen: No {color} ship has left in this mission.
  boss_stays: "{color} is a boss. It stays until you neutralize it."
  piloting_in_fog: There is no piloting in the fog.
  not_an_option: The choice is {words:or}.
  nothing_asked: There is nothing to choose just now.

undo:
  done: Undone.
  removed: "I took back: {callout}."
  mission_goes_on: The mission goes on.
  turn: We are back in turn {turn}.
  set_up: We are back in the set-up.
  tile: Put the {room} back, with all that was on it.
  airlocks: Close the emergency airlocks that it opened.
  intact: The {room} is intact. Take its damage card off.
  orange: Mark the {room} code orange.
  red: Mark the {room} code red.
  destroyed: Remove the {room} again.
  thruster: The {side} thruster is {power} again.
  move: Put {color} back {zone:place}.
  remove: Take {colors} off the table.
  space: Put the environment card away.
  environment: Put the {environment} card back.

what_now:
  set_up: We are setting up.
  defence: >-
    Defend the ship. In an armored room, roll an armor die for each shot or impact.
    Then report the room and its hits, or no damage.
  crew: >-
    Your move, crew. Each rider may move, help, and take one action.
    Report any piloting, repairs and neutralized ships. Then call for a new turn.

query:
  status: Our status.
  healthy: No damage, and both thrusters at full power.
  no_damage: I have every room as intact.
  red: "Code red: {rooms}."
  orange: "Code orange: {rooms}."
  destroyed: "Destroyed: {rooms}."
  thruster: "{side} thruster {power}."
  both_worn: Both thrusters worn.
  many_rooms: "{count} rooms {code:code}."
  thruster_gone: The {side} thruster is gone.
  no_enemies: No enemies.
  enemy_count: "{count:enemy/enemies}."
  zone: "{colors} {zone:place}."
  enemy: "{color} is {zone:place}. It arrived with {card}."
  boss: "{color} is {boss}."
  progress: Turn {turn}, with {remaining} to go.
  progress_arrived: Turn {turn}, and we are at our destination.
  not_launched: We have not launched yet, and have {remaining} to go.
  eta: At our speed of {speed}, that is {turns:turn/turns}.
  arrived: We are at our destination.
  space: We are in open space.
  environment: We are in the {environment}, for this turn and {turns} more.
  environment_ending: This is our last turn in the {environment}.
  objective: Reach our destination, {remaining} away.
  kills: You have neutralized {count} so far.
  escort: "{name} is on our {side}, with hull {hull}."
  piloted: This turn I have {maneuver} piloting at level {level}.
  shots: Here are this turn's shots.
  nothing_to_defend: No room is under fire.
  no_shots: Nothing was fired at us this turn.
  last_report: "Your last report was: {callout}."
  no_report: I have no reports yet.
  again: Once more.
  no_message: There has been no message.
  board_check: Here is everything in my record.
  unknown: Armor, turrets, components and cards are yours to keep.
  correct_me: Where the table differs, tell me the room's code, the thruster's power or the ship's side.
  recap: "Our mission: {title}."
  not_saved: I do not save armor, turrets or cards, so leave those as they lie.
  game: "{title}, with {riders} riders, on {difficulty}."
  table_only: That stays on the table. I keep no count of armor, building, components or credits.
  unknown_card: >-
    I know only the cards in your card file. For any other, tell me its effect: I can set a room
    or a thruster, move or remove a ship, or add distance. Otherwise discard it and draw again.

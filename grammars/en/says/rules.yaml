# Two sentences for each heading of the rulebook. Whatever the rulebook leaves open is marked as a
# house ruling. Odds are left out, since the owner may change them.

rule:
  content: >-
    The box has the eight rooms, four riders, and the dice, tokens and cards.
    I bring the missions and steer the enemy.
  objective: >-
    Fly the whole distance, and meet any condition that I announce as required.
    Keep the Cockpit, the Nexus and at least one thruster room standing on the way.
  win: >-
    You win by reaching the destination with every required objective achieved.
    By house ruling, arriving counts before any disaster of the same turn.
  lose: >-
    You lose with the Cockpit, with the Nexus, or with both the Engine Room and the Cargo Bay.
    Failing a required objective also ends the mission.
  mission: >-
    Each mission stands alone, so no items or equipment carry into the next.
    It ends with a score and stars, and stars open more missions.
  score: >-
    By house ruling, there is a star for arriving, one for the side missions, and one for losing
    no room. Points come from those, from enemies beaten, and from arriving early.
  set_up: >-
    Lay out the rooms, give each rider a character and a help token, and keep the cards close by.
    I dictate the ship's starting state, which differs between missions.
  crew_members: >-
    Any rider can do any job on the ship.
    Your character card shows your own skill and the ways that you can help the others.
  iris: >-
    I keep the distance, the damage and the enemies, but I cannot see the table.
    I listen only to a callout that starts with my name or closes with the word over.
  the_spark: >-
    The Spark has eight rooms joined by airlocks, with a thruster in the Engine Room and another in
    the Cargo Bay. The emergency airlocks stay shut unless the Deck or the Bridge is destroyed.
  flow_of_a_turn: >-
    First I give the news, then the enemies move and fire, and then the crew acts.
    By house ruling, you close the turn by asking me for a new one.
  iris_phase: >-
    I give the distance, the environment, any change to the ship, and messages.
    This is when code red rooms may explode and thrusters may wear.
  enemy_phase: >-
    New ships appear, and the others take a side and fire.
    You defend each room that I call, and report what gets through.
  approaching_enemies: >-
    A new ship waits in the approach zone, out of range, with the power and equipment that I give.
    By house ruling, it takes a side and fires one turn later.
  behavior: >-
    Enemies can change sides, and each shot meets the first room standing in its row.
    By house ruling, a ship fires one shot for each point of power.
  defense_protocol: >-
    In an armored room, roll an armor die for each shot: a shield blocks it, a crack costs one
    armor, and a double crack costs two. Each shot that finds no armor left is one hit to report.
  crew_members_phase: >-
    You all play at once, in any order that you like.
    Each rider gets one movement, one help and one action.
  movement: >-
    Move through up to three rooms, by their airlocks, and swap items with anyone you meet.
    Taking your action ends your movement.
  help_a_crew_member: >-
    Once a turn, leave your help token with another rider in your room, even in passing.
    They may reroll one die, or use one of the helps on your character card.
  actions: >-
    Your one action is piloting, shooting or tinkering.
    Report piloting, repairs and neutralized ships to me, and keep the rest on the table.
  piloting: >-
    One rider in the Cockpit may pilot each turn, either for speed or offensively.
    Roll the piloting die, add any bonuses, and give me the total as the level.
  offensive_piloting: >-
    It usually throws enemies to the other side, and now and then wrecks one.
    By house ruling, it reaches one ship for each level, and always affects at least one.
  speed_piloting: >-
    It adds distance for this turn, and may leave an enemy behind for good.
    By house ruling, each level adds a share of our speed, and an outrun ship gives no salvage.
  shooting: >-
    From a turret you can shoot any enemy on that side, and each turret shoots once a turn.
    A shielded ship can be hit only by a turret with a laser.
  shooting_protocol: >-
    Roll the turret's red dice and add your bonuses: each hit strips one armor, and a hit on a
    ship with none neutralizes it. Spare hits may go to another ship in range.
  rapid_fire: >-
    When an enemy arrives on your side, a rider in a turret gets a free shot with the orange die.
    It only strips armor, and never neutralizes a ship.
  automatic_fire: >-
    At the end of the crew phase, roll one orange die for each unused turret, or two with a double
    cannon. By house ruling, it only strips armor and earns no credits.
  tinkering: >-
    Roll the blue die to add armor, to repair or to build, in the room where you stand.
    Each wrench counts for one, and I need to hear only about repairs.
  armor_improvement_protocol: >-
    Tinker in a room, and add one armor for each wrench, up to the room's limit.
    Wrenches to spare earn one credit.
  room_reparation_protocol: >-
    Tinker in the damaged room, and give me the wrenches as the repair level.
    By house ruling, each level removes one damage, and a destroyed room stays destroyed.
  damage: >-
    One damage makes a room code orange, two make it code red, and three destroy it.
    I sometimes mend an orange room, but by house ruling a red one explodes within a few turns.
  thrusters_reparation_protocol: >-
    Tinker at the thruster and give me the level, for two turns out of service destroy its room.
    By house ruling, each level restores one power, up to three.
  construction: >-
    Take the components shown on the construction card from the Nexus, and lay them in the room as
    fabrication tokens. Each wrench removes one, and it works as soon as the last is gone.
  shields: >-
    Each force field card of a shield generator absorbs two shots, but no laser shots.
    An enemy's shield stops every turret that has no laser.
  credits: >-
    Credits fill the dispenser, which takes two more than there are riders.
    Whoever fills it draws one card more than there are riders, and you each pick one in turn.
  equipment_cards: >-
    Equipment stays with you for the mission, three pieces at most, and cannot be swapped.
    The right colors unlock your third help.
  item_cards: >-
    An item is used once, for free, and then discarded.
    You may hold any number, and swap them with other riders.
  environment: >-
    We may cross asteroid fields, solar storms and microparticle fog, each with its own card.
    By house ruling, they come one at a time, and I warn you a turn ahead.
  space: >-
    Open space has no special rules.
    Enjoy it while it lasts.
  asteroid_field: >-
    My autopilot cannot avoid asteroids, so someone should pilot. By house ruling, each level of
    either kind of piloting avoids one impact, and you defend against the rest as if they were shots.
  solar_storm: >-
    Each shooting action gains an orange die, and all shields are ignored, ours and theirs.
    The dispenser gives no cards, and credits that do not fit are lost.
  microparticle_fog: >-
    Every tinkering action gets one extra wrench, but there is no piloting and no rapid fire.
    By house ruling, you add that wrench yourselves, and automatic fire still works.
  bosses: >-
    By house ruling, a boss uses an ordinary enemy card, and I arm it again each time that you
    neutralize it, until its last stage. Piloting can move it, but never wreck or outrun it.

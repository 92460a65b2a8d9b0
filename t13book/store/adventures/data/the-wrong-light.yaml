# An adventure for t13book. Change what you like: comments such as this one are kept.
format: 1
name: The Wrong Light
summary: >-
  The winter's grain comes in on tonight's tide, and somebody has stolen the harbour light.
  One evening for a new Referee and up to four players, with a parley, a chase and a fight.
notes: |
  What is going on. Silas Crake, the harbour's Receiver of Wreck, keeps a third of whatever the sea throws up, and the sea has been stingy. He has carried the great lens out to a hulk on the mudflats, and means to show it there, so that the grain ship Patience steers onto the sands. His way across was sold to him by Wick Pell, who is fourteen and thinks that it is only smuggling.

  How to run it. Read each scene's words aloud, ask "What do you do?", and let the players talk until they have a plan. Then start the Ordeal, if the scene has one. The table says whose turn it is and what they may do, so nobody needs to know the rules first.

  No scene can end the story. Each says what follows from winning and from losing. If a player tries something that is not written here, ask for a roll, and if in doubt say yes.

  A character without a player still comes along: choose for them, or press Choose for me.

scenes:
  - name: The dark tower
    read_aloud: |
      Every night of your lives, the light on Gannet Head has swept across your bedroom ceilings. Tonight you woke because it did not.

      You are the first four up the tower stairs. The keeper, old Tobit, is tied to his own chair, with a cushion tucked considerately behind his head. The lamp is cold. The great lens, as wide as a cartwheel, is gone.

      "The Patience," he says, as soon as the gag is out. "She's due on the top of the tide, with all the grain we have until spring. That's three hours."

      Far out on the mudflats, where there has never been anything but mud, a light winks once, as if someone were trying it.
    notes: |
      Ask each player to say who they are, and who they know aboard the Patience. Write those names down: the last scene uses them.

      Then let them look around. Give these clues to anyone who looks in a likely place. To teach rolling, ask for one roll each, and give a poor roll its clue too, but slowly.
      • The door was unlocked, not forced. Only Tobit and the Receiver of Wreck have keys.
      • There are three sets of muddy prints. One is small and barefoot, and smells of eels.
      • Tobit saw only sacking masks. It was the small one who fetched the cushion, and said sorry.

      Everyone in town knows that the flats drown strangers, and that only the Pells know the way across. When the players set off to find them, go on.

  - name: The eel-wife
    read_aloud: |
      The last house before the mud stands on stilts, and its ladder has been pulled up. Gudrun Pell sits at the top, mending a trap by feel. Behind her, two bowls are laid on the table. One has been eaten from. The other has a plate over it, to keep it warm.

      "Nobody crosses tonight," she says, before you have asked. "And nobody has."
    notes: |
      Gudrun knows that her son Wick is out there, and has guessed why. Wreckers hang. She will let the ship break before she leads anyone to him.

      Before each player picks an Action, ask what their character says. Answer as Gudrun, in few words:
      • To kindness: "You never climbed this ladder when my man drowned."
      • To threats: "Go on, then. It's that way. Mind the soft parts."
      • To the cushion: a long silence. "He was brought up right."
      If anyone promises to leave Wick's name out of it, count the parley as won, whatever the cards say. They have found what she wants.

      If she agrees, she leads them out, and shows them the firm way home. In the next scene, use Set up the Ordeal to remove The rotten jetty.
      If she refuses, they follow Wick's footprints by themselves. Play the next scene as it is.
    ordeal:
      goal: parley
      asks: the way across the flats
      needs: 7
      rounds: 3
      stakes: Low
      computer: [Gudrun]
      unrefereed: yes
      entrants:
        - {who: party, side: Townsfolk}
        - {who: Gudrun Pell, side: Gudrun}

  - name: Ahead of the tide
    read_aloud: |
      The hulk lies on her side, a mile from anywhere. The wreckers are below, arguing about shares. On deck there is only the lens, and a thin boy polishing it with his sleeve.

      "It's for brandy," he whispers. "Mr Crake said it was a brandy boat." Then he looks at your faces, and at the sands, and you watch him work it out.

      He helps you lift it down. You are hardly off the ladder when a dog begins to bark, and the first cold inch of the tide slides over your boots.

      Run.
    notes: |
      The party must get through the Stages, and anyone whom a dog gets ahead of is caught. It only takes one of them to bring the lens home. High cards cover ground. Name each Stage as someone reaches it, and ask who has the lens now, and how they keep it out of the mud.

      Wick runs with them, and keeps out of harm's way.

      If all four get clear, they have time to bar the tower door and choose their ground. In the next scene, use Set up the Ordeal, then Table, to give the Townsfolk Surprise.
      If anyone is caught, Wick whistles the dogs off, for he has been feeding them all week. But the wreckers are now close behind. Play the next scene as it is.
    ordeal:
      goal: chase
      stakes: Medium
      facet: Zeal
      computer: [Wreckers]
      unrefereed: yes
      stages:
        - {name: The sucking mud, difficulty: 14, trump: spades}
        - {name: The eel traps, difficulty: 10, trump: hearts}
        - {name: The rotten jetty, difficulty: 12, trump: diamonds}
      entrants:
        - {who: party, side: Townsfolk}
        - {who: Dog, name: Lurcher, side: Wreckers, copies: 2}

  - name: The lamp room
    read_aloud: |
      A hundred and twelve steps. The lens drops into its cradle, and Tobit begins to trim the wick with shaking hands. Out in the dark you can hear a ship's bell, much too far to the north.

      A key turns in the door below. The man who climbs into the lamp room has taken off his mask, because he does not expect it to matter. It is Silas Crake, the Receiver of Wreck, who reads the lesson on Sundays.

      "She's insured, you know," he says, and draws a blade from his walking stick. "Nobody loses but some gentlemen in the city. And the crew. Step away from the lamp."
    notes: |
      Crake has a hired wrecker with him. The computer plays both, so your job is to describe each blow: the brass rail, the spilt oil, the long drop. For a longer and harder fight, add a second wrecker.

      The party is fighting for the town's winter and their foes only for money, so the party plays at High Stakes and hits harder.

      Tell new players two things. An attack with more cards hurts more, and a card that is kept back can Parry. Linnet has the Chi to hold a card of Wyrd Tarot, and this is the place to play it.

      Nobody here wants to die for a third of a cargo. Once Crake is down, his man gives up: have him Leave the Ordeal. A lucky blow can kill even a Hero, so remind anyone who is hurt that they can yield.

      If the party wins, the lamp is lit in time.
      If Crake wins, he ties them up and carries the lens away again. While he is on the stairs, Wick sets fire to the oil store. It is a poor sort of lighthouse, but it is in the right place.
    ordeal:
      goal: fight
      stakes: Medium
      computer: [Wreckers]
      unrefereed: yes
      entrants:
        - {who: party, side: Townsfolk, stakes: High}
        - {who: Silas Crake, side: Wreckers}
        - {who: Trouble, name: Wrecker, side: Wreckers}

  - name: The top of the tide
    read_aloud: |
      Light pours across the water.

      For a long moment, nothing answers it. Then you hear a shout, and the rattle of blocks, and a shadow as tall as the church leans slowly away from the sands. She passes so close under the Head that you can smell the grain.

      By dawn the whole town is on the quay. The magistrate has come in his nightshirt, with a notebook. "Tobit says there were three of them," he says. "I can account for two. Who was the third?"

      At the back of the crowd, Gudrun Pell has her hand on her son's shoulder.
    notes: |
      Let the players answer, and do not help them. If they shield Wick, they have a guide across the flats for life, and Crake, if he lives, knows that they lied. If they name him, he is spared the rope for his age and sent to sea, and Gudrun never lets her ladder down again.

      Then bring ashore each person whom the players named in the first scene, and ask what is said.

      Now press End the evening. Give 10 Chi each for the ship. Anyone who is badly hurt should be treated first, from their sheet. Then let a week pass, in clean surroundings.

      For another evening: Crake could not have insured a ship that he did not own. Who did?

party:
  - name: Hester Vane
    type: hero
    persona: Trial
    core: Virtue
    chi: 20
    notes: The town's one constable. She has never drawn her cutlass in anger, and practises daily.
    hitches:
      - {name: By the book, facet: Orthodox, bane: 8, triggers: [Someone suggests a short cut]}
      - {name: Cannot swim, facet: Miasma, bane: 6, triggers: [Deep water]}
      - {name: Takes it all on herself, facet: Burden, bane: 7, triggers: [A friend is hurt]}
    proficiencies:
      - {name: Cutlass drill, facet: Trial}
      - {name: Walking the beat, facet: Zeal}
      - {name: The law, facet: Dominion}
    annexes:
      - {name: Voice of the law, root: The law, channel: Virtue}
      - {name: Steady pace, root: Walking the beat, channel: Gossamer, defences: [dodge]}
    descendants:
      - {name: Cutlass, root: Cutlass drill, channel: Gossamer, umbrals: [Virtue], mode: physical, size: hand-held}
      - {name: Watch coat, root: Rook, channel: Rook, umbrals: [Burden], soak: leather}
  - name: Bram Oakum
    type: hero
    persona: Rook
    core: Craft
    chi: 20
    notes: A shipwright, who built half of the Patience and takes her personally.
    hitches:
      - {name: Slow to speak, facet: Quiet, bane: 7, triggers: [Being asked what he thinks]}
      - {name: Hates bad work, facet: Craft, bane: 8, triggers: [Something botched or broken]}
      - {name: Bad back, facet: Nature, bane: 6, triggers: [Stairs]}
    proficiencies:
      - {name: Mallets, facet: Burden}
      - {name: Boat-building, facet: Craft}
      - {name: Plain speaking, facet: Virtue}
    annexes:
      - {name: Make and mend, root: Boat-building, channel: Craft}
      - {name: An honest word, root: Plain speaking, channel: Virtue}
    descendants:
      - {name: Caulking mallet, root: Mallets, channel: Trial, umbrals: [Burden], mode: physical, size: hand-held}
      - {name: Tarred apron, root: Rook, channel: Rook, umbrals: [Burden], soak: leather}
  - name: Linnet Fay
    type: hero
    persona: Key
    core: Zeal
    chi: 45
    notes: A retired smuggler, aged twenty-three. She would rather not say how she knows things.
    hitches:
      - {name: A past, facet: Sin, bane: 8, triggers: [Meeting an old customer]}
      - {name: Cannot resist a dare, facet: Fury, bane: 7, triggers: [Being told that it cannot be done]}
      - {name: Afraid of dogs, facet: Awe, bane: 6, triggers: [Barking]}
    proficiencies:
      - {name: Knives, facet: Trial}
      - {name: Running, facet: Zeal}
      - {name: Tall tales, facet: Jeer}
    annexes:
      - {name: Light feet, root: Running, channel: Gossamer, defences: [dodge]}
      - {name: A likely story, root: Tall tales, channel: Jeer}
    descendants:
      - {name: Gutting knife, root: Knives, channel: Key, umbrals: [Sin], mode: physical, size: quick}
      - {name: Oilskins, root: Rook, channel: Rook, umbrals: [Burden], soak: leather}
  - name: Doctor Amory
    type: hero
    persona: Phoenix
    core: Dominion
    chi: 20
    notes: He has delivered most of the town, and still speaks to them accordingly.
    hitches:
      - {name: Will treat anyone, facet: Virtue, bane: 8, triggers: [An enemy is hurt]}
      - {name: Short of breath, facet: Nature, bane: 6, triggers: [Hurrying]}
      - {name: Always knows best, facet: Dominion, bane: 7, triggers: [Being contradicted]}
    proficiencies:
      - {name: Medicine, facet: Phoenix}
      - {name: Bedside manner, facet: Virtue}
      - {name: Singlestick, facet: Trial}
    annexes:
      - {name: Patching up, root: Craft, channel: Medicine}
      - {name: A kind word, root: Bedside manner, channel: Virtue}
    descendants:
      - {name: Blackthorn stick, root: Singlestick, channel: Gossamer, umbrals: [Virtue], mode: physical, size: hand-held}
      - {name: Greatcoat, root: Rook, channel: Rook, umbrals: [Burden], soak: leather}

cast:
  - name: Gudrun Pell
    persona: Rook
    core: Key
    notes: She will do anything that keeps Wick from the gallows, and nothing else.
    hitches:
      - {name: Her only son, facet: Virtue, bane: 9}
      - {name: Owes the town nothing, facet: Inertia, bane: 6}
    proficiencies:
      - {name: The flats, facet: Nature}
      - {name: Judge of people, facet: Key}
    impressions:
      - {name: Hester Vane, current: -3}
      - {name: Bram Oakum, current: 0}
      - {name: Linnet Fay, current: -1}
      - {name: Doctor Amory, current: 1}
  - name: Silas Crake
    persona: Virtue
    core: Trial
    chi: 8
    notes: Reasonable, well dressed and deep in debt. He explains himself even while he fights.
    hitches:
      - {name: Debts in the city, facet: Burden, bane: 9}
      - {name: Must be thought respectable, facet: Awe, bane: 8}
      - {name: No head for heights, facet: Yonder, bane: 6}
    proficiencies:
      - {name: Fencing, facet: Trial}
      - {name: Footwork, facet: Zeal}
      - {name: Sharp practice, facet: Sin}
    descendants:
      - {name: Sword-stick, root: Fencing, channel: Gossamer, mode: physical, size: quick}

topic: Characters
order: 30
entries:
  Facet:
    text: One of the 24 aspects from which everything is made, each with a Boon. They come in twelve opposed pairs that sum to 26, so raising one lowers the other. Each has a suit, a Tao and an attack of its own.
    also: [Statblock, Facet pair, Joined, Unjoined, Anti-Facet]
    see: [Boon, Scale, Annex]
    example: {of: characters.facet_boon, given: Mara raises Key to 16., facet: Key}
  Re-pairing:
    text: An optional rule by which a setting gives some Facets other opposites, or swaps Yin and Yang. It changes which Boons sum to 26, the Yin and Yang held, the I-Ching and Misfits.
    see: [Facet, Misfit]
    example: {of: characters.facet_boon, given: 'Mara, where Key opposes Orthodox.', facet: Key, pairs: Key/Orthodox}
  Scale:
    text: A number added to every one of a character's Facets, and to their Pool limit. It may not exceed their number of Hitches. Children have a negative Scale.
    see: [Facet, Hitch, Age]
    example: {of: characters.facet_boon, given: Mara at Scale 2., facet: Key, scale: 2}
  Personality:
    text: The Annex that is the character, made by adding the Values of their Persona, Core and Hitches. It sets how much Chi they hold and earn, and how many Proficiencies and Annexes they can have. If it is Crippled they are unconscious.
    also: [Personality Annex]
    see: [Persona, Core, Hitch]
    example: {of: characters.figure, given: Mara., show: personality}
  Persona:
    text: The Facet that a character shows to the world. Acting it out earns a Chi Gain, and being forced against it brings Stress.
    see: [Personality, Chi Gain]
    example: {of: characters.figure, given: Mara's Persona is Key., show: personality}
  Core:
    text: The Facet that a character is at heart. It adds its Value to the Personality and grants one special ability.
    see: [Personality, Persona]
    example: {of: characters.facet_gifts, given: Craft at Boon 13., facet: Craft, kinds: [Core]}
  Hitch:
    text: A drawback, rated by a Bane, that pays when it is triggered and adds to the Personality. It is a Quirk up to half its Facet's Boon, a Flaw up to the whole Boon, and a Woe beyond. Each unresolved Hitch lets the character keep one more card.
    also: [Quirk, Flaw, Woe, Trigger]
    see: [Bane, Gnarl, Resolving a Hitch]
    example: &tiers {of: characters.hitch_tiers, given: A Hitch in a Facet of 13., banes: [6, 13, 14]}
  Bane:
    text: The Boon of a Hitch. Its Score is called Marks and its Draw is called Ruins.
    also: [Marks, Ruins]
    see: [Hitch]
    example: *tiers
  Gnarl:
    text: What a Hitch does to the character when it is triggered. A Quirk has one Gnarl, a Flaw two and a Woe three, each taken from a Facet.
    see: [Hitch]
    example: {of: characters.facet_gifts, given: Awe's Gnarl at Bane 13., facet: Awe, kinds: [Gnarl]}
  Resolving a Hitch:
    text: Overcoming a Hitch turns it into a further Persona, Core, Resolved Edge or Monster Facet. It loses its Gnarls and adds its Facet's Value to the Personality in place of its Bane's. Revolving a Hitch only rewrites it and adds 1 to the Bane.
    also: [Resolve, Resolved, Revolve, Resolved Edge, Monster Facet]
    see: [Hitch, Personality]
    example: {of: characters.figure, show: personality, hitches: [{name: Fear of heights, facet: Awe, bane: 6, resolved: persona}]}
  Proficiency:
    text: Something that a character knows, with a name and a Facet but no rating. In a Test, none that apply halves the Score, one leaves it alone, and the second, third and fourth each add a Proficiency Die.
    also: [Proficiency slot]
    see: [Proficiency Dice, Annex]
    example: {of: characters.figure, given: How many Mara can hold., show: proficiency_slots}
  Annex:
    text: An ability made by adding the Values of a Root, a Channel and any Umbrals. A Skill plays one card, a Talent two, a Power three and a Super-Annex four.
    also: [Skill, Talent, Power]
    see: [Root, Umbral, Nimbed, Annex slots]
    example: &picking {of: characters.annex_play, given: "Mara's Lock-picking: Craft Root, Key Channel, Quiet Umbral.", annex: Lock-picking}
  Root:
    text: The Facet or Proficiency that says what an Annex is. Its Value counts towards the Annex's Boon.
    see: [Channel, Annex]
    example: *picking
  Channel:
    text: The Facet or Proficiency that says what an Annex does. The Annex is Tested as this Facet, and makes this Facet's attack.
    see: [Root, Annex]
    example: *picking
  Umbral:
    text: A drawback built into an Annex, which adds its Value and lowers the price. One Umbral turns a Skill into a Talent, and makes room for Nimbeds.
    also: [Aura]
    see: [Nimbed, Annex]
    example: {of: characters.effects, given: Mara's Lock-picking., annex: Lock-picking}
  Nimbed:
    text: A benefit built into an Annex, which raises its price but adds no Value. An Intrepid game allows two for each Umbral.
    see: [Umbral, Edge]
    example: {of: characters.facet_gifts, given: Trial at Boon 13., facet: Trial, kinds: [Nimbed]}
  Edge:
    text: The stronger form of a Nimbed; a Glow is the strongest. A Super-Annex has both for every one of its Facets, and a Descendant earns them by storing Chi.
    also: [Glow]
    see: [Nimbed, Trophy]
    example: {of: characters.facet_gifts, given: Trial at Boon 13., facet: Trial, kinds: [Nimbed, Edge, Glow]}
  Tangle:
    text: A condition or price on the use of an Annex's Auras, which are its Umbrals and Nimbeds. It comes from one of the Annex's Facets, usually the Root.
    see: [Annex]
    example: {of: characters.tangled, given: An Annex with a Fury Umbral and an Awe Nimbed., root: Burden, channel: Wyrd, tangle: Burden, umbrals: [Fury], nimbeds: [Awe]}
  Super-Annex:
    text: The strongest Annex, in which the Root and Channel add as Boons rather than as Values. It plays four cards. Only Yarn-Tellers and Artefacts have one.
    see: [Annex, Edge]
    example: {of: characters.annex_play, annex: Master key, annexes: [{name: Master key, root: Craft, channel: Key, type: Super-Annex}]}
  Annex slots:
    text: The limits on how many Annexes a character holds. The total is the Personality Score. Skills may not outnumber Proficiencies or the worst Hitch's Marks, Talents may not outnumber Skills, and Powers are rarer still.
    also: [Slots]
    see: [Annex, Personality]
    example: {of: characters.problems, given: Mara with a Talent alone., about: Annex slots, annexes: [{name: Lock-picking, root: Tools, channel: Locks, umbrals: [Quiet]}]}
  Price:
    text: The Chi that an Annex or Descendant costs. Add a base for its type, its Boon, 1 for each Proficiency and the Boons of its Nimbeds, then take off the Boons of its Umbrals.
    see: [Annex, Chi]
    example: {of: characters.figure, given: Mara's Lock-picking., annex: Lock-picking, show: price}
  Descendant:
    text: Anything owned, from a dagger to a reputation or a castle. It acts through a Master Annex, built like any other, and may hold lesser Annexes and Hitches of its own.
    also: [Master Annex, Lesser Annex, Weapon, Gear, Prop]
    see: [Annex, Price, Trophy]
    example: {of: characters.annex_play, given: Mara's Stiletto., annex: Stiletto}
  Trophy:
    text: A Descendant that stores Chi and has an Edge. A Prize, made by a Hero, stores more and earns further Edges and a Glow. An Artefact, made by a Yarn-Teller, has no limit.
    also: [Prize, Artefact]
    see: [Descendant, Edge]
    example: {of: characters.effects, given: A Trophy with the Trial Edge., annex: Sabre, descendants: [{name: Sabre, root: Trial, channel: Trial, grade: Trophy, edges: [Trial]}]}
  Descendant Edge:
    text: An Edge that only a Descendant can have, in place of a Facet's. Better and Personal add to its Score, Fast lowers its RT and GRT, Fortunate keeps its rolls at average or above, Effective adds a Success Level, and Hardened lets it hold another Wound.
    also: [Better, Personal, Fast, Fortunate, Effective, Hardened, Divine, Diabolic]
    see: [Edge, Trophy]
    example: {of: characters.figure, given: A Trophy with the Fast Edge., annex: Sabre, show: rt, descendants: [{name: Sabre, root: Trial, channel: Trial, grade: Trophy, edges: [Fast]}]}
  Pact:
    text: The Annex of a group, whose Boon is the Chi of its size on the Sway Table. It plays five cards.
    see: [Descendant]
    example: {of: characters.annex_play, given: A guild of 300., annex: Guild, descendants: [{name: Guild, type: Pact, boon: 15}]}
  Incarna:
    text: The Facet that something is made of. People are Nature, which is called Flesh. Its Score gives a character slots for Trauma.
    see: [Facet]
    example: {of: characters.facet_boon, facet: Nature}
  Character type:
    text: A character's tier of power, from Grunt through Hero to Yarn-Teller. The tier sets how many Hitches they have, and how much Chi they hold and earn. A Woe makes them a Goblin, a Demon or a Demon-Lord. Start with a Grunt.
    also: [Type, Grunt, Hero, Yarn-Teller, Goblin, Demon, Demon-Lord, Bulmäs, Kaiju, Increated, Neechie]
    see: [Hitch, Chi, Experience]
    example: {of: characters.types, given: Mara as each type., kinds: [Grunt, Hero, Yarn-Teller]}
  Experience:
    text: How far a character has come within their type, told by their number of Hitches. The bands are Fresh, Experienced, Veteran and Maxed.
    also: [Experienced, Veteran, Maxed]
    see: [Character type]
    example: {of: characters.figure, given: Mara is Fresh., show: pool_limit}
  Age:
    text: A character's age sets their starting Scale and the size of their Proficiency Dice.
    see: [Scale, Proficiency Dice]
    example: {of: characters.ages, of_age: [Kid, Adult, Aged]}
  Character file:
    text: The choices that make a character, saved as YAML that can be edited by hand. Every figure is worked out from them. The model says how much is written down, and Detailed is the usual one for a player.
    also: [Model, Detailed, Full, Roster, Sheet]
    see: [Extra, Lite, Archetype]
    example: {of: characters.made, given: "A file with only a name, a Persona and a Core.", name: Desi, persona: Key, core: Craft}
  Extra:
    text: A minor character who is nothing but one Master Annex. With a Skill they are a Vex, with a Talent a Chorus, with a Power a Cast, and with a Super-Annex a Force-of-Nature.
    also: [Vex, Chorus, Cast, Force-of-Nature]
    see: [Lite, Annex]
    example: {of: characters.made, given: A guard., name: Guard, model: extra, master: {root: Trial, channel: Rook}}
  Lite:
    text: A quick character made only of Hitches and stacked Proficiencies. The height of a stack gives its Boon and its type of Annex.
    also: [Stack]
    see: [Extra, Archetype]
    example: {of: characters.made, name: Pip, model: lite, hitches: [{name: Debts, facet: Burden, bane: 9}], proficiencies: [{name: Sailing, facet: Yonder, stack: 3}]}
  Archetype:
    text: A character whose Facets share a few Stats, or take their Boons from the Plot's Conflict.
    also: [Stat, Conflict]
    see: [Lite, Extra]
    example: {of: characters.made, name: Rival, model: archetype, level: medium, conflict: 26}
  Alternate:
    text: Another self in the same body. Its similarity says what it shares with the character, and its integration says how control passes between them.
    also: [Similarity, Integration]
    see: [Personality]
    example: {of: characters.other_self, given: An unrelated past life of Mara's., similarity: Unrelated, character: {name: Old Tam, persona: Yonder, core: Nature}}
  Geometry:
    text: A number from 0 to 13 worked out from the letters of a name. It gives ways to earn Chi, a source of Stress and a Gift. The first letter, the consonants and the vowels give the Nascent, Facade and Soul numbers.
    also: [Nascent, Facade, Soul number, Gift, Crunch]
    see: [Perfect Harmony, Chi Gain]
    example: {of: characters.figure, given: The name Phoenix., show: geometry, name: Phoenix}
  Perfect Harmony:
    text: A character's lucky number, as the Nemesis is their unlucky one. Both follow from the name, and matter on meeting someone, and with the optional Criticals and Numerology.
    also: [Nemesis, Harmonic, Dissonant]
    see: [Geometry]
    example: {of: characters.lucky, given: Mara.}
  I-Ching:
    text: Two hexagrams read from the twelve Facet pairs, with a line for whichever side of each pair is higher. Each gives a way to earn Chi and a source of Stress. Lines that differ between the Present and the Future hexagram are ways to earn Yin or Yang. With no such line, the character has an Unchanging Edge.
    also: [Hexagram, Unchanging Edge]
    see: [Facet, Tao Sway]
    example: {of: characters.figure, given: Mara with Jeer and Wyrd raised., show: iching, facets: {Jeer: 15, Wyrd: 14}}

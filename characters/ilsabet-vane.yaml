format: 2
name: Ilsabet Vane
model: full
type: hero
experience: fresh
facets: {Awe: 17, Heresy: 15, Quiet: 16, Fury: 12, Liberty: 10}
unjoined: [Quiet]
persona: Hermit
core: Sensor
hitches:
  - {name: Hears the drowned, facet: Awe, bane: 12, triggers: [Still water], gnarls: [Emotions, Stress]}
  - {name: Loses whole evenings, facet: Enigma, bane: 6, triggers: [Strong drink], gnarls: [Time]}
  - {name: Will not cross salt, facet: Liberty, bane: 5, triggers: [A salted threshold], gnarls: [Chance]}
proficiencies:
  - {name: Seances, facet: Awe}
  - {name: Listening, facet: Quiet}
annexes:
  - {name: Table-rapping, root: Listening, channel: Seances}
  - {name: Cold whisper, root: Quiet, channel: Seances, umbrals: [Gossamer], nimbeds: [Awe], mode: psych}
  - {name: Second hearing, root: Key, channel: Listening, umbrals: [Quiet], free: true}
alternates:
  - kind: possessing entity
    similarity: similar
    integration: split
    character:
      name: Captain Orrery
      persona: Leader
      core: Poser
      hitches:
        - {name: Went down with the ship, facet: Inertia, bane: 6, triggers: [A ship's bell], gnarls: [Time]}
      proficiencies:
        - {name: Cutlasses, facet: Trial}
      annexes:
        - {name: Boarding action, root: Dominion, channel: Cutlasses, mode: physical}
      chi: 8
chi: 25
notes: A medium with a lodger who has never paid rent.

format: 2
name: The Assessor
model: archetype
age: aged
experience: veteran
stats: {strength: 9, dexterity: 10, stamina: 12, intelligence: 17, wisdom: 15, charisma: 14}
persona: Authority
core: Dominator
hitches:
  - {name: Everything in triplicate, facet: Orthodox, bane: 12, triggers: [A missing form], gnarls: [Stress, Time]}
  - {name: Takes a little off the top, facet: Sin, bane: 6, triggers: [Uncounted coin], gnarls: [Exposed]}
proficiencies:
  - {name: Tax law, facet: Orthodox}
  - {name: Audits, facet: Key}
annexes:
  - {name: Find the discrepancy, root: Tax law, channel: Audits}
  - {name: Read the statute aloud, root: Dominion, channel: Tax law, umbrals: [Gossamer], mode: psych}
chi: 6
notes: Has come to find out why the bridge at Harrowmere takes no toll.

format: 2
name: Grandmother Ash
type: yarn-teller
experience: veteran
age: aged
scale: 2
facets: {Liberty: 8, Phoenix: 18, Heresy: 16, Gossamer: 10, Trial: 9}
persona: Judge
core: Doctor
chosen: {Doctor: Flesh}
hitches:
  - {name: Must finish a tale, facet: Virtue, bane: 10, triggers: [Being interrupted], gnarls: [Prudence, Stress]}
  - {name: Clouded eyes, facet: Yonder, bane: 9, triggers: [Bright daylight], gnarls: [Difficulties, Limit]}
  - {name: Knows her last day, facet: Wyrd, bane: 16, triggers: [The first frost], gnarls: [Ruling, Emotions]}
  - {name: Stiff hips, facet: Nature, bane: 6, triggers: [Stairs], gnarls: [Time]}
  - {name: Feeds every stray, facet: Burden, bane: 7, triggers: [A hungry face], gnarls: [Expense]}
  - {name: Once a liar, facet: Heresy, bane: 9, resolved: persona}
  - {name: Once idle, facet: Inertia, bane: 8, resolved: edge}
proficiencies:
  - {name: Old stories, facet: Heresy}
  - {name: Hearth-craft, facet: Phoenix}
  - {name: Omens, facet: Wyrd}
  - {name: Herbs, facet: Miasma}
annexes:
  - {name: Poultices, root: Herbs, channel: Hearth-craft}
  - {name: Reading the embers, root: Hearth-craft, channel: Omens}
  - {name: Scolding, root: Omens, channel: Old stories, umbrals: [Gossamer], mode: psych}
  - {name: And so it was, type: super-annex, root: Old stories, channel: Omens, umbrals: [Gossamer], tangle: Omens}
descendants:
  - name: Blackthorn stick
    root: Omens
    channel: Hearth-craft
    umbrals: [Phoenix]
    mode: magic
    size: hand-held
    incarna: wood
    grade: trophy
    chi: 10
    edges: [Better]
    annexes:
      - {name: Finds the path, root: Key, channel: Yonder}
chi: 240
notes: Whatever she tells by the fire turns out to have happened.

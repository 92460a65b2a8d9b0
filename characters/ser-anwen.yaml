format: 2
name: Ser Anwen
full_name: Anwen of Harrowmere
type: hero
experience: experienced
facets: {Trial: 11, Sin: 10, Zeal: 15, Heresy: 11}
persona: Guardian
core: Preacher
hitches:
  - {name: Sworn to the bridge, facet: Virtue, bane: 13, triggers: [A traveller asks for protection], gnarls: [Prudence, Stress]}
  - {name: Cannot tell a lie, facet: Heresy, bane: 5, triggers: [Being asked outright], gnarls: [Distorted]}
  - {name: Old lance wound, facet: Nature, bane: 6, triggers: [Cold and damp], gnarls: [Time]}
  - {name: Mourns her squire, facet: Inertia, bane: 6, triggers: [A child in danger], gnarls: [Emotions, Stress]}
proficiencies:
  - {name: Swords, facet: Trial}
  - {name: Standing firm, facet: Rook}
  - {name: Riding, facet: Zeal}
  - {name: Field surgery, facet: Phoenix}
annexes:
  - {name: Horsemanship, root: Riding, channel: Riding}
  - {name: Patching up, root: Craft, channel: Field surgery}
  - {name: Tough, root: Nature, channel: Standing firm, umbrals: [Inertia], soak: talent}
descendants:
  - {name: Longsword, root: Zeal, channel: Swords, umbrals: [Virtue], mode: physical, size: hand-held}
  - {name: Plate, root: Rook, channel: Rook, umbrals: [Burden], soak: enchanted steel plate}
chi: 30
notes: Keeper of the toll bridge at Harrowmere, who has never once collected the toll.

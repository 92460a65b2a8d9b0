format: 2
name: The Gutter Saint
type: demon
scale: 1
facets: {Sin: 18, Phoenix: 8, Awe: 16, Zeal: 15}
incarna: poison
persona: Fiend
core: Consumer
chosen: {Consumer: raw fish}
hitches:
  - {name: Thirst for confessions, facet: Sin, bane: 21, triggers: [Someone admits a wrong], gnarls: [Harm, Berserk, Burning]}
  - {name: Smells of drains, facet: Miasma, bane: 8, triggers: [A warm room], gnarls: [Feelings]}
  - {name: Must answer a prayer, facet: Virtue, bane: 7, triggers: [Being prayed to], gnarls: [Prudence, Testing]}
  - {name: Shuns clean water, facet: Liberty, bane: 6, triggers: [Rain], gnarls: [Chance]}
proficiencies:
  - {name: Temptation, facet: Sin}
  - {name: Filth, facet: Miasma}
annexes:
  - {name: False comfort, root: Awe, channel: Temptation, mode: psych}
  - {name: Seep through, root: Filth, channel: Liberty}
  - {name: Laying on of hands, root: Temptation, channel: Filth, umbrals: [Sin], nimbeds: [Miasma], mode: physical}
  - {name: Crust of candle wax, root: Filth, channel: Rook, umbrals: [Inertia], soak: talent}
chi: 40
notes: Grants small miracles under the fish market, at a price that comes due later.

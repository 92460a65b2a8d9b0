format: 2
name: Old Harrow
type: kaiju
age: immortal
scale: 3
size: 26
facets: {Fury: 19, Gossamer: 7, Zeal: 6, Craft: 8, Key: 9}
incarna: earth
persona: Sloth
core: Master
chosen: {Master: deep water}
hitches:
  - {name: Sleeps for centuries, facet: Inertia, bane: 18, triggers: [A full belly], gnarls: [Time, Time]}
  - {name: Hates bells, facet: Fury, bane: 15, triggers: [A peal of bells], gnarls: [Berserk, Stress]}
  - {name: Bound to the mere, facet: Key, bane: 8, triggers: [Leaving the water], gnarls: [Limit, Exposed]}
  - {name: Was once a hill, facet: Burden, bane: 12, resolved: monster}
proficiencies:
  - {name: Wallowing, facet: Burden}
  - {name: Floods, facet: Fury}
annexes:
  - {name: Stamp, root: Floods, channel: Wallowing, mode: physical}
  - {name: Lie still, root: Inertia, channel: Enigma}
  - {name: Bow wave, root: Floods, channel: Dominion, umbrals: [Fury], mode: physical}
  - {name: Shell of boulders, root: Wallowing, channel: Rook, umbrals: [Inertia], soak: stone}
chi: 150
notes: The island in Harrowmere is not an island.

format: 2
name: Pip Tallow
model: lite
age: young-adult
persona: Rake
core: Greeter
hitches:
  - {name: Never on time, facet: Liberty, bane: 8, triggers: [An appointment], gnarls: [Time]}
  - {name: Talks to anyone, facet: Quiet, bane: 11, triggers: [A secret to keep], gnarls: [Exposed, Distorted]}
proficiencies:
  - {name: Rooftops, facet: Gossamer, stack: 3}
  - {name: Street gossip, facet: Quiet, stack: 2}
  - {name: Lamp-lighting, facet: Phoenix}
descendants:
  - {name: Lamp pole, root: Lamp-lighting, channel: Key, mode: physical, size: long}
lines: {Awe: yin, Fury: yin, Heresy: yin, Trial: yin}
chi: 4
notes: A lamplighter who knows which windows are lit, and why.

format: 2
name: Toll-road Bandit
model: extra
rating: can
master: {root: Sin, channel: Trial, umbrals: [Fury], mode: physical}
hitches:
  - {name: In it for the money, facet: Burden, bane: 5, triggers: [A better offer], gnarls: [Instinct]}
  - {name: No stomach for a siege, facet: Awe, bane: 4, triggers: [A friend falls], gnarls: [Emotions]}
descendants:
  - {name: Quilted jack, root: Rook, channel: Rook, soak: padding}
notes: One of many. Runs when the odds turn.

format: 2
name: Rook the Red
type: hero
experience: experienced
facets: {Gossamer: 9, Fury: 17, Trial: 16, Key: 11}
persona: Beast
core: Attacker
chosen: {Attacker: the quarry swing}
hitches:
  - {name: Short fuse, facet: Fury, bane: 12, triggers: [Being laughed at], gnarls: [Berserk, Stress]}
  - {name: Owes the ferrymen, facet: Burden, bane: 7, triggers: [Coming into money], gnarls: [Expense]}
  - {name: Deaf on the left, facet: Yonder, bane: 5, triggers: [A whispered warning], gnarls: [Difficulties]}
  - {name: Never backs down, facet: Trial, bane: 8, triggers: [A public dare], gnarls: [Testing]}
proficiencies:
  - {name: Hammers, facet: Burden}
  - {name: Brawling, facet: Trial}
  - {name: Bellowing, facet: Fury}
  - {name: Quarrying, facet: Craft}
annexes:
  - {name: Haymaker, root: Bellowing, channel: Brawling, mode: physical}
  - {name: Stone-breaking, root: Quarrying, channel: Hammers}
descendants:
  # Heavier than any Power should be: the Referee lets it play a fourth card.
  - name: War-hammer
    root: Brawling
    channel: Hammers
    umbrals: [Burden, Burden]
    play: 4
    mode: physical
    size: heavy two-handed
  - {name: Red bearskin, root: Rook, channel: Rook, umbrals: [Nature], soak: fur}
chi: 20
notes: A quarryman who took his hammer with him when the quarry closed.

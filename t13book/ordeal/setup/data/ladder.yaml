# Those who fight in the ladder of duels.
Isolde:
  name: Isolde
  type: Hero
  persona: Trial
  core: Virtue
  hitches:
    - {name: Proud of her name, facet: Awe, bane: 8}
    - {name: Gambling debts, facet: Burden, bane: 6}
    - {name: Cannot leave a slight, facet: Fury, bane: 7}
    - {name: Bad knee, facet: Nature, bane: 4}
  proficiencies:
    - {name: Fencing, facet: Trial}
    - {name: Footwork, facet: Zeal}
    - {name: Swordplay, facet: Inertia}
  annexes:
    - {name: Sidestep, root: Footwork, channel: Gossamer, defences: [dodge]}
  descendants:
    - {name: Sabre, root: Fencing, channel: Gossamer, umbrals: [Virtue], mode: physical, size: hand-held}
    - {name: Leather coat, root: Rook, channel: Rook, umbrals: [Burden], soak: leather}
Corvin:
  name: Corvin
  persona: Virtue
  core: Trial
  hitches:
    - {name: Sharp tongue, facet: Jeer, bane: 8}
    - {name: Disowned, facet: Dominion, bane: 6}
  proficiencies:
    - {name: Fencing, facet: Trial}
    - {name: Footwork, facet: Zeal}
    - {name: Dirty tricks, facet: Sin}
  annexes:
    - {name: Weave, root: Footwork, channel: Gossamer, defences: [dodge]}
  descendants:
    - {name: Backsword, root: Fencing, channel: Gossamer, umbrals: [Virtue], mode: physical, size: hand-held}
    - {name: Knife, root: Dirty tricks, channel: Gossamer, umbrals: [Virtue], mode: physical, size: hand-held}
Jory:
  name: Jory
  persona: Virtue
  core: Trial
  hitches:
    - {name: Owes Corvin everything, facet: Dominion, bane: 6}
  proficiencies:
    - {name: Brawling, facet: Trial}
  descendants:
    - {name: Billhook, root: Brawling, channel: Gossamer, umbrals: [Virtue], mode: physical, size: hand-held}

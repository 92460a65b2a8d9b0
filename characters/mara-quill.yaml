format: 2
name: Mara Quill
type: grunt
facets: {Key: 16}
persona: Key
core: Craft
hitches:
  - {name: Fear of heights, facet: Awe, bane: 6}
  - {name: Light fingers, facet: Sin, bane: 9}
proficiencies:
  - {name: Locks, facet: Key}
  - {name: Tools, facet: Craft}
annexes:
  - {name: Sharp eyes, root: Key, channel: Key}
  - {name: Lock-picking, root: Tools, channel: Locks, umbrals: [Quiet]}
descendants:
  - {name: Stiletto, root: Trial, channel: Key, mode: physical, size: quick}
  - {name: Jerkin, root: Rook, channel: Rook, umbrals: [Burden], soak: leather}
wounds:
  - {level: flesh, pips: 6, suit: diamonds, state: untreated}

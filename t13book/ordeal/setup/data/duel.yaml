name: A duel at dawn
story: Isolde Marsh and Corvin Ash meet behind the mill, and agree to stop at the first Maiming.
goal: duel
stakes: Medium
computer: [Corvin]
unrefereed: yes
rounds: 0
surprise: Isolde
entrants:
  - side: Isolde
    sheet:
      name: Isolde Marsh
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
        - {name: Buff coat, root: Rook, channel: Rook, umbrals: [Burden], soak: leather}
  - side: Corvin
    sheet:
      name: Corvin Ash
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
        - {name: Padded doublet, root: Rook, channel: Rook, umbrals: [Burden], soak: leather}

name: The last ferry
story: >-
  The river is rising, and Tamsin Reed has medicine for the far bank. Old Oda Brack has chained up
  her ferry for the night, and does not care for strangers.
goal: parley
asks: a crossing tonight
needs: 5
rounds: 4
stakes: Low
computer: [Oda]
unrefereed: yes
entrants:
  - side: Tamsin
    sheet:
      name: Tamsin Reed
      persona: Phoenix
      core: Dominion
      chi: 6
      hitches:
        - {name: Cannot say no, facet: Virtue, bane: 7}
        - {name: Afraid of deep water, facet: Miasma, bane: 5}
      proficiencies:
        - {name: Bedside manner, facet: Phoenix}
        - {name: Tall tales, facet: Jeer}
        - {name: Haggling, facet: Burden}
      annexes:
        - {name: A kind word, root: Bedside manner, channel: Virtue}
        - {name: Ready wit, root: Tall tales, channel: Jeer, umbrals: [Virtue]}
  - side: Oda
    sheet:
      name: Oda Brack
      persona: Rook
      core: Key
      hitches:
        - {name: Lost a boat to the flood, facet: Miasma, bane: 8}
        - {name: Set in her ways, facet: Inertia, bane: 6}
      proficiencies:
        - {name: River lore, facet: Nature}
        - {name: Judge of people, facet: Key}
      impressions:
        - {name: Tamsin Reed, current: -3}

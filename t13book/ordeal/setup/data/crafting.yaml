name: The midwinter bell
story: Oda has until the feast to cast a bell for the village, and bronze enough for one pour.
goal: task
stakes: Medium
facet: Craft
unrefereed: yes
phases: 4
stages:
  - {name: Build the mould, difficulty: 22, trump: diamonds}
  - name: Melt the bronze
    difficulty: 26
    trump: hearts
    obstacles: [{name: Damp charcoal, card: 4C, difficulty: 8}]
  - name: Pour
    difficulty: 30
    trump: diamonds
    obstacles:
      - {name: A crack in the mould, card: QD, difficulty: 10, cards: [10H], hidden: yes, trap: yes}
  - {name: Tune it, difficulty: 20, trump: spades}
entrants:
  - side: Oda
    sheet:
      name: Oda Brightwater
      persona: Craft
      core: Craft
      facets: {Craft: 17}
      hitches:
        - {name: Perfectionist, facet: Orthodox, bane: 8}
        - {name: Half deaf, facet: Quiet, bane: 6}
        - {name: Owes the tinner, facet: Burden, bane: 5}
      proficiencies:
        - {name: Founding, facet: Craft}
        - {name: Furnaces, facet: Phoenix}
        - {name: Tuning, facet: Quiet}
      annexes:
        - {name: A good ear, root: Tuning, channel: Founding}
        - {name: Bell-founding, root: Furnaces, channel: Founding, umbrals: [Quiet]}
      descendants:
        - {name: Foundry tools, root: Craft, channel: Founding, umbrals: [Burden]}

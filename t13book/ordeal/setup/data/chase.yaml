name: Over the rooftops
story: Wren has the ledger, a street's head start, and two of the Watch on her heels.
goal: chase
stakes: High
facet: Zeal
computer: [The Watch]
unrefereed: yes
spread: Forking
stages:
  - {name: Fish market, difficulty: 24, trump: diamonds}
  - {name: Crossing, card: KD, difficulty: 20, trump: diamonds, leads_to: [3, 4]}
  - name: Across the tiles
    difficulty: 14
    trump: spades
    leads_to: [6]
    obstacles: [{name: A wide gap, card: 5S, difficulty: 14, cards: [9D, 5C], trap: yes}]
  - {name: Back alleys, difficulty: 12, trump: hearts}
  - {name: The dye works, difficulty: 12, trump: diamonds}
  - name: The river stairs
    difficulty: 22
    trump: diamonds
    obstacles: [{name: A locked gate, card: 3S, difficulty: 9, after: yes}]
entrants:
  - side: Wren
    stage: 2
    style: tactical
    sheet:
      name: Wren Tallow
      persona: Key
      core: Zeal
      facets: {Zeal: 16}
      hitches:
        - {name: Wanted, facet: Wyrd, bane: 9}
        - {name: Light fingers, facet: Sin, bane: 7}
        - {name: A sister to feed, facet: Burden, bane: 6}
        - {name: Afraid of dogs, facet: Awe, bane: 4}
      proficiencies:
        - {name: Running, facet: Zeal}
        - {name: Climbing, facet: Gossamer}
        - {name: The back streets, facet: Yonder}
      annexes:
        - {name: Short cuts, root: The back streets, channel: Running}
        - {name: Roof-running, root: Climbing, channel: Running, umbrals: [Gossamer]}
  - side: The Watch
    copies: 2
    sheet:
      name: Watchman
      model: extra
      rating: good
      hitches:
        - {name: Heavy boots, facet: Burden, bane: 6}
        - {name: Underpaid, facet: Dominion, bane: 6}
      master: {name: Give chase, root: Zeal, channel: Gossamer, mode: physical}

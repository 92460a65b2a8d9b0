# The worked examples of the Wounds rules. `moves` answers each topic in turn; any other choice
# takes its plainest answer. `defender` changes the stand-in's sheet.
- title: A Soak that Stalls two cards and takes two
  setup: {attacker: rook-the-red, defender: ser-anwen, source: War-hammer, stakes: Medium, cards: 4c 6d 10d js, pool: 2d 7h qc 9s}
  moves: {layer: ["Soak: Plate"], guard: [7h]}
- title: A Block, and then a Soak
  setup: {attacker: rook-the-red, defender: ser-anwen, source: War-hammer, stakes: Medium, cards: 3h 9d qh ks, pool: 5s 8h 10c 6d}
  moves: {defence: ["Block: Plate"], guard: [5s 10c, 8h], layer: ["Soak: Tough"]}
- title: A low Soak card passes in twice
  setup: {cards: js 6h, armour: advanced polymer, pool: 2d}
  moves: {layer: ["Soak: Armour"], guard: [2d]}
- title: A Club Blocks, and Wards
  setup: {cards: 5s 6s 7s 8s, armour: steel plate, pool: 7c 4d, seed: 1}
  moves: {defence: ["Block: Armour"], guard: [7c 4d]}
- title: A Dodge against Penetration
  setup: {cards: 3s jd, attack: Jab, pool: ac}
  moves: {defence: ["Dodge: Zeal"], guard: [ac]}
- title: A Pip Wall stops two Jacks
  setup: {cards: jh jh, wall: ad 10c}
- title: A Club Focuses on a Psych attack
  setup: {cards: 8h, attack: Convert, mode: psych, pool: 6c 7c 8c}
  moves: {defence: ["Focus: Personality"], guard: [6c]}
- title: The Ace of Spades is Mortal
  setup: {cards: as}
- title: The Ace of Diamonds only Cripples
  setup: {cards: ad}
- title: A second card pays for Carnage
  setup: {cards: as 3s}
- title: Spare Pips buy a second Wound
  setup: {cards: as jd}
  moves: {spare Pips: [split]}
- title: At Soul Stakes a die lifts the Limit
  setup: {cards: 4d, stakes: Soul, typed: yes}
  moves: {roll: ["4"]}
- title: A Hero pays off Carnage with Chi
  setup: {cards: as 3s}
  defender: {type: hero, chi: 64}
  moves: {chi: [Unwounded]}
- title: A Kaiju walks past
  setup: {cards: 10d, size: 20, collateral: yes}
- title: A Resource attack takes Wealth, then Yarn
  setup: {cards: 10d kd, mode: resource}
  defender: {type: hero, chi: 66}
- title: Resource Wounds drain Health
  setup: {cards: ad 5s 6h}
  rules: {resource_wounds: yes}
  defender: {chi: 16}
  moves: {resource: [chi]}
- title: One card buys off four Distracts
  setup: {pool: 8d}
  ending: yes
  defender:
    wounds: [&distract {level: distract, pips: 2, suit: clubs, state: fresh}, *distract, *distract, *distract]
  moves: {buy off: [8d]}
- title: Three Flesh Wounds become Crippling
  ending: yes
  defender:
    wounds: [&flesh {level: flesh, pips: 5, suit: clubs, state: fresh}, *flesh, *flesh]
- title: A blow that also frightens
  setup: {cards: 9d, psych: Awe, pool: 5h}
  moves: {layer: [none, "Psych Soak: Personality"]}

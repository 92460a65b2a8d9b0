# An original deck made for t13book. These are not published Thirteen cards.
# Copy this file to write your own. A card with no faction is in the primary one.
format: 1
name: The Undertow
primary: River
supporting: Churchyard
cards:
  - name: Mudlark
    copies: 3
    type: being
    subtypes: [Drowned]
    cost: 1
    strength: 1
    uncanny: 1
    when_played:
      - {do: discard from deck, amount: 2}
    illustration: ≈
    flavour: He still brings his finds home.
  - name: Marsh Light
    copies: 3
    type: being
    subtypes: [Spirit]
    cost: 1
    strength: 0
    uncanny: 3
    when_lost:
      - {do: collect Madness, whose: enemy}
    illustration: ✦
    flavour: Just a little further.
  - name: Weir Eels
    copies: 3
    type: being
    subtypes: [Beast]
    cost: 2
    strength: 2
    uncanny: 1
    illustration: ∿
    flavour: The water was not this thick yesterday.
  - name: Pale Washerwoman
    copies: 3
    type: being
    subtypes: [Spirit]
    cost: 2
    strength: 1
    uncanny: 4
    illustration: ☂
    flavour: That is your shirt she is wringing.
  - name: Ferryman’s Widow
    copies: 3
    type: being
    subtypes: [Drowned]
    cost: 3
    strength: 2
    uncanny: 3
    when_lost: [collect Souls]
    illustration: ⚓
    flavour: She takes the fare on arrival.
  - name: Millpond Pike
    copies: 3
    type: being
    subtypes: [Beast]
    cost: 3
    strength: 3
    uncanny: 1
    illustration: ♓
    flavour: Older than the mill. Older than the pond.
  - name: The Thirteenth Arch
    copies: 2
    type: being
    subtypes: [Horror]
    cost: 5
    strength: 4
    uncanny: 3
    price: {corpses: 1}
    illustration: Ω
    flavour: The mason was paid for twelve.
  - name: Sunken Bell
    copies: 2
    type: object
    subtypes: [Relic]
    cost: 2
    abilities:
      - price: {expend: yes, corpses: 1}
        effects: [{do: collect Madness, whose: enemy}]
    illustration: ♆
    flavour: You hear it best with your ears covered.
  - name: Dragged Under
    copies: 3
    type: spell
    subtypes: [Water]
    cost: 2
    when_played:
      - {do: kill, max_strength: 2}
    illustration: ☟
    flavour: Hardly a ripple.
  - name: Voices in the Drain
    copies: 3
    type: spell
    subtypes: [Curse]
    cost: 2
    when_played:
      - {do: collect Madness, whose: enemy}
      - {do: discard, whose: enemy}
    illustration: ☊
    flavour: They have your name nearly right.
  - name: Spring Tide
    copies: 2
    type: spell
    subtypes: [Water]
    cost: 1
    price: {discard: 1}
    when_played:
      - {do: draw, amount: 2}
    illustration: ☽
    flavour: What it takes, it trades.
  - name: Sexton
    copies: 3
    faction: Churchyard
    type: being
    subtypes: [Human]
    cost: 2
    strength: 1
    uncanny: 2
    abilities:
      - price: {corpses: 1}
        effects: [draw]
    illustration: ⚒
    flavour: He digs them shallow, to save time later.
  - name: Barrow Hound
    copies: 3
    faction: Churchyard
    type: being
    subtypes: [Beast]
    cost: 3
    strength: 2
    uncanny: 2
    strength_per_soul: 1
    abilities:
      - price: {attach: 1, corpses: 1}
    illustration: ♞
    flavour: It buries nothing.
  - name: Second Burial
    copies: 2
    faction: Churchyard
    type: spell
    subtypes: [Rite]
    cost: 3
    price: {corpses: 2}
    when_played: [kill]
    illustration: ⚰
    flavour: This time, with the lid nailed down.
  - name: Grave Goods
    copies: 2
    faction: Churchyard
    type: spell
    subtypes: [Rite]
    cost: 1
    price: {corpses: 1}
    when_played: [collect Souls, draw]
    illustration: ⚷
    flavour: They were not using it.

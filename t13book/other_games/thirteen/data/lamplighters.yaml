# An original deck made for t13book. These are not published Thirteen cards.
# Copy this file to write your own. A card with no faction is in the primary one.
format: 1
name: The Lamplighters
primary: Watch
supporting: Apothecary
cards:
  - name: Link Boy
    copies: 3
    type: being
    subtypes: [Human]
    cost: 1
    strength: 1
    uncanny: 1
    illustration: ✧
    flavour: A penny to light you home. Twopence not to look back.
  - name: Belfry Cat
    copies: 3
    type: being
    subtypes: [Beast]
    cost: 1
    strength: 0
    uncanny: 4
    when_lost: [draw]
    illustration: ☾
    flavour: It stares at the corner for a reason.
  - name: Night Constable
    copies: 3
    type: being
    subtypes: [Human, Officer]
    cost: 2
    strength: 2
    uncanny: 1
    illustration: ♜
    flavour: All is well, he calls, a little too loudly.
  - name: Parish Clerk
    copies: 3
    type: being
    subtypes: [Human]
    cost: 2
    strength: 1
    uncanny: 2
    when_played: [draw]
    illustration: ✎
    flavour: The register has more names than the town.
  - name: Bell Ringer
    copies: 3
    type: being
    subtypes: [Human]
    cost: 3
    strength: 2
    uncanny: 2
    when_played: [expend]
    illustration: ♫
    flavour: She counts twelve and holds the rope still.
  - name: Wick Warden
    copies: 3
    type: being
    subtypes: [Human, Officer]
    cost: 3
    strength: 2
    uncanny: 3
    strength_per_soul: 1
    abilities:
      - price: {attach: 1}
    illustration: ☼
    flavour: Every lamp he lights is owed to someone.
  - name: Iron Beadle
    copies: 3
    type: being
    subtypes: [Construct]
    cost: 4
    strength: 4
    uncanny: 1
    illustration: ⚙
    flavour: Nobody remembers winding it.
  - name: Captain of the Lamps
    copies: 2
    type: being
    subtypes: [Human, Officer]
    cost: 5
    strength: 3
    uncanny: 4
    when_played: [recover]
    illustration: ♛
    flavour: On your feet. Dawn is only a rumour.
  - name: Storm Lantern
    copies: 2
    type: object
    subtypes: [Light]
    cost: 2
    abilities:
      - price: {expend: yes, souls: 1}
        effects: [draw]
    illustration: ✺
    flavour: It shows what is there, which is the trouble.
  - name: Curfew
    copies: 2
    type: spell
    subtypes: [Order]
    cost: 1
    when_played:
      - {do: expend, amount: 2}
    illustration: ⌂
    flavour: Indoors, all of you. Even you.
  - name: Cleansing Flame
    copies: 3
    type: spell
    subtypes: [Fire]
    cost: 3
    when_played:
      - {do: kill, max_strength: 3}
    illustration: ♨
    flavour: Damp things burn slowly.
  - name: Leech Keeper
    copies: 3
    faction: Apothecary
    type: being
    subtypes: [Human]
    cost: 2
    strength: 1
    uncanny: 3
    abilities:
      - price: {expend: yes}
        effects: [{do: discard, whose: enemy}]
    illustration: ⚕
    flavour: They know her step.
  - name: Smelling Salts
    copies: 3
    faction: Apothecary
    type: spell
    subtypes: [Remedy]
    cost: 1
    when_played: [recover]
    illustration: ⚗
    flavour: Guaranteed to wake almost anyone.
  - name: Black Draught
    copies: 2
    faction: Apothecary
    type: spell
    subtypes: [Remedy]
    cost: 1
    price: {madness: 1}
    when_played: [collect Souls, draw]
    illustration: ⚱
    flavour: One spoonful, and keep away from mirrors.
  - name: Aqua Fortis
    copies: 2
    faction: Apothecary
    type: spell
    subtypes: [Acid]
    cost: 1
    when_played: [destroy, draw]
    illustration: ☄
    flavour: Do not shake the bottle.

topic: Defences
order: 55
entries:
  Active defence:
    text: The one defence that a target may draw and play for when attacked. It is a Parry, Dodge or Block, or against Psych a Focus or Ignore. A Distract bites on it. Passive defences follow, and Stress can be spent on either kind.
    also: [Defence, Passive defence]
    see: [Parry, Dodge, Block, Soak]
    example: &dodge {of: combat.defend, given: Q♣ Dodges 9♠ 6♦., defence: dodge, cards: qc, against: 9s 6d}
  Match:
    text: A defence card of the same face and suit as an attack card, which sets off its suit's special effect. A Joker matches anything. Except in a Soak, a ♣ also matches any card worth its face, or 1 or 2 more.
    see: [Parry, Block, Soak]
    example: {of: combat.defend, given: 7♣ Parries 9♥ K♦., defence: parry, cards: 7c, against: 9h kd}
  Dodge:
    text: A defence that discards the whole attack by reaching its total Pips. Failing that, its Pips may be spent on cancelling single cards. A Passive Dodge draws afterwards rather than first.
    also: [Passive Dodge]
    see: [Active defence, Penetration]
    example: *dodge
  Parry:
    text: A defence of one card, which stops the attack if it matches and otherwise does nothing. Its suit picks the reward. ♦ Seizes the Initiative, ♣ Disarms, ♥ gives Locked Respite and ♠ Redirects.
    also: [Passive Parry, Lucky Parry]
    see: [Match, Seize the Initiative, Disarm, Locked Respite, Redirect]
    example: {of: combat.defend, given: 9♠ Parries 9♠ 6♦., defence: parry, cards: 9s, against: 9s 6d}
  Seize the Initiative:
    text: The reward for a matching ♦ Parry. The other attack cards join the defender's Pool, and the defender may play at once.
    see: [Parry]
    example: {of: combat.defend, defence: parry, cards: 6d, against: 9s 6d}
  Disarm:
    text: The reward for a matching ♣ Parry. The attack is discarded, and further cards played add their Pips to the attacker as RT, with a GRT for every 5.
    see: [Parry, RT]
    example: {of: combat.defend, defence: parry, cards: 6c, against: 9s 6c}
  Locked Respite:
    text: The reward for a matching ♥ Parry. Each of the other attack cards heals or Stabilises the defender, or slows the attacker.
    see: [Parry]
    example: {of: combat.defend, defence: parry, cards: 6h, against: 9s 6h}
  Redirect:
    text: The reward for a matching ♠ Parry. The other attack cards strike the attacker or one of their allies.
    see: [Parry]
    example: {of: combat.defend, defence: parry, cards: 9s, against: 9s 6d}
  Block:
    text: A defence that discards attack cards no higher than its own, at the price of the shield taking that Block card as damage. The shield takes any higher cards too, and then unspent Block cards pass inward. Matching the highest card stops everything.
    see: [Match, Ready, Ward, Disengage, Counter-Attack]
    example: {of: combat.defend, given: 7♣ 4♦ Block 5♠ 6♠ 7♠ 8♠., defence: block, cards: 7c 4d, against: 5s 6s 7s 8s}
  Soak:
    text: Armour's passive defence. Attack cards no higher than the Soak card Stall. The armour takes each higher one, and a copy of the Soak card passes inward in its place.
    see: [Soak-Layer, Stalled, Match]
    example: &soak {of: combat.defend, given: 7♥ Soaks 4♣ 6♦ 10♦ J♠., defence: soak, cards: 7h, against: 4c 6d 10d js}
  Soak-Layer:
    text: A piece of armour, or a tough Annex, that can Soak. It works only on cards whose Pips are within its range, and the rest pass untouched. The Stakes limit how many layers one attack meets.
    also: [Armour, Layer]
    see: [Soak, Stakes]
    example: {of: combat.defend, given: Leather Soaks 4 to 9 Pips., defence: soak, cards: 7h, against: 3d 5d kd, armour: leather}
  Stalled:
    text: A card that a Soak has held up rather than stopped. It waits on the layer and joins the next attack there, and is let through if the layer is Crippled.
    also: [Stall, Stalling]
    see: [Soak]
    example: *soak
  Ready:
    text: The effect of a matching ♦ in a Block or Soak. The defender Prepares the matched card.
    see: [Match]
    example: {of: combat.defend, defence: soak, cards: 6d, against: 9h 6d}
  Ward:
    text: The effect of a matching ♣ in a Block or Soak. The matched card is discarded, along with another at random.
    see: [Match]
    example: {of: combat.defend, defence: soak, cards: 6c, against: 9h 6c}
  Disengage:
    text: The effect of a matching ♥ in a Block or Soak. The matched card is discarded, and every Wound in play with fewer Pips than the Heart drops a level.
    see: [Match]
    example: {of: combat.defend, defence: soak, cards: 6h, against: 9d 6h}
  Counter-Attack:
    text: The effect of a matching ♠ in a Block or Soak. The matched card strikes the attacker.
    see: [Match]
    example: {of: combat.defend, defence: soak, cards: 6s, against: 9d 6s}
  Prepared Defence:
    text: A Pip Wall built in advance from ♦ and ♣, each with +2. It stops any card whose Limit lies between those of its lowest and highest cards, and loses that card's Pips, until none are left.
    also: [Pip Wall, Wall]
    see: [Wound Limit]
    example: {of: combat.defend, given: A Wall of A♦ 10♣ meets J♥., defence: wall, cards: ad 10c, against: jh}
  Focus:
    text: The Parry of the mind. One matching card discards its match and everything higher, and the lower cards join the defender's Pool. After a miss there is no Psych Soak.
    see: [Psych, Match]
    example: {of: combat.defend, defence: focus, cards: 7c, against: 8h 4d qd}
  Ignore:
    text: The Dodge of the mind. Reach a Psych attack's total and it is gone. Fall short and all of it lands, with no Psych Soak.
    see: [Psych]
    example: {of: combat.defend, defence: ignore, cards: kc, against: 8h 4d}
  Psych Soak:
    text: The Personality's passive defence, which plays its Hitches Reduced. Lower attack cards are discarded, and the Soak card Stalls into the next Psych attack. For each higher one the defender takes a copy of the Soak card.
    see: [Psych, Pull and Play]
    example: {of: combat.defend, defence: psych soak, cards: 7h, against: 4d qd}
  Pull and Play:
    text: Turn up the top card of the deck and play it at once. A match in a Psych Soak earns one.
    see: [Psych Soak]
    example: {of: combat.defend, defence: psych soak, cards: 4d, against: 4d qd}
  Unsoakable:
    text: Of a card or a Wound, that no armour or other passive defence can stop it.
    see: [Soak]
    example: {of: combat.attack, cards: 7d, unsoakable: "yes"}

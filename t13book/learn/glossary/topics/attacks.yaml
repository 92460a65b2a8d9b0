topic: Attacks
order: 50
entries:
  Attack:
    text: Cards played at a target. They meet one active defence and then each passive one, and whatever arrives summons a Wound. Every Facet has an attack of its own, with its modes and damage types.
    also: [Damage type]
    see: [Summoning, Attack mode, Active defence]
    example: {of: combat.attack, cards: 5s 6d}
  Summoning:
    text: Turning the attack cards that arrive into a Wound. The attacker gets the worst level that the Limit allows and the total Pips can pay for. The Stakes set the cost.
    also: [Summon, Base Pips]
    see: [Wound Limit, Stakes, Wound]
    example: {of: combat.summon, given: 4♣ 6♦ 10♦ J♠ at Medium Stakes., cards: 4c 6d 10d js, stakes: medium}
  Wound Limit:
    text: The worst Wound that an attack can summon, set by the face of its highest card without any Trump. That card also gives the Wound its suit.
    also: [Limit, Limit card, Limit Pips]
    see: [Summoning, Trump]
    example: {of: combat.summon, given: 7♦ 7♥ 6♣ at High Stakes., cards: 7d 7h 6c}
  Stakes:
    text: How deadly a contest is. Wounds cost their Base Pips at High Stakes, double at Medium and triple at Low. At Extreme the Limit card pays by itself, Soul adds a d6 to every card, and Paradoxical raises the Wound a level.
    also: [Low, Medium, High, Extreme, Paradoxical, Low Stakes, Medium Stakes, High Stakes, Extreme Stakes, Soul Stakes, Paradoxical Stakes]
    see: [Summoning, Soak-Layer]
    example: {of: combat.at_each_stakes, given: "The same 10♦ 6♥ each time:", cards: 10d 6h}
  Spare Pips:
    text: Pips left over once a Wound is paid for. The attacker leaves them on it, which makes it harder to heal, or spends them on further, lesser Wounds.
    see: [Summoning]
    example: {of: combat.summon, given: A♠ J♦ at High Stakes., cards: as jd, split: "yes"}
  Attack mode:
    text: What an attack is made of, which decides the defences that work. Physical meets them all; Energy and Resource cannot be Parried; Magic cannot be Dodged, and pays the target's resistance in place of Range. Psych has defences of its own.
    also: [Mode, Physical, Energy, Magic]
    see: [Psych, Resource, Active defence]
    example: {of: combat.attack, given: A Magic attack., cards: 10d 6h, facet: Virtue, mode: magic}
  Psych:
    text: An attack on the mind, which lands on the Personality and stirs an emotion. Only Focus, Ignore, a Prepared Defence and a Psych Soak work against it.
    see: [Emotion, Focus, Psych Soak]
    example: &psych {of: combat.attack, given: A Psych attack with Awe., cards: 5d 4h, facet: Awe, mode: psych}
  Psych component:
    text: Feeling that rides on a bodily attack, by a Numinous or Wicked Edge or because the Referee says so. Copies of the cards follow as a Psych attack, which only the defences of the mind can meet.
    see: [Psych, Emotion]
    example: {of: combat.attack, given: A blow that also frightens., cards: 5d, psych: Awe}
  Emotion:
    text: The feeling that a Psych attack leaves, named by its Facet and by how many cards it began with. Three or more make it Extreme. A character holds their Awe Score in cards of emotion, and any pushed out become Stress.
    also: [Psychosocial State]
    see: [Psych, Stress]
    example: *psych
  Resource:
    text: An attack on a store of Facet Sway, such as Wealth, rather than on the body. Its Pips come off that store, and any left over come off Yarn.
    see: [Facet Sway, Attack mode]
    example: {of: combat.attack, cards: 9d, mode: resource}
  Extra targets:
    text: One attack may strike several people, for 3 Pips each after the first. Every target defends alone against a copy of the cards.
    also: [Normal]
    see: [Splash]
    example: {of: combat.attack, cards: 10d 6h, others: [A guard]}
  Splash:
    text: A damage type that catches bystanders for 1 Pip each, one level below the Limit. A Dodge needs cover, and still leaves a Distract.
    see: [Extra targets]
    example: {of: combat.attack, cards: 10d 6h, facet: Dominion, splashed: [A guard]}
  Destructive:
    text: A damage type whose Limit is one level higher against a target that suits it, such as fire against wood. The cost must still be paid.
    see: [Wound Limit]
    example: {of: combat.attack, given: A Burn on something flammable., cards: 7d 6h, facet: Phoenix}
  Waning:
    text: A damage type whose Limit is one level lower, but which always lands at least a Distract, whatever the defence.
    see: [Wound Limit, Distract]
    example: {of: combat.attack, cards: 10d 6h, facet: Heresy, mode: magic}
  Penetration:
    text: Extra Pips that a Penetrating attack gets, equal to its total Reduced. Each is spent once, to spoil a match, slip past a Wall or add to a card that gets through. A Dodge must cover them all.
    also: [Penetrates, Penetrating]
    see: [Match, Dodge]
    example: {of: combat.defend, given: A♣ Dodges a Jab of 3♠ J♦., defence: dodge, cards: ac, against: 3s jd, attack: Jab}
  Shocking:
    text: A damage type that adds Stress equal to the Wound's Pips, and a Shock if the Wound is worse than Flesh.
    see: [Stress, Shock]
    example: {of: combat.attack, cards: 9d, facet: Jeer}
  Stage damage:
    text: The damage type of attacks that change the scene. A Snare leaves a trap, a Throw moves the target, and a Leap moves the attacker.
    also: [Snare, Throw, Leap]
    see: [Movement]
    example: {of: combat.attack, given: A Throw., cards: 7d, facet: Yonder}

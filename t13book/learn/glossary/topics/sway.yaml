topic: Sway
order: 20
entries:
  Sway:
    text: The power to make things happen, held in five currencies. From weakest to strongest they are Tao Sway, Facet Sway, Chi, Yarn and Twists. Prices are given in Chi and converted.
    also: [Currency, Convert]
    see: [Sway Table, Chi, Potency]
    example: {of: sway.convert, amount: 66, source: yin, target: yarn}
  Sway Table:
    text: The price list for everything, in Chi. Take one entry for each part of an action, such as its effect, its targets, its range and how long it lasts, and add them.
    also: [Cost, Extend Duration, Limit Duration, Group Size, Duration]
    see: [Difficulty, Potency]
    example: {of: sway.price, words: "flesh wound, 300 people, for 3 days"}
  Chi:
    text: The standard currency of Sway, in which everything is priced. Characters earn it by playing their Persona, Core and Hitches, and spend it on re-rolls, extra dice, growth and, for Heroes, lighter Wounds.
    also: [Max Chi, Ledger, Spending Chi]
    see: [Chi Gain, Sway Table]
    example: {of: characters.types, given: Mara as each type of character., kinds: [Grunt, Hero]}
  Chi Gain:
    text: The Chi earned each time a Persona, Core, Geometry or I-Ching trigger comes up in play. It is the Personality's Draw for a Grunt, its Score for a Hero and its Boon for a Yarn-Teller. A Tao Gain is the smaller reward in Yin or Yang.
    also: [Tao Gain, Gain]
    see: [Persona, Chi]
    example: {of: characters.figure, given: Mara is a Grunt., show: chi_gain}
  Tao Sway:
    text: Yin and Yang, the weakest currency. Every Facet is one or the other, and a point moves the Score of a Facet of its own Tao by 1. Reduce it to get Chi.
    also: [Tao, Yin, Yang]
    see: [Sway, Facet]
    example: {of: sway.convert, amount: 66, source: yin, target: chi}
  Facet Sway:
    text: The currency that each Facet stores, up to its Boon. Nature's is Health, for instance, and Burden's is Wealth. Two points make a Chi.
    also: [Health]
    see: [Sway, Facet]
    example: {of: sway.convert, amount: 13, source: facet sway, target: chi}
  Yarn:
    text: Chi Reduced, and the currency that rewrites the story. It is held as Chi and comes off the top, so each Yarn costs more the more you have.
    see: [Sway, Reduce]
    example: {of: sway.yarn, given: Spending 1 Yarn., chi: 131, change: -1}
  Twists:
    text: The strongest currency, earned by triggering a Woe and stored one to a Hitch. Twists never convert back into anything else.
    see: [Sway, Hitch]
    example: {of: sway.convert, amount: 66, source: chi, target: twists}
  Potency:
    text: How hard a game makes things, which turns a price in Chi into a Difficulty. Banal takes the Value, Intrepid (the usual one) doubles, Bold leaves it alone, Monstrous Reduces it and Twisted Reduces it twice.
    also: [Banal, Intrepid, Bold, Monstrous, Twisted]
    see: [Difficulty, Sway]
    example: {of: sway.potencies, given: Affecting 300 people., words: 300 people}
  Difficulty:
    text: The number that a Test must beat. Price the action on the Sway Table and convert it to the game's potency. Pools, Card Draws, Ordeals and Value Tests each adjust that total in their own way.
    see: [Sway Table, Potency, Single Roll, Pools]
    example: {of: sway.price, given: For a Card Draw Test., words: "flesh wound, 300 people", method: Card Draw}
  Rolling for Chi:
    text: Turning a roll into Chi. Take a Difficulty of 2 (1 when Bold) from the Score, and convert what is left by the potency.
    see: [Chi, Potency]
    example: {of: sway.roll_for_chi, score: 14}

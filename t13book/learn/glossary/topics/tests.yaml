topic: Tests
order: 40
entries:
  Test:
    text: How T13 settles one uncertain action. The Referee names a Facet and a Difficulty, and the player answers with dice, with cards or by comparing Values. A long or contested effort is an Ordeal instead.
    see: [Dice Test, Card Draw Test, Value Test, Difficulty]
    example: &plain {of: testing.dice, given: "2d6 and two Proficiencies, against 10.", pools: 2d6, difficulty: 10, proficiencies: 2, faces: 4 5 3}
  Dice Test:
    text: Roll one Facet or Annex die, the Proficiency Dice and one helpful Descendant's die, all free. Add them for a Single Roll, or judge them apart as Pools.
    see: [Single Roll, Pools, Extra Dice]
    example: *plain
  Single Roll:
    text: A Dice Test in which every die is added into one Score. Beating the Difficulty is a Moderate Success, doubling it Complete, and more than tripling it Superior. Falling short is a Moderate Failure, under half Complete, and below zero Serious.
    also: [Result, Moderate Success, Complete Success, Superior Success, Moderate Failure, Complete Failure, Serious Failure]
    see: [Borderline, Multiples, Pools]
    example: *plain
  Pools:
    text: A Dice Test in which each source's dice face the Difficulty separately. One, two or three passes make a Moderate, Complete or Superior Success. The Difficulty is only the dearest part of the action, in Chi.
    see: [Single Roll, Difficulty]
    example: {of: testing.dice, given: "2d6 and 1d8, against 5.", pools: "2d6, 1d8", difficulty: 5, method: pools, faces: 4 5 3}
  Opposed Roll:
    text: A Dice Test in which the opponent's Score is the Difficulty.
    see: [Single Roll]
    example: {of: testing.dice, given: 2d6 against 1d8., pools: 2d6, against: 1d8, faces: 4 5 6}
  Borderline:
    text: The result when the Score equals the Difficulty. It is usually a success with one Failure Level, or else a Stalemate that settles nothing.
    also: [Stalemate, Borderline/Stalemate]
    see: [Single Roll]
    example: {of: testing.dice, pools: 2d6, difficulty: 9, faces: 4 5}
  Proficiency Dice:
    text: The dice that a second, third and fourth relevant Proficiency each add to a Test. An adult's are d6s. In an Ordeal their total, Reduced, is the number of cards drawn for the Pool.
    also: [Proficiency Die]
    see: [Proficiency, Proficiency Crisis]
    example: {of: testing.dice, given: Three Proficiencies apply., pools: 1d6, difficulty: 10, proficiencies: 3, faces: 4 5 3}
  Proficiency Crisis:
    text: Every Proficiency Die shows 1 (Snake Eyes), or every one shows its top face (Boxcars). If that agrees with the result, it is a Reversal, which brings the opposite result as well. If it disagrees, the result becomes Borderline.
    also: [Crisis, Snake Eyes, Boxcars, Reversal]
    see: [Proficiency Dice, Borderline]
    example: {of: testing.dice, pools: 2d6, difficulty: 10, proficiencies: 2, faces: 4 5 6}
  Trump Facet:
    text: Answering a Test with the very Facet that it calls for gives +5 Score and a Success Level. An Annex counts as its Channel.
    also: [Tested Facet]
    see: [Misfit, Success Level]
    example: {of: testing.dice, pools: 1d6, difficulty: 8, facet: Key, tested: Key, faces: 4}
  Misfit:
    text: Answering a Test with the wrong Facet. The opposite Tao gives one Failure Level and the other suit colour gives one; the Anti-Facet gives three.
    see: [Trump Facet, Failure Level]
    example: {of: testing.dice, pools: 1d6, difficulty: 3, facet: Nature, tested: Key, faces: 4}
  Success Level:
    text: A bonus on top of a result, written SL. The first raises a Moderate Success to Complete, and the player spends the rest on effects of the Facet used, such as an extra card, a Clue or a Revelation. In a fight each is 8 Pips unless it is spent so.
    also: [SL, Level, Clue, Revelation]
    see: [Failure Level, Multiples]
    example: {of: testing.dice, pools: 1d6, difficulty: 8, facet: Key, tested: Key, levels: 1, faces: 4}
  Failure Level:
    text: A complication on top of a result, written FL, which can come even with a success. The Referee assigns it from the Facets used. In a fight each costs 8 Pips unless it is assigned so.
    also: [FL]
    see: [Success Level, Misfit]
    example: {of: testing.dice, pools: 1d6, difficulty: 3, facet: Enigma, tested: Key, faces: 4}
  Multiples:
    text: Levels for a wide margin. Each multiple of the Difficulty reached beyond the second gives a Success Level, and falling below a half, a third and so on each give a Failure Level.
    see: [Success Level, Failure Level]
    example: {of: testing.dice, pools: 3d6, difficulty: 2, faces: 4 5 5}
  Extra Dice:
    text: Further dice bought for one Test, with Sway, Chi or Yarn. A Facet's die costs 1 Chi, a Skill's 2, a Talent's 5 and a Power's 7.
    see: [Dice Test, Chi]
    example: {of: testing.from_sheet, given: Mara buys her Sharp eyes die., source: Craft, difficulty: 8, bought: [Sharp eyes], sheet: {chi: 10}, seed: 3}
  Taking the Average:
    text: Counting each of a Test's dice at its average, rounded down, instead of rolling. There is no Crisis and no re-roll. A Light Nimbed adds the Virtue Score, and a Consistent Tangle makes an Annex do it.
    also: [Average]
    see: [Dice Test, Score]
    example: {of: testing.averaged, given: "2d6 and two Proficiencies, against 9.", pools: 2d6, difficulty: 9, proficiencies: 2}
  Doubles:
    text: An optional rule by which a Score such as 11 or 22 gives a Success Level on a pass, and a Failure Level on a fail.
    see: [Numerology]
    example: {of: testing.from_sheet, given: With the rule on., ruled: doubles, source: Craft, difficulty: 8, bonus: 7, faces: 1 2}
  Numerology:
    text: An optional rule by which a Score whose digits crunch to the character's Geometry gives a Success Level, and one that crunches to their Nemesis gives a Failure Level.
    see: [Geometry, Perfect Harmony]
    example: {of: testing.from_sheet, given: With the rule on. Mara's Geometry is 8., ruled: numerology, source: Craft, difficulty: 10, bonus: 13, faces: 1 2}
  Criticals and Fumbles:
    text: Each Facet has one great stroke of luck and one blunder. A Sharp Nimbed makes Criticals, and a Fumbling Tangle makes Fumbles. By an optional rule, so does a Score that crunches to the character's Perfect Harmony or Nemesis.
    also: [Critical, Fumble]
    see: [Perfect Harmony]
    example: {of: testing.from_sheet, given: With the rule on. Mara's Nemesis is 7., ruled: criticals, source: Craft, difficulty: 10, bonus: 12, faces: 1 2}
  Value Test:
    text: A Test with no luck in it, won by the higher Value. Allies add their Values. For some luck, roll percentile dice under one side's share of the total.
    also: [Percentile]
    see: [Value, Test]
    example: {of: testing.values, given: Two people against one., boons: 13 13, against: 18}
  Card Draw Test:
    text: A Test with cards in place of dice. Draw the Boon's Draw, play what the Annex allows, and beat the Difficulty Reduced. In a contest, everyone draws one card and the highest total wins.
    also: [Card Draw, Contest]
    see: [Draw, Play, Test]
    example: {of: testing.drawn, given: A Talent of Boon 28 against Difficulty 66., boon: 28, difficulty: 66, play: 2, cards: 9d 5s}
  Odds:
    text: The chance of each result. The workbook counts them exactly where it can; where it must simulate, it gives a margin of error.
    also: [Chances]
    see: [Test]
    example: {of: testing.chances, given: 2d6 against Difficulty 7., pools: 2d6, difficulty: 7}

topic: Cards in play
order: 45
entries:
  Pool:
    text: The cards that a character holds in an Ordeal. At the end of their turn they discard down to their Pool limit, which is their unresolved Hitches plus their Scale.
    also: [Pool limit, Ordeal Pool]
    see: [Draw, Play]
    example: {of: characters.figure, given: Mara., show: pool_limit}
  Play:
    text: The most cards that an Annex puts into one action. A Facet or Skill plays one, a Talent two, a Power three and a Super-Annex four. Used passively, as armour is, it plays one fewer.
    also: [Passive Play]
    see: [Draw, Annex]
    example: {of: characters.annex_play, given: Mara's Lock-picking., annex: Lock-picking}
  RT:
    text: Reaction Time, the chips that rest on an Annex after use and stop it being used again. They equal its Score, and wear off one a Phase or are paid off at 1 Pip each.
    also: [Reaction Time]
    see: [GRT]
    example: {of: characters.figure, given: Mara's Lock-picking., annex: Lock-picking, show: rt}
  GRT:
    text: Global Reaction Time, the chips that stop a character acting at all after a big action. They are one fewer than the Annex's Play, and wear off one a turn or are paid off at 5 Pips each.
    also: [Global Reaction Time]
    see: [RT]
    example: {of: characters.annex_play, given: Mara's Lock-picking., annex: Lock-picking}
  Range:
    text: The Pips that an action pays to reach across a distance. Metres count in full in Confined terrain, are Reduced in Closed terrain and Reduced twice in the Open. Hip-Fire costs more and Prone fire less.
    also: [Range Difficulty, Terrain, Firing, Hip-Fire, Braced, Prone, Open, Closed, Confined]
    see: [Movement]
    example: {of: spaces.reach, metres: 105, terrain: open, firing: hip-fire}
  Movement:
    text: Pips spent on moving become metres, with ♦ as Trump. A Run covers their Value in the Open, their number in Closed terrain, and their number Reduced when Confined. Flight doubles the Pips, a March counts three quarters, a Walk half, and a Crawl Reduces them. Slower gaits leave Pips for something else.
    also: [Gait, Move, Flight, March, Walk, Crawl]
    see: [Range]
    example: {of: spaces.moved, pips: 13}
  Size:
    text: How large something is, where a person is 1. The difference in Size, Reduced, is added to each card of the larger side and taken from each card of the smaller. It never moves the Limit.
    also: [Size Shift, Size Annex, Collateral damage]
    see: [Area of Effect]
    example: {of: spaces.sizes, attacker: 20, defender: 1}
  Area of Effect:
    text: How far something large reaches at once. Its Size Score and Dominion Score add up to an amount of Yarn, which counts as a Size.
    see: [Size, Yarn]
    example: {of: spaces.area, size: 20, dominion: 18}

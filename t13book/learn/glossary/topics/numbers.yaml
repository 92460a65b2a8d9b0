topic: Numbers and cards
order: 10
entries:
  Boon:
    text: The rating of a Facet, an Annex or anything else that can act. An average human has 13. A Boon is the middle rung of a ladder that runs Draw, Score, Boon, Value, Super-Value.
    also: [Ladder, Boon ladder, Effective Boon, Base Boon]
    see: [Value, Score, Draw, Adding Boons]
    example: {of: numbers.ladder, boons: [13, 26]}
  Value:
    text: A Boon taken one rung up the ladder, and the only rung that may be added. It grows faster than the Boon, so twice the Boon is about three times the Value.
    see: [Boon, Adding Boons, Reduce]
    example: {of: numbers.ladder, boons: [13, 26]}
  Super-Value:
    text: The Value of a Value, two rungs above the Boon. It measures the very large, such as the Chi that a Yarn-Teller can hold.
    see: [Value]
    example: {of: numbers.super_value, boon: 13}
  Reduce:
    text: To step one rung down the ladder. A number Reduces to the largest Boon whose Value does not exceed it. Double Reduced means two rungs down.
    also: [Reduced, Reducing, Double Reduced]
    see: [Value, Score]
    example: {of: numbers.reduced, amounts: [66, 65, 13]}
  Score:
    text: A Boon Reduced, and roughly what its die rolls. The total of a roll is called a Score too.
    see: [Boon, Dice, Draw]
    example: {of: numbers.ladder, boons: [13, 40]}
  Draw:
    text: A Boon Reduced twice, and the number of cards that it takes from the deck. A Draw below 1 takes a half card.
    also: [Drawn]
    see: [Score, Play, Half card]
    example: {of: numbers.ladder, boons: [13, 26, 40]}
  Adding Boons:
    text: To combine Boons, add their Values and round the sum up to the next Boon. Boons themselves are never added, except for the Root and Channel of a Super-Annex.
    see: [Value, Annex]
    example: {of: numbers.added, given: Boon 13 with Boon 15., boons: [13, 15]}
  Dice:
    text: Each Boon has dice whose average is close to its Score. A Boon may roll any die of its own or of a lower Boon.
    also: [Die, Roll]
    see: [Score, Test]
    example: {of: numbers.dice, boons: [13, 26, 50]}
  Pips:
    text: What a card is worth. 2 to 10 count as printed, then Jack 11, Queen 12, King 13, Ace 14 and Joker 15. A Pip does about as much as a Chi.
    also: [Cards, Face]
    see: [Trump, Joker]
    example: {of: numbers.pips, hand: 7h qd as}
  Trump:
    text: A card of the right suit for the job gains 2 Pips. ♠ attacks, ♣ defends, ♦ prepares and moves, and ♥ heals. Any card can do any job without the bonus.
    also: [Suit]
    see: [Pips, Limit]
    example: {of: numbers.pips, given: In an attack., hand: js jd, trump: spades}
  Joker:
    text: The highest card, worth 15 Pips, with no suit to Trump with. It matches any card in a defence, and may stand for any card from 2 to 10 in a Trick.
    also: [Wildcard]
    see: [Pips]
    example: {of: numbers.pips, given: In an attack., hand: joker as, trump: spades}
  Court card:
    text: A Jack, Queen, King or Ace.
    see: [Pips]
    example: {of: numbers.pips, hand: jh qh kh ah}
  Half card:
    text: One card that counts for half its Pips. A Draw below 1 takes one, and a Skill or a bare Facet Soaks with one.
    see: [Draw, Soak]
    example: {of: numbers.half_card, hand: 10h kd}
  Referee:
    text: The person who runs the game and has the last word. T13 also calls whoever is narrating the Yarn-Teller. A step marked for the Referee asks for a ruling or a description.
    see: [House rule]
  Scene:
    text: A stretch of play in one place and time. A Story is a whole adventure made of Scenes, and its Plot is the Conflict that drives it. Some effects work once a Scene or once a Story.
    also: [Story, Plot]
    see: [Referee]
    example: {of: sway.price, given: Making something last a short Scene., words: for 5 minutes}
  House rule:
    text: The table's answer where the published rules are unclear or optional. Each has a default, and a step that depends on one says so.
    also: [Ruling]
    example: {of: sway.ruling, given: "A Flesh Wound on 300 people, when Banal.", words: "flesh wound, 300 people"}

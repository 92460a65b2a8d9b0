topic: The story
order: 90
entries:
  Yarn card:
    text: A card that is read for the story, and not for its Pips. Each has a title, and a name for each place of a spread, such as the History, Situation and Solution of a Plight.
    see: [Plight, Wyrd Tarot]
    example: {of: story.yarn_card, given: A Plight of three cards., played: 2D 7S KH}
  Hand:
    text: The cards that a Hero holds in private, to play as Wyrd Tarot. It is apart from their Pool, and how many it can hold follows from their Chi.
    see: [Wyrd Tarot, Crossed, Pool]
    example: {of: story.tarot, given: One card of a Hand., played: 5S}
  Crossed:
    text: One of the two ways to play a Wyrd Tarot card. The other is Normal, and the card's player chooses. A Crossed card usually does the opposite of a Normal one.
    see: [Wyrd Tarot, Hand]
    example: {of: story.tarot, played: AD}
  Psychology Test:
    text: Any defence against a Psych attack or an emotion, or a Test that the Referee calls one. Some Wyrd Tarot cards help or hinder it.
    see: [Psych, Wyrd Tarot]
    example: {of: story.tarot, played: 4H}
  Location:
    text: A place in the story, from a room to a continent. An Ordeal's Stages are parts of one.
    see: [Stage, Size]
    example: {of: story.tarot, given: A card that gets someone out of one., played: 9H}
  Ally:
    text: Someone in the story who is on a character's side, and whom the Referee plays. An Ally can be gained or lost, even in a bet.
    see: [Bet, Extra]
    example: {of: story.gain, given: A card that brings Allies., played: 7H}
  Tone:
    text: The mood of a Scene, such as comedy or horror. An Advantage can be spent on changing it, and the Referee then narrates to suit.
    see: [Advantage, Scene]
    example: {of: ordeals.trick, given: This Trick wins an Advantage., played: 7C 7C}
  Simple Conflict:
    text: A struggle between two Facets, which drives a story. The Dominant side has the upper hand, the Pressed side resists it, and the people on each side Embody it.
    also: [Dominant, Pressed, Embody]
    see: [Discord, Schism, Yarn card]
    example: {of: ordeals.trick, played: 4D 5D 6D 7D}

topic: The story
order: 90
entries:
  Yarn card:
    text: A card that is read for the story, and not for its Pips. Each has a title, and a name for each place of a spread, such as the History, Situation and Solution of a Plight.
    see: [Plight, Wyrd Tarot]
    example: {of: sway.yarn_card, given: A Plight of three cards., played: 2D 7S KH}
  Tone:
    text: The mood of a Scene, such as comedy or horror. An Advantage can be spent on changing it, and the Referee then narrates to suit.
    see: [Advantage, Scene]
    example: {of: ordeals.trick, given: This Trick wins an Advantage., played: 7C 7C}
  Simple Conflict:
    text: A struggle between two Facets, which drives a story. The Dominant side has the upper hand, the Pressed side resists it, and the people on each side Embody it.
    also: [Dominant, Pressed, Embody]
    see: [Discord, Schism, Yarn card]
    example: {of: ordeals.trick, played: 4D 5D 6D 7D}

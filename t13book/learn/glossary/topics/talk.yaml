topic: Talk
order: 85
entries:
  Impression:
    text: What one character thinks of another, from −10 (Violent) through 0 (Neutral) to +10 (Kinship). It is one-way. The higher it is, the more they will agree to.
    also: [Current Impression, Interaction Type]
    see: [Zeroth Impression, First Impression, Social Action]
    example: {of: talk.viewed, given: Mary warms to Bob.}
  Zeroth Impression:
    text: What two people think of each other as they meet, before either has spoken. It follows from the Geometries of the names that they give.
    also: [Masking, Wolf Harmonic, Sustained Dissonant]
    see: [Impression, Geometry, Perfect Harmony]
    example: {of: talk.meeting, given: Mary meets Jaques.}
  First Impression:
    text: An Impression as it stands when the Scene in which two people met is over. It changes for good only once their view has stood 2 or more levels from it for 3 Scenes together.
    see: [Impression, Scene]
    example: {of: talk.parting, given: Mary has just met Bob.}
  Social Action:
    text: Something said or done to change a view, such as Charm, Question or Insult. Its Impression moves the listener's view of the speaker, and its Reaction moves the speaker's view of the listener. Each Success Level adds one more.
    see: [Impression, Parley]
    example: {of: talk.charming, given: Bob's Test is a Complete Success.}
  Parley:
    text: A Social Ordeal, in which one side asks for something and has a few Rounds to raise the other's Impression far enough. On your turn, play a card for a Social Action of its Facet, and add the best card that you turn up. Beat 12 for the middle of the Action's range, and reach 24 for its best. Each Action works once on each listener. T13 gives no procedure for this, so ours is a ruling.
    also: [Social Ordeal]
    see: [Social Action, Impression]
    example: {of: talk.parley, given: The first turn of The last ferry.}

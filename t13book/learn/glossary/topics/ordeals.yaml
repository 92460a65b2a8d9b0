topic: Ordeals
order: 80
entries:
  Ordeal:
    text: A fight, a chase or a long job, played out with cards. It runs in Rounds made of Phases, and in each Phase everyone has one Moment in which to act.
    also: [Fight, Task, Race, Yield, Simulation]
    see: [Round, Stakes, Stage]
    example: {of: ordeals.opening, given: The start of the ready duel.}
  Win chance:
    text: An estimate of how often a side would win a Duel or a Fight from here, judged only by what that side can see. It is t13book's guess, and no rule of T13. The coach and the stronger computer choose the move that raises it most.
    see: [Ordeal]
    example: {of: ordeals.chance}
  Round:
    text: The stretch of an Ordeal between one deal and the next. It stops when a Trick uses the last Wild Pool card, or when the last card of the deck is taken.
    see: [Phase, Wild Pool, End of the Round]
    example: {of: ordeals.opening}
  Phase:
    text: One pass round the table, in which everyone has a Moment. A Moment is spent on a Full Action or a Half-Action, or is lost to GRT.
    also: [Moment, Turn]
    see: [Initiative, Full Action, Half-Action]
    example: {of: ordeals.moment, given: Both duellists Wait., pool: 7H, moves: [wait, wait]}
  Opening Pool:
    text: The cards drawn for Proficiencies as each Round begins. One Proficiency draws a card. Two, three or four roll one, two or three Proficiency Dice and draw the total Reduced. With none, you miss the first Phase and every Draw is halved. A Success Level can add a card, and a Failure Level cost one.
    see: [Pool, Proficiency Dice]
    example: {of: ordeals.opening}
  Initiative:
    text: The order of Moments in a Phase. It can go round the table, be picked by the Referee, or go to the largest Pool, the highest cards set aside, the best Score or the most Sway paid. Surprise puts a side first in the first Phase.
    also: [POIS, Surprise, Sweeping Spotlight, Yarn-Teller Directed, Scored, Pay Sway]
    see: [Phase]
    example: {of: ordeals.opening, given: The largest Pool goes first., ready: chase}
  Full Action:
    text: Using an Annex or a Descendant. You draw its Draw, play up to its Play, and then it takes RT and GRT chips. The cards can be split between uses, such as an attack and paying chips off.
    also: [Action]
    see: [Half-Action, Play, RT, GRT]
    example: {of: ordeals.moment, pool: 3D 9C, moves: ["full:Sabre", 3D 9C, wall]}
  Half-Action:
    text: A small act that brings no chips. Either Wait and draw one card, or take a Quick Action and play one.
    also: [Wait, Quick Action]
    see: [Full Action]
    example: {of: ordeals.moment, pool: 9C, moves: [quick, wall]}
  Prepare:
    text: To lay played cards aside for a later Action, which they join on top of its Play. A Prepared ♦ brings 2 more Pips. A Full Action can Prepare its die instead, to be rolled later for Pips or cards.
    also: [Prepared, Preparing, Prepared card, Spotter]
    see: [Style Reserve, Prepared Defence]
    example: {of: ordeals.moment, pool: 9D, moves: [quick, "prepare:"]}
  Style Reserve:
    text: Where Prepared cards wait. Its Style says how it fills, what it can be spent on and what it adds. Each Facet has a Style, which a Proficiency of that Facet can open. A Plain Reserve has no limits and no bonus.
    also: [Reserve, Style, Plain Style, Plain Reserve, Sub-Style, Tactical, Aiming, Speedster, Enigmatic]
    see: [Prepare]
    example: {of: ordeals.moment, pool: 9D, moves: [quick, "prepare:"]}
  Monster Pool:
    text: The cards that a Monster Facet keeps apart, from Round to Round. It gains cards when the Monster acts in its nature, and pays them when it does not. The more cards it holds, the greater the Monster's bonus.
    also: [Monster]
    see: [Pool, Monster Facet]
    example: {of: ordeals.monster_pool}
  Wild Pool:
    text: Cards dealt face up for the Round, which anyone may take to complete a Trick. They join the Action as extra cards. Taking the last one ends the Round.
    see: [Trick, Round]
    example: {of: ordeals.trick, given: "8♣ is played, with 9♥, 10♦ and 2♠ in the Wild Pool.", played: 8C, wild: 9H 10D 2S}
  Trick:
    text: A pattern in the cards of one Action, which adds an effect to it. Cards in a row make Neighbours (2), a Trend (3), a Run (4 or 5) or a Sequence. Cards of one face make a Pair, a Set, an N-of-a-kind or a Wildset. Nine of either is a Long, and all of one suit is a Flush. Some have a better form, called Suited, Exact or True, which depends on their suits.
    also: [Suited, Exact, "True", Narrative Trick, Flush, Neighbours, Pair, Trend, Set, Run, N-of-a-kind, Sequence, Wildset, Long]
    see: [Wild Pool, Advantage, Overtake, Extending, Matching]
    example: {of: ordeals.trick, played: 4D 5S 6H}
  Advantage:
    text: A Success Level on the Action, won by a Flush or by the better form of some Tricks. It buys 8 Pips, one more card, or a turn in the story.
    see: [Trick, Success Level]
    example: {of: ordeals.trick, played: 7C 7C}
  Promise:
    text: The effect of Neighbours or a Pair. One of the cards is also played as Wyrd Tarot for the target, now or when the two next meet.
    see: [Trick, Wyrd Tarot]
    example: {of: ordeals.trick, played: 10S JD}
  Karmic Shift:
    text: The effect of a Trend or a Set. Two of the cards are also played as Wyrd Tarot, one for the target and one for the player.
    see: [Trick, Wyrd Tarot]
    example: {of: ordeals.trick, played: 4D 4H 4C}
  Plight:
    text: The effect of a Run or an N-of-a-kind. Three of the cards tell the target's History, Situation and Solution.
    see: [Trick, Wyrd Tarot]
    example: {of: ordeals.trick, played: 4D 5S 6H 7C}
  Discord:
    text: The effect of a Run in one suit. Four of the cards set up a Simple Conflict, usually with the player on top.
    see: [Trick, Wyrd Tarot]
    example: {of: ordeals.trick, played: 4D 5D 6D 7D}
  Geas:
    text: The effect of a Sequence or a Wildset. Six of the cards lay down a Quest that the target has to follow.
    see: [Trick, Wyrd Tarot]
    example: {of: ordeals.trick, played: 2D 3S 4H 5C 6D 7D}
  Schism:
    text: The effect of a Long. Nine of the cards set the target in conflict with themselves.
    see: [Trick, Wyrd Tarot]
    example: {of: ordeals.trick, played: 2D 3S 4H 5C 6D 7D 8D 9D 10D}
  Wyrd Tarot:
    text: Reading a card for what it means in the story, not for its Pips. It is played on someone, Normal or Crossed. A 2 to 10 acts once. A Court card stays on their pile, and works while it is on top. Heroes hold a private Hand of them.
    also: [Prompt]
    see: [Promise, Karmic Shift]
    example: {of: ordeals.trick, played: 10S JD}
  Overtake:
    text: The reply to a Flush. A higher card of its suit Buries it, so that its cards go to the discards and do nothing.
    also: [Bury, Reply]
    see: [Trick, Extending, Matching]
    example: {of: ordeals.reply, played: 2H 6H 9H, held: KH}
  Extending:
    text: The reply to cards in a row, made by continuing them. It turns the Trick on a new target, who is random with one card and chosen with more. It takes as many cards as the Trick had to choose its own player.
    see: [Trick, Overtake, Matching]
    example: {of: ordeals.reply, played: 4D 5S 6H, held: 7C 8C}
  Matching:
    text: The reply to cards of one face, made with another of that face. The Action is cancelled, and its cards hang until someone plays that face again. An exact copy of one of them can Bury them instead.
    also: [True Match]
    see: [Trick, Overtake, Extending]
    example: {of: ordeals.reply, played: 9D 9S, held: 9H}
  Stage:
    text: A place to cross or a step to finish. Pips played on it add up, and must beat its Difficulty within the Phases that the Stakes allow.
    also: [Stage Difficulty, Court Stage]
    see: [Obstacle, Spread]
    example: {of: ordeals.moment, given: The ready piece of crafting., ready: crafting, pool: QD, moves: [quick, stage]}
  Spread:
    text: The way that Stages are laid out. A Railroad is one line, and a Forking one branches. In a Pyramid, passing and failing lead different ways. A Block is a grid, a Tree-of-Life is three lines side by side, and a Geo-Map follows a map.
    also: [Railroad, Forking, Pyramid, Tree-of-Life, Geo-Map]
    see: [Stage]
    example: {of: ordeals.drawn, given: A Pyramid., spread: pyramid, length: 2, typed: 6D 9S 4H 5H KS 2C}
  Obstacle:
    text: Something in the way, in a Stage or between two. One Action must beat its Difficulty, or equal it with a card of its suit. Beating twice its Difficulty Disables it for everyone.
    also: [Disable, Spot]
    see: [Stage, Trap]
    example: {of: ordeals.drawn, length: 1, typed: 10D 6D 9S 3S 8H}
  Trap:
    text: An Obstacle that strikes back. It attacks anyone who fails against it, or who runs into it unseen.
    see: [Obstacle]
    example: {of: ordeals.trap, given: Wren tries a wide gap with a poor card., pool: 3H}
  Duel:
    text: A fight that ends at a set Wound. That is Flesh at Low Stakes, Maiming at Medium, Crippling at High and Mortal at Extreme.
    see: [Ordeal, Stakes]
    example: {of: ordeals.ending, ready: duel}
  Chase:
    text: An Ordeal in which one side flees through the Stages. Anyone whom a pursuer has overtaken when a Phase ends is caught.
    see: [Ordeal, Stage]
    example: {of: ordeals.ending, ready: chase}
  Blended Stakes:
    text: Several Stakes in one Ordeal. Each Stage, Obstacle or character keeps its own for Wounds and time limits, and the Wild Pool follows the highest.
    also: [Custom Stakes]
    see: [Stakes]
    example: {of: ordeals.blended, stakes: Low-High}
  Bet:
    text: Something staked on your own side winning, and paid when the Ordeal ends. An ante is put up by everyone at the start, and a blind raises it before the cards are seen. Anyone who will not match a raise folds, and loses what they had in. Higher Stakes allow graver bets.
    also: [Ante, Blind, Side bet]
    see: [Stakes, Ordeal]
    example: {of: ordeals.bets, stake: Stress}
  Action Space:
    text: How an Ordeal keeps track of distance. In the Theatre of the Mind it is only narrated. Otherwise everyone has a position, moves by playing cards, and pays Range to strike beyond their Reach.
    also: [Theatre of the Mind, Shot-Zones, Range Space]
    see: [Movement, Range, Reach, Battle-board, Node-Map]
    example: {of: ordeals.moment, given: The duellists start 30 m apart., space: measured, distance: 30, pool: JD, moves: [quick, "move:+Corvin Ash"]}
  Battle-board:
    text: An Action Space ruled in squares, with one person to each. A square is 1.5 m across and 2 m from corner to corner. Squares that touch are at arm's length.
    see: [Action Space, Movement]
    example: {of: ordeals.moment, space: battle-board, pool: 5D, moves: [quick, "move:map", F3]}
  Node-Map:
    text: An Action Space made of places joined by lines. Each colour of line has a Difficulty, which a move pays in Pips, and a length, which Range counts. People in the same place are at arm's length.
    see: [Action Space, Psychosocial]
    example: {of: ordeals.mapped, space: node-map, pool: 9D}
  Psychosocial:
    text: A Node-Map of a mind or a group, whose places are moods, thoughts or loyalties. Its paths are Assisted, Neutral or Opposed. Cards can move you along them, or move someone who is in the same place as you.
    also: [Empathic Map]
    see: [Action Space, Node-Map]
    example: {of: ordeals.mapped, space: psychosocial, pool: 9D}
  Reach:
    text: How far a weapon strikes without paying Range. Lunging adds Reach and Pips but costs more RT, and drawing in close does the opposite. Each needs enough Proficiencies.
    also: [Reach Action, Lunge, Full Lunge, Fall-back]
    see: [Action Space, RT]
    example: {of: ordeals.moment, given: Corvin is 3 m away., space: measured, distance: 3, pool: 9H, moves: ["full:Sabre", 9H, "attack:Corvin Ash"]}
  Engagement:
    text: An optional rule for being held in a fight. To get away you play movement cards, and your foe may answer each with a higher one as an attack. Leaving costs a Failure Level if Engaged, two if Locked and five if Embraced.
    also: [Engaged, Locked, Embraced, Threatening, Threatened, Suppressing]
    see: [Movement, Failure Level]
    example: {of: ordeals.moment, engagement: yes, pool: 9S, moves: [quick, threaten]}
  Tide of Battle:
    text: An optional rule that gives one side the upper hand after each Round. It Flows for the side with the most Tricks, then the worst Wound dealt, and Ebbs for the side most hurt. A drawn card says what that means.
    also: [Tide, Flowing, Ebbing]
    see: [Round, Trick]
    example: {of: ordeals.tide, drawn: 9S}
  Standing defence:
    text: What a character does when attacked, without being asked. It can be their best defence, their armour alone, or nothing. It never spends Chi.
    also: [Orders]
    see: [Active defence, Soak]
    example: {of: ordeals.standing, given: Corvin is left to make his best defence., pool: 9H}
  Snap-fire:
    text: A tenser way to run an Ordeal. A card is turned up each Phase, and only whoever wins it has a Full Action. You win it by holding a card of the same Pips, or by the highest bid of Sway, Levels or a Wound Limit. After a bid the others have Half-Actions, but a match ends the Phase.
    see: [Snap-Failure, Initiative, Full Action]
    example: {of: ordeals.snap_fire, given: Isolde bids Sway for the card., pledge: Facet Sway}
  Snap-Failure:
    text: What comes of breaking your word in Snap-fire, such as by missing the Levels that you bid. The Referee reads the Snap-fire card as an Obstacle, a Wound or a turn in the story, and it usually puts you out of the Ordeal.
    see: [Snap-fire]
    example: {of: ordeals.snap_fire, given: "Isolde promises Success Levels, and then only Waits.", pledge: Success Levels}
  Quick play:
    text: A way to run an Ordeal with fewer questions. The table makes the routine choices, such as discards, a defence that is sure to work and the Extras' turns. It changes no rule, and it asks before it spends a player's Chi, Sway, Stress or Hand. The Referee can take over any choice that it has just made.
    see: [Standing defence, Referee]
    example: {of: ordeals.quick_play, given: Isolde makes a slight attack on Corvin., pool: 4H}
  Seat:
    text: One player's place at a live Ordeal, opened by a secret link from the Referee. A seat is sent no cards but its own, and moves only its own character.
    see: [Ordeal, Referee]
    example: {of: ordeals.seat, given: From Isolde's seat.}
  Override:
    text: The Referee's change to any figure, card or turn of an Ordeal. Each one is logged, and can be undone.
    see: [Referee]
    example: {of: ordeals.override}

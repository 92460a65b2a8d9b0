# The 24 Facets. A pair is a game term and our summary of it; {score} and the like are filled in
# from the Facet's Boon, or for a Gnarl from the Hitch's Bane.
Awe:
  suit: ♦
  tao: Yang
  opposite: Jeer
  incarna: Spirit (Ka)
  sway: Splendour
  success: Artistic
  failure: Haunted
  monster: Spirit
  tests: art, charm, cool, spirit
  attack: Duck
  modes: [Psych]
  damage: [Splash, Festering]
  persona: Idol
  persona_gain: seeking company, attention, drama
  ordeal_gain: any Psych attack
  persona_stress: being ignored or alone
  hitch: Irrational
  core: [Enhancer, 'Add one chosen Nimbed to any Annex by paying that Facet''s Score in Sway, or its Draw in Chi.']
  resolved: [Invocation, +1 Success Level when calling on spirits.]
  gnarl: [Emotions, 'You suffer a Psych attack of one {half_bane}-Pip card for each Gnarl.']
  umbral: [Awful, 'Before each use, beat a Psych attack of one card for each Umbral, or take as many cards of Unsoakable magic.']
  tangle: [Emotions, Works only while the emotion of one of its Umbrals or Nimbeds is present.]
  nimbed: [Spiritual, Can affect spirits.]
  edge: [Numinous, 'Counts as Psych, and can use Soul Stakes once a Story.']
  glow: [Numinous, 'Strikes the Master Annex, always at Soul Stakes.']
  positive: [Fascination, Wonder, Reverence]
  negative: [Fear, Terror, Horror]
  success_levels: ['a one-card emotion, or draw a card', 'a two-card emotion, or imbue a creation', 'a three-card emotion, or target the Personality']
Burden:
  suit: ♣
  tao: Yin
  opposite: Gossamer
  incarna: Earth
  sway: Wealth
  success: Material
  failure: Financial
  monster: Fabricant
  tests: barter, purchase, wealth
  attack: Pound
  modes: [Physical, Resource]
  damage: [Normal]
  persona: Reaper
  persona_gain: acquiring, profiting
  ordeal_gain: using a physical Descendant's Annex
  persona_stress: unrepaid loss
  hitch: Lacking
  core: [Wielder, +1 Success Level with one named Descendant.]
  resolved: [Abundance, +1 Success Level where having plenty helps.]
  gnarl: [Expense, 'Pay {bane} Tao Sway for each Gnarl.']
  umbral: [Dragging, 'Needs a ready physical Descendant worth {score} Chi for each Umbral, or it takes as much more RT (each full 10 trades 5 RT for 1 GRT).']
  tangle: [Cost, Each use costs the Draw of each Umbral in Yin and of each Nimbed in Yang.]
  nimbed: [Material, 'Its effects are {score} harder to undo.']
  edge: [Rewarding, 'Each use earns a Sway Gain (Chi, on a Descendant).']
  glow: [Rewarding, 'Each use earns a Chi Gain (Yarn, on a Descendant).']
  positive: [Acceptance, Trust, Admiration]
  negative: [Impatience, Unsatisfied, Ambition]
  success_levels: ['a Sway Gain, or play a card', 'a Chi Gain, or draw and play during GRT', 'a Yarn Gain, or target Descendants']
Craft:
  suit: ♦
  tao: Yang
  opposite: Nature
  incarna: Toil
  sway: Knacks
  success: Precision
  failure: Extra Work
  monster: Maker
  tests: building, repair, work
  attack: Crash
  modes: [Physical, Energy, Psych, Resource]
  damage: [Destructive]
  destroys: vehicles, technology
  persona: Smith
  persona_gain: time spent making; avoiding waste
  ordeal_gain: own creation being used
  persona_stress: tight deadlines
  hitch: Inept
  core: [Crafter, 'May add {score}, or the Craft die, to Skill rolls and to ♦ cards.']
  resolved: [Able, +1 Success Level on the action you were once inept at.]
  gnarl: [Difficulties, 'Difficulties rise by {bane} as a Score, or {marks} in Pips.']
  umbral: [Preparation, 'Acts only on Style Reserves, and needs a card in its user''s Reserve for each Umbral.']
  tangle: [Measures, 'Needs a measurement, ingredient or tool for each Umbral and Nimbed.']
  nimbed: [Proficiency, '♦ cards gain {score} Pips.']
  edge: [Proficient, 'One more Proficiency Die, up to four, when it suits the task.']
  glow: [Proficient, Proficiency Dice are one size larger.]
  positive: [Hope, Assured, Certain]
  negative: [Anxious, Concerned, Disturbed]
  success_levels: ['cancel 2 Failure Levels, or draw or play a card', draw and Prepare a card that also counts now, alter an Annex]
Dominion:
  suit: ♣
  tao: Yang
  opposite: Yonder
  incarna: Group
  sway: Support
  success: Realm
  failure: Scandal
  monster: Horde
  tests: control, politics, popularity
  attack: Explode
  modes: [Physical, Energy, Magic]
  damage: [Splash]
  persona: Leader
  persona_gain: being obeyed, suggesting, asking
  ordeal_gain: a card on an ally or their Reserve
  persona_stress: lacking control
  hitch: Social
  core: [Dominator, Gains Chi for giving orders or using authority.]
  resolved: [Popular, +1 Success Level on Psychosocial actions.]
  gnarl: [Limit, 'Your Score is capped at 52 − {bane}, card Pips below 16 − {marks}, and cards played at 4 − {ruins}.']
  umbral: [Fashionable, 'Difficulties rise by {score} for each Umbral, summed and Reduced.']
  tangle: [People, 'Needs a crowd: the Scores of its Umbrals and Nimbeds, summed and Reduced, as a Group Size.']
  nimbed: [Influence, +1 Success Level against several targets.]
  edge: [Pact, A whole Pact counts as one target.]
  glow: [Pact, The Pact shares the Annex.]
  positive: [Sympathy, Compassion, Empathy]
  negative: [Embarrassment, Shame, Humiliation]
  success_levels: [play a card for more targets, Pull and Play for more targets, cover an area of Size + Dominion Score + a card's Pips]
Enigma:
  suit: ♥
  tao: Yin
  opposite: Key
  incarna: Riddle
  sway: Covers
  success: Covert
  failure: Questions
  monster: Cryptid
  tests: hide, confuse, riddle
  attack: Ambush
  modes: [Physical, Energy, Magic, Psych, Resource]
  damage: [Shocking]
  persona: Sphinx
  persona_gain: dodging a question
  ordeal_gain: playing a Distract card
  persona_stress: having to answer plainly
  hitch: Vague
  core: [Significator, 'Any card can stand in for one chosen Wyrd Tarot card, for the chosen card''s face value in Chi.']
  resolved: [Guile, +1 Success Level on trickery.]
  gnarl: [Shadows, 'You suffer an Umbral at Boon {bane}.']
  umbral: [Mysterious, 'A Failure Level unless used in secret; with two, another unless it is used indirectly.']
  tangle: [Questions, 'Ask a question for each Umbral and Nimbed, Reduced, or take a Failure Level.']
  nimbed: [Hidden, '+1 Success Level while unseen, or Difficulty {boon} to spot.']
  edge: [Occult, 'Difficulty {boon} to spot, and it adds {boon} Penetration.']
  glow: [Occult, Uses the Difficulties of magic.]
  positive: [Ambiguity, Puzzlement, Confusion]
  negative: [Sheepishness, Ashamed, Guilt]
  success_levels: ['draw a card, shift the Stakes, or shift Stress', 'draw and Prepare to hide, or give pursuers a Failure Level', play cards face down]
Fury:
  suit: ♣
  tao: Yang
  opposite: Quiet
  incarna: Water
  sway: Surges
  success: Fierce
  failure: Stress
  monster: Temperamental
  tests: anger, brute force, psionics
  attack: Bedlam
  modes: [Psych, Energy, Magic]
  damage: [Shocking, Splash]
  may_wane: true
  persona: Beast
  persona_gain: bluntness, honesty, eating
  ordeal_gain: ♣ to attack
  persona_stress: complex or social situations
  hitch: Unstable
  core: [Aggressor, 'Gains Chi for losing their temper, shouting or arguing.']
  resolved: [Persistent, +1 Success Level on anything tried before.]
  gnarl: [Berserk, 'Your best ready Annex attacks someone at random, for {ruins} RT.']
  umbral: [Wet, 'Pay {draw} Surges; with two, {draw} Chi as well; with three, an Unsoakable Flesh Wound or a two-card Psych Wound too.']
  tangle: [Noise, Is noisy in one more way for each Umbral and Nimbed.]
  nimbed: [Tempest, Its Wounds are one level worse.]
  edge: [Storm, 'Uses High Stakes, and Extreme once a Story. Its rolls bring Stress, which can be spent at once as Strain.']
  glow: [Storm, 'Uses Extreme Stakes; once a Story, adds {boon} and all Stress to the Score, which relieves that Stress.']
  positive: [Approval, Fun, Fervour]
  negative: [Irritation, Anger, Rage]
  success_levels: [play a card that is also a negative emotion, 'draw and play 2 as a negative emotion, adding the higher', 'draw 4 and play 3 as an emotion, adding every Pip']
Gossamer:
  suit: ♠
  tao: Yang
  opposite: Burden
  incarna: Air
  sway: Breath
  success: Ribbon
  failure: Fumble
  monster: Goon
  tests: strength, grip, conversing
  attack: Rip
  modes: [Physical, Resource]
  damage: [Normal]
  persona: Adventurer
  persona_gain: risks, volunteering, feats
  ordeal_gain: being attacked
  persona_stress: being vulnerable
  hitch: Binding
  core: [Poser, Gains Chi for a catchphrase or a pose.]
  resolved: [Unbound, +1 Success Level at avoiding bonds like the old ones.]
  gnarl: [Tangling, 'Every action suffers a Tangle, as if from {ruins} Umbrals.']
  umbral: [Words, 'Speak {score} syllables for each Umbral to use it.']
  tangle: [Fumbling, 'A minimum roll Fumbles, and each Umbral and Nimbed adds its own Fumble.']
  nimbed: [Entangling, '+{score} Score when using the terrain.']
  edge: [Grappling, A card can Restrain the target.]
  glow: [Grappling, 'One card Restrains several targets, with {score} more Reach or Range.']
  positive: [Affinity, Attraction, Bonding]
  negative: [Attachment, Longing, Envy]
  success_levels: [a Sway Gain, 'a Chi Gain, or draw and play to bind or add targets', 'draw and play Pips as a Group Size, or bounce an attack']
Heresy:
  suit: ♥
  tao: Yang
  opposite: Orthodox
  incarna: Fiction
  sway: Guises
  success: Diversion
  failure: Disbelief
  monster: Masker
  tests: lie, mislead, tale-telling
  attack: Malign
  modes: [Psych, Magic]
  damage: [Waning]
  persona: Misfit
  persona_gain: being different, deceiving
  ordeal_gain: ♥ to attack
  persona_stress: conforming
  hitch: Doubt
  core: [Pretender, 'Gains Chi from a second Persona too. Changing it costs {boon} Yang or {score} Chi.']
  resolved: [Superstition, +1 Success Level while the superstition is observed.]
  gnarl: [Distorted, 'Messages to and from you can lose {bane} letters, have {marks} words changed and gain {ruins} more.']
  umbral: [Inaccurate, The Referee can draw and play a card against the user for each Umbral.]
  tangle: [Fabrications, 'Can be dispelled at twice its Score, less the Score of each Umbral and Nimbed.']
  nimbed: [Indirect, Can act through a proxy.]
  edge: [Beguiling, 'Carries a lie of strength {score}.']
  glow: [Beguiling, The lie comes true (roll it as Yarn).]
  positive: [Scepticism, Disbelief, Rejection]
  negative: [Dissatisfaction, Disappointment, Frustration]
  success_levels: [draw and play if a Distract was played, an Unsoakable Distract, leave false clues]
Inertia:
  suit: ♠
  tao: Yin
  opposite: Zeal
  incarna: Time
  sway: Endurance
  success: Continuity
  failure: Delayed
  monster: Inexorable
  tests: enduring, momentum
  attack: Slash
  modes: [Physical, Magic, Resource]
  damage: [Splash]
  persona: Sloth
  persona_gain: shirking, short cuts
  ordeal_gain: taking Half-Actions
  persona_stress: finishing alone; final decisions
  hitch: Laments
  core: [Worker, 'For 1 Chi, an unhurried routine task is a Complete Success (+2 Success Levels in an Ordeal).']
  resolved: [Pastime, One more Skill slot.]
  gnarl: [Time, 'Take {marks} RT; a second Gnarl adds {ruins} GRT; a third, a black-out lasting {bane} Sway.']
  umbral: [Coasting, 'For each Umbral, one roll in a row is forced to its minimum. What they fall short of average is banked, and usable once it reaches {score} for each Umbral.']
  tangle: [Delay, 'Wait its Nimbeds'' Draws in RT before drawing, and its Umbrals'' Draws before playing.']
  nimbed: [Momentum, Movement Pips add Penetration.]
  edge: [Pulse, 'Repeats itself once its RT and GRT are paid, and the repeats cost no GRT.']
  glow: [Pulse, 'The RT of its repeats falls by {score}, but not below its GRT.']
  positive: [Decided, Determination, Resolute]
  negative: [Nostalgia, Regret, Bitterness]
  success_levels: [a mild retcon and a Sway Gain, 'a retcon or a Chi Gain, or draw and play to keep moving', 'an extreme retcon and a Yarn Gain, or a Yarn card']
Jeer:
  suit: ♥
  tao: Yin
  opposite: Awe
  incarna: Mockery (Illusion)
  sway: Cheers
  success: Comic
  failure: Humiliation
  monster: Mockery
  tests: joking, imitation
  attack: Freeze
  modes: [Physical, Energy, Magic, Psych, Resource]
  damage: [Shocking]
  persona: Mocker
  persona_gain: mocking, copying
  ordeal_gain: matching the last card's suit or Pips
  persona_stress: taking things seriously
  hitch: Odd
  core: [Joker, Gains Chi and +1 Success Level when someone nearby laughs.]
  resolved: [Individual, +1 Success Level when alone or in your own style.]
  gnarl: [Feelings, 'Onlookers suffer a Psych attack of one card for each Gnarl, with {marks} more Pips.']
  umbral: [Indignity, 'A Failure Level or Fumble for each Umbral, unless somebody is laughing.']
  tangle: [Duration, 'Its effects end after the summed Boons of its Umbrals and Nimbeds, as a Limit Duration.']
  nimbed: [Witty, 'If it is funny or mimics someone, add the Jeer die to the Score and to a card''s Pips.']
  edge: [Retorting, 'Send {draw} Pool cards back as an emotion, for {score} RT or Stress.']
  glow: [Retorting, 'Replies with a set Full Action for no RT, but only by spending {score} Stress.']
  positive: [Amused, Mirthful, Joy]
  negative: [Impertinence, Insolent, Contempt]
  success_levels: ['draw and play, if it is funny', slip past a barrier with a drawn Unsoakable Wound, lower the Tension and relieve Stress]
Key:
  suit: ♠
  tao: Yang
  opposite: Enigma
  incarna: Inspiration
  sway: Insight
  success: Probing
  failure: Catch
  monster: Hunter
  tests: perception, lock-picking
  attack: Jab
  modes: [Physical, Energy, Magic, Psych]
  damage: [Penetrates]
  persona: Sleuth
  persona_gain: questions, clues, solving
  ordeal_gain: ♠ to prepare
  persona_stress: not solving it unaided
  hitch: Confined
  core: [Sensor, 'Has a free sense Annex: a Skill up to Key 11, a Talent up to 21, then a Power.']
  resolved: [Insight, +1 Success Level where the insight applies.]
  gnarl: [Exposed, 'Outside a crowd or place of Size {bane} Sway, hiding is {bane} harder as a Score, or {marks} in Pips.']
  umbral: [Abstract, 'Works only in the mind, or leaves traces (spotted at the Score of 27 − {boon}).']
  tangle: [Answers, A Failure Level for each Umbral's question answered wrongly; a Nimbed's right answer cancels one.]
  nimbed: [Sharp, 'Makes a Critical on its highest roll, or with the Critical card of its Root or Channel.']
  edge: [Pointed, 'Adds {score} Penetration to a Full Action.']
  glow: [Pointed, 'A Full Action ignores Obstacles once a Scene, and Soak as well once a Story.']
  positive: [Interest, Focused, Immersion]
  negative: [Preoccupation, Obsession, Compelled]
  success_levels: ['learn a fact, or draw a card', 'a Clue, or draw and play as Penetration', 'a Revelation, or ignore a Soak-Layer']
Liberty:
  suit: ♥
  tao: Yang
  opposite: Wyrd
  incarna: Dream
  sway: Hopes
  success: Exceptional
  failure: Unlucky
  monster: Nightmare
  tests: escaping, carousing, magic
  attack: Overload
  modes: [Energy, Magic, Psych, Resource]
  damage: [Splash]
  persona: Rake
  persona_gain: enjoyment, novelty
  ordeal_gain: preparing a ♥
  persona_stress: facing own problems
  hitch: Taboo
  core: [Prevailer, Can skip a Hitch's trigger by paying half its reward in Sway.]
  resolved: [Blessing, '+1 Success Level on luck, once a Scene.']
  gnarl: [Chance, Subtract the Bane's die from your rolls.]
  umbral: [Jinxed, 'Wounds strike it first. Discard {score} Pips of Wyrd Tarot for each Umbral, or take a Failure Level or Fumble.']
  tangle: [Strangeness, 'Describe an oddity for each Umbral and Nimbed, Reduced, or take a Failure Level.']
  nimbed: [Gifted, 'Draws {draw} more, for the Pool or the Wyrd Tarot Hand.']
  edge: [Freebie, 'Ignores {draw} of its Umbrals.']
  glow: [Freebie, Has no Umbral costs.]
  positive: [Tolerant, Caring, Selfless]
  negative: [Nervous, Agitated, Distraught]
  success_levels: [cancel a card, cancel two cards, cancel a card for each level]
Miasma:
  suit: ♠
  tao: Yin
  opposite: Phoenix
  incarna: Poison/Potion
  sway: Taint
  success: Transformative
  failure: Foul Condition
  monster: Mutant
  tests: poison, decay, transformation
  attack: Toxin
  modes: [Physical, Energy, Magic, Psych]
  damage: [Shocking, Festering]
  persona: Catalyst
  persona_gain: provoking a reaction
  ordeal_gain: any Wound to another party
  persona_stress: apologising
  hitch: Corrupted
  core: [Barber, 'Can move anyone''s Wound to someone else for half its Pips in Chi; they may only Soak it.']
  resolved: [Transformation, +1 Success Level at changing or cleaning things.]
  gnarl: [Noxious, 'A Toxin attack of {half_bane} Pips that cannot be Soaked.']
  umbral: [Foul, 'Needs a chosen Hitch of Bane {score} for each Umbral; with two, a Failure Level for each unless it harms.']
  tangle: [Fallout, 'Leaves a side-effect worth its Umbrals'' Scores in Chi, and a by-product for each Nimbed.']
  nimbed: [Festering, Its Wounds Fester once they are no longer Fresh.]
  edge: [Contagious, 'Its effect is catching if the Miasma die, plus the Stress and Wound Pips that it dealt (Festering Pips twice), beats the target''s Phoenix Score.']
  glow: [Contagious, 'Its effect infects every target, and spreads on with the Annex''s die in place of Miasma''s.']
  positive: [Bemusement, Giddiness, Silliness]
  negative: [Sadness, Sorrow, Despair]
  success_levels: [1 Yarn of Change, 2 Yarn of Change, '1 Yarn of Change for each level, and Lea cards']
Nature:
  suit: ♥
  tao: Yin
  opposite: Craft
  incarna: Flesh
  sway: Health
  success: Gory
  failure: Natural Condition
  monster: Elemental
  tests: hunting, survival, instinct
  attack: Gouge
  modes: [Physical, Resource]
  damage: [Normal, Festering]
  persona: Familiar
  persona_gain: making or deepening ties
  ordeal_gain: drawing a ♥
  persona_stress: an Impression below Unfavourable
  hitch: Scars
  core: [Master, +1 Success Level in one chosen environment.]
  resolved: [Better, +1 Success Level at what the scar once hindered.]
  gnarl: [Instinct, 'A set reflex takes over, at Score {bane} or {marks} Pips.']
  umbral: [Blood, 'Must cause Flesh Wounds or worse: {score} for each Umbral, summed and Reduced. The user takes any shortfall, Unsoakable.']
  tangle: [Innate, 'A Failure Level against an Umbral''s Incarna, and its Nimbeds are always on.']
  nimbed: [Instinct, 'Pays {score} Pips towards its RT.']
  edge: [Living, '{score} harder to dispel or heal.']
  glow: [Living, '{boon} harder to dispel or heal.']
  positive: [Comfort, Relief, Delight]
  negative: [Inclination, Desire, Hunger]
  success_levels: ['shift a Wound one level, or draw and play on one Incarna', an Unsoakable Flesh Wound, 'redraw Distracts, or shed your Wounds above Flesh']
Orthodox:
  suit: ♦
  tao: Yin
  opposite: Heresy
  incarna: Data/Truth
  sway: Facts
  success: Theoretical
  failure: Misinformation
  monster: Tyrant
  tests: knowing, research
  attack: Lecture
  modes: [Psych, Magic]
  damage: [Waning]
  persona: Authority
  persona_gain: learning, giving opinions
  ordeal_gain: Lecture with, or preparing, a ♦
  persona_stress: risking reputation; own errors
  hitch: Bias
  core: [Philosopher, 'Has an extra I-Ching, of one hexagram or two.']
  resolved: [Objectivity, +1 Success Level while free of emotion and Trauma.]
  gnarl: [Stress, 'Gain {marks} Stress.']
  umbral: [Specific, Is bound by one fixed condition for each Umbral.]
  tangle: [Restrictions, 'A Failure Level on each Umbral''s Tests, and against each Nimbed''s Incarna or Location.']
  nimbed: [Learned, Takes a slot one tier lower.]
  edge: [Instructive, Copies a Proficiency to the target or user when a Proficiency Die rolls its highest.]
  glow: [Instructive, 'Copies one for each Proficiency Die, and a Skill if any die rolls its highest.']
  positive: [Knowing, Understanding, Epiphany]
  negative: [Aversion, Disgust, Revulsion]
  success_levels: [a yes-or-no answer, 'a Clue, or one step of potency', 'a Revelation, or a lasting step of potency']
Phoenix:
  suit: ♥
  tao: Yang
  opposite: Miasma
  incarna: Fire (Plasma)
  sway: Fevers
  success: Relief
  failure: Burnt
  monster: Paragon
  tests: healing, fire, cleaning
  attack: Burn
  modes: [Physical, Energy, Magic, Psych]
  damage: [Destructive]
  destroys: flammables
  persona: Healer
  persona_gain: aiding someone in pain
  ordeal_gain: ♥ to heal
  persona_stress: resting while others need aid
  hitch: Consuming
  core: [Doctor, +1 Success Level with or on one chosen Incarna.]
  resolved: [Abstinence, +1 Success Level at resisting that substance.]
  gnarl: [Burning, 'Burns {marks} Boons, at most {ruins} from each Annex. A character loses {ruins} from a Facet first, which unjoins.']
  umbral: [Fuel, 'Burns {draw} Yang a use, and one more fuel for each further Umbral. Each that is missing brings a Failure Level and {score} Stress.']
  tangle: [Volatile, Roll the die of each Umbral and Nimbed; any minimum loses control.]
  nimbed: [Blazing, 'The target must pay {draw} of its Umbrals too, or take a Failure Level on their next action.']
  edge: [Flaming, '♥ cards and Burn cards gain {score} Pips.']
  glow: [Flaming, 'Every card gains {score} Pips, and spends 1 Stress.']
  positive: [Warmth, Fondness, Passion]
  negative: [Ruffled, Irritated, Hate]
  success_levels: ['relieve 1 Shock, 2 Strains or 5 Stress, Stabilise, or remove a Fresh Wound', '+5 Pips a card on another''s Action, or clear one die', 'Stabilise and lower every Wound, or remove one']
Quiet:
  suit: ♦
  tao: Yin
  opposite: Fury
  incarna: Vegetation/Wood/Paper
  sway: Serenity
  success: Unheard
  failure: Reserve
  monster: Hush
  tests: listening, sneaking, thinking
  attack: Erode
  modes: [Physical, Energy, Magic, Psych, Resource]
  damage: [Penetrates]
  persona: Hermit
  persona_gain: silence, solitude, few words
  ordeal_gain: drawing a ♦
  persona_stress: another's emotional effect
  hitch: Mild
  core: [Greeter, Gains Chi for speaking to strangers.]
  resolved: [Discreet, +1 Success Level on unobtrusive actions.]
  gnarl: [Suppression, 'Every second Success Level is cancelled, up to {marks}.']
  umbral: [Study, 'Needs {score} hours of study a week; with two, for {draw} weeks; with three, in silence or calm. Otherwise a Failure Level each.']
  tangle: [Consistent, 'Takes the average once a day for each Umbral and Nimbed, then loses 1 more with every roll.']
  nimbed: [Listening, Can wait for a trigger.]
  edge: [Muted, 'Difficulty {score} to hear.']
  glow: [Muted, 'Difficulty {boon} to hear anything nearby.']
  positive: [Patience, Composure, Serenity]
  negative: [Reserve, Timidity, Dumbfounded]
  success_levels: ['draw a card, draw and play if silent, or cancel a one-card emotion', 'cancel a two-card emotion, or prime an Annex', 'cancel a three-card emotion, or +10 Pips a card']
Rook:
  suit: ♣
  tao: Yin
  opposite: Trial
  incarna: Defence
  sway: Securities
  success: Shelter
  failure: Defensive
  monster: Guardian
  tests: blocking, guarding
  attack: Quash
  modes: [Physical, Magic, Psych, Resource]
  damage: [Destructive]
  destroys: Descendants
  persona: Guardian
  persona_gain: helping, agreeing, back-up plans
  ordeal_gain: ♣ in defence
  persona_stress: harm to their charges
  hitch: Defensive
  core: [Evader, 'Immune to one attack type, Facet Attack or Wound level.']
  resolved: [Wary, +1 Success Level when being careful.]
  gnarl: [Blockage, '{marks} of your Proficiencies cannot be used.']
  umbral: [Safety, 'The target Soaks with their Rook die + {score}; with two, a Failure Level if it harms; with three, Wound Limits fall by one.']
  tangle: [Warnings, 'Give a warning for each Umbral and Nimbed, Reduced. Too few is a Failure Level; none, and it does nothing.']
  nimbed: [Protective, 'Plays {draw} more passively, free of RT and GRT.']
  edge: [Defence, Is a Soak-Layer or Block against one attack type.]
  glow: [Defence, Its Stalled cards become a Prepared Defence.]
  positive: [Attentive, Alert, Vigilance]
  negative: [Uneasy, Worried, Desperate]
  success_levels: ['discard a random attack card, lower the Stakes, or Prepare a defence', 'draw and Prepare a defence, or use an Annex passively', cancel this Phase's attacks]
Sin:
  suit: ♣
  tao: Yang
  opposite: Virtue
  incarna: Vice
  sway: Lapses
  success: Sinister
  failure: Weakness
  monster: Villain
  tests: tempting, cursing
  attack: Curse
  modes: [Psych, Magic]
  damage: [Festering, Penetrates]
  persona: Fiend
  persona_gain: confidence, rule-breaking, tempting
  ordeal_gain: discarding low to keep high
  persona_stress: hesitating
  hitch: Desires
  core: [Consumer, Gains Chi for consuming one chosen thing.]
  resolved: [Pride, +1 Success Level on self-confidence.]
  gnarl: [Harm, 'You are attacked with {ruins} cards, which can be Soaked.']
  umbral: [Reprehensible, 'A Failure Level if it helps; with two, needs {score} Pips of Wounds in the Scene; with three, a Hitch of Bane {score}.']
  tangle: [Devouring, 'Has 27 uses, less its first Umbral''s Boon, and must then be reloaded.']
  nimbed: [Fiendish, 'On a success, drains {score} Chi from the target or passes them {score} Stress.']
  edge: [Wicked, ♣ cards also make a Psych attack.]
  glow: [Wicked, Up to three cards make a Psych attack.]
  positive: [Contentment, Satisfaction, Fulfilment]
  negative: [Schadenfreude, Smug, Conceited]
  success_levels: ['raise the largest Wound, or a one-card emotion', 'a two-card emotion, cancel GRT and RT, or drain Pips as Chi', draw and play a Yarn card]
Trial:
  suit: ♠
  tao: Yang
  opposite: Rook
  incarna: Metal
  sway: Plays
  success: Gladiator
  failure: Forfeits
  monster: Killer
  tests: fighting, competing, tactics
  attack: Hack
  modes: [Physical, Energy, Magic, Resource]
  damage: [Destructive]
  destroys: computers, wood, limbs
  persona: Athlete
  persona_gain: competing, arguing
  ordeal_gain: playing a ♠
  persona_stress: having to give up
  hitch: Offensive
  core: [Attacker, 'Has a special move worth +2 Success Levels (in an Ordeal, draw and play two more cards, or share two levels between one or two cards).']
  resolved: [Combatant, +1 Success Level in combat.]
  gnarl: [Testing, 'You must pass an extra Test first, usually of Difficulty {bane}.']
  umbral: [Strife, 'Never works on its user; with two, a Failure Level if it would defeat; with three, the target draws {draw}, and each further Umbral is a Failure Level.']
  tangle: [Dangerous, 'Wounds its holder for the summed Scores of its Umbrals and Nimbeds, Unsoakable.']
  nimbed: [Battle, '♠ cards gain {score} Pips.']
  edge: [War, 'Uses at least High Stakes. ♠ cards gain {score} more Pips; each other card brings 1 Stress.']
  glow: [War, 'Uses Extreme Stakes. Every card gains {score} Pips, and must spend 1 Stress.']
  positive: [Confidence, Courage, Valour]
  negative: [Discomfort, Suffering, Torment]
  success_levels: ['shift the Wound Limit, or draw or play a card', 'cancel GRT and RT, and Pull and Play if attacking', shed the Wounds that the target does not match]
Virtue:
  suit: ♦
  tao: Yin
  opposite: Sin
  incarna: Energy
  sway: Merits
  success: Radiant
  failure: Noble
  monster: Friendly
  tests: persuading, praying
  attack: Convert
  modes: [Energy, Magic, Psych, Resource]
  damage: [Normal]
  persona: Hallow
  persona_gain: own code, empathy, best effort
  ordeal_gain: any non-attack card
  persona_stress: code against empathy
  hitch: Duty
  core: [Preacher, Gains Chi for voicing or living their beliefs.]
  resolved: [Former, +1 Success Level on the old duties.]
  gnarl: [Prudence, 'Each action Prepares {ruins} cards for a set purpose, until there are {marks}.']
  umbral: [Integrity, 'Cannot be used to lie, steal or murder; with two, a Failure Level unless it helps; with three, another for each Umbral past two.']
  tangle: [Prudence, Needs a Reserve card for each Umbral and Nimbed; the wrong suit is a Failure Level.]
  nimbed: [Light, '+{score} when taking the average.']
  edge: [Shining, 'Is a Beam, which draws and plays one more card for Range or targets.']
  glow: [Shining, 'Makes several Beams, with no extra card. Spending every Merit (7 or more) draws and plays the Virtue die in cards, or strikes the whole Location.']
  positive: [Tenderness, Affection, Love]
  negative: [Cocky, Self-Righteous, Vainglorious]
  success_levels: ['lower the Stakes, or lose 1 Stress', 'play a Pool card as Wyrd Tarot, or draw and Prepare 2', 'an Ally, or every card a Joker once a Story']
Wyrd:
  suit: ♣
  tao: Yin
  opposite: Liberty
  incarna: Fate/Sway
  sway: Axioms
  success: Judgement
  failure: Just
  monster: Doom-weaver
  tests: judging, prophecy, magic
  attack: Snare
  modes: [Physical, Energy, Magic, Psych, Resource]
  damage: [Stage]
  persona: Judge
  persona_gain: listening, deciding
  ordeal_gain: setting a Snare; preparing a ♣
  persona_stress: a biased decision
  hitch: Doomed
  core: [Cheater, 'One chosen effect costs half, or has half the Difficulty.']
  resolved: [Discretion, '+1 Success Level on anything, once a Scene.']
  gnarl: [Ruling, 'Something worth {bane} Sway goes against you.']
  umbral: [Legal, 'Is bound by a clause of a contract for each Umbral. A breach is a Failure Level, and breaking them all stops it.']
  tangle: [Narratives, The Yarn-Teller draws a card for each Umbral and Nimbed.]
  nimbed: [Inevitable, 'If it fails to get through a defence, or to Soak, it draws and plays {draw} cards more, each with {score} more Pips.']
  edge: [Destiny, Each use can play a Pool card as Wyrd Tarot.]
  glow: [Destiny, 'Each use draws and plays an extra Wyrd Tarot card, or a Yarn card that brings Stress.']
  positive: [Considering, Contemplating, Cogitate]
  negative: [Indifference, Resentment, Spite]
  success_levels: ['play a card, if at a threshold', draw 2 Wyrd Tarot and play one, 'draw and play a Yarn card, or reverse a decision']
Yonder:
  suit: ♠
  tao: Yin
  opposite: Dominion
  incarna: Space (Location)
  sway: Scopes
  success: Spatial
  failure: Miss
  monster: Alien
  tests: shooting, spotting, signalling
  attack: Throw
  modes: [Physical, Energy, Magic, Psych]
  damage: [Stage]
  persona: Trailblazer
  persona_gain: novelty, insight, leaving
  ordeal_gain: acting at Range
  persona_stress: being unable to explore
  hitch: Loss-of-Sense
  core: [Traveller, 'Has a free travel Annex: a Skill up to Yonder 11, a Talent up to 21, then a Power.']
  resolved: [Awareness, +1 Success Level with the other senses.]
  gnarl: [Displacement, 'You are moved or resized, as by a Score of {bane}.']
  umbral: [Distant, 'A Failure Level on a target within {boon} m; with two, a {draw}-card negative emotion on everyone within {draw} m, user included, if anyone is that close; with three, needs {score} × 20 minutes alone each day.']
  tangle: [Space, 'Needs room: a minimum Range of its Umbrals'' and Nimbeds'' Draws, in metres.']
  nimbed: [Distance, 'Pays {score} Pips towards Range or Reach.']
  edge: [Ranged, 'Divides distance by {score} when Confined, {boon} when Closed and {value} in the Open.']
  glow: [Ranged, 'Once a Scene, a Full Action pays nothing for Range.']
  positive: [Excited, Elated, Euphoria]
  negative: [Disaffection, Loneliness, Alienation]
  success_levels: ['play a card for Range, Reach or movement', 'draw and play for those, or shift the terrain a step', multiply or divide a distance by 1 + Yonder Score]
Zeal:
  suit: ♦
  tao: Yang
  opposite: Inertia
  incarna: Faith
  sway: Verve
  success: Boost
  failure: Zealous
  monster: Celestial
  tests: driving, belief, travel
  attack: Leap
  modes: [Physical, Energy, Magic, Psych]
  damage: [Stage]
  persona: Fanatic
  persona_gain: their enthusiasm
  ordeal_gain: ♦ as an action (not attack or prepare)
  persona_stress: talk of anything else
  hitch: Devotion
  core: [Meddler, 'Holds one more Twist, refilled each Scene.']
  resolved: [Withdrawn, +1 Success Level at breaking from the old devotion.]
  gnarl: [Intensity, '{marks} opposing Annexes gain {ruins} Nimbeds at Boon {bane}.']
  umbral: [Following, 'Works only under orders or behind a leader; with two, only after another''s Full Action that Round; with three, only after moving {score} m that Round for each Umbral past two.']
  tangle: [Dynamic, 'Spend its Umbrals'' and Nimbeds'' Scores in Pips on moving, or take a Failure Level.']
  nimbed: [Speed, 'RT falls by {score}, but not below the GRT, and GRT by {draw}; spare Draw plays extra cards.']
  edge: [Potent, '+{score} Score.']
  glow: [Potent, 'The Annex''s Boon rises by {boon}.']
  positive: [Enthusiastic, Ardent, Ecstatic]
  negative: [Surprise, Amazed, Shocked]
  success_levels: ['play a card to move, or a one-card emotion', 'cancel GRT and RT, or draw and play to move', 'a three-card emotion with flight, or clear Shocks and Strains']

# The 24 Facets. The effects that are named here have their entries in t13book/effects.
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
  hitch: Irrational
  core: Enhancer
  resolved: Invocation
  gnarl: Emotions
  umbral: Awful
  tangle: Emotions
  nimbed: Spiritual
  edge: Numinous
  glow: Numinous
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
  hitch: Lacking
  core: Wielder
  resolved: Abundance
  gnarl: Expense
  umbral: Dragging
  tangle: Cost
  nimbed: Material
  edge: Rewarding
  glow: Rewarding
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
  hitch: Inept
  core: Crafter
  resolved: Able
  gnarl: Difficulties
  umbral: Preparation
  tangle: Measures
  nimbed: Proficiency
  edge: Proficient
  glow: Proficient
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
  hitch: Social
  core: Dominator
  resolved: Popular
  gnarl: Limit
  umbral: Fashionable
  tangle: People
  nimbed: Influence
  edge: Pact
  glow: Pact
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
  hitch: Vague
  core: Significator
  resolved: Guile
  gnarl: Shadows
  umbral: Mysterious
  tangle: Questions
  nimbed: Hidden
  edge: Occult
  glow: Occult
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
  hitch: Unstable
  core: Aggressor
  resolved: Persistent
  gnarl: Berserk
  umbral: Wet
  tangle: Noise
  nimbed: Tempest
  edge: Storm
  glow: Storm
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
  hitch: Binding
  core: Poser
  resolved: Unbound
  gnarl: Tangling
  umbral: Words
  tangle: Fumbling
  nimbed: Entangling
  edge: Grappling
  glow: Grappling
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
  hitch: Doubt
  core: Pretender
  resolved: Superstition
  gnarl: Distorted
  umbral: Inaccurate
  tangle: Fabrications
  nimbed: Indirect
  edge: Beguiling
  glow: Beguiling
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
  hitch: Laments
  core: Worker
  resolved: Pastime
  gnarl: Time
  umbral: Coasting
  tangle: Delay
  nimbed: Momentum
  edge: Pulse
  glow: Pulse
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
  hitch: Odd
  core: Joker
  resolved: Individual
  gnarl: Feelings
  umbral: Indignity
  tangle: Duration
  nimbed: Witty
  edge: Retorting
  glow: Retorting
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
  hitch: Confined
  core: Sensor
  resolved: Insight
  gnarl: Exposed
  umbral: Abstract
  tangle: Answers
  nimbed: Sharp
  edge: Pointed
  glow: Pointed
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
  hitch: Taboo
  core: Prevailer
  resolved: Blessing
  gnarl: Chance
  umbral: Jinxed
  tangle: Strangeness
  nimbed: Gifted
  edge: Freebie
  glow: Freebie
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
  hitch: Corrupted
  core: Barber
  resolved: Transformation
  gnarl: Noxious
  umbral: Foul
  tangle: Fallout
  nimbed: Festering
  edge: Contagious
  glow: Contagious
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
  hitch: Scars
  core: Master
  resolved: Better
  gnarl: Instinct
  umbral: Blood
  tangle: Innate
  nimbed: Instinct
  edge: Living
  glow: Living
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
  hitch: Bias
  core: Philosopher
  resolved: Objectivity
  gnarl: Stress
  umbral: Specific
  tangle: Restrictions
  nimbed: Learned
  edge: Instructive
  glow: Instructive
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
  hitch: Consuming
  core: Doctor
  resolved: Abstinence
  gnarl: Burning
  umbral: Fuel
  tangle: Volatile
  nimbed: Blazing
  edge: Flaming
  glow: Flaming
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
  hitch: Mild
  core: Greeter
  resolved: Discreet
  gnarl: Suppression
  umbral: Study
  tangle: Consistent
  nimbed: Listening
  edge: Muted
  glow: Muted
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
  hitch: Defensive
  core: Evader
  resolved: Wary
  gnarl: Blockage
  umbral: Safety
  tangle: Warnings
  nimbed: Protective
  edge: Defence
  glow: Defence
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
  hitch: Desires
  core: Consumer
  resolved: Pride
  gnarl: Harm
  umbral: Reprehensible
  tangle: Devouring
  nimbed: Fiendish
  edge: Wicked
  glow: Wicked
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
  hitch: Offensive
  core: Attacker
  resolved: Combatant
  gnarl: Testing
  umbral: Strife
  tangle: Dangerous
  nimbed: Battle
  edge: War
  glow: War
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
  hitch: Duty
  core: Preacher
  resolved: Former
  gnarl: Prudence
  umbral: Integrity
  tangle: Prudence
  nimbed: Light
  edge: Shining
  glow: Shining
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
  hitch: Doomed
  core: Cheater
  resolved: Discretion
  gnarl: Ruling
  umbral: Legal
  tangle: Narratives
  nimbed: Inevitable
  edge: Destiny
  glow: Destiny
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
  hitch: Loss-of-Sense
  core: Traveller
  resolved: Awareness
  gnarl: Displacement
  umbral: Distant
  tangle: Space
  nimbed: Distance
  edge: Ranged
  glow: Ranged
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
  hitch: Devotion
  core: Meddler
  resolved: Withdrawn
  gnarl: Intensity
  umbral: Following
  tangle: Dynamic
  nimbed: Speed
  edge: Potent
  glow: Potent
  positive: [Enthusiastic, Ardent, Ecstatic]
  negative: [Surprise, Amazed, Shocked]
  success_levels: ['play a card to move, or a one-card emotion', 'cancel GRT and RT, or draw and play to move', 'a three-card emotion with flight, or clear Shocks and Strains']

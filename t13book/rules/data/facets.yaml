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

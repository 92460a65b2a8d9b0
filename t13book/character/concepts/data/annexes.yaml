# Ready Annexes. The rules give no list, so these are ours, built by the rules.
# `roles` is the Root, then the Channel. `knows` is the Proficiency that fills the Channel.
# `skill` comes with a Talent if its holder has no Skill for it to rest on.
# `catch` is what the Umbrals mean here. `words` find it, and the first count for most.

# Skills
Lock-picking:
  roles: [Craft, Key]
  knows: Locks
  does: Open locks, safes and shackles without the key.
  words: lock lockpick picklock locksmith safecracker burglar burglary burgle thief door vault heist trap
Light fingers:
  roles: [Sin, Enigma]
  knows: Sleight of hand
  does: Lift a purse, palm a card or plant a letter while they look elsewhere.
  words: pickpocket steal thief pocket theft cutpurse sleight swipe rob shoplift juggle conjuror
Silent step:
  roles: [Enigma, Quiet]
  knows: Stealth
  does: Cross a creaking floor, or follow someone, and not be heard.
  words: sneak stealth stealthy creep prowl ninja infiltrate stalk hide rogue quiet assassin
Another face:
  roles: [Jeer, Heresy]
  knows: Disguise
  does: Pass for someone else, with the clothes, the walk and the voice.
  words: disguise impersonate impostor imposter spy undercover costume mask masquerade
Barefaced lie:
  roles: [Awe, Heresy]
  knows: Lying
  does: Talk nonsense so calmly that doubting it seems rude.
  words: lie liar lying bluff deceive deception con swindle fraud trick trickster cheat grifter charlatan
Forgery:
  roles: [Craft, Heresy]
  knows: Papers and seals
  does: Make a pass, a will or a masterpiece that looks like the real one.
  words: forgery forger counterfeit fake document passport signature
Win them over:
  roles: [Gossamer, Virtue]
  knows: Persuasion
  does: Talk someone round by finding what you both want.
  words: persuade persuasion persuasive convince negotiate negotiator diplomat diplomacy mediate mediator ambassador envoy plead peacemaker
Turn heads:
  roles: [Liberty, Awe]
  knows: Charm
  does: Walk into a room and have people want your good opinion.
  words: charm charisma charismatic flirt seduce beautiful handsome glamorous celebrity famous courtesan dashing influencer
Make an offer:
  roles: [Gossamer, Sin]
  knows: Temptation
  does: See what someone should not want, and put it within reach.
  words: tempt bribe blackmail corrupt manipulate lure fixer scheme mobster gangster
Stare down:
  roles: [Awe, Fury]
  knows: Intimidation
  mode: psych
  does: Make someone back off with a look and a quiet word.
  words: intimidate intimidation threaten scare frighten menace bully interrogate thug enforcer scary
Take command:
  roles: [Trial, Dominion]
  knows: Leadership
  does: Give an order that frightened people will follow.
  words: command lead leadership captain officer general boss chief rally king queen emperor empress sergeant
Friends in high places:
  roles: [Gossamer, Dominion]
  knows: Politics
  does: Know who really decides, and who owes whom a favour.
  words: politics politician noble aristocrat courtier court etiquette intrigue contact gossip prince princess duke duchess senator mayor butler
Drive a bargain:
  roles: [Gossamer, Burden]
  knows: Trade
  does: Know what a thing is worth, and pay less.
  words: bargain haggle merchant trade barter buy sell money shop shopkeeper salesman banker accountant appraise rich wealthy fence
Read people:
  roles: [Virtue, Key]
  knows: Body language
  does: Notice the flinch that gives away a lie or a fear.
  words: empathy empath empathic psychologist therapist psychiatrist profiler motive intuition counsellor bartender
Spot the clue:
  roles: [Orthodox, Key]
  knows: Investigation
  does: Search a room and work out what happened in it.
  words: clue investigate investigation investigator detective search deduce solve mystery murder crime sleuth notice perception forensic police cop inspector observant
Get the story:
  roles: [Key, Gossamer]
  knows: Interviewing
  does: Keep a stranger talking until they say too much.
  words: interview journalist reporter question rumour rumor chat conversation talkative streetwise
Look it up:
  roles: [Quiet, Orthodox]
  knows: Research
  does: Find the one page that matters in a library or an archive.
  words: research book library librarian scholar history historian lore study student professor academic archive archaeologist teacher knowledge scribe
Many tongues:
  roles: [Gossamer, Orthodox]
  knows: Languages
  does: Speak or read enough of any language to get by.
  words: language translate translator linguist interpreter polyglot rune inscription
Crack the code:
  roles: [Key, Enigma]
  knows: Ciphers
  does: Make and break ciphers, riddles and puzzles.
  words: code cipher puzzle riddle codebreaker cryptographer decrypt mathematician maths math
Run the experiment:
  roles: [Craft, Orthodox]
  knows: Science
  does: Test a sample, and say what it is and what it will do.
  words: science scientist physicist biologist laboratory lab experiment analyse analyze astronomer geologist genius
Argue the case:
  roles: [Orthodox, Wyrd]
  knows: Law
  does: Find the rule, or the hole in it, that settles a dispute.
  words: law lawyer judge legal barrister attorney advocate magistrate contract bureaucrat clerk justice
Hacking:
  roles: [Orthodox, Key]
  knows: Computers
  does: Get into a computer system, and out again with what you came for.
  words: hack computer programmer software network cyber netrunner data password internet electronics
Surgery:
  roles: [Craft, Phoenix]
  knows: Medicine
  does: Stop the bleeding, set the bone and stitch it neatly.
  words: heal surgery surgeon doctor medic medicine medical nurse physician wound bandage paramedic vet veterinarian dentist midwife cure
Herb lore:
  roles: [Quiet, Phoenix]
  knows: Herbs
  does: Find the leaf that breaks a fever, and make it into a remedy.
  words: herb herbalist remedy apothecary botanist garden plant forage pharmacist florist
Brew and distil:
  roles: [Craft, Miasma]
  knows: Alchemy
  does: Mix poisons, antidotes and things that should not be shaken.
  words: poison potion alchemy alchemist brew chemist chemistry venom antidote drug acid toxin
Feed the company:
  roles: [Phoenix, Craft]
  knows: Cooking
  does: Make a meal that people remember out of whatever is left.
  words: cook chef bake food kitchen innkeeper feast butcher cake bread pastry
Fix anything:
  roles: [Key, Craft]
  knows: Machines
  does: Get a broken machine going with the wrong parts.
  words: repair fix mechanic engineer engine machine tinker invent inventor gadget clockwork technician plumber electrician clockmaker watchmaker
Made by hand:
  roles: [Burden, Craft]
  knows: Handicraft
  does: Work iron, wood or cloth into something that lasts.
  words: smith blacksmith forge craft craftsman build carpenter mason tailor sew weave potter artisan armourer jeweller cobbler seamstress
Controlled blast:
  roles: [Phoenix, Craft]
  knows: Explosives
  does: Bring down one wall and not the rest, or make a bomb safe.
  words: explosive bomb demolition dynamite sabotage saboteur gunpowder firework defuse sapper
Hold the room:
  roles: [Gossamer, Awe]
  knows: Performing
  does: Sing, play or dance so that a crowd forgets its drinks.
  words: sing song music musician bard perform dance minstrel fiddle guitar piano violin violinist opera entertain actor actress rockstar
True likeness:
  roles: [Craft, Awe]
  knows: Art
  does: Draw or carve what you saw, so that others feel it too.
  words: art artist paint draw sketch sculpt sculptor photograph portrait tattoo
Spin a tale:
  roles: [Liberty, Heresy]
  knows: Storytelling
  does: Tell a story that people repeat as if they had been there.
  words: story storyteller tale writer write author poet poetry novelist playwright
Play the fool:
  roles: [Gossamer, Jeer]
  knows: Comedy
  mode: psych
  does: Get a laugh, copy a voice, or make the mighty look silly.
  words: joke jester clown comedian funny mock taunt insult mimic mime witty sarcastic ventriloquist prank
Card sharp:
  roles: [Sin, Trial]
  knows: Games of chance
  does: Count the cards, read the table and know when to leave.
  words: gamble card poker dice bet casino game chess
Follow the trail:
  roles: [Key, Nature]
  knows: Tracking
  does: Tell from bent grass who passed, how long ago and how fast.
  words: track hunt trail footprint ranger scout poach bounty manhunter trapper
Live off the land:
  roles: [Inertia, Nature]
  knows: Survival
  does: Find food, water and shelter where there seems to be none.
  words: survive survival survivor wilderness forest desert camp fish fisherman farm scavenge hermit nomad wasteland woodsman
A way with animals:
  roles: [Quiet, Nature]
  knows: Animals
  does: Calm a frightened beast, and teach it to trust you.
  words: animal beast tame pet dog cat falconer shepherd beekeeper bee zookeeper herd bird rat
Born in the saddle:
  roles: [Nature, Zeal]
  knows: Riding
  does: Ride fast and far, and stay on when it matters.
  words: ride horse horseback mount cavalry cowboy cowgirl jockey gallop highwayman
Getaway driver:
  roles: [Craft, Zeal]
  knows: Driving
  does: Put a vehicle through a gap that was not quite there.
  words: drive car race chase vehicle motorbike motorcycle biker truck taxi courier
Thread the needle:
  roles: [Yonder, Zeal]
  knows: Piloting
  does: Fly any craft, and land most of them.
  words: pilot spaceship starship aircraft plane airship aviator astronaut helicopter rocket
Sea legs:
  roles: [Fury, Zeal]
  knows: Sailing
  does: Handle a ship or a boat in any weather.
  words: sail ship boat sea pirate mariner navy naval seaman ferryman ocean viking
Never lost:
  roles: [Orthodox, Yonder]
  knows: Navigation
  does: Find the way by map, star or the lie of the land.
  words: navigate navigator map explore cartographer guide compass travel lookout
Head for heights:
  roles: [Yonder, Gossamer]
  knows: Climbing
  does: Go up a wall, along a rope and over the roofs.
  words: climb acrobat acrobatics jump parkour roof rooftop mountaineer gymnast trapeze agile circus tightrope
Strong swimmer:
  roles: [Fury, Inertia]
  knows: Swimming
  does: Swim against a current, and hold your breath for longer than seems wise.
  words: swim dive lifeguard pearl surf
Outrun them:
  roles: [Trial, Zeal]
  knows: Running
  does: Get there first on foot, or get away.
  words: run sprint fast quick athlete messenger flee postman
Heave:
  roles: [Burden, Gossamer]
  knows: Feats of strength
  does: Lift the cart, bend the bars or hold the gate.
  words: strong strength lift muscle strongman strongwoman brawny mighty miner labourer lumberjack giant ogre troll
Slip the ropes:
  roles: [Gossamer, Liberty]
  knows: Escapes
  does: Get out of knots, cells and awkward dinners.
  words: escape escapologist contortionist jailbreak dodge evade wriggle
Hide the cargo:
  roles: [Burden, Enigma]
  knows: Smuggling
  does: Put a thing where no customs officer will look.
  words: smuggle contraband conceal stash bootleg
Swordplay:
  roles: [Zeal, Trial]
  knows: Blades
  does: Fight with a blade as someone who was taught properly.
  words: sword swordsman swordswoman blade duel duellist duelist fight warrior knight samurai swashbuckler musketeer gladiator knife dagger axe
Bare knuckles:
  roles: [Trial, Burden]
  knows: Brawling
  mode: physical
  does: Knock someone down with no weapon but yourself.
  words: punch brawl box fist unarmed martial karate kung kick fight bouncer
Crack shot:
  roles: [Key, Yonder]
  knows: Shooting
  does: Hit what you aim at, with a bow or a gun.
  words: shoot gun bow archer archery arrow marksman sniper sharpshooter gunslinger rifle pistol crossbow aim throw
Plan the battle:
  roles: [Orthodox, Trial]
  knows: Tactics
  does: Choose the ground, and see the ambush before it is sprung.
  words: tactics tactician strategy strategist soldier military army war battle mercenary mastermind
Get behind me:
  roles: [Trial, Rook]
  knows: Guarding
  does: See the danger coming, and be in its way.
  words: guard bodyguard protect protector defend shield block watchman sentry security guardian firefighter
Words of comfort:
  roles: [Zeal, Virtue]
  knows: Prayer
  does: Pray, preach or simply sit with someone until they can go on.
  words: pray priest priestess preach faith cleric nun monk holy vicar chaplain religion bless comfort
Still mind:
  roles: [Inertia, Quiet]
  knows: Meditation
  does: Keep calm, listen closely and think when others panic.
  words: meditate meditation calm listen eavesdrop wise philosopher focus sage stoic
Feel the uncanny:
  roles: [Key, Awe]
  knows: Hauntings
  does: Know when a place is haunted, and by what sort of thing.
  words: occult occultist paranormal supernatural uncanny ghost spirit haunting aura undertaker gravedigger
Read the signs:
  roles: [Enigma, Wyrd]
  knows: Omens
  does: Get a hint of what is coming from cards, stars or tea leaves.
  words: fortune omen tarot astrologer astrology divination palmist horoscope soothsayer future
Hedge magic:
  roles: [Wyrd, Liberty]
  knows: Spells
  does: Work the small spells that light a candle or find a lost ring.
  words: magic spell wizard witch mage magical magician sorcerer sorceress sorcery warlock enchant cantrip fairy

# Talents
Speak with the dead:
  skill: Feel the uncanny
  roles: [Awe, Gossamer]
  knows: Séances
  umbrals: [Orthodox]
  nimbeds: [Awe]
  does: Talk with ghosts, see them and hear their answers.
  catch: You must hold something that was theirs, or stand where they died.
  words: ghost dead spirit medium seance spectre specter phantom wraith soul ancestor shaman afterlife spiritualist
Cast out:
  skill: Words of comfort
  roles: [Zeal, Virtue]
  knows: Rites
  umbrals: [Gossamer]
  nimbeds: [Awe]
  mode: magic
  does: Banish a ghost or a demon, and hurt what has no body. Hunt and fight them.
  catch: You must say the rite aloud.
  words: exorcist exorcism exorcise banish demon devil undead slayer ghostbuster inquisitor ghost
Bid the bones rise:
  skill: Feel the uncanny
  roles: [Miasma, Dominion]
  knows: Necromancy
  umbrals: [Sin]
  nimbeds: [Heresy]
  does: Raise the dead, and have a corpse act for you.
  catch: It goes badly when you use it to help anyone.
  words: necromancer necromancy corpse skeleton zombie reanimate dead bone
Speak with beasts:
  skill: A way with animals
  roles: [Nature, Gossamer]
  knows: Animal speech
  umbrals: [Gossamer]
  nimbeds: [Heresy]
  does: Talk with animals, and send one to ask in your place.
  catch: You must make their noises out loud, whoever is listening.
  words: animal beast bird cat dog wolf crow raven rat horse fish insect druid whisperer familiar dragon
Green fingers:
  skill: Herb lore
  roles: [Quiet, Nature]
  knows: Growing things
  umbrals: [Orthodox]
  nimbeds: [Gossamer]
  does: Talk to plants, and control roots and brambles so that they grow where you ask.
  catch: Your bare skin must touch living soil.
  words: plant tree vine flower grow druid dryad thorn mushroom fungus
Speak with machines:
  skill: Fix anything
  roles: [Craft, Gossamer]
  knows: Machine speech
  umbrals: [Key]
  nimbeds: [Heresy]
  does: Talk to a machine or a drone with your mind, and control it from afar.
  catch: It leaves traces that a careful search will find.
  words: technopath technomancer drone machine computer robot cyborg implant
Hear thoughts:
  skill: Read people
  roles: [Key, Fury]
  knows: Telepathy
  umbrals: [Key]
  nimbeds: [Enigma]
  does: Read the thoughts at the top of a mind, and its owner is unlikely to notice.
  catch: It works only in the mind, and proves nothing to anyone else.
  words: telepath telepathy telepathic mind thought psychic psionic mindreader memory
Move it by thought:
  skill: Still mind
  roles: [Gossamer, Fury]
  knows: Telekinesis
  umbrals: [Phoenix]
  nimbeds: [Yonder]
  mode: energy
  does: Move, lift or throw things across a room with your mind.
  catch: Each use burns Yang.
  words: telekinesis telekinetic levitate psychokinesis poltergeist gravity magnet metal move
Look into my eyes:
  skill: Read people
  roles: [Awe, Dominion]
  knows: Hypnosis
  umbrals: [Gossamer]
  nimbeds: [Quiet]
  does: Control a mind for a moment, or plant an order that waits for its cue.
  catch: You must speak the order aloud.
  words: hypnotist hypnosis hypnotise hypnotize mesmerise mesmerist brainwash enthral compel siren
Glimpse tomorrow:
  skill: Read the signs
  roles: [Inertia, Wyrd]
  knows: Prophecy
  umbrals: [Heresy]
  nimbeds: [Liberty]
  does: See a moment of the future, in time to be ready for it.
  catch: Visions mislead, and the Referee may play a card against you.
  words: future prophecy prophet seer oracle vision foresee predict clairvoyant precognition premonition fate
Walk in dreams:
  skill: Still mind
  roles: [Quiet, Liberty]
  knows: Dreams
  umbrals: [Orthodox]
  nimbeds: [Yonder]
  does: Enter a sleeper's dream, and look around or talk.
  catch: You must be asleep yourself.
  words: dream dreamwalker sleep astral
Throw fire:
  skill: Hedge magic
  roles: [Liberty, Phoenix]
  knows: Fire magic
  umbrals: [Phoenix]
  nimbeds: [Yonder]
  mode: energy
  does: Control flame, and hurl or breathe it at something out of reach.
  catch: Each use burns Yang.
  words: fire flame burn fireball pyromancer pyrokinetic blaze heat lava
Killing frost:
  skill: Hedge magic
  roles: [Inertia, Jeer]
  knows: Ice magic
  umbrals: [Gossamer]
  nimbeds: [Burden]
  mode: magic
  does: Freeze a lock, a river or a foe with ice that is slow to thaw.
  catch: You must speak, so that your breath carries the cold.
  words: ice frost freeze cold snow winter frozen cryomancer
Call the lightning:
  skill: Hedge magic
  roles: [Gossamer, Virtue]
  knows: Storm magic
  umbrals: [Heresy]
  nimbeds: [Fury]
  mode: energy
  does: Bring down a bolt that wounds worse than any blade.
  catch: Lightning strays, and the Referee may play a card against you.
  words: lightning storm thunder electric electricity bolt shock
Turn the tide:
  skill: Strong swimmer
  roles: [Liberty, Fury]
  knows: Water magic
  umbrals: [Orthodox]
  nimbeds: [Gossamer]
  does: Control water, so that it rises, parts or lets you breathe.
  catch: You must be wet to the skin.
  words: water wave tide river mermaid merman underwater flood selkie
Whistle up a wind:
  skill: Hedge magic
  roles: [Gossamer, Liberty]
  knows: Weather magic
  umbrals: [Gossamer]
  nimbeds: [Yonder]
  does: Control the weather enough to fill a sail or bring down a fog.
  catch: You must call the wind aloud by its name.
  words: weather wind air rain fog cloud mist
Shake the ground:
  skill: Hedge magic
  roles: [Liberty, Burden]
  knows: Earth magic
  umbrals: [Burden]
  nimbeds: [Gossamer]
  mode: physical
  does: Control earth and stone, to raise a wall or open a pit.
  catch: It is slow unless you have a staff, or other solid gear, in hand.
  words: earth stone rock earthquake sand geomancer crystal
Healing touch:
  skill: Surgery
  roles: [Virtue, Phoenix]
  knows: Laying on hands
  umbrals: [Trial]
  nimbeds: [Virtue]
  does: Close a wound with your hands, most surely when you are not hurried.
  catch: It never works on yourself.
  words: heal cure miracle saint paladin mend
Evil eye:
  skill: Hedge magic
  roles: [Wyrd, Sin]
  knows: Curses
  umbrals: [Gossamer]
  nimbeds: [Burden]
  mode: magic
  does: Lay a curse that is hard to lift.
  catch: You must say it aloud.
  words: curse hex jinx witch malediction
Warding circle:
  skill: Hedge magic
  roles: [Wyrd, Rook]
  knows: Wards
  umbrals: [Burden]
  nimbeds: [Awe, Rook]
  does: Draw a line that blades and spirits find hard to cross.
  catch: It is slow unless you have a staff, or other solid gear, in hand.
  words: ward barrier forcefield talisman amulet sigil abjurer
Call in the pact:
  skill: Feel the uncanny
  roles: [Sin, Awe]
  knows: Summoning
  umbrals: [Wyrd]
  nimbeds: [Awe, Heresy]
  does: Summon a demon or a spirit, and talk it into running an errand.
  catch: Your contract says that you may never ask the same favour twice.
  words: summon demon devil pact warlock conjure genie djinn imp patron cultist
Seeming:
  skill: Hedge magic
  roles: [Liberty, Jeer]
  knows: Illusions
  umbrals: [Key]
  nimbeds: [Dominion]
  does: Make a whole crowd see something that is not there.
  catch: It exists only in their minds, and cannot touch anything.
  words: illusion illusionist glamour mirage hologram hallucination
Fade from sight:
  skill: Silent step
  roles: [Liberty, Enigma]
  knows: Vanishing
  umbrals: [Enigma]
  nimbeds: [Enigma]
  does: Turn so dim that eyes slide past you.
  catch: It goes badly if anyone is watching as you begin.
  words: invisible invisibility vanish shadow disappear unseen camouflage darkness
Wear the beast:
  skill: Follow the trail
  roles: [Nature, Miasma]
  knows: Shape-changing
  umbrals: [Miasma]
  nimbeds: [Nature]
  does: Turn into an animal, such as a wolf or a cat, in a heartbeat.
  catch: The beast feeds on one of your Hitches, and leaves if you resolve it.
  words: shapeshift shapechanger werewolf transform shapeshifter lycanthrope changeling morph shape shift mutant
Red thirst:
  skill: Silent step
  roles: [Sin, Nature]
  knows: Biting
  umbrals: [Nature]
  nimbeds: [Sin]
  mode: physical
  does: Bite, and drink a victim's Chi with their blood.
  catch: If it draws no blood from them, it takes yours.
  words: vampire vampiric blood bite fang drain ghoul claw
Take wing:
  skill: Head for heights
  roles: [Gossamer, Zeal]
  knows: Flight
  umbrals: [Phoenix]
  nimbeds: [Zeal]
  does: Fly, on wings, a broom or a jet pack.
  catch: Each use burns Yang.
  words: fly flight wing glide jetpack broom angel soar superhero
Step between:
  skill: Never lost
  roles: [Liberty, Yonder]
  knows: Teleporting
  umbrals: [Heresy]
  nimbeds: [Yonder]
  does: Be over there, without crossing the space or the walls between.
  catch: You may not arrive quite where you meant, as the Referee may play a card against you.
  words: teleport teleportation portal blink warp dimension phase
Steal a second:
  skill: Outrun them
  roles: [Inertia, Zeal]
  knows: Time
  umbrals: [Inertia]
  nimbeds: [Zeal]
  does: Slow or stop time for a breath, and move while others cannot.
  catch: The time is paid back, so every other roll is your lowest.
  words: time chronomancer speedster speed reflex rewind
Devil's own luck:
  skill: Card sharp
  roles: [Wyrd, Liberty]
  knows: Luck
  umbrals: [Inertia]
  nimbeds: [Liberty]
  does: Have the rope hold, the guard sneeze and the coin land your way.
  catch: Luck is saved up, so every other roll is your lowest.
  words: luck lucky fortunate coincidence
See red:
  skill: Bare knuckles
  roles: [Fury, Trial]
  knows: Battle fury
  umbrals: [Nature]
  nimbeds: [Fury]
  mode: physical
  does: Fight in a rage, and leave worse Wounds.
  catch: If it draws no blood from them, it takes yours.
  words: berserk rage barbarian frenzy viking
Hard to kill:
  skill: Get behind me
  roles: [Inertia, Rook]
  knows: Taking a hit
  umbrals: [Quiet]
  soak: talent
  does: Shrug off a blow that should have floored you. It Soaks like armour.
  catch: You must train for some hours each week.
  words: tough endure durable resilient bulletproof invulnerable armour armor golem robot android immortal dwarf
Strike from hiding:
  skill: Silent step
  roles: [Trial, Enigma]
  knows: Ambush
  umbrals: [Enigma]
  nimbeds: [Enigma, Key]
  mode: physical
  does: Land one precise blow on someone who has not seen you.
  catch: It goes badly if you are seen first.
  words: assassin assassinate backstab ambush hitman killer ninja
Flowing fist:
  skill: Bare knuckles
  roles: [Quiet, Trial]
  knows: Martial arts
  umbrals: [Quiet]
  nimbeds: [Zeal]
  mode: physical
  does: Strike with an empty hand, and be ready again before they are.
  catch: You must practise for some hours each week.
  words: martial monk kung karate judo wrestle grapple
Stirring speech:
  skill: Win them over
  roles: [Awe, Virtue]
  knows: Oratory
  umbrals: [Virtue]
  nimbeds: [Dominion]
  does: Talk a whole crowd into being braver than it was.
  catch: It cannot be used to lie, steal or murder.
  words: inspire speech orator crowd persuade revolutionary activist rebel agitator

# Powers
Firestorm:
  roles: [Phoenix, Dominion]
  knows: Conflagration
  umbrals: [Phoenix, Gossamer]
  nimbeds: [Dominion]
  mode: energy
  does: Fill a street with flame, and catch everyone in it.
  catch: Each use burns Yang, and you must shout the words.
  words: inferno explosion firestorm meteor fire archmage
Open the last door:
  roles: [Yonder, Awe]
  knows: The underworld
  umbrals: [Awe, Wyrd]
  nimbeds: [Awe]
  does: Walk among the dead, and ask one of them to come back with you.
  catch: You must face a terror first, and swear to leave something behind.
  words: resurrect resurrection underworld revive death psychopomp dead
Perfect cut:
  roles: [Trial, Inertia]
  knows: Sword mastery
  umbrals: [Quiet, Burden]
  nimbeds: [Key]
  mode: physical
  does: End a duel with the one stroke that you have practised all your life.
  catch: It needs hours of practice each week, and is slow without a blade in hand.
  words: swordmaster blademaster katana sword

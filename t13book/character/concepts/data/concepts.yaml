# Ready concepts, each of Fresh experience. `facets` gives the strong side of a few pairs.
# `gear` maps a name to a piece of ready gear, or to a Root and a Channel.
# `free` is the Annex that its Core gives. `words` find it, and the first count for most.
Hedge knight:
  genre: Fantasy
  called: Edda Marrable
  about: Owns a sword, a horse blanket and a promise made to someone now dead.
  facets: {Trial: 17, Zeal: 16, Virtue: 15, Gossamer: 15}
  persona: Athlete
  core: Preacher
  annexes: [Swordplay, Born in the saddle]
  hitches: [Bound by an oath, Penniless]
  knows: {Heraldry: Orthodox}
  gear: {Notched longsword: Sword, Patched mail: Mail shirt}
  words: knight paladin warrior fighter squire swordsman swordswoman champion crusader samurai ronin chivalry hero
Rooftop burglar:
  genre: Fantasy
  called: Wick Farrow
  about: Knows the city by its chimneys, and has never once used a front door.
  facets: {Key: 17, Quiet: 16, Gossamer: 16, Craft: 15}
  persona: Adventurer
  core: Crafter
  annexes: [Lock-picking, Head for heights, Silent step]
  hitches: [Wanted by the law, Greedy]
  gear: {Roll of picks: "Thieves' tools", Boot knife: Dagger}
  words: thief burglar rogue robber pickpocket safecracker criminal heist steal bandit locksmith
Village witch:
  genre: Fantasy
  called: Nan Sallow
  about: Delivers the babies, lays out the dead and is blamed for the weather.
  facets: {Wyrd: 17, Phoenix: 16, Sin: 15, Quiet: 15}
  persona: Judge
  core: Doctor
  chosen: Flesh
  annexes: [Herb lore, Evil eye]
  hitches: [Blunt, Cannot walk past suffering]
  knows: {Village secrets: Quiet}
  gear: {Basket of simples: "Healer's bag", Blackthorn stick: Club}
  words: witch herbalist midwife crone hag healer witchcraft
Wizard's apprentice:
  genre: Fantasy
  called: Pell Orrery
  about: Has read the first half of a great many dangerous books.
  facets: {Liberty: 17, Orthodox: 16, Phoenix: 16, Key: 15}
  persona: Authority
  core: Enhancer
  chosen: Speed
  annexes: [Hedge magic, Throw fire]
  hitches: [Magic with a mind of its own, Has to know]
  knows: {Old books: Orthodox}
  gear: {Borrowed grimoire: [Orthodox, Liberty], Ash staff: Club}
  words: wizard mage sorcerer sorceress magician warlock spellcaster magic apprentice necromancer enchanter illusionist pyromancer summoner
Border ranger:
  genre: Fantasy
  called: Runa Thistle
  about: Walks the line where the maps give up, and brings back those who cross it.
  facets: {Nature: 17, Yonder: 17, Key: 15, Quiet: 15}
  persona: Trailblazer
  core: Master
  chosen: forests
  annexes: [Follow the trail, Crack shot]
  hitches: [Tongue-tied, Bound by an oath]
  knows: {Woodcraft: Nature}
  gear: {Yew bow: Bow, Skinning knife: Dagger, Buckskins: Leather jerkin}
  words: ranger hunter archer scout tracker elf elven woodsman poacher trapper forester
Keeper of the grove:
  genre: Fantasy
  called: Linnet Underhay
  about: Speaks for a wood that has begun to have opinions about the road.
  facets: {Nature: 18, Quiet: 16, Gossamer: 15, Phoenix: 15}
  persona: Familiar
  core: Greeter
  annexes: [A way with animals, Green fingers]
  hitches: [Not from round here, Will not kill]
  knows: {Weather signs: Nature}
  gear: {Living staff: Club}
  words: druid shaman gardener hermit dryad beekeeper botanist nature forest fairy
Strolling minstrel:
  genre: Fantasy
  called: Jory Lark
  about: Has a song for every town, and a reason not to go back to most of them.
  facets: {Awe: 18, Heresy: 16, Gossamer: 15, Liberty: 15}
  persona: Idol
  core: Poser
  annexes: [Hold the room, Spin a tale]
  hitches: [Hopeless romantic, Deep in debt]
  knows: {Taverns: Liberty}
  gear: {Battered fiddle: [Craft, Awe], Stage dagger: Dagger}
  words: bard singer musician minstrel actor actress performer dancer poet entertainer rockstar storyteller
Raider from the north:
  genre: Fantasy
  called: Ulfhild Brack
  about: Came south for plunder, missed the boat home, and is learning manners slowly.
  facets: {Fury: 18, Trial: 16, Gossamer: 16, Nature: 15}
  persona: Beast
  core: Aggressor
  annexes: [Heave, See red]
  hitches: [Short fuse, Not from round here]
  knows: {Boasting: Heresy}
  gear: {Bearded axe: Axe, Round shield: Wooden shield}
  words: barbarian viking berserker raider orc warlord brute giant ogre troll
Wandering monk:
  genre: Fantasy
  called: Shen Ives
  about: Was sent down the mountain with an empty bowl and a question.
  facets: {Quiet: 18, Trial: 16, Inertia: 15, Virtue: 15}
  persona: Hermit
  core: Attacker
  chosen: Falling Leaf Palm
  annexes: [Still mind, Flowing fist]
  hitches: [Will not kill, Penniless]
  knows: {Parables: Orthodox}
  gear: {Walking staff: Club}
  words: monk martial pilgrim mystic sage sensei philosopher karate kung
Village smith:
  genre: Fantasy
  called: Greta Kettle
  about: Made the blade that started the trouble, and means to get it back.
  facets: {Craft: 18, Burden: 16, Inertia: 15, Phoenix: 15}
  persona: Smith
  core: Crafter
  annexes: [Made by hand, Hard to kill]
  hitches: [Too proud, Someone to look after]
  knows: {Metals: Trial}
  gear: {Forge hammer: Club, Leather apron: Leather jerkin}
  words: blacksmith smith dwarf dwarven artisan craftsman carpenter miner mason tailor builder
Ship's surgeon:
  genre: History
  called: Tobias Gale
  about: Can take off a leg in a heavy sea, and remembers every name.
  facets: {Phoenix: 18, Craft: 16, Orthodox: 15, Zeal: 15}
  persona: Healer
  core: Doctor
  chosen: Flesh
  annexes: [Surgery]
  hitches: [Cannot walk past suffering, Drinks to forget]
  knows: {Life at sea: Zeal, Anatomy: Orthodox}
  gear: {Medicine chest: "Healer's bag", Surgeon's knife: Dagger}
  words: surgeon sawbones ship naval barber
Pirate quartermaster:
  genre: History
  called: Marisol Pike
  about: Counts the shares, settles the quarrels and is owed a ship.
  facets: {Zeal: 17, Trial: 16, Sin: 16, Dominion: 15}
  persona: Fiend
  core: Dominator
  annexes: [Sea legs, Swordplay]
  hitches: [Wanted by the law, Greedy]
  knows: {Dividing loot: Burden}
  gear: {Cutlass: Sword, Spyglass: Spyglass}
  words: pirate sailor buccaneer privateer corsair mariner captain sea ship navy
Duellist for hire:
  genre: History
  called: Lucan Dray
  about: Defends the honour of people who have none, at dawn, for a fee.
  facets: {Trial: 18, Zeal: 16, Awe: 15, Key: 15}
  persona: Athlete
  core: Wielder
  chosen: Rapier
  annexes: [Swordplay, Turn heads]
  hitches: [Too proud, Old wound]
  knows: {The code of duelling: Wyrd}
  gear: {Rapier: Rapier, Fencing doublet: Padded coat}
  words: duellist duelist swashbuckler musketeer fencer gladiator duel sword highwayman
Heir without a throne:
  genre: History
  called: Isaude Vesper
  about: Has the manners, the ring and the enemies. Only the kingdom is missing.
  facets: {Dominion: 18, Awe: 16, Virtue: 15, Gossamer: 15}
  persona: Leader
  core: Dominator
  annexes: [Friends in high places, Win them over]
  hitches: [Exiled, Too proud]
  knows: {Dancing: Awe}
  gear: {Signet ring: [Awe, Dominion], Jewelled dagger: Dagger}
  words: noble princess prince heir aristocrat queen king royal lord lady duke duchess courtier diplomat politician ambassador emperor empress heiress
Caravan trader:
  genre: History
  called: Yusra Qadir
  about: Has a cousin in every market, and one crate that must not be opened.
  facets: {Burden: 18, Zeal: 15, Orthodox: 15, Key: 15}
  persona: Reaper
  core: Greeter
  annexes: [Drive a bargain, Many tongues]
  hitches: [Deep in debt, Someone to look after]
  knows: {Trade roads: Zeal}
  gear: {Brass scales: [Key, Burden], Belt knife: Dagger}
  words: merchant trader pedlar peddler shopkeeper salesman banker accountant businessman dealer nomad
Court fool:
  genre: History
  called: Motley Quenby
  about: The only one allowed to tell the truth, so long as it gets a laugh.
  facets: {Jeer: 18, Gossamer: 16, Enigma: 15, Liberty: 15}
  persona: Mocker
  core: Joker
  annexes: [Play the fool, Head for heights]
  hitches: [Blunt, Under orders]
  knows: {Court gossip: Dominion}
  gear: {Stick with bells: Club}
  words: jester fool clown comedian acrobat juggler circus mime trickster prankster
Frontier gunslinger:
  genre: History
  called: Josie Coldwater
  about: Keeps trying to hang up the gun in towns that turn out to need it.
  facets: {Yonder: 18, Key: 16, Zeal: 15, Awe: 15}
  persona: Trailblazer
  core: Wielder
  chosen: Revolver
  annexes: [Crack shot, Born in the saddle]
  hitches: [Haunted by the past, Hunted]
  knows: {Saloons: Liberty}
  gear: {Revolver: Pistol, Long duster: Padded coat}
  words: gunslinger cowboy cowgirl sheriff outlaw western marshal gunfighter rancher sniper sharpshooter
Clockwork inventor:
  genre: History
  called: Ada Winnow
  about: Holds eleven patents, and has been asked to leave four lodgings.
  facets: {Craft: 18, Key: 16, Orthodox: 16, Phoenix: 15}
  persona: Smith
  core: Crafter
  annexes: [Fix anything, Run the experiment]
  hitches: [Has to know, Deep in debt]
  knows: {Clockwork: Craft}
  gear: {Many-lensed goggles: Spyglass, Large spanner: Club}
  words: inventor scientist steampunk tinkerer alchemist chemist clockmaker watchmaker gnome artificer genius physicist
Parlour medium:
  genre: Horror
  called: Cordelia Ashdown
  about: Faked it for years, until the evening that something answered.
  facets: {Awe: 18, Gossamer: 16, Heresy: 15, Wyrd: 15}
  persona: Idol
  core: Greeter
  annexes: [Read the signs, Speak with the dead]
  hitches: [The dead will not be quiet, Deep in debt]
  knows: {Stagecraft: Heresy}
  gear: {Spirit board: [Wyrd, Awe], Hatpin: Dagger}
  words: medium ghost spiritualist seance clairvoyant fortune seer oracle prophet occultist astrologer undertaker gravedigger
Parish exorcist:
  genre: Horror
  called: Anselm Holloway
  about: Does christenings on Sundays, and the other thing by appointment.
  facets: {Virtue: 18, Zeal: 16, Awe: 15, Orthodox: 15}
  persona: Hallow
  core: Preacher
  annexes: [Words of comfort, Cast out]
  hitches: [Bound by an oath, Haunted by the past]
  knows: {Scripture: Orthodox}
  gear: {Bell and book: [Awe, Virtue], Iron candlestick: Club}
  words: priest exorcist cleric nun priestess preacher vicar chaplain inquisitor holy missionary rabbi imam bishop
Monster hunter:
  genre: Horror
  called: Vesna Rushlight
  about: Keeps a list of what kills what, corrected in several different hands.
  facets: {Trial: 17, Nature: 16, Key: 16, Awe: 15}
  persona: Fanatic
  core: Attacker
  chosen: Through the heart
  annexes: [Follow the trail, Feel the uncanny]
  hitches: [Out for revenge, Old wound]
  knows: {Monster lore: Orthodox, Close fighting: Trial}
  gear: {Silvered axe: Axe, High-collared coat: Leather jerkin}
  words: slayer monster exterminator
Creature of the night:
  genre: Horror
  called: Marek Nettle
  about: Was bitten last spring, and is determined to keep the day job.
  facets: {Nature: 17, Sin: 16, Quiet: 16, Awe: 15}
  persona: Fiend
  core: Consumer
  chosen: something rare and red
  annexes: [Silent step, Stare down]
  hitches: [The hunger, A double life]
  knows: {The town after dark: Enigma}
  gear: {Heavy overcoat: Padded coat}
  words: vampire werewolf ghoul undead zombie demon shapeshifter creature monster mummy
Keeper of rare books:
  genre: Horror
  called: Osric Mossop
  about: Catalogued the locked shelf, and now it writes back.
  facets: {Orthodox: 18, Quiet: 16, Enigma: 16, Wyrd: 15}
  persona: Authority
  core: Worker
  annexes: [Look it up, Crack the code]
  hitches: [Has to know, Loses their nerve]
  knows: {Dead languages: Orthodox}
  gear: {Index of forbidden titles: [Enigma, Orthodox], Paper knife: Dagger}
  words: librarian scholar professor academic historian archivist student teacher scribe bookseller linguist mathematician cultist
Private eye:
  genre: Modern
  called: Frankie Yarrow
  about: Takes the cases that the police have closed, and sometimes gets paid.
  facets: {Key: 18, Gossamer: 15, Quiet: 15, Trial: 15}
  persona: Sleuth
  core: Sensor
  free: Read people
  annexes: [Spot the clue, Read people]
  hitches: [Expects the worst, Drinks to forget]
  knows: {The wrong side of town: Sin, Shooting: Yonder}
  gear: {Snub revolver: Pistol, Raincoat: Padded coat}
  words: detective investigator sleuth police cop policeman policewoman inspector noir constable fbi
Confidence trickster:
  genre: Modern
  called: Dex Juniper
  about: Has sold the same bridge three times, and feels bad about one of them.
  facets: {Heresy: 18, Awe: 16, Sin: 16, Enigma: 15}
  persona: Misfit
  core: Poser
  annexes: [Barefaced lie, Card sharp]
  hitches: [Hunted, One more bet]
  knows: {Good tailoring: Awe}
  gear: {Wallet of business cards: [Craft, Heresy]}
  words: con grifter swindler gambler conman fraud charlatan liar cult hustler forger scoundrel cheat
Spy left out in the cold:
  genre: Modern
  called: Ilse Varga
  about: Has five passports, and nobody left to report to.
  facets: {Enigma: 17, Heresy: 17, Quiet: 16, Trial: 15}
  persona: Sphinx
  core: Pretender
  chosen: Idol
  annexes: [Another face, Strike from hiding]
  hitches: [A double life, Expects the worst]
  knows: {Dead drops: Enigma}
  gear: {Sleeve knife: Dagger, Spare passports: [Craft, Heresy]}
  words: spy assassin agent ninja hitman infiltrator espionage operative saboteur killer
Night-shift doctor:
  genre: Modern
  called: Adaeze Okoro
  about: Treats whoever comes to the back door, and does not ask what bit them.
  facets: {Phoenix: 18, Key: 16, Inertia: 15, Virtue: 15}
  persona: Healer
  core: Doctor
  chosen: Flesh
  annexes: [Surgery, Read people]
  hitches: [Cannot walk past suffering, Would rather be in bed]
  knows: {Drugs and doses: Miasma}
  gear: {Bag of dressings: "Healer's bag"}
  words: doctor nurse medic paramedic physician healer vet veterinarian therapist psychiatrist psychologist dentist pharmacist
Stubborn reporter:
  genre: Modern
  called: Tamsin Reyes
  about: Is one source away from the story that will get the paper closed.
  facets: {Gossamer: 17, Key: 17, Orthodox: 15, Zeal: 15}
  persona: Sleuth
  core: Greeter
  annexes: [Get the story, Look it up]
  hitches: [Has to know, Leaps before looking]
  knows: {Photography: Awe}
  gear: {Camera: Spyglass, Press card: [Dominion, Gossamer]}
  words: journalist reporter writer photographer blogger author novelist editor podcaster
Last-chance lawyer:
  genre: Modern
  called: Imran Hale
  about: Defends the plainly guilty, in case one of them is not.
  facets: {Wyrd: 17, Virtue: 17, Orthodox: 16, Gossamer: 15}
  persona: Judge
  core: Preacher
  annexes: [Argue the case, Stirring speech]
  hitches: [Cannot tell a lie, Penniless]
  knows: {Paperwork: Orthodox}
  gear: {Bulging briefcase: [Orthodox, Wyrd]}
  words: lawyer attorney judge barrister advocate activist revolutionary rebel negotiator bureaucrat clerk
Boxer turned minder:
  genre: Modern
  called: Bram Doyle
  about: Threw one fight, and has been standing in front of people ever since.
  facets: {Rook: 17, Burden: 16, Fury: 16, Inertia: 15}
  persona: Guardian
  core: Aggressor
  annexes: [Bare knuckles, Get behind me]
  hitches: [Old wound, Someone to look after]
  knows: {Nightclubs: Liberty}
  gear: {Stab vest: Ballistic vest}
  words: bodyguard boxer bouncer brawler wrestler guard thug enforcer gangster mobster firefighter athlete strongman
Ruin delver:
  genre: Modern
  called: Calla Voss
  about: Believes that it belongs in a museum, and has not said which.
  facets: {Yonder: 17, Orthodox: 16, Gossamer: 16, Liberty: 15}
  persona: Adventurer
  core: Prevailer
  annexes: [Never lost, Head for heights]
  hitches: [Leaps before looking, Hunted]
  knows: {Lost cities: Orthodox}
  gear: {Rope and grapple: Rope and grapple, Machete: Sword}
  words: archaeologist explorer adventurer treasure tomb cartographer mountaineer traveller traveler navigator diver
Wheels for hire:
  genre: Modern
  called: Remy Castellan
  about: Waits five minutes, asks no questions, and has just looked in the boot.
  facets: {Zeal: 18, Craft: 16, Yonder: 15, Enigma: 15}
  persona: Adventurer
  core: Wielder
  chosen: Plain grey car
  annexes: [Getaway driver, Hide the cargo]
  hitches: [Deep in debt, Leaps before looking]
  knows: {Back streets: Yonder}
  gear: {Plain grey car: [Craft, Zeal], Tyre iron: Club}
  words: driver getaway racer trucker biker taxi courier chauffeur postman
Masked vigilante:
  genre: Modern
  called: Robin Achebe
  about: Keeps six streets safe by night, and is about to be sacked for yawning.
  facets: {Gossamer: 17, Trial: 16, Virtue: 16, Enigma: 15}
  persona: Guardian
  core: Poser
  annexes: [Bare knuckles, Head for heights]
  hitches: [A double life, Cannot walk past suffering]
  knows: {The neighbourhood: Dominion}
  gear: {Home-made costume: Padded coat, Grappling line: Rope and grapple}
  words: vigilante superhero superheroine crimefighter avenger masked sidekick
Innkeeper who hears it all:
  genre: Any setting
  called: Nuala Ember
  about: Knows what everyone drinks and what they said after the third one.
  facets: {Gossamer: 17, Craft: 16, Quiet: 15, Virtue: 15}
  persona: Familiar
  core: Greeter
  annexes: [Feed the company, Get the story]
  hitches: [Someone to look after, Deep in debt]
  knows: {Keeping accounts: Burden}
  gear: {Iron pan: Club}
  words: innkeeper cook chef baker bartender barmaid waiter waitress barista butler maid landlord landlady halfling butcher brewer
Farmhand far from home:
  genre: Any setting
  called: Tam Barley
  about: Went to market with six sheep, and things have rather run on from there.
  facets: {Nature: 17, Inertia: 16, Gossamer: 16, Virtue: 15}
  persona: Hallow
  core: Worker
  annexes: [Live off the land, A way with animals]
  hitches: [Believes anyone, Someone to look after]
  knows: {Mending fences: Craft}
  gear: {Hay fork: Spear, Thick smock: Padded coat}
  words: farmer farmhand farmboy shepherd peasant fisherman herder villager milkmaid stablehand lumberjack
Painter in a garret:
  genre: Any setting
  called: Odile Fontaine
  about: Paints people exactly as they are, and so is seldom paid.
  facets: {Awe: 17, Key: 16, Craft: 16, Liberty: 15}
  persona: Misfit
  core: Crafter
  annexes: [True likeness, Read people]
  hitches: [Penniless, Too proud]
  knows: {Pigments: Miasma}
  gear: {Paint box: [Craft, Awe], Palette knife: Dagger}
  words: artist painter sculptor tattoo illustrator designer
Soldier with no war:
  genre: Any setting
  called: Kesh Dorrin
  about: Brought most of the company home, and still counts heads at every door.
  facets: {Trial: 17, Dominion: 16, Inertia: 16, Key: 15}
  persona: Leader
  core: Worker
  annexes: [Plan the battle, Take command]
  hitches: [Haunted by the past, Old wound]
  knows: {Close fighting: Trial}
  gear: {Service blade: Sword, Old uniform: Leather jerkin}
  words: soldier mercenary veteran marine sergeant officer general commander army legionary trooper sellsword deserter
Footloose drifter:
  genre: Any setting
  called: Ash Wayland
  about: Has been a little of everything, and left each time before the questions began.
  facets: {Liberty: 16, Gossamer: 15, Zeal: 15, Key: 15}
  persona: Rake
  core: Prevailer
  annexes: [Win them over]
  hitches: [Not from round here, Penniless]
  knows: {Odd jobs: Craft, Travelling light: Zeal}
  gear: {Pocket knife: Dagger, Travelling coat: Padded coat}
  words: wanderer drifter stranger vagabond everyman commoner ordinary beggar urchin
Freighter pilot:
  genre: Science fiction
  called: Zeph Okonkwo
  about: Owns one-fifth of a starship, and flies it as if it were someone else's.
  facets: {Zeal: 18, Yonder: 16, Enigma: 15, Liberty: 15}
  persona: Rake
  core: Traveller
  free: Thread the needle
  annexes: [Thread the needle, Hide the cargo]
  hitches: [Deep in debt, Leaps before looking]
  knows: {Spaceports: Yonder}
  gear: {Holdout blaster: Ray gun, Flight jacket: Leather jerkin}
  words: pilot smuggler starship spaceship space astronaut aviator airship captain spacer
Bounty hunter:
  genre: Science fiction
  called: Soren Kade
  about: Always brings them in, and has started asking what they did.
  facets: {Yonder: 17, Nature: 16, Key: 16, Fury: 15}
  persona: Reaper
  core: Wielder
  chosen: Stun carbine
  annexes: [Follow the trail, Stare down]
  hitches: [Blunt, Hunted]
  knows: {Shooting: Yonder, Warrants: Wyrd}
  gear: {Stun carbine: Ray gun, Dented armour: Ballistic vest}
  words: manhunter bounty bailiff
Back-street hacker:
  genre: Science fiction
  called: Nix Tanaka
  about: Copied one file too many, and cannot open it or give it back.
  facets: {Key: 18, Orthodox: 16, Craft: 16, Quiet: 15}
  persona: Misfit
  core: Cheater
  chosen: getting past a password
  annexes: [Hacking, Speak with machines]
  hitches: [Hunted, Tongue-tied]
  knows: {Black markets: Burden}
  gear: {Home-built deck: [Craft, Key]}
  words: hacker cyberpunk programmer netrunner computer coder cyborg nerd geek gamer
Android off the leash:
  genre: Science fiction
  called: Unit Sorrel
  about: Finished its last instruction six years ago, and has been improvising since.
  facets: {Inertia: 17, Orthodox: 17, Rook: 16, Craft: 15}
  persona: Guardian
  core: Worker
  incarna: Trial
  annexes: [Many tongues, Hard to kill]
  hitches: [Not from round here, Cannot tell a lie]
  knows: {Household duties: Craft}
  gear: {Built-in tools: [Craft, Craft]}
  words: android robot automaton ai droid golem construct synthetic clone alien
Escaped test subject:
  genre: Science fiction
  called: Eshe Nine
  about: Left the institute through a wall, and can hear them still looking.
  facets: {Fury: 18, Key: 16, Liberty: 16, Gossamer: 15}
  persona: Catalyst
  core: Prevailer
  annexes: [Slip the ropes, Hear thoughts]
  hitches: [Hunted, Hole in the memory]
  knows: {Going unnoticed: Enigma}
  gear: {Stolen lab coat: Padded coat}
  words: psychic telepath mutant psion esper experiment telekinetic superpower
Wasteland scavenger:
  genre: Science fiction
  called: Fenn Rusk
  about: Keeps the last lorry in the valley running, on parts from the second-last.
  facets: {Craft: 17, Zeal: 16, Burden: 16, Key: 15}
  persona: Reaper
  core: Master
  chosen: ruins
  annexes: [Fix anything, Getaway driver]
  hitches: [Expects the worst, Failing health]
  knows: {Salvage: Burden}
  gear: {Tyre iron: Club, Road leathers: Leather jerkin}
  words: mechanic scavenger engineer survivor wasteland apocalypse apocalyptic technician plumber

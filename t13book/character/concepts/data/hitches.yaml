# Ready Hitches that an idea can name. A Quirk has only the first of its Gnarls.
# With `being`, its words say what someone is, so a plural such as "vampires" means other people.
# `age` is that of a character whose idea names it.
Disgraced: {facet: Dominion, gnarls: [Limit, Stress], trigger: Someone knows what you did, words: disgraced disgrace shamed shame dishonoured dishonored discredited defrocked disbarred scandal fallen infamous failed fired washed}
Exiled: {facet: Key, gnarls: [Stress, Exposed], trigger: Someone asks where you are from, words: exiled exile banished outcast refugee homesick deposed stranded disowned ronin}
Wanted by the law: {being: true, facet: Key, gnarls: [Exposed, Stress], trigger: An officer looks at you twice, words: wanted fugitive outlaw criminal convict escaped deserter bandit}
Hunted: {facet: Wyrd, gnarls: [Exposed, Stress], trigger: You stay anywhere for long, words: hunted pursued chased runaway enemy nemesis rival}
Deep in debt: {facet: Burden, gnarls: [Expense, Stress], trigger: A creditor catches up with you, words: debt owe indebted bankrupt loan}
Penniless: {facet: Burden, gnarls: [Limit, Stress], trigger: Something has to be paid for, words: poor penniless broke beggar homeless destitute impoverished peasant}
Drinks to forget: {facet: Phoenix, gnarls: [Difficulties, Chance], trigger: A bottle is within reach, words: drunk drunken drunkard alcoholic drink booze whisky whiskey rum gin wine}
Needs another dose: {facet: Phoenix, gnarls: [Stress, Difficulties], trigger: A day goes by without it, words: addict addicted addiction opium junkie habit}
One more bet: {facet: Sin, gnarls: [Expense, Stress], trigger: Someone offers odds, words: gamble bet}
Greedy: {facet: Sin, gnarls: [Testing, Stress], trigger: Something valuable is left unwatched, words: greedy greed kleptomaniac miser selfish hoard}
The hunger: {being: true, facet: Phoenix, gnarls: [Testing, Stress], trigger: You smell what you crave, words: hungry hunger thirst vampire glutton crave ghoul cannibal}
The beast within: {being: true, facet: Miasma, gnarls: [Instinct, Berserk], trigger: "The moon is full, or you are cornered", words: werewolf lycanthrope feral moon}
Short fuse: {facet: Fury, gnarls: [Testing, Berserk], trigger: Someone insults you or yours, words: angry anger temper hothead hotheaded violent furious wrathful}
Out for revenge: {facet: Zeal, gnarls: [Prudence, Stress], trigger: You hear news of the one who wronged you, words: revenge vengeance vengeful avenge grudge vendetta betrayed framed}
In mourning: {facet: Inertia, gnarls: [Time, Emotions], trigger: Something reminds you of them, words: grief grieve mourn widow widowed widower bereaved sad depressed melancholy heartbroken}
Haunted by the past: {facet: Inertia, gnarls: [Emotions, Stress], trigger: It seems to be happening again, words: haunted guilt guilty amends redemption regret trauma traumatised traumatized nightmare veteran remorse ptsd}
The dead will not be quiet: {facet: Awe, gnarls: [Stress, Distorted], trigger: You enter a place where someone died, words: possessed voices}
Cursed: {facet: Wyrd, gnarls: [Chance, Ruling], trigger: Things are going well, words: cursed unlucky doomed jinxed hexed damned}
Hole in the memory: {facet: Enigma, gnarls: [Blockage, Stress], trigger: Someone remembers you, words: amnesia amnesiac forgetful forgot forgotten forget absentminded}
A double life: {facet: Enigma, gnarls: [Stress, Exposed], trigger: Your two worlds meet, words: secret secretly double alias identity disguised vigilante}
Loses their nerve: {facet: Awe, gnarls: [Testing, Emotions], trigger: Danger comes close, words: coward cowardly nervous anxious fearful timid panic afraid scared fear phobia terrified frightened dread}
Tongue-tied: {facet: Quiet, gnarls: [Suppression, Stress], trigger: Everyone turns to look at you, words: shy awkward stammer stutter introvert loner lonely reclusive}
Cannot speak: {facet: Yonder, gnarls: [Distorted, Difficulties], trigger: Only a spoken word will do, words: mute voiceless speechless}
Blind: {facet: Yonder, gnarls: [Difficulties, Limit], trigger: Only sight will do, words: blind blinded sightless eyeless}
Deaf: {facet: Yonder, gnarls: [Distorted, Difficulties], trigger: A warning comes only as a sound, words: deaf deafened}
Old wound: {facet: Nature, gnarls: [Time, Difficulties], trigger: You have to hurry or climb, words: wounded injured limp lame scarred scar maimed legged eyed amputee wheelchair burned}
Not as young as they were: {facet: Nature, gnarls: [Time, Stress], trigger: The day has been long, words: old elderly aged ageing aging retired grandmother grandfather granny grandma grandpa grizzled frail}
Only a child: {being: true, age: Kid, facet: Dominion, gnarls: [Limit, Stress], trigger: You need an adult to take you seriously, words: child kid urchin schoolgirl schoolboy}
Young and untried: {being: true, age: Young-Adult, facet: Craft, gnarls: [Difficulties, Stress], trigger: You try something for the first time, words: teen teenage teenager young youth boy girl rookie novice}
Nobody to go home to: {being: true, facet: Burden, gnarls: [Stress, Emotions], trigger: You see a happy family, words: orphan orphaned foundling abandoned}
Failing health: {facet: Miasma, gnarls: [Difficulties, Stress], trigger: You push yourself hard, words: sick ill sickly dying disease plague infected poisoned cough}
Too proud: {facet: Orthodox, gnarls: [Stress, Testing], trigger: You need help or have to apologise, words: proud pride arrogant vain snob haughty pompous stubborn spoiled spoilt cocky}
Has to know: {facet: Sin, gnarls: [Testing, Time], trigger: A door is marked private, words: curious curiosity nosy inquisitive obsessed obsessive obsession}
Leaps before looking: {facet: Fury, gnarls: [Instinct, Chance], trigger: Someone suggests waiting, words: reckless impulsive rash daredevil impatient thrill}
Expects the worst: {facet: Heresy, gnarls: [Stress, Distorted], trigger: A stranger is kind for no reason, words: paranoid suspicious cynical cynic distrustful jaded bitter conspiracy}
Believes anyone: {facet: Quiet, gnarls: [Testing, Chance], trigger: You hear a sad story, words: naive gullible trusting innocent sheltered}
Lost their faith: {facet: Heresy, gnarls: [Suppression, Stress], trigger: Someone asks you to believe, words: doubt faithless disillusioned apostate heretic atheist}
Bound by an oath: {facet: Virtue, gnarls: [Prudence, Stress], trigger: Keeping your word would cost you, words: oath vow sworn honour honor honourable honorable duty loyal promise chivalrous}
Cannot tell a lie: {facet: Liberty, gnarls: [Testing, Stress], trigger: You are asked outright, words: honest truthful}
Will not kill: {facet: Liberty, gnarls: [Suppression, Stress], trigger: A fight turns deadly, words: pacifist gentle merciful peaceful nonviolent}
Cannot walk past suffering: {facet: Virtue, gnarls: [Prudence, Time], trigger: Someone is hurt and you have no time, words: kind kindly compassionate selfless conscience generous softhearted}
Someone to look after: {facet: Gossamer, gnarls: [Stress, Prudence], trigger: They need you at the worst moment, words: mother father parent mum mom dad daughter son sister brother family baby}
Hopeless romantic: {facet: Zeal, gnarls: [Testing, Emotions], trigger: The one you love is near, words: romantic romance lovesick lovelorn smitten jealous}
Under orders: {being: true, facet: Gossamer, gnarls: [Prudence, Stress], trigger: Your masters send word, words: servant slave indentured conscript blackmailed employee reluctant}
Not from round here: {being: true, facet: Jeer, gnarls: [Distorted, Feelings], trigger: A custom that everyone else knows, words: alien foreigner foreign outsider stranger immigrant eccentric weird odd strange mad}
People stare: {being: true, facet: Jeer, gnarls: [Exposed, Feelings], trigger: A stranger gets a good look at you, words: ugly monstrous hideous disfigured mutant goblin orc troll ogre tiefling creepy}
Blunt: {facet: Trial, gnarls: [Feelings, Limit], trigger: Tact is called for, words: rude grumpy gruff blunt tactless cranky abrasive surly}
Butterfingers: {facet: Craft, gnarls: [Difficulties, Chance], trigger: You are handed something fragile, words: clumsy bumbling inept incompetent hapless}
Would rather be in bed: {facet: Inertia, gnarls: [Time, Suppression], trigger: The job needs an early start, words: lazy idle slacker sleepy tired weary insomniac}
Magic with a mind of its own: {facet: Fury, gnarls: [Chance, Displacement], trigger: You are startled or upset, words: uncontrolled unstable untrained unpredictable chaotic}

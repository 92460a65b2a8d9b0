topic: Stress
order: 70
entries:
  Stress:
    text: Pressure that builds up on a die, and can be spent for +2 Score or +1 Pip a point. A die holds up to its highest roll. It is then Overstressed, and each further point is a Shock.
    also: [Stressed, Overstressed, Stress Limit]
    see: [Strain Die, Shock, Relief]
    example: {of: stress.spent, given: Boxing rolls 2d6., gain: 5, spend: 2}
  Strain Die:
    text: A die rolled again and added to an action, by spending more Stress than its lowest roll. If it rolls less than was spent, it gains a Strain.
    also: [Stress-Strain Limit, SSL]
    see: [Stress, Strain]
    example: {of: stress.spent, given: Boxing rolls 2d6., gain: 8, spend: 6, roll: 4}
  Strain:
    text: Lasting wear on a die, each of which takes 1 from its rolls. A die holds one more than its lowest roll. It is then Fully Strained, and each further Strain is a Shock.
    also: [Strained, Fully Strained]
    see: [Strain Die, Relief]
    example: &strained {of: stress.strained, given: Boxing rolls 2d6., strains: 2}
  Shock:
    text: A die pushed past its limits, which gives no Score. A Shocked character can do nothing but roll their Shocked Dice, which may bring Relief, a Stun or a Distress.
    also: [Shocked, Shocked Dice, Stun, Overwhelmed]
    see: [Stress, Distress, Relief]
    example: {of: stress.overflowing, given: Boxing rolls 2d6., gain: 13}
  Relief:
    text: Getting rid of Stress, Strains or Shocks, by rest, good feelings or Chi. Clearing Strains costs the Value of their number, and clearing Shocks its Super-Value.
    also: [Relieve]
    see: [Stress, Strain, Shock]
    example: *strained
  Drama:
    text: Trouble that Stressed characters bring on the story. It can strike anyone above the Dramatic Stress Limit, which falls as the Tension rises, or with a die at its limit.
    also: [Dramatic Stress Limit, Emphatic, Reserved, Histrionic]
    see: [Stress, Drama Pool]
    example: {of: stress.standing, gain: 11, tension: 3}
  Embodiment:
    text: A character who stands for one side of a story's conflict. A Push fights for it, a Pull draws others to it, and a Hidden one carries the conflict inside. Each takes Stress for acting out of that part, and for more things as the Tension rises.
    see: [Tension, Stress]
    example: {of: stress.embodied}
  Tension:
    text: How fraught the Scene is, from 1 to 6. The Referee sets it. At 5 every Test and Action takes a Failure Level, and at 6 it takes five. The higher it is, the sooner Stress brings Drama. At 4 the Ratchet puts two Failure Levels on the Pressed side, who are the underdogs of the story's conflict.
    also: [Tension Level, Open Conflict, Tragic Conflict, Ratchet]
    see: [Drama, Failure Level]
    example: {of: stress.standing, gain: 11, tension: 5}
  Hazard:
    text: A danger that Drama brings. Up to Tension 4 it can be Failure Levels on someone's next Action, and each Relieves 2 of their Stress. From Tension 2 it can make an Obstacle harder, by 3 Pips for each level above 1.
    see: [Drama Pool, Tension, Failure Level]
    example: {of: stress.hazard}
  Drama Pool:
    text: The d6s that Stressed characters roll onto the table, each Relieving 1 Stress. When enough show one number they leave, and that number suggests a Drama. A Pool that grows too large brings Latent Drama.
    also: [Drama die, Latent Drama]
    see: [Drama]
    example: {of: stress.pooled, given: "Mara has 11 Stress, and the Pool shows 2, 4 and 4.", gain: 11, faces: [2, 4, 4], roll: 4}
  Passing Stress:
    text: A Social Action hands 1 Stress to someone else, and each Overstressed die sheds 1 onto anyone met. A Histrionic character does both at once, and the other takes 1 more.
    see: [Stress, Drama]
    example: {of: stress.passed, given: Boxing is full at 12 Stress., gain: 12}
  Distress:
    text: A card played on yourself when a Shock passes, and paid for with its Pips in Stress. It fills a Trauma slot and brings a lasting worry that depends on the card.
    see: [Trauma, Shock]
    example: {of: combat.distress, given: Mara has 8 Stress., card: 5d, stress: 8}
  Trauma:
    text: What a Distress card becomes when it cannot be paid for or has no slot. It is a Soul Stakes Wound of one card or several, that nothing Soaks, and it can be Stabilised but never healed. Its card brings an effect of its own, which usually starts from the Stress that the character holds as it lands.
    also: [Trauma slot]
    see: [Distress, Stabilised]
    example: {of: combat.distress, given: Mara has only 2 Stress., card: 5d, stress: 2}

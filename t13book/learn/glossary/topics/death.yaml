topic: Death, and a Hero's powers
order: 65
entries:
  Death:
    text: A Carnage Wound gives the Hitch called Dead, but a character dies only when their player chooses. Until then they struggle on, and a Hero can pay for a way out.
    see: [Carnage, Chi Negation, Quantum Dodging, Reload, Yarn burst]
    example: {of: death.dying}
  Chi Negation:
    text: A Hero pays Chi to be rid of a deadly Wound and its Hitch. A Mortal Wound costs 43, Carnage 64 and Carnage+ 90.
    see: [Death, Chi]
    example: {of: death.negating}
  Quantum Dodging:
    text: A Yarn-Teller, or a Hero who has the power, side-steps into a world where a Wound never landed. The last Wound costs 1 Yarn, and a stretch of time costs more.
    see: [Death, Yarn]
    example: {of: death.dodging}
  Reload:
    text: A Hero marks a moment as a Save for 1 Chi, and can later go back to it, keeping only what they have learned. That costs 8 Chi, and more for an old Save. A Proficiency Crisis makes a free Save.
    also: [Save Chronolith, Chronolith, Prescience]
    see: [Death, Proficiency Crisis]
    example: {of: death.reloading}
  Yarn burst:
    text: At death, all of a character's Sway and Chi leave as Yarn. It can pay for one last feat, a bequest or an afterlife.
    also: [Death Action]
    see: [Death, Afterlife, Yarn]
    example: {of: death.dying}
  Afterlife:
    text: What follows a death, if the setting has anything. There are fifteen, from a plain end to a spirit or a rebirth. A new kind of body costs 6 Yarn of the burst.
    see: [Yarn burst, Incarna]
    example: {of: death.haunting}
  Hero's powers:
    text: Every Hero can boost a roll or cards with Chi, buy Scale, and stake all their Chi on a Million-To-One-Shot. The Referee grants the other powers, such as Shapeshifting.
    also: [Chi Boosting, Million-To-One-Shot, Shapeshifting, Metamagic, Access Alternate Memories]
    see: [Chi, Hand, Reload]
    example: {of: death.long_shot}

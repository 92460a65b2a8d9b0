topic: Wounds and healing
order: 60
entries:
  Wound:
    text: An injury, noted by its level, Pips and suit. There are no hit points. A Distract or Flesh Wound spoils one action, Maiming takes a Proficiency, Crippling takes an Annex, and anything worse adds a Hitch.
    also: [Wound level, Unwounded]
    see: [Summoning, Treatment]
    example: {of: combat.attack, cards: 9d}
  Distract:
    text: The lightest Wound. It costs the next roll 6 Score or a Level, or the next play a card or 3 Pips, and is then discarded. At the end of a Round it can be bought off for 2 Pips.
    see: [Wound]
    example: {of: combat.acting, given: Mara attacks while Distracted., wound: {level: distract, pips: 3, state: fresh}}
  Flesh:
    text: A painful but shallow Wound, which spoils the next action and is then discarded. At the end of a Round each one left costs a random Pool card, or else makes another Wound worse.
    also: [Flesh Wound]
    see: [Wound]
    example: {of: combat.acting, given: Mara attacks with a Flesh Wound., wound: {level: flesh, pips: 6, state: fresh}}
  Maiming:
    text: A Wound that takes one Proficiency slot from the Annex that it strikes, until it heals. An Annex with every slot Maimed is Crippled.
    also: [Maimed, Maim]
    see: [Wound, Proficiency]
    example: &maimed {of: combat.end_round, wound: {level: maiming, pips: 9, state: fresh}}
  Crippling:
    text: A Wound that puts a whole Annex out of use at once. If that is the Personality, the character is unconscious.
    also: [Crippled, Unconscious]
    see: [Wound, Annex regrowth]
    example: {of: combat.attack, cards: 10d 4h}
  Mortal:
    text: A Wound that fells the character at once, and gives them a Quirk that grows each Round until the Wound is Treated. That Hitch is called Dying, or Dead if the Wound is worse than Mortal. On a Descendant it is Broken, or Destroyed.
    also: [Dying, Dead, Broken, Destroyed]
    see: [Wound, Hitch]
    example: {of: combat.attack, cards: qd 4h}
  Carnage:
    text: A Wound that ought to kill outright. It fells the character and gives them a growing Flaw. Carnage+ gives a Woe, and draws one more Wound card that nothing can stop.
    also: [Carnage+]
    see: [Wound, Hitch]
    example: {of: combat.attack, cards: as 5d}
  Toll:
    text: What a Mortal or worse Wound takes for good. That is usually a Hitch, but the Referee may take the Miasma Score from a Facet for a Mortal Wound, or 1 Scale for Carnage. Carnage+ may take a Facet or Scale as well as its Woe.
    see: [Mortal, Carnage, Hitch]
    example: {of: combat.toll, lost: Nature, wound: {level: mortal, pips: 16, state: fresh}}
  End of the Round:
    text: When Wounds take their lasting toll. Distracts are bought off, Flesh Wounds cost cards, Maiming takes its slot, worse Wounds add Hitches, and Fresh Wounds become Untreated.
    see: [Wound, Untreated]
    example: *maimed
  Fresh:
    text: The state of a Wound taken this Round. Only a Fresh Wound can be lowered with Chi or by Narrative Healing. A Fresh character is simply a new one.
    also: [Wound state]
    see: [Untreated, Chi against Wounds]
    example: *maimed
  Untreated:
    text: The state of a Wound that has outlasted its Round. It gives an Unsoakable Distract whenever the character acts, and in time it Festers.
    see: [Treated, Festering]
    example: {of: combat.acting, given: Mara attacks with an Untreated Wound., wound: {level: maiming, pips: 9}}
  Treated:
    text: The state of a Wound that has been cleaned and closed. It acts as one level lighter and Stabilises in time, but a Flesh Wound can re-open it.
    see: [Treatment, Stabilised]
    example: &aid {of: combat.treat, method: first-aid, cards: 8h, wound: {level: maiming, pips: 9}}
  Stabilised:
    text: The state of a Wound on pause, which has no effect while it heals. Using what it harmed gives its Pips in Stress, and a Shock or a Flesh Wound re-opens it.
    also: [Stabilise, Stabilized]
    see: [Re-opened, Natural Regeneration]
    example: &story {of: combat.treat, method: narrative healing, cards: qh, wound: {level: maiming, pips: 9, state: fresh}}
  Re-opened:
    text: The state of a Wound that has broken open again. It has its full effect, and gives an Unsoakable Distract whenever the character acts.
    see: [Stabilised, Treatment]
    example: {of: combat.acting, given: Mara attacks with a Re-opened Wound., wound: {level: maiming, pips: 9, state: re-opened}}
  Festering:
    text: The state of a Wound gone bad, through neglect or poison. It gives an Unsoakable Flesh Wound whenever the character acts, and is two or three times as hard to treat.
    also: [Fester]
    see: [Treatment]
    example: {of: combat.treat, method: first-aid, cards: kh qh, wound: {level: maiming, pips: 9, state: festering}}
  Chi against Wounds:
    text: A Hero may pay Chi to lower a Wound as it lands. Each level down costs that level's Base Pips.
    see: [Chi, Summoning]
    example: {of: combat.chi, given: Mara as a Hero with 40 Chi., levels: 2, wound: {level: crippling, pips: 13, state: fresh}}
  Treatment:
    text: Playing cards of a Wound's suit, or ♥ with +2, to reach a Difficulty based on its Pips. There are eleven methods, and most make things worse if they fail.
    see: [First-Aid, Medicine, Chirurgery, Surgery, Healing]
    example: *aid
  First-Aid:
    text: The plain treatment for a bodily Wound. Reach its Pips, doubled if Re-opened and tripled if Festering, and it is Treated. Fail, and it rises a level.
    see: [Treatment, Treated]
    example: *aid
  Narrative Healing:
    text: Deciding that a Fresh Wound was not as bad as it looked. One card above its Pips Stabilises it, and one a little below takes its place.
    see: [Treatment, Fresh]
    example: *story
  Natural Regeneration:
    text: Healing by itself, which works up to a Limit of twice the Phoenix Score. It takes the Wound's Pips less the Phoenix Draw, read as a duration in Yarn, and less if the Wound is Treated or Stabilised.
    also: [Regeneration]
    see: [Time passes]
    example: &rest {of: combat.wait, days: 30, wound: {level: maiming, pips: 8, state: stabilised}}
  Time passes:
    text: What happens to Wounds between adventures. Untreated ones Fester, sooner in foul surroundings; Treated ones Stabilise; and Stabilised ones heal.
    see: [Natural Regeneration]
    example: *rest
  Annex regrowth:
    text: Getting an Annex back once its Crippling Wound has healed. Its Proficiencies cost 1 Chi each, and it then grows back day by day, or can be bought back at once.
    see: [Crippling]
    example: {of: combat.treat, method: healing, cards: kh qh, wound: {level: crippling, pips: 12, struck: Lock-picking}}
  Medicine:
    text: Treatment with drugs. Reach twice the Wound's Pips, or once if it is already Treated and three times if Festering, and it is Treated. Fail, and it rises a level.
    see: [Treatment]
    example: {of: combat.treat, method: medicine, cards: 8h 9d, wound: {level: maiming, pips: 9}}
  Chirurgery:
    text: Rough treatment of every Wound at once, against the sum of their Pips. Success lowers each by a level and Treats it; failure raises each.
    see: [Treatment]
    example: {of: combat.treat, method: chirurgery, cards: 8h, wound: {level: maiming, pips: 9}}
  Surgery:
    text: An operation on every Wound at once, against their Pips plus the Boons of what they harmed. Success leaves Treated Flesh Wounds and scars; failure re-opens them and adds more.
    see: [Treatment]
    example: {of: combat.treat, method: surgery, cards: kh qs ad, wound: {level: maiming, pips: 9}}
  Healing:
    text: Magical or divine treatment, played with ♥ against every Wound's Pips plus the age of the oldest. Success removes them all; failure brings one of five mishaps.
    see: [Treatment]
    example: {of: combat.treat, method: healing, cards: kh qh, wound: {level: maiming, pips: 9}}
  Physical Therapy:
    text: Exercise for a Stabilised Wound. Reach its Pips to halve its healing time; fail, and it is Re-opened.
    see: [Treatment, Stabilised]
    example: {of: combat.treat, method: physical therapy, cards: 8h, wound: {level: maiming, pips: 9, state: stabilised}}
  Psychotherapy:
    text: Treatment for a Psych or Magic Wound. Success Stabilises it, or halves its healing time if it already was. Failure makes it Fester.
    see: [Treatment, Psych]
    example: {of: combat.treat, method: psychotherapy, cards: 8h, wound: {level: maiming, pips: 9, mode: psych}}
  Jury-rigging:
    text: A stopgap that Stabilises a Wound for as long as the margin of success buys in Yarn, after which it Festers. Failure makes it Fester now, and adds a Fresh copy.
    see: [Treatment, Repair]
    example: {of: combat.treat, method: jury-rigging, cards: qh, wound: {level: maiming, pips: 9, struck: Jerkin}}
  Repair:
    text: Mending a thing. Reach the Wound's Pips, doubled if Festering, and it is gone. Failure makes it Fester, and adds a Fresh copy.
    see: [Treatment, Descendant]
    example: {of: combat.treat, method: repair, cards: qh, wound: {level: maiming, pips: 9, struck: Jerkin}}

# A fate deck made for t13book from the suits, values and polarities that the rules state.
# It is not the published deck. Copy this file to describe yours.
# An entry gives one card for each value and polarity, and may add copies, event and calling.
format: 1
name: t13book's fate deck
cards:
  - {suit: Strength, value: 1-9, polarity: [plus, dot, minus]}
  - {suit: Agility, value: 1-9, polarity: [plus, dot, minus]}
  - {suit: Intellect, value: 1-9, polarity: [plus, dot, minus]}
  - {suit: Willpower, value: 1-9, polarity: [plus, dot, minus]}
  - {suit: Ruin, value: 1-10, polarity: [plus, dot, minus]}

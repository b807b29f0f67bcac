# Term matching configuration for English. Model-written; the manual describes each key.

patterns:
  # Connectors inside a card name, and capitalised words that start a sentence but are not part of a name.
  name_connector: '(?:,? (?:of|the|to|and|in|from|for|a|with|on|at|into|by|or)(?= ))+ |, '
  sentence_opener: >-
    When|Whenever|If|As|At|For|Then|Until|Each|Target|Other|Another|All|Any|An|This|That|These|Those|You|Your|It|Its|
    Enchanted|Equipped|Attacking|Legendary|Only|Otherwise|During|While|Non\w+|Zero|Double|Switch
  # Context that identifies the adjacent capitalised words as a card name.
  after_name: >-
    ['’]s\b|\s—|\s(?:deals|comes|gets|gains|has|enters|can|can['’]t|is|isn['’]t|costs|attacks|blocks|becomes|dies|
    fights|doesn['’]t|leaves|loses|explores|connives|phases|assigns|must|spells|creatures|you control)\b
  before_name: '[Nn]amed|[Ww]hen(?:ever)?|[Cc]asts?|[Ss]acrifice|[Ee]xile|[Dd]iscard|[Rr]eturn'
  # Context that identifies the adjacent capitalised words as types.
  before_type: >-
    —|[\dX*]/[\dX*]+|\b(?:an?|another|other|each|all|any|target|that|those|more|no|non|for|tapped|untapped|attacking|
    blocking|legendary|nontoken|white|blue|black|red|green|colorless|two|three|four|five|number of|enchant)
  after_type: \s(?:creatures?|cards?|tokens?|spells?|permanents?|planeswalkers?|you control)\b
  name_continuation: \s(?:of (?:the )?[A-Z]|mana\b)
  list_separator: ',? (?:and|or) (?:an? )?|, (?:an? )?'
  # The prefix of a definite noun phrase: "the exiled creature". Write `\s+` for a space.
  definite: \b(?:the|that|those)\s+(?:\w+\s+){0,2}$
  # A translation may turn "two or fewer" into "unless three or more", or "1 life for each" into "equal to".
  rewordable_number: or fewer|1 \w+ for each
  # A segment with one of these words is about software, and is checked as leniently as rulebook prose.
  software_text: >-
    \b(?:please|error|server|users?|username|files?|folder|database|password|settings?|click|download\w*|updates?|
    message|menu|window|account|enable|disable|display|sure|login|chat|clipboard|replays?|url|filters?|failed)\b
  english_marker: \b(?:the|of|is|are|that|with|and|to|it|this|if|you|your|has)\b

numbers:
  1: [one]
  2: [two]
  3: [three]
  4: [four]
  5: [five]
  6: [six]
  7: [seven]
  8: [eight]
  9: [nine]
  10: [ten]
  11: [eleven]
  12: [twelve]
  13: [thirteen]
  14: [fourteen]
  15: [fifteen]
  20: [twenty]
  30: [thirty]
  40: [forty]
  50: [fifty]

# English wording that a translation may render with the number.
implied_numbers:
  0: \bno\b|zero|without|empty
  2: more than on|tied for|other than \w+ first|beyond the first|twice|second|both|double|half|pair|another|each of them
  3: two or fewer|third|triple|thrice
  4: three or fewer|fourth
  5: fifth
  6: six
  7: seventh
  8: eighth
  9: ninth
  10: tenth
  12: twelfth

# "Counter" is the verb next to these words, and otherwise the marker.
senses:
  counter:
    before: [target, it, that spell, that ability, all, up to, the, a, an, this spell, each, spells, them]
    after: [be, is, was, are, isn't, spell, you]

hints:
  block: {forms: [unblocked, blocker]}
  attack: {forms: [attacker, nonattacking]}
  cycling: {forms: [cycle]}
  collect evidence: {forms: [evidence was collected]}
  start your engines!: {forms: [start your engines]}
  solved: {forms: [unsolved, solve]}
  planar die: {forms: [planar dice]}
  kicker: {forms: [kicked]}

not_terms: [
  enduring story,
  turn it, turn this, turn that, turn them, turn a, turned, turning, enter the first room, sided die, on the die,
  roll a die, up to date, kicked out, kicked by, kicked from, into play, from play, leaves play, leave play]

# Words that refer to an antecedent. The translation may replace the noun phrase with a pronoun.
anaphors: [that, those, chosen, this, revealed, exiled, sacrificed, discarded]

# Nouns that accept any modifier: "blight counter" is not an occurrence of the keyword blight.
modifiable_nouns: [counter, counters]

# Terms that are required at every occurrence, because an omission changes the effect.
strict: [
  control, target, turn, until end of turn, at the beginning of, at random, face down, face up, look at, tapped, up to,
  as long as]

# Term kinds that are counted only before a dash, at the start of an ability.
headings: [AbilityWord, Keyword, FlavorWord]

# Function words, and phrases that a sentence can split or reorder. Their words are checked one by one.
by_word: [
  if, during, you, x, y, become, counts as, placed, deal damage, gain life,
  lose life, gain control, you control, exiled with, exiled until, exile until, can't be blocked, attack alone,
  block alone, attacks and isn't blocked, assign combat damage, attacking creature, blocking creature,
  blocked creature, unblocked creature, artifact creature, artifact land, permanent card, permanent spell, basic land,
  basic land type, base power, base toughness, noncreature, nonland, nontoken, nonbasic land, this turn,
  until your next turn, change a target, any target, remove from combat, blood token, clue token, food token,
  treasure token, powerstone token, role token, combat damage, creature type, card type, land type, enchanted creature,
  equipped creature, source of damage, hexproof from, precombat main phase, postcombat main phase, triggered ability,
  activated ability, stun counter, rad counter, finality counter, shield counter, poison counter, loyalty counter,
  venture into, enter the battlefield, leave the battlefield, additional cost, life total, starting life total]

# Terms that are also common English words. They are reported neither as missing nor as added.
everyday: [
  room, background, shortcut, oracle, pass, move, match, option, general, loop, status,
  event, name, mode, phase, zone, object, skip, respond, layer, world, limited, constructed,
  draft, deck, team, illustration, independent, restriction, requirement, double, triple, protect, lock, locked, day,
  level, pile, flipped, case, abandon, assemble, visit, recover, support, assist, convert, heal, prepared,
  ongoing, permanently, variant, tournament, modal, command]

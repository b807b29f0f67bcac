# Term matching configuration for French. Model-written; the manual describes each key.

patterns:
  # Target pronouns, and the source words that they translate.
  pronoun: \b(?:ils?|elles?|lui|eux|celles?|celui|ceux)\b|-(?:le|la|les)\b
  source_pronoun: \b(?:it|they|them|he|she|there)\b
  # A word, and the connectors inside a name. Both are matched without case or accents.
  word: '[a-z]{3,}'
  name_connector: (?:[\s',]|\b(?:d|de|du|des|l|la|le|les|a|au|aux|en|et|ou|sans|qui)\b)*
  # Any word can name a kind of counter.
  counter_kind: (?:(?<=\smarqueur\s\s)|(?<=\smarqueurs\s\s))[a-z]+
  # The article of a card name merges with a preposition: du Maître.
  article: ^(?:Les? |La |L['’])

numbers:
  0: [zéro, aucun]
  1: [un]
  2: [deux, bicolore]
  3: [trois]
  4: [quatre]
  5: [cinq]
  6: [six]
  7: [sept]
  8: [huit]
  9: [neuf]
  10: [dix]
  11: [onze]
  12: [douze]
  13: [treize]
  14: [quatorze]
  15: [quinze]
  20: [vingt]
  30: [trente]
  40: [quarante]
  50: [cinquante]

not_terms: [en tant que, en tant qu', pour chaque fois qu', pour chaque fois que]

# Words of card text that are not terms. They are inflected as labels are.
stop_words: >-
  vous une que qui dont quoi les des aux sur sous dans pour par avec sans depuis vers entre parmi contre hors selon
  avant après pendant puis ensuite ainsi aussi alors comme quand lorsque sinon excepté pas non plus moins autant assez
  déjà encore toujours tard votre vos son ses leur cet cette ces elle ils eux lui celui celle ceux ceci cela chaque
  chacun tout tous aucun autre même quel plusieurs importe zéro deux trois quatre cinq six sept huit neuf dix premier
  première deuxième troisième dernier dernière prochain suivant nouveau nouvelle être est sont êtes était étaient été
  étant soit soient avoir ont avez avait avaient ait ayez ayant pouvoir peut peuvent pouvez pourrait pourriez doit
  doivent devait deviez devrait devraient faire fait faites font mettre met mettez mis remettez gagner perdre perd
  perdent perdez perdu acquérir acquiert acquièrent acquérez devenir devient deviennent devenez redevient subir subi
  subit subissent répartissez déclenchement capable lieu réduire réduit produit contient revient dépenser retourner
  retirer quitter rester posséder possède partager donner utiliser appliquer attribuer aider compter provoquer
  représenter répéter remplacer placer commencer terminer souhaiter séparer exister entrer avancer dessus dessous nombre
  quantité moitié unité total égal inférieur supérieur arrondi supplémentaire différent différence élevé faible seul
  unique possible aléatoire exactement uniquement séparément fois moment temps début fin ordre manière place choix reste
  base combinaison sorte partie mot inférieure supérieure jusqu énergie iii dit disent présent part promis promettre
  modification modifier ensuit chaos suffisant suffisamment crochet agissait processus passer quatrième cinquième
  extérieur commettez commis coloré occurrence traiter vienne viennent revenir départ normal pair impair complètement
  partir position plutôt confronté texte valeur suivi vrai vingt treize quinze grand besoin chapitre double taille forme
  restriction abord nommer appeler égalité supplément vide maximum minimum secrètement lequel laquelle mais certain
  commun résultat augmenter produire ignorer inclut inclure comprend distribuer seulement cas rien propre changer
  précédent disponible gauche droite

# Terms that often occur more times in the target than in the source.
repeated: [as long as, choose]

by_word: [arriver sur le champ de bataille]

everyday: [
  mana pool, historic, exchange, jump-start, resolve, ante, choose, play, clash, basic, add, return, look at,
  as long as, stack, background, plane, room, door, as though, instead, unless, up to, type, step,
  effect, encore]

hints:
  ability:
    implied: activate
  as long as:
    forms: [tant qu']
    reworded:
      as long as[^.]*this turn: pendant le tour|\bsi\b
  as though:
    forms: [comme s']
  at the beginning of:
    forms: [au début du, au début des, au début d']
  attack:
    forms: [attaquant]
  basic:
    paraphrase: non-base
  battlefield:
    implied: enter
    reworded:
      enters? the battlefield: arriv\w+\b(?![^.]*? sur l)
      token.* onto the battlefield: crée[zr ]
  block:
    forms: [bloqueur]
  card:
    implied: from under|top|rest\b|exile|mill
    reworded:
      (?:search.*|may .*)(?:put|reveal) (?:that|those) cards?|cards and/or: '-(?:la|les)\b|\b(?:la|les) (?:mettre|lancer|jouer|exiler|révéler)'
    slot: bibliotheque\s+une\s+(\w+)\s+d
  cast:
    implied: as a sorcery|as an instant|roll|spent on
  choose:
    paraphrase: désir|voul|choix|du même
  collect evidence:
    paraphrase: preuves
  color:
    paraphrase: color
  convoke:
    paraphrase: convoqu
  cost:
    forms: [coûter]
  counter:
    reworded:
      number of counters|any \w+ counters: qu'|n'en
  create:
    implied: token.* onto the battlefield
  creature:
    implied: \bthey\b
  cycling:
    paraphrase: recycl
  damage:
    paraphrase: blessée?s?\b
  deal:
    paraphrase: \bsubi|blessée?s?\b
  defending player:
    paraphrase: joueur ou [\w ]+ défenseur
  draw step:
    paraphrase: étapes [^.]*de pioche
  enchant:
    forms: [enchanter]
  equip:
    forms: [équiper]
    implied: \bteam
  face up:
    reworded:
      turn it face up any time: retournez-l[ae] (?:quand|à)
  fight:
    paraphrase: combat
  instead:
    paraphrase: au lieu
  jump-start:
    paraphrase: relancer
  kicker:
    paraphrase: kické
  level up:
    forms: [monter de niveau]
  library:
    slot: (?:dessus\s+de|dessous\s+de|cherche[rz]?\s+dans)\s+(?:votre|sa)\s+(\w+)
  life:
    reworded:
      life rather than: d'en
      life[^.]* (?:the|your) life: ceux|celui
  maximum hand size:
    paraphrase: taille maximale
  mana value:
    forms: [valeur totale de mana]
  monstrous:
    paraphrase: monstrueuse
  mutate:
    forms: [muter]
  outside the game:
    paraphrase: extérieur de la partie|hors de la partie
  permanent:
    implied: this isn|\bit\b
  planeswalk:
    paraphrase: transplan
  player:
    reworded:
      that player's: \b(?:son|sa|ses)\b
      if th\w+ player: s'il
  power:
    paraphrase: celle d
  return:
    paraphrase: revien
  search:
    forms: [rechercher]
  solved:
    paraphrase: résol|résoudre
  spell:
    reworded:
      spells (?:and|or|and/or) \w+ spells: sorts d[^.]* (?:et|ou|et/ou) d
  suspect:
    paraphrase: suspect
  target:
    forms: [cibler]
  trigger:
    reworded:
      to trigger: déclenche
  turn:
    reworded:
      \bturn\w* [\w ]+ face|turn over: retourn
  unless:
    forms: [à moins qu', à moins de, à moins d']
  unlock:
    paraphrase: déverrouillage
  untap:
    paraphrase: (?<!étape de )dégagement
  venture into the dungeon:
    forms: [aventurez-vous dans le donjon, vous aventurer dans le donjon]
  whenever:
    forms: [à chaque fois qu', chaque fois que, chaque fois qu']
    reworded:
      ^(?!.*\bwhen\b).*whenever: \bquand\b

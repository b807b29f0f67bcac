# The sets that the starter cards and mechanics name, by code.
GPT: {en: Guildpact, fr: Le Pacte des Guildes, ja: ギルドパクト, released: 2006-02-03}
RTR: {en: Return to Ravnica, fr: Retour sur Ravnica, ja: ラヴニカへの回帰, released: 2012-10-05}
GTC: {en: Gatecrash, fr: Insurrection, ja: ギルド門侵犯, released: 2013-02-01}
DGM: {en: Dragon's Maze, fr: Le labyrinthe du dragon, ja: ドラゴンの迷路, released: 2013-05-03}
NCC: {en: New Capenna Commander, released: 2022-04-29}
OTC: {en: Outlaws of Thunder Junction Commander, released: 2024-04-19}
AVR: {en: Avacyn Restored, released: 2012-05-04}
LRW: {en: Lorwyn, released: 2007-10-12}
MRD: {en: Mirrodin, released: 2003-10-02}
ISD: {en: Innistrad, released: 2011-09-30}

# These names and dates are model-supplied: no source at hand confirms them.
LEA: {en: Limited Edition Alpha, released: 1993-08-05}
MIR: {en: Mirage, released: 1996-10-08}
MMQ: {en: Mercadian Masques, released: 1999-10-04}
TOR: {en: Torment, released: 2002-02-04}
DST: {en: Darksteel, released: 2004-02-06}
ZEN: {en: Zendikar, released: 2009-10-02}
M14: {en: Magic 2014, released: 2013-07-19}
JOU: {en: Journey into Nyx, released: 2014-05-02}
BFZ: {en: Battle for Zendikar, released: 2015-10-02}
C15: {en: Commander 2015, released: 2015-11-13}
KLD: {en: Kaladesh, released: 2016-09-30}
DOM: {en: Dominaria, released: 2018-04-27}
AFR: {en: Adventures in the Forgotten Realms, released: 2021-07-23}
NEO: {en: "Kamigawa: Neon Dynasty", released: 2022-02-18}
SNC: {en: Streets of New Capenna, released: 2022-04-29}

# The first sets of keywords. Names come from MTGJSON or the Keyrune font, with model-supplied corrections.
40K: {en: "Warhammer 40,000 Commander"}
5DN: {en: Fifth Dawn}
ACR: {en: Assassin's Creed}
AER: {en: Aether Revolt}
AKH: {en: Amonkhet}
ALA: {en: Shards of Alara}
ARB: {en: Alara Reborn}
BBD: {en: Battlebond}
BLB: {en: Bloomburrow}
BNG: {en: Born of the Gods}
BOK: {en: Betrayers of Kamigawa}
BRO: {en: The Brothers' War}
C16: {en: Commander 2016}
C21: {en: Commander 2021}
CHK: {en: Champions of Kamigawa}
CLB: {en: "Commander Legends: Battle for Baldur's Gate"}
CMD: {en: Commander 2011}
CMR: {en: Commander Legends}
CN2: {en: "Conspiracy: Take the Crown"}
CNS: {en: Conspiracy}
CON: {en: Conflux}
CSP: {en: Coldsnap}
DFT: {en: Aetherdrift}
DIS: {en: Dissension}
DKA: {en: Dark Ascension}
DMU: {en: Dominaria United}
DSK: {en: "Duskmourn: House of Horror"}
DTK: {en: Dragons of Tarkir}
EMN: {en: Eldritch Moon}
EOE: {en: Edge of Eternities}
EVE: {en: Eventide}
FIN: {en: Final Fantasy}
FRF: {en: Fate Reforged}
FUT: {en: Future Sight}
GRN: {en: Guilds of Ravnica}
HOU: {en: Hour of Devastation}
IKO: {en: "Ikoria: Lair of Behemoths"}
INV: {en: Invasion}
KHM: {en: Kaldheim}
KTK: {en: Khans of Tarkir}
LCI: {en: The Lost Caverns of Ixalan}
LEG: {en: Legends}
LGN: {en: Legions}
MBS: {en: Mirrodin Besieged}
MID: {en: "Innistrad: Midnight Hunt"}
MKM: {en: Murders at Karlov Manor}
MOM: {en: March of the Machine}
MOR: {en: Morningtide}
ODY: {en: Odyssey}
OGW: {en: Oath of the Gatewatch}
ONE: {en: "Phyrexia: All Will Be One"}
ONS: {en: Onslaught}
ORI: {en: Magic Origins}
OTJ: {en: Outlaws of Thunder Junction}
PLC: {en: Planar Chaos}
RAV: {en: "Ravnica: City of Guilds"}
RIX: {en: Rivals of Ixalan}
RNA: {en: Ravnica Allegiance}
ROE: {en: Rise of the Eldrazi}
SCG: {en: Scourge}
SHM: {en: Shadowmoor}
SOI: {en: Shadows over Innistrad}
SOK: {en: Saviors of Kamigawa}
SOM: {en: Scars of Mirrodin}
SOS: {en: Secrets of Strixhaven}
SPM: {en: Marvel's Spider-Man}
STX: {en: "Strixhaven: School of Mages"}
TDM: {en: "Tarkir: Dragonstorm"}
THB: {en: Theros Beyond Death}
THS: {en: Theros}
TLA: {en: "Avatar: The Last Airbender"}
TMP: {en: Tempest}
TSP: {en: Time Spiral}
USG: {en: Urza's Saga}
VOW: {en: "Innistrad: Crimson Vow"}
WHO: {en: Doctor Who}
WOE: {en: Wilds of Eldraine}
WWK: {en: Worldwake}

# What players say, by the term that it should lead to. It is model-written, and only search reads it:
# these words are no labels, so a check never accepts them and an export never holds them.
active-player: {en: [turn player, AP], ja: [ターンプレイヤー]}
add-mana: {en: [ramp, mana dork, mana rock], ja: [マナ加速, マナクリ]}
additional-cost: {en: [extra cost], fr: [coût additionnel]}
adventurer-card: {en: [adventure card, adventure creature], fr: [carte à aventure], ja: [出来事カード, 出来事持ち]}
alternative-cost: {en: [alt cost, alternate cost, pitch cost], ja: [ピッチコスト]}
artifact: {fr: [arto], ja: [ファクト]}
attack: {en: [swing, alpha strike], ja: [アタック, 殴る, フルパン, パンチ]}
attacking-creature: {en: [attacker], fr: [attaquant], ja: [アタッカー]}
battlefield: {en: [board], fr: [board], ja: [盤面]}
block: {en: [chump, chump block, double block, gang block], fr: [chumper], ja: [チャンプブロック, ダブルブロック]}
blocking-creature: {en: [blocker], fr: [bloqueur], ja: [ブロッカー]}
cant-be-blocked: {ja: [アンブロッカブル]}
changeling: {fr: [changeling]}
characteristic-defining-ability: {en: [CDA]}
cleanup-step: {en: [discard step], ja: [クリーンアップ]}
color-identity: {en: [colour identity], fr: [identité de couleur], ja: [カラーアイデンティティ]}
color-indicator: {en: [color dot]}
combat-damage: {en: [combat dmg], fr: [dégâts de combat]}
combat-phase: {en: [attack phase, battle phase], fr: [phase d'attaque], ja: [コンバット, バトルフェイズ]}
command: {en: [CZ], fr: [zone de commandant], ja: [統率者領域]}
commander: {en: [cmdr], ja: [コマンダー, ジェネラル]}
commander-ninjutsu: {ja: [統率者忍術]}
commander-tax: {en: [command tax], fr: [taxe de général], ja: [ジェネラル税, コマンダー税]}
commander-variant: {en: [EDH, cEDH]}
concede: {en: [scoop], fr: [scooper]}
control-another-player: {en: [mindslaver effect, mindslavered]}
copy: {en: [clone effect], fr: [cloner]}
counter: {en: [countermagic, permission], fr: [contrer], ja: [パーミッション]}
creature: {en: [critter], fr: [bête, créa], ja: [生物]}
cycling: {fr: [recycler, cycler]}
damage: {en: [dmg], fr: [dégâts]}
deathtouch: {en: [death touch], fr: [toucher mortel], ja: [デスタッチ]}
delayed-triggered-ability: {en: [delayed trigger], fr: [trigger retardé], ja: [遅延誘発]}
destroy: {en: [removal, wrath, board wipe, sweeper], fr: [anti-bête], ja: [除去, 全体除去]}
devotion: {en: [devo]}
die: {fr: [crever], ja: [死ぬ]}
discard: {fr: [défausse], ja: [ハンデス, 手札破壊, ディスカード]}
double-faced-card: {en: [DFC, two-sided card, double-sided card], fr: [carte double face]}
double-strike: {en: [doublestrike, double striker], fr: [double init], ja: [ダブルストライク]}
draw: {en: [cantrip, topdeck], ja: [ドロー, キャントリップ]}
draw-step: {en: [draw phase], fr: [phase de pioche], ja: [ドローフェイズ]}
dredge: {ja: [ドレッジ]}
enchantment: {ja: [エンチャ]}
end-step: {en: [EOT], ja: [エンドステップ]}
enter: {fr: [arrivée en jeu], ja: [着地]}
exile-action: {en: [blink, flicker], fr: [blinker], ja: [ブリンク, 明滅]}
first-strike: {en: [firststrike, first striker], fr: [init], ja: [先制, ファーストストライク]}
flashback: {ja: [フラバ]}
flying: {en: [flyer, flier], fr: [volant, volante], ja: [フライヤー, フライング]}
gain-control: {en: [steal], ja: [コントロール奪取]}
gain-life: {en: [lifegain], ja: [ライフゲイン]}
goad: {fr: [goader]}
graveyard: {en: [yard, GY, bin]}
haste: {en: [hasty], ja: [ヘイスト]}
hexproof: {en: [troll shroud, hex proof], ja: [ヘックスプルーフ]}
illegal-action: {en: [illegal play, illegal move], fr: [coup illégal]}
illegal-target: {en: [fizzle, fizzles, fizzled], fr: [fizzler, cible illégale], ja: [立ち消え, フィズる, 対象不適正]}
in-response-to: {ja: [スタックして]}
indestructible: {en: [indestructable]}
instant: {fr: [instant]}
kicker: {fr: [kicker]}
land: {en: [manland, fetchland], ja: [ミシュラランド, フェッチランド]}
last-known-information: {en: [LKI]}
layer: {ja: [レイヤー]}
leave-the-battlefield: {en: [LTB]}
legend-rule: {en: [legendary rule], fr: [règle des légendes], ja: [伝説ルール]}
leveler-card: {en: [leveler, leveller]}
library: {fr: [biblio, bibli], ja: [山札]}
life: {en: [HP], fr: [PV, PDV]}
lifelink: {en: [life link, lifelinker], ja: [ライフリンク]}
loop: {en: [infinite combo, go infinite, infinite loop], fr: [combo infinie, boucle infinie], ja: [無限コンボ, 無限ループ]}
lose-life: {en: [life loss], fr: [perte de vie], ja: [ライフロス, ライフルーズ]}
loyalty-ability: {en: [ult, ultimate, uptick, downtick], fr: [ulti], ja: [奥義, プラス能力, マイナス能力]}
mana-symbol: {en: [pip, pips]}
mana-value: {en: [MV, CMC], fr: [CCM]}
maximum-hand-size: {en: [hand limit, max hand size], fr: [limite de main], ja: [手札上限, 手札制限]}
meld: {fr: [melder]}
mill: {en: [self-mill, decking], fr: [meule, miller], ja: [ライブラリー破壊, ライブラリーアウト]}
modal-double-faced-card: {en: [MDFC, spell land], ja: [スペルランド, モード両面]}
monarch: {en: [the crown, monarchy], fr: [la couronne]}
monocolored-hybrid-mana-symbol: {en: [twobrid]}
morph: {en: [unmorph], fr: [démorpher], ja: [モーフ, 変異解除]}
mulligan: {en: [mull]}
multicolored: {en: [gold card], ja: [マルチカラー]}
multiplayer-game: {fr: [multi], ja: [多人数]}
nonbasic-land: {ja: [特殊地形, 特殊土地]}
nonmodal-double-faced-card: {en: [TDFC, transform card]}
pawprint-symbol: {en: [paws], ja: [肉球]}
phasing: {en: [phase out, phased out], ja: [フェイズアウト]}
planeswalker: {en: [PW, walker], fr: [arpenteur]}
postcombat-main-phase: {en: [main 2, MP2, second main], ja: [第2メイン, メイン2]}
precombat-main-phase: {en: [main 1, MP1, first main], ja: [第1メイン, メイン1]}
priority: {en: [prio], fr: [prio]}
proliferate: {en: [prolif], fr: [prolif]}
protection: {en: [pro white, pro blue, pro black, pro red, pro green], ja: [プロテク]}
reflexive-triggered-ability: {en: [reflexive trigger], fr: [trigger réflexif], ja: [再帰誘発]}
regenerate: {en: [regen], fr: [régé, regen], ja: [リジェネ]}
return: {en: [bounce, reanimation], fr: [bouncer], ja: [バウンス, リアニメイト]}
sacrifice: {en: [sac, edict], fr: [sacri], ja: [サクる, サクリファイス, 布告]}
saga: {ja: [サーガ]}
scry: {fr: [scryer], ja: [スクライ]}
search: {en: [tutor, fail to find], fr: [tuteur, tutoriser], ja: [サーチ]}
shortcut: {ja: [ショートカット]}
shuffle: {fr: [battre les cartes], ja: [シャッフル]}
sideboard: {en: [SB], fr: [side], ja: [サイド]}
starting-player: {en: [on the play], ja: [先攻, 先手]}
state-based-action: {en: [SBAs, state-based effect], ja: [状況起因効果]}
static-ability: {en: [passive], fr: [passif], ja: [常在能力]}
substitute-card: {en: [helper card], fr: [carte checklist], ja: [チェックリスト・カード]}
summoning-sickness-rule: {en: [summoning sick], fr: [mal d'invoc]}
tap: {fr: [taper], ja: [寝かせる]}
tapped: {fr: [tapé, tapée], ja: [寝ている]}
token: {fr: [token]}
trample: {en: [trampler], fr: [piétiner], ja: [貫通]}
trigger: {en: [proc], fr: [trigger, triggerer], ja: [トリガー]}
two-headed-giant-variant: {en: [2HG, two-headed giant, teammate], fr: [troll à deux têtes, 2HG, équipier], ja: [双頭, 2HG, チームメイト]}
untap: {fr: [détaper], ja: [起こす]}
untap-step: {en: [untap phase], fr: [phase de dégagement], ja: [アンタップフェイズ]}
untapped: {fr: [détapé, détapée], ja: [起きている]}
upkeep-step: {en: [upkeep phase], fr: [upkeep], ja: [アプキ]}

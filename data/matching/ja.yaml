# Term matching configuration for Japanese. Model-written; the manual describes each key.

# A range of all kanji is slow to compile, so [^\W!-~、-ヿ] is a kanji, and [^!-~、-ゟ] a kanji or a katakana.
patterns:
  # "This", which may replace the name of the card itself.
  self_reference: これ(?!ら)
  # Ordinals occur as pronouns and in names: 第３者.
  ordinal: (?:(?<=第)|(?<=以下の)(?=\dつから)|(?<!\d)(?=\d+(?:代目|号|年)))\d+
  # Hiragana are mostly grammar, and a few of them may join the words of a name.
  word: '[^\W!-~、-ヿ]+|[ァ-ヶー]+'
  name_connector: '(?:[^\W!-~ァ-ヿがはで]|=){0,6}、?'
  # Any word can name a kind of counter.
  counter_kind: '[^\W!-~、-ヿ]{1,4}(?=カウンター)'
  # Target pronouns, and the source words that they translate.
  pronoun: それ(?!ぞれ|でない)
  source_pronoun: \b(?:its?|they|them|target)\b

numbers:
  0: [ゼロ]
  1: [一]
  2: [二, 両方]
  3: [三]
  4: [四]
  5: [五]
  6: [六]
  7: [七]
  8: [八]
  9: [九]
  10: [十]

not_terms: [不朽の物語, 場合, 切り捨て, 飛行機械, 多相の戦士, 引き出, 取り除, 段階, 戦闘前, 戦闘後]

# Words and stems of card text that are not terms. They may be concatenated.
stop_words: >-
  枚 体 人 個 点 回 数 値 目 倍 分 型 者 名 各 毎 他 次 前 後 上 下 中 内 間 際 時 以 外 第 一 二 三 未満 一番 一方
  両方 最大 最小 最初 最後 最終 最 初期 初 合計 総量 総 半 端 複 偶 奇 差 負 種類 順番 順 状態 修整 追加 自分 自身 無作為
  任意 共通 同様 単独 単一 可能 必要 目的 使用 適用 存在 選択 終了 開始 勝利 敗北 消費 未 手順 方法 限 参照 記載 宣言 指定
  発生 変更 望 置 得 受 持 行 失 等 代 少 多 大 小 低 高 残 好 新 除 続 離 同 足 入 振 割 切 書 減 増 助 含 互 異
  扱 始 終 無 合 替 使 返 何 繰 移動 呼 伴 先 再 エネルギー ゲーム タイミング ルール タイプ シンボル サイコロ コイン 投 勝
  面体 束 群 飛 毒 麻痺 盾 伝承 時間 蓄積 約 進 削除 角括弧 記述 表 働 組 以降 通常 完全 十分 達成 意味 表側 余剰 章 起
  影響 秘密裏 完了 依然 直前 直後 構 消 再度 常 無視 個別 別個 別 適正 番 度 票 違 保持 上記 構成 両者 関係 現在 条件 支払 サイズ
  個数 枚数 元 全 共 越 超 満 戻 出 及 生 解明 カオス 無法者 回復 出来事 形 性質 実行 獲得 言葉 換 通 有 結果 数字 予想 参加
  記録 制限 継続 連続 同時 平均 半分 半数 以前 以後 今 単 両 逆 左 右 隣 達 従 基 応 関 対 用 決 示 述 比 並

# Terms that often occur more times in the target than in the source.
repeated: [
  creature, player, control, turn, until end of turn, attack, mana, cost, add, deal, look at, as long as, choose, enter,
  basic, attach, return, whenever, unless, instead, type]

by_word: [戦場に出る, combat phase, up to]

# Terms that the target may omit, unless it substitutes another word.
optional: [add, choose, as though, unless, type, step, effect, ability, controller]

# Terms that the target makes explicit where the source has "it", "any target" or nothing.
general: [ability, card, cast, controller, creature, owner, permanent, planeswalker, player, spell, target, token]

# Demonstratives. A term that follows one is not part of a card name.
anaphors: [その, それらの, この]

everyday: [
  play, add, deal, look at, as long as, choose, enter, basic, attach, return, whenever, red, white, blue,
  black, green, as though, instead, unless, type, step, effect]

hints:
  activate:
    reworded:
      to activate: 起動するため
  add:
    paraphrase: 足[すし]|追加(?![のでコ])|カウンター[^、。]*置
  as long as:
    paraphrase: ない(?:かぎり|限り)|の間|間、
    reworded:
      ^(?!.*\bif\b).*as long as: なら|場合
  at the beginning of:
    paraphrase: の最初に
  attach:
    paraphrase: ついた|ついて
  aura:
    implied: enchant
  battlefield:
    extra_occurrence: enter(?:s|ed|ing)?\b(?! the)
    implied: enter|leave|return|put|play|survive
    reworded:
      token.* onto the battlefield: 生成
    slot: ([^!-~、-ゟ])に出[たるすし]|下で([^!-~、-ゟ]+)に戻
  card:
    implied: from under|top|rest\b|exile|mill|graveyard|hand|library
    reworded:
      (?:put|reveal|exile) (?:that|those) cards?: (?:探し|選び|公開し)、(?![^、。]*カード)
      cards? (?:and/)?or \w+ cards?: であるカード
      (?:exile|reveal)s? cards|exiled cards: 1枚ずつ
    slot: >-
      ([^!-~、-ゟ])(?:を|最大)?[\dx]枚|
      から([^!-~、-ゟ]{2,})を探|
      (?:その|それらの)(?!呪文|コピー|土地|クリーチャー|パーマネント)([^!-~、-ゟ]{2,})(?:を(?:あなたの|
      オーナー|一番|捨て|唱え|プレイ)|のマナ)
  cast:
    reworded:
      casts? [^.]*to cast: 唱える
      costs? [^.]*to cast: (?<!ため)のコストは
  choose:
    paraphrase: 選択
    omitted: cho[os]+e [^.]*target|as \w+ choose|the chosen
  color:
    reworded:
      no color: 無色
    slot: 好きな([^!-~、-ゟ]+)[\dx]色|色[\dx]([^!-~、-ゟ]{2,})(?:のマナ|を選)
  control:
    reworded:
      the \w+ (?:you|an opponent)(?:\sdon't)? control: 者
      controlled by different: コントローラー
      controls?,? (?:[^.]*among|[^.]*number of|(?:and/)?or) [^.]*control: の中|のうち|の数
  counter:
    slot: >-
      /[+-]\d([^!-~、-ゟ]{2,})|
      ([^!-~、-ゟ])(?<!トークン)(?:をもう|を)?[\dx]個|
      にある([^!-~、-ゟ]+)1種類
  controller:
    reworded:
      controller: プレイヤーがコントロール
  create:
    implied: token.* onto the battlefield
  creature:
    implied: any (?:other )?target|\bthey\b|attacker|blocker|modifications
    reworded:
      (?:that|those|the|the \w+) creatures?: 前者|後者
    slot: >-
      ([^!-~、-ゟ])(?=(?:を|が(?!.体以上)|最大)?[\dx]体)(?<!トークン)(?<!パーマネント)(?<!プレインズウォーカー)(?<!コピー)|
      (?:その|それらの|各)(?!トークン|パーマネント|カード|呪文|プレイヤー|対戦相手|土地|アーティファクト|エンチャント|
      装備品|オーラ|機体|プレインズウォーカー|コピー|基本)([^!-~、-ゟ]{2,40})(?:の上に|は\+|をアンタップ|
      をタップ|のパワー|のコントローラー|は可能|に\d点|が死亡|を追放|を破壊|のタフネス)|
      /[\dx]の[^!-~、-ゟ]*([^!-~、-ゟ])(?<!アーティファクト)トークン|
      (?:すべての|ている)([^!-~、-ゟ]{2,})は[+-]
    # A subtype, masked like a name, that serves as a noun: "each Goblin".
    slot_unless: >-
      \b(?:an?|another|other|target|each|th(?:at|is|ose|e)|more|or|and|control|of|for|all|two|three|x|\w+(?:ing|
      ed|ry)|chosen|non\w+|token|\d),?\s_++(?!\s(?:creature|card|spell|artifact|enchantment|permanent|token))|
      _\s(?:you|your\sopponents|an\sopponent|they)\scontrol
  damage:
    slot: (?:点の|点数の|人に|戦闘)([^!-~、-ゟ]{2,40})を(?:与|受)
  deal:
    paraphrase: 受け
  destroy:
    # It was also the word for indestructible, and is matched as that.
    paraphrase: 破壊されない
  double-faced card:
    paraphrase: 両面で
  draw:
    implied: subtract|minus
    reworded:
      skips? that draw: 飛ば
  draw step:
    paraphrase: ドロー[^。]*ステップ
  enchant:
    paraphrase: オーラ
  enchantment:
    implied: enchant
  equip:
    paraphrase: 装備品がつ
  equipment:
    implied: equipped
  extra turn:
    paraphrase: 追加の\d?ターン
  face up:
    forms: [表向き]
  historic:
    forms: [歴史的]
  legendary:
    forms: [伝説]
  library:
    extra_occurrence: shuffles?[.,]
    slot: >-
      ([^!-~、-ゟ])を切り直|
      (?:あなた|自分)の(?!(?:墓地|手札)から(?![^、。]{0,30}を探))([^!-~、-ゟ]{2,})(?:から|の一番)
  look at:
    forms: [見]
  loyalty:
    forms: [忠誠]
  opponent:
    implied: you don't control
    reworded:
      that opponent: そのプレイヤー
      the \w+ an opponent controls: 者
    slot: '[、や]([^!-~、-ゟ]+)(?<!プレイヤー)(?<!コントローラー)(?:がコントロール|の墓地|や対戦相手が)'
  owner:
    implied: \bown
  paired:
    paraphrase: 組に
  pay:
    extra_occurrence: spen[dt]
    implied: spen[dt]|cost|mana
  permanent:
    implied: artifact|creature|enchantment|land
  planeswalker:
    implied: any (?:other )?target
  player:
    implied: opponent|\bthey\b|\btheir\b|controller|owner|any (?:other )?target
    reworded:
      to mill: とは
      different players: コントローラー
      that player: 自分
    slot: >-
      その(?!対戦相手|クリーチャー|コントローラー|オーナー)([^!-~、-ゟ]{2,})(?:[はが](?=、?(?:自分|
      カード|そ(?!れに)|[\dx]点のライフ|コントロール))|の(?:墓地|手札|ライブラリー))|
      ([^!-~、-ゟ])(?<!対戦相手)\d人
  return:
    paraphrase: 戻
    reworded:
      return[^.]* to the battlefield: 戦場に出[しす]
  shuffle:
    forms: [切りなおす]
  solved:
    paraphrase: 解明
  spell:
    slot: (?:この|その|いる|ある|持つ)(?!カード|クリーチャー|コピー)([^!-~、-ゟ]{2,})(?:を唱える|や能力)
  tap:
    implied: convoke
  target:
    omitted: '"target"'
    implied: \b(?:that|those|chosen)\b
    reworded:
      that target: それ
      # A card names all its targets in its first line.
      target: ^(?!.*と[しす])(?:ターン終了時まで、)?その
      target(?=.*target): '[体つ枚人](?:と|、)(?=[^。]*対象)'
    slot: >-
      を([^!-~、-ゟ]{2,})と(?:する|し)|
      [、。]([^!-~、-ゟ]{2,})[にと]した(?:それら|カード|クリーチャー)
  token:
    implied: treasure|food|clue|blood
  turn:
    reworded:
      (?:this|your) turn.*th(?:is|at) turn: ターン
      \bturn\w* [\w ]+ face: 向きに
  unattach:
    paraphrase: はずれ|外れ
  unless:
    forms: [ない限り]
    paraphrase: ない(?:なら|場合)|なければ
    reworded:
      unless[^.]*(?:fewer|less|\bno\b): かぎり|なら|場合
  vote:
    paraphrase: 票
  whenever:
    reworded:
      whenever(?=.*whenever): たび
      ^(?!.*\bwhen\b).*whenever: とき
  win the game:
    paraphrase: 勝利

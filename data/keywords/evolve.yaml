# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
evolve:
  kind: KeywordAbility
  rules: [702.100]
  en: [{text: evolve, evidence: glossary 2026-08-07}]
  fr:
    - {text: évolution, evidence: card Tyranid Prime}
    - {text: évoluer, evidence: card Watchful Radstag}
  ja: [{text: 進化, reading: しんか, evidence: glossary 2026-01-16}]
  definition:
    en: The creature gets a +1/+1 counter whenever a creature of yours enters with higher power or higher toughness.
    fr: La créature reçoit un marqueur +1/+1 chaque fois qu'une de vos créatures arrive avec une force ou une endurance supérieure.
    ja: パワーかタフネスがより大きい自分のクリーチャーが出るたび、このクリーチャーは+1/+1カウンターを１個得る。
  first_set: GTC
  appears_on: [creature]
  related: [training, mentor]
  abilities:
    grow:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.100a]
      en: Get a +1/+1 counter
      fr: Recevoir un marqueur +1/+1
      ja: "+1/+1カウンターを得る"
  notes:
    checked-twice:
      rules: [702.100a, 603.4]
      en: The comparison is repeated as the ability resolves, so two creatures entering together may give only a single counter.
      fr: "La comparaison est refaite quand la capacité se résout : deux créatures arrivant ensemble peuvent ne donner qu'un seul marqueur."
      ja: 能力の解決時にも比べ直すので、クリーチャー２体が同時に出てもカウンターが１個だけのことがある。
    arrives-with-counters:
      rules: [702.100a, 614.1c]
      en: Counters that the newcomer enters with count in the comparison.
      fr: Les marqueurs avec lesquels la nouvelle venue arrive comptent dans la comparaison.
      ja: 出る際に置かれるカウンターも比較に含める。
  explanations:
    702.100a:
      en: Power is compared with power, toughness with toughness. If your entering creature wins either, this creature gets a single +1/+1 counter.
      fr: On compare force à force, endurance à endurance. Si votre créature qui arrive l'emporte d'un côté, cette créature reçoit un seul marqueur +1/+1.
      ja: パワーはパワーと、タフネスはタフネスと比べる。出た自分のクリーチャーがどちらかで上回れば、このクリーチャーは+1/+1カウンターを１個得る。

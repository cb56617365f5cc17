// Reading the names and variants of Circe and its kin.

#include "conditions/rebirth/variant.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/names.hpp"
#include "pieces/playable.hpp"
#include "problem/setting.hpp"

namespace dawson {
namespace {

/// One of several variants that exclude each other.
template <class Value>
struct Alternative {
    std::string_view word;
    Value value;
};

constexpr Alternative<Site> site_words[] = {
    {"File", Site::file},
    {"Rank", Site::rank},
    {"Diagram", Site::diagram},
    {"Symmetry", Site::symmetry},
    {"VerticalSymmetry", Site::vertical_symmetry},
    {"HorizontalSymmetry", Site::horizontal_symmetry},
    {"Antipodes", Site::antipodes},
    {"CaptureSquare", Site::capture_square},
    {"PWC", Site::departure},
    {"Equipollents", Site::equipollents},
    {"Parrain", Site::equipollents},
    {"ContraParrain", Site::equipollents},
    {"Take&Make", Site::take_and_make},
    {"Super", Site::anywhere},
    {"Cage", Site::cage},
};
constexpr Alternative<Twist> twist_words[] = {
    {"Diametral", Twist::diametral},
    {"VerticalMirror", Twist::vertical_mirror},
    {"Frischauf", Twist::frischauf},
};
constexpr Alternative<Moment> moment_words[] = {
    {"LastMove", Moment::next_move},
    {"Parrain", Moment::next_move},
    {"ContraParrain", Moment::next_move},
    {"WaitCapture", Moment::next_capture},
};
constexpr Alternative<Guise> guise_words[] = {
    {"Clone", Guise::clone},
    {"Chameleon", Guise::chameleon},
    {"Einstein", Guise::einstein},
    {"ReversalEinstein", Guise::reversal_einstein},
};
constexpr Alternative<Clash> clash_words[] = {
    {"Relaxed", Clash::relaxed},   {"Strict", Clash::strict},       {"Assassin", Clash::assassin},
    {"Volcanic", Clash::volcanic}, {"Parachute", Clash::parachute},
};
constexpr Alternative<bool> royal_words[] = {{"RexInclusive", true}, {"RexExclusive", false}};
constexpr Alternative<bool> cheylan_words[] = {{"Cheylan", true}, {"Calvet", false}};

/// The variants of one kin, whether spelt out or implied by a name.
class VariantWords {
public:
    VariantWords(const RulesBuilder& builder, Kin kin) : first_(*first_of_kin(builder, kin)) {
        for (const ConditionUse& use : builder.setting.conditions) {
            const KinName* name = find_kin_name(use.word);
            if (name == nullptr || name->kin != kin) continue;
            for (const std::string_view implied : name->variants) {
                if (!implied.empty()) words_.push_back({implied, &use.kinds});
            }
            for (const Clause& clause : use.variants)
                words_.push_back({clause.word, &clause.kinds});
        }
    }

    [[nodiscard]] bool has(std::string_view word) const {
        return std::any_of(words_.begin(), words_.end(),
                           [&](const Word& given) { return given.text == word; });
    }

    [[nodiscard]] std::vector<Kind> kinds_after(std::string_view word) const {
        std::vector<Kind> kinds;
        for (const Word& given : words_) {
            if (given.text == word)
                kinds.insert(kinds.end(), given.kinds->begin(), given.kinds->end());
        }
        return kinds;
    }

    template <class Value, std::size_t Count>
    [[nodiscard]] Value pick(const Alternative<Value> (&group)[Count], Value usual) const {
        const Alternative<Value>* picked = nullptr;
        for (const Alternative<Value>& alternative : group) {
            if (!has(alternative.word)) continue;
            if (picked != nullptr && picked->value != alternative.value) {
                forbid(picked->word, alternative.word);
            }
            picked = &alternative;
        }
        return picked == nullptr ? usual : picked->value;
    }

    void forbid(std::string_view one, std::string_view other) const {
        if (!has(one) || !has(other)) return;
        RulesBuilder::refuse(
            first_, "cannot be both '" + std::string(one) + "' and '" + std::string(other) + "'");
    }

private:
    struct Word {
        std::string_view text;
        const std::vector<Kind>* kinds;
    };

    const ConditionUse& first_;
    std::vector<Word> words_;
};

void refuse_contradictions(const VariantWords& words) {
    for (const std::string_view other :
         {"Mirror", "Couscous", "Diametral", "VerticalMirror", "Frischauf"}) {
        words.forbid("Rank", other);
    }
    for (const Alternative<Moment>& delay : moment_words) {
        for (const std::string_view other : {"Couscous", "Clone", "Take&Make"})
            words.forbid(delay.word, other);
    }
    for (const std::string_view clash : {"Assassin", "Volcanic", "Parachute"})
        words.forbid("Take&Make", clash);
    words.forbid("Turncoats", "RexInclusive");
    words.forbid("ContraParrain", "Mirror");
    words.forbid("Couscous", "Clone");
    for (const std::string_view site : {"Take&Make", "Super", "Cage"}) {
        for (const Alternative<Twist>& twist : twist_words) words.forbid(site, twist.word);
    }
}

}  // namespace

bool CirceVariant::concerns(Man man) const {
    if (man.is_royal() && !royals) return false;
    return april.empty() || std::find(april.begin(), april.end(), man.kind()) != april.end();
}

const ConditionUse* first_of_kin(const RulesBuilder& builder, Kin kin) {
    for (const ConditionUse& use : builder.setting.conditions) {
        const KinName* name = find_kin_name(use.word);
        if (name != nullptr && name->kin == kin) return &use;
    }
    return nullptr;
}

bool has_rebirths(const RulesBuilder& builder) {
    return first_of_kin(builder, Kin::circe) != nullptr ||
           first_of_kin(builder, Kin::anticirce) != nullptr;
}

CirceVariant read_variant(const RulesBuilder& builder, Kin kin) {
    const VariantWords words(builder, kin);
    refuse_contradictions(words);
    const bool lenient = kin == Kin::circe && !words.has("April");
    const bool with_kings = kin == Kin::anticirce || kin == Kin::mars || kin == Kin::antimars;
    CirceVariant variant;
    variant.kin = kin;
    variant.site = words.pick(site_words, Site::game_array);
    variant.twist = words.pick(twist_words, Twist::none);
    variant.moment = words.pick(moment_words, Moment::at_once);
    variant.guise = words.pick(guise_words, Guise::same);
    variant.clash = words.pick(clash_words, lenient ? Clash::relaxed : Clash::strict);
    variant.royals = words.pick(royal_words, with_kings);
    variant.cheylan = words.pick(cheylan_words, false);
    variant.mirror = words.has("Mirror") || words.has("ContraParrain");
    variant.couscous = words.has("Couscous");
    variant.turncoat = words.has("Turncoats");
    variant.april = words.kinds_after("April");
    variant.sequence = words.kinds_after("Chameleon");
    if (variant.sequence.empty()) {
        variant.sequence = {Kind::knight, Kind::bishop, Kind::rook, Kind::queen, Kind::knight};
    }
    for (const Kind kind : variant.sequence) require_playable(builder.move_tables(), kind);
    return variant;
}

std::optional<CirceVariant> variant_to_install(const RulesBuilder& builder,
                                               const ConditionUse& use) {
    const Kin kin = find_kin_name(use.word)->kin;
    if (first_of_kin(builder, kin) != &use) return std::nullopt;
    return read_variant(builder, kin);
}

void require_fixed_site(const CirceVariant& variant, const ConditionUse& use) {
    const bool fits = variant.has_fixed_site() && variant.site != Site::capture_square &&
                      variant.moment == Moment::at_once && variant.guise == Guise::same &&
                      variant.clash <= Clash::strict && !variant.couscous && !variant.turncoat &&
                      variant.april.empty();
    if (!fits) RulesBuilder::refuse(use, "takes only variants that name one square for each man");
}

}  // namespace dawson

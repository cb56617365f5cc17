#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pieces/definition/man.hpp"

namespace dawson {

struct ConditionUse;
class RulesBuilder;

/// The conditions that take Circe's variants. Each has many traditional names.
enum class Kin : std::uint8_t { circe, anticirce, immune, mars, antimars, phantom, geneva };

/// How the rebirth square is found.
enum class Site : std::uint8_t {
    game_array,
    file,
    rank,
    diagram,
    symmetry,
    vertical_symmetry,
    horizontal_symmetry,
    antipodes,
    capture_square,
    // These depend on the move too.
    departure,
    equipollents,
    // These leave a choice.
    take_and_make,
    anywhere,
    cage,
};

/// What is then done to that square.
enum class Twist : std::uint8_t { none, diametral, vertical_mirror, frischauf };

enum class Moment : std::uint8_t { at_once, next_move, next_capture };

/// The kind of the reborn man.
enum class Guise : std::uint8_t { same, clone, chameleon, einstein, reversal_einstein };

/// What happens if the rebirth square is occupied.
enum class Clash : std::uint8_t {
    relaxed,    ///< There is no rebirth.
    strict,     ///< The move is illegal.
    assassin,   ///< The occupant dies.
    volcanic,   ///< The reborn man waits under the occupant.
    parachute,  ///< The occupant waits under the reborn man.
};

/// All the variants that the input gives one kin.
struct CirceVariant {
    Kin kin = Kin::circe;
    Site site = Site::game_array;
    Twist twist = Twist::none;
    Moment moment = Moment::at_once;
    Guise guise = Guise::same;
    Clash clash = Clash::relaxed;
    bool royals = false;    ///< Whether royal men are subject to the rule.
    bool mirror = false;    ///< The other side's square, or the reverse of the move.
    bool couscous = false;  ///< The square of the other man in the capture.
    bool turncoat = false;
    bool cheylan = false;
    std::vector<Kind> sequence;  ///< For `Guise::chameleon`: each kind turns into the next.
    std::vector<Kind> april;     ///< If not empty, the only kinds that are reborn.

    [[nodiscard]] bool has_fixed_site() const { return site < Site::departure; }
    [[nodiscard]] bool has_choice() const { return site >= Site::take_and_make; }
    [[nodiscard]] bool buries() const {
        return clash == Clash::volcanic || clash == Clash::parachute;
    }
    [[nodiscard]] bool concerns(Man man) const;
};

/// The first condition of the setting that belongs to the kin, or null.
const ConditionUse* first_of_kin(const RulesBuilder& builder, Kin kin);

/// Whether the setting has Circe or Anticirce in any variant.
bool has_rebirths(const RulesBuilder& builder);

/// Adds up all the names and variants of the kin. Refuses those that contradict each other.
CirceVariant read_variant(const RulesBuilder& builder, Kin kin);

/// The same for the first name of a kin, and nothing for its others: a kin is installed once.
std::optional<CirceVariant> variant_to_install(const RulesBuilder& builder,
                                               const ConditionUse& use);

/// Refuses a variant in which anything but the man and its square has a say.
void require_fixed_site(const CirceVariant& variant, const ConditionUse& use);

}  // namespace dawson

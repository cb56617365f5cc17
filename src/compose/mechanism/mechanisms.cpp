#include "compose/mechanism/mechanisms.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "compose/mechanism/empty_board.hpp"
#include "compose/mechanism/mechanism.hpp"
#include "compose/ranking/candidate_play.hpp"

namespace dawson {
namespace {

constexpr int most_mechanisms = 6;
constexpr int steps_after_key = 80;
constexpr int steps_for_whole = 80;
constexpr std::size_t most_keys_tried = 3;

/// The stipulations that a mechanism is for.
enum class PlayKind : std::uint8_t { direct_two_mover, two_mover, helpmate_in_two };

struct MechanismRow {
    std::string_view theme;
    std::optional<Mechanism> (*make)(CompletionTools&, int amount);
    PlayKind kind;
    int least_amount = 1;  ///< Below this, random men show the theme soon enough.
};

/// Of several themes, the first here gets the mechanism.
constexpr MechanismRow mechanism_rows[] = {
    {"zagoruiko", make_zagoruiko, PlayKind::two_mover},
    {"novotny", make_novotny, PlayKind::direct_two_mover},
    {"grimshaw", make_grimshaw, PlayKind::direct_two_mover},
    {"half-pin", make_half_pin, PlayKind::direct_two_mover},
    {"changed-mates", make_changed_mates, PlayKind::two_mover},
    {"variations", make_variations, PlayKind::two_mover, 3},
    {"zilahi", make_zilahi, PlayKind::helpmate_in_two},
};

bool suits(PlayKind kind, const ComposeSpec& spec) {
    const Stipulation& stipulation = spec.frame.stipulation;
    if (stipulation.structured || stipulation.moves != 2 || stipulation.half_move) return false;
    const bool mates = stipulation.goal.type == GoalType::mate;
    if (kind == PlayKind::helpmate_in_two) {
        return mates && stipulation.form == PlayForm::help && stipulation.ending == Ending::help &&
               spec.solutions == 2;
    }
    const bool is_direct = mates && stipulation.ending == Ending::direct;
    return stipulation.form == PlayForm::battle && spec.solutions == 1 &&
           (is_direct || kind == PlayKind::two_mover);
}

std::pair<const MechanismRow*, ThemeUse> mechanism_for(const ComposeSpec& spec) {
    if (!spec.frame.diagram.men.empty() || !spec.intention.empty()) return {};
    for (const MechanismRow& row : mechanism_rows) {
        for (const ThemeUse& use : spec.themes) {
            if (use.theme->name == row.theme && use.amount >= row.least_amount &&
                suits(row.kind, spec))
                return {&row, use};
        }
    }
    return {};
}

class MechanismBuilder {
public:
    MechanismBuilder(const PreparedSpec& prepared, Tester& tester, Rng& rng, const ThemeUse& theme)
        : tools(prepared, tester, rng), board_(*prepared.rules), theme_(theme) {}

    CompletionTools tools;

    std::optional<Arrangement> complete(const Mechanism& mechanism) {
        if (!mechanism.scheme.is_post_key) return complete_whole(mechanism);
        if (!has_room(mechanism)) return std::nullopt;
        Completer after_key(tools, mechanism.scheme, room_for(mechanism), mechanism.added);
        if (!after_key.search(steps_after_key)) return std::nullopt;
        after_key.lighten([](const std::vector<PlacedMan>& /*men*/) { return true; });
        for (const auto& keyed :
             best_keys({mechanism.scheme, after_key.added(), mechanism.key_square})) {
            if (std::optional<Arrangement> men = complete_whole(keyed.second)) return men;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool has_room(const Mechanism& mechanism) const {
        const auto is_king = [](const PlacedMan& placed) {
            return placed.man.kind() == Kind::king;
        };
        const auto kings = std::ranges::count_if(mechanism.scheme.men, is_king) +
                           std::ranges::count_if(mechanism.added, is_king);
        return std::ssize(mechanism.scheme.men) + std::ssize(mechanism.added) +
                   std::max<std::ptrdiff_t>(std::ssize(tools.prepared.kings) - kings, 0) <=
               static_cast<std::ptrdiff_t>(tools.prepared.most_placed);
    }
    [[nodiscard]] std::size_t room_for(const Mechanism& mechanism) const {
        return tools.prepared.most_placed - mechanism.scheme.men.size();
    }

    std::optional<Arrangement> complete_whole(const Mechanism& mechanism) {
        if (!has_room(mechanism)) return std::nullopt;
        Completer whole(tools, mechanism.scheme, room_for(mechanism), mechanism.added);
        const auto shows_theme = [&](const std::vector<PlacedMan>& men) {
            Setting setting = tools.prepared.frame;
            setting.diagram.men = men;
            const TestResult result = tools.tester.test(setting, tools.prepared.spec.solutions);
            return result.soundness == Soundness::sound &&
                   Candidate(tools.tester, setting).closeness({theme_}) >= 1;
        };
        if (!whole.search(steps_for_whole) || !whole.lighten(shows_theme)) return std::nullopt;
        Arrangement men = whole.men();
        std::stable_partition(men.begin(), men.end(), [&](const PlacedMan& placed) {
            return std::ranges::count(tools.prepared.kings, placed.man) > 0;
        });
        return men;
    }

    /// Where the man may have come from without a capture.
    std::vector<Square> origins_of(const PlacedMan& placed, Side side) {
        if (!tools.prepared.rules->move_tables->is_pawn(placed.man.kind()))
            return board_.targets(placed.man.kind(), placed.square);
        const int back = side == Side::white ? -1 : 1;
        const Board& board = tools.prepared.board();
        return {board.leap(placed.square, {0, back}), board.leap(placed.square, {0, 2 * back})};
    }

    /// The post-key mechanism with the man taken back to `origin`, and that move as its key.
    static Mechanism with_key(Mechanism mechanism, const PlacedMan& placed, Square origin) {
        std::erase(mechanism.scheme.men, placed);
        std::erase(mechanism.added, placed);
        mechanism.scheme.men.push_back({origin, placed.man});
        mechanism.scheme.vacant.push_back(placed.square);
        mechanism.scheme.is_post_key = false;
        for (SchemeLine& line : mechanism.scheme.lines)
            line.moves.insert(line.moves.begin(), {origin, placed.square, Kind::none, false});
        return mechanism;
    }

    /// How many more moves the defender's king has before the key than after it; nothing if the key
    /// is not legal, or answers a check.
    std::optional<int> flights_taken(const std::vector<PlacedMan>& men, const SchemeMove& key,
                                     Side side) {
        CandidateGame& game = *tools.game;
        const auto king =
            std::ranges::find(men, Man(colour_of(opponent(side)), Kind::king), &PlacedMan::man);
        int taken = 0;
        const auto count = [&](int sign) {
            game.any_turn([&] {
                taken += king != men.end() && game.last_turn().from == king->square ? sign : 0;
                return false;
            });
        };
        game.set_men(men);
        const bool is_legal = game.start({}, side) && game.play(key, [&] { count(-1); }) &&
                              game.play(SchemeMove::skip(), [&] { count(1); });
        return is_legal ? std::optional(taken) : std::nullopt;
    }

    static std::vector<PlacedMan> all_men(const Mechanism& mechanism) {
        std::vector<PlacedMan> men = mechanism.scheme.men;
        men.insert(men.end(), mechanism.added.begin(), mechanism.added.end());
        return men;
    }

    /// The keys that leave the least to mend, with their costs. A key should give flights rather
    /// than take them.
    std::vector<std::pair<int, Mechanism>> best_keys(const Mechanism& post_key) {
        const Side side = tools.plan.starts.front().mover;
        const std::vector<PlacedMan> men = all_men(post_key);
        std::vector<std::pair<int, Mechanism>> keys;
        for (const PlacedMan& placed : men) {
            const bool may_be_key =
                post_key.key_square == no_square || post_key.key_square == placed.square;
            if (!placed.man.belongs_to(side) || !may_be_key) continue;
            for (const Square origin : origins_of(placed, side)) {
                if (!tools.prepared.allows(placed.man, origin) ||
                    std::ranges::count(men, origin, &PlacedMan::square) > 0)
                    continue;
                Mechanism keyed = with_key(post_key, placed, origin);
                const std::optional<int> taken =
                    flights_taken(all_men(keyed), keyed.scheme.lines[0].moves[0], side);
                if (!taken) continue;
                const int flaws =
                    FlawFinder(*tools.game, tools.plan, keyed.scheme).cost({}, no_bound);
                keys.emplace_back(flaws + 3 * flaw_cost * *taken, std::move(keyed));
            }
        }
        std::ranges::stable_sort(keys, {}, [](const auto& key) { return key.first; });
        keys.resize(std::min(keys.size(), most_keys_tried));
        return keys;
    }

    EmptyBoard board_;
    ThemeUse theme_;
};

}  // namespace

bool has_mechanism(const ComposeSpec& spec) { return mechanism_for(spec).first != nullptr; }

std::optional<Arrangement> build_from_mechanism(const PreparedSpec& prepared, Tester& tester,
                                                Rng& rng) {
    const auto chosen = mechanism_for(prepared.spec);
    MechanismBuilder builder(prepared, tester, rng, chosen.second);
    // The mechanisms on lines are laid out round a black king.
    const bool has_target =
        std::ranges::count(prepared.kings, Man(Colour::black, Kind::king)) > 0 &&
        builder.tools.plan.starts.front().mover == Side::white;
    if (chosen.first->kind == PlayKind::direct_two_mover && !has_target) return std::nullopt;
    for (int attempt = 0; attempt < most_mechanisms; ++attempt) {
        const std::optional<Mechanism> mechanism =
            chosen.first->make(builder.tools, chosen.second.amount);
        if (!mechanism) continue;
        if (std::optional<Arrangement> men = builder.complete(*mechanism)) return men;
    }
    return std::nullopt;
}

}  // namespace dawson

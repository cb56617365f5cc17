#include "compose/mechanism/mechanisms.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compose/mechanism/assumed_play.hpp"
#include "compose/mechanism/mechanism.hpp"
#include "compose/ranking/candidate_play.hpp"
#include "compose/scheme/empty_board.hpp"

namespace dawson {
namespace {

constexpr int most_mechanisms = 6;
constexpr int steps_after_key = 80;
constexpr int steps_for_whole = 80;
constexpr std::size_t most_keys_tried = 3;

/// With no more men than these, a theme of the key is left to the random search.
constexpr std::size_t few_men = 8;

/// The stipulations that a mechanism is for.
enum class PlayKind : std::uint8_t {
    direct_two_mover,
    direct_three_mover,
    madrasi_two_mover,  ///< On a board whose first and last ranks meet.
    two_mover,
    two_mover_with_many_men,
    helpmate,
    series_mate
};

struct MechanismRow {
    std::string_view themes;  ///< With a blank before and after each.
    std::optional<Mechanism> (*make)(CompletionTools&, const ThemeUse&);
    PlayKind kind;
    std::uint64_t attempts_per_random_start = 16;
};

/// Of several themes, the one in the first row gets the mechanism.
constexpr MechanismRow mechanism_rows[] = {
    {" lacny rukhlis reciprocal-change le-grand dombrovskis vladimirov zagoruiko ",
     make_open_changes, PlayKind::direct_two_mover},
    {" babson ", make_open_moves, PlayKind::madrasi_two_mover},
    {" pickaninny albino ", make_open_moves, PlayKind::direct_two_mover},
    {" novotny grimshaw ", make_open_moves, PlayKind::direct_three_mover},
    {" allumwandlung indian grimshaw half-pin star-flights y-flights zilahi ", make_open_moves,
     PlayKind::helpmate},
    {" excelsior ", make_open_moves, PlayKind::series_mate},
    {" lacny rukhlis reciprocal-change le-grand dombrovskis vladimirov zagoruiko ",
     make_changed_play, PlayKind::two_mover},
    {" novotny ", make_novotny, PlayKind::direct_two_mover},
    {" plachutta ", make_plachutta, PlayKind::direct_three_mover},
    {" indian ", make_indian, PlayKind::direct_three_mover},
    {" grimshaw ", make_grimshaw, PlayKind::direct_two_mover},
    {" half-pin ", make_half_pin, PlayKind::direct_two_mover},
    {" grimshaw half-pin allumwandlung star-flights albino pickaninny fleck karlstrom-fleck barulin"
     " levman somov b2 en-passant defences-on-one-square mates-on-one-square ",
     make_thematic_variations, PlayKind::two_mover, 8},
    {" pseudo-le-grand transferred-mates changed-mates reversal barnes rudenko mutate block ",
     make_changed_play, PlayKind::two_mover},
    {" y-flights self-block battery cross-check unpin self-pin black-correction underpromotion"
     " pin-mate model-mate echo ",
     make_thematic_variations, PlayKind::two_mover, 4},
    {" variations ", make_variations, PlayKind::two_mover},
    {" flight-giving-key give-and-take-key sacrifice zugzwang quiet-key needs-board ",
     make_variations, PlayKind::two_mover_with_many_men, 4},
};

/// These decide which move is taken back for a key.
constexpr std::string_view themes_of_keys = " flight-giving-key give-and-take-key sacrifice ";

/// Sound positions show these soon enough, or else an added man would spoil them.
constexpr std::string_view unharvested_themes =
    " quiet-key zugzwang sacrifice needs-board null-move-key model-mate ideal-mate ";

/// Random men seldom show these, so a search without their mechanism may be in vain.
constexpr std::string_view rare_themes =
    " lacny rukhlis reciprocal-change le-grand dombrovskis vladimirov zagoruiko novotny plachutta"
    " babson indian grimshaw half-pin allumwandlung albino pickaninny excelsior ";

/// These have a mechanism in self play or under other goals too, but it seldom succeeds.
constexpr std::string_view themes_of_direct_mates =
    " lacny rukhlis reciprocal-change le-grand allumwandlung albino pickaninny ";

bool is_listed(std::string_view themes, const ThemeUse& use) {
    return themes.find(' ' + std::string(use.theme->name) + ' ') != std::string_view::npos;
}

/// Random men soon have one variation or two.
bool is_trifle(const ThemeUse& use) { return use.theme->is_counted && use.amount < 3; }

/// The material is empty while the default one is being chosen.
bool has_few_men(const ComposeSpec& spec) {
    return (spec.most_men > 0 && static_cast<std::size_t>(spec.most_men) <= few_men) ||
           (!spec.material.empty() && spec.material.size() <= few_men);
}

bool has_matrix(const ComposeSpec& spec) {
    return !spec.frame.diagram.men.empty() || !spec.intention.empty();
}

bool is_laid_out(PlayKind kind) { return kind <= PlayKind::madrasi_two_mover; }

/// Whether men that are promoted by the two sides can paralyse each other, knights too.
bool has_paralysing_promotions(const Setting& frame) {
    const Board& board = frame.diagram.board;
    const Square below = board.leap(Square{}, {0, -1});
    return below != no_square && !board.at_infinity(below) &&
           board.is_far_end(Side::white, below) &&
           std::ranges::count(frame.conditions, "Madrasi", &ConditionUse::word) > 0;
}

bool suits(PlayKind kind, const ComposeSpec& spec) {
    const Stipulation& stipulation = spec.frame.stipulation;
    const int moves = kind == PlayKind::direct_three_mover ? 3 : 2;
    if (stipulation.structured) return false;
    const bool mates = stipulation.goal.type == GoalType::mate;
    if (kind == PlayKind::helpmate || kind == PlayKind::series_mate) {
        return mates && stipulation.ending <= Ending::help &&
               stipulation.form == (kind == PlayKind::helpmate ? PlayForm::help : PlayForm::series);
    }
    if (stipulation.moves != moves || stipulation.half_move) return false;
    if (kind == PlayKind::madrasi_two_mover && !has_paralysing_promotions(spec.frame)) return false;
    const bool is_direct = mates && stipulation.ending == Ending::direct;
    return stipulation.form == PlayForm::battle && spec.solutions == 1 &&
           (is_direct || !is_laid_out(kind)) &&
           (kind != PlayKind::two_mover_with_many_men || !has_few_men(spec));
}

/// An example of such play for the theme.
std::string example_of(PlayKind kind, const ThemeUse& use) {
    if (kind == PlayKind::direct_three_mover) return "#3";
    if (kind == PlayKind::series_mate) return "ser-h#6";
    if (kind == PlayKind::madrasi_two_mover)
        return "#2 with --condition Madrasi --board HorizontalCylinder";
    if (kind != PlayKind::helpmate) return "#2";
    if (use.theme->name == "indian") return "h#3";
    const int lines = use.theme->name == "star-flights" ? 4 : 2;
    return "h#2 with --solutions " + std::to_string(use.theme->name == "y-flights" ? 3 : lines);
}

/// Whether the row is likely to give the theme within a minute.
bool is_at_home(const MechanismRow& row, const ThemeUse& use) {
    return is_listed(row.themes, use) &&
           (row.kind != PlayKind::two_mover || !is_listed(themes_of_direct_mates, use));
}

std::pair<const MechanismRow*, ThemeUse> mechanism_for(const ComposeSpec& spec) {
    if (has_matrix(spec)) return {};
    for (const MechanismRow& row : mechanism_rows) {
        for (const ThemeUse& use : spec.themes) {
            if (is_listed(row.themes, use) && !is_trifle(use) && suits(row.kind, spec))
                return {&row, use};
        }
    }
    return {};
}

bool has_room(const PreparedSpec& prepared, const Mechanism& mechanism) {
    const Arrangement men = mechanism.men();
    const auto is_missing = [&](Man king) {
        return std::ranges::count(men, king, &PlacedMan::man) == 0;
    };
    return men.size() + std::ranges::count_if(prepared.kings, is_missing) <= prepared.most_placed;
}

std::size_t room_for(const PreparedSpec& prepared, const Mechanism& mechanism) {
    return prepared.most_placed - mechanism.scheme.men.size();
}

class MechanismBuilder {
public:
    MechanismBuilder(const PreparedSpec& prepared, Tester& tester, Rng& rng, const ThemeUse& theme)
        : tools(prepared, tester, rng), board_(*prepared.rules), themes_{theme} {
        for (const ThemeUse& use : prepared.spec.themes) {
            if (is_listed(themes_of_keys, use)) key_themes_.push_back(use);
        }
    }

    CompletionTools tools;

    std::optional<Arrangement> complete(Mechanism mechanism) {
        if (!mechanism.scheme.is_post_key) return complete_whole(tools, mechanism, themes_);
        if (!has_room(tools.prepared, mechanism)) return std::nullopt;
        Completer after_key(tools, mechanism.scheme, room_for(tools.prepared, mechanism),
                            mechanism.added);
        if (!after_key.search(steps_after_key)) return std::nullopt;
        after_key.lighten([](const std::vector<PlacedMan>& /*men*/) { return true; });
        mechanism.added = after_key.added();
        for (const auto& keyed : best_keys(mechanism)) {
            if (std::optional<Arrangement> men = complete_whole(tools, keyed.second, themes_))
                return men;
        }
        return std::nullopt;
    }

private:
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
        const SchemeMove key{
            .from = origin, .to = placed.square, .captures = false, .is_zugzwang = mechanism.waits};
        for (SchemeLine& line : mechanism.scheme.lines) line.moves.insert(line.moves.begin(), key);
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

    bool shows_key_themes(const Mechanism& keyed) try {
        return key_themes_.empty() ||
               closeness_to(key_themes_,
                            AssumedPlay(tools, keyed.men(), keyed.scheme.lines, false).solved()) ==
                   1;
    } catch (const InputError&) {
        return false;
    }

    /// The keys that leave the least to mend, with their costs. A key should give flights rather
    /// than take them.
    std::vector<std::pair<int, Mechanism>> best_keys(const Mechanism& post_key) {
        const Side side = tools.plan.starts.front().mover;
        const std::vector<PlacedMan> men = post_key.men();
        std::vector<std::pair<int, Mechanism>> keys;
        for (const PlacedMan& placed : men) {
            const bool may_be_key =
                post_key.key_square == no_square || post_key.key_square == placed.square;
            if (!placed.man.belongs_to(side) || !may_be_key) continue;
            for (const Square origin : post_key.key_origin == no_square
                                           ? origins_of(placed, side)
                                           : std::vector{post_key.key_origin}) {
                if (!tools.prepared.allows(placed.man, origin) ||
                    std::ranges::count(men, origin, &PlacedMan::square) > 0)
                    continue;
                Mechanism keyed = with_key(post_key, placed, origin);
                const std::optional<int> taken =
                    flights_taken(keyed.men(), keyed.scheme.lines[0].moves[0], side);
                if (!taken || !shows_key_themes(keyed)) continue;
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
    std::vector<ThemeUse> themes_;  ///< The one that the mechanism is for.
    std::vector<ThemeUse> key_themes_;
};

}  // namespace

std::optional<Arrangement> complete_whole(CompletionTools& tools, const Mechanism& mechanism,
                                          const std::vector<ThemeUse>& themes) {
    const PreparedSpec& prepared = tools.prepared;
    if (!has_room(prepared, mechanism)) return std::nullopt;
    Completer whole(tools, mechanism.scheme, room_for(prepared, mechanism), mechanism.added);
    const auto shows_themes = [&](const std::vector<PlacedMan>& men) {
        Setting setting = prepared.frame;
        setting.diagram.men = men;
        const TestResult result = tools.tester.test(setting, prepared.spec.solutions);
        return result.soundness == Soundness::sound &&
               Candidate(tools.tester, setting).closeness(themes) >= 1;
    };
    Arrangement men = mechanism.men();
    if (whole.search(steps_for_whole * mechanism.effort) && whole.lighten(shows_themes)) {
        men = whole.men();
    } else if (!shows_themes(men)) {  // To the completer, even a minor dual is a flaw.
        return std::nullopt;
    }
    std::stable_partition(men.begin(), men.end(), [&](const PlacedMan& placed) {
        return std::ranges::count(prepared.kings, placed.man) > 0;
    });
    return men;
}

bool harvests_mechanism(const ComposeSpec& spec) {
    const auto is_rare = [](const ThemeUse& use) {
        return !is_listed(unharvested_themes, use) && !is_trifle(use);
    };
    return !has_matrix(spec) && !spec.frame.stipulation.uses(GoalType::diagram) &&
           std::ranges::any_of(spec.themes, is_rare);
}

std::string homes_of(const ThemeUse& use) {
    std::set<std::string> homes;
    for (const MechanismRow& row : mechanism_rows) {
        if (is_at_home(row, use)) homes.insert(example_of(row.kind, use));
    }
    std::string text;
    for (const std::string& home : homes) text += (text.empty() ? "" : " or ") + home;
    return text;
}

bool is_far_from_home(const ThemeUse& use, const ComposeSpec& spec) {
    const auto serves = [&](const MechanismRow& row) {
        return is_at_home(row, use) && suits(row.kind, spec);
    };
    return !has_matrix(spec) && is_listed(rare_themes, use) &&
           std::ranges::none_of(mechanism_rows, serves);
}

bool has_mechanism(const ComposeSpec& spec) {
    return mechanism_for(spec).first != nullptr || harvests_mechanism(spec);
}

bool builds_mechanism(const ComposeSpec& spec, std::uint64_t attempt) {
    const MechanismRow* row = mechanism_for(spec).first;
    return row != nullptr && (attempt + 1) % row->attempts_per_random_start != 0;
}

std::optional<Arrangement> build_from_mechanism(const PreparedSpec& prepared, Tester& tester,
                                                Rng& rng) {
    const auto chosen = mechanism_for(prepared.spec);
    MechanismBuilder builder(prepared, tester, rng, chosen.second);
    // The mechanisms on lines are laid out round a black king.
    const bool has_target =
        std::ranges::count(prepared.kings, Man(Colour::black, Kind::king)) > 0 &&
        builder.tools.plan.starts.front().mover == Side::white;
    if (is_laid_out(chosen.first->kind) && !has_target) return std::nullopt;
    for (int attempt = 0; attempt < most_mechanisms; ++attempt) {
        const std::optional<Mechanism> mechanism = chosen.first->make(builder.tools, chosen.second);
        if (!mechanism) continue;
        if (std::optional<Arrangement> men = builder.complete(*mechanism)) return men;
    }
    return std::nullopt;
}

}  // namespace dawson

// Hoppers that act on their hurdle. A hurdle-colour-changing one gives it the other colour. After
// a bul's hop the hurdle must make a quiet move with the bul's walk; after a dob's, with its own.
// If the hurdle has no such move, the hop is impossible and gives no check.

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>

#include "conditions/changes/change.hpp"
#include "conditions/men/men.hpp"
#include "pieces/quirks.hpp"

namespace dawson {
namespace {

// Above every kind, which other rules keep in `Move::detail`.
constexpr std::uint16_t first_hop_detail = 0x8000;

constexpr std::array hurdle_attributes{Attribute::hurdle_colour_changing, Attribute::bul,
                                       Attribute::dob};

bool pushes(Man man) { return man.has(Attribute::bul) || man.has(Attribute::dob); }

bool acts_on_hurdle(Man man) { return pushes(man) || man.has(Attribute::hurdle_colour_changing); }

/// The man that the move has hopped over; no man if there is none.
Man hurdle_of(const Play& play) {
    const Move& move = play.move;
    if (move.type != MoveType::plain || move.via == no_square || move.via == play.at) return {};
    return play.position.at(move.via);
}

void recolour_hurdle(Play& play) {
    const Man hurdle = hurdle_of(play);
    if (!play.mover.has(Attribute::hurdle_colour_changing) || !hurdle.is_man() ||
        hurdle.is_royal() || hurdle.colour() == Colour::neutral) {
        return;
    }
    recolour(play, play.move.via, reversed(hurdle.colour()), Shown::bracketed);
}

/// Chooses among all the squares of the man's lines, open or not, so that a choice means the same
/// square whatever the other men do: that is how a threat is known again after a defence.
Square choose_landing(Play& play, const Mover& pushed, const MoveList& moves) {
    SquareSet landings;
    for (const Move& move : moves) landings.insert(move.to);
    SquareSet all = landings;
    for (const Track& track :
         play.game.atlas().tracks(pushed.kind, pushed.side, pushed.start).tracks) {
        for (const Square square : track.line()) all.insert(square);
    }
    if (landings.empty()) play.reject();
    if (play.is_rejected()) return no_square;
    const std::vector<Square> squares = all.to_vector();
    const Square chosen = squares[play.choose(squares.size())];
    if (!landings.contains(chosen)) play.reject();
    return chosen;
}

void push_hurdle(Play& play) {
    const Man hurdle = hurdle_of(play);
    if (!pushes(play.mover) || !hurdle.is_man()) return;
    const Side side = hurdle.belongs_to(play.side) ? play.side : opponent(play.side);
    Mover pushed = play.game.mover_at(play.move.via, side);
    if (play.mover.has(Attribute::bul)) pushed.kind = play.mover.kind();
    GeneralGame::Scratch moves = play.game.scratch();
    play.game.add_moves(pushed, moves);
    std::erase_if(moves, [](const Move& move) { return move.captures(); });
    const Square to = choose_landing(play, pushed, moves);
    if (play.is_rejected()) return;
    play.position.move(pushed.home, to, Shown::bracketed);
    // A neutral pawn that is pushed promotes at either end.
    const bool for_enemy =
        hurdle.colour() == Colour::neutral && !play.game.rules().promotes(hurdle.kind(), side, to);
    play.promote(to, for_enemy ? opponent(side) : side);
}

/// Two hops to one square are two moves if their hurdles differ.
void tell_hops_apart(GeneralGame& game, const Mover& mover, MoveList& moves, Reach inner) {
    const std::size_t first = moves.size();
    inner(mover, moves);
    if (mover.purpose != Purpose::move || !acts_on_hurdle(game.position().at(mover.home))) return;
    for (std::size_t later = first; later < moves.size(); ++later) {
        for (std::size_t earlier = first; earlier < later; ++earlier) {
            if (moves[earlier].to != moves[later].to) continue;
            const bool same = moves[earlier].via == moves[later].via;
            moves[later].detail = same ? moves[earlier].detail : first_hop_detail + later - first;
            if (same) break;
        }
    }
}

bool has_one_hurdle(const Gait& gait) {
    const Quirks& quirks = gait.quirks;
    return (gait.manner == Manner::hop || gait.manner == Manner::lion) && quirks.hurdles == 1 &&
           quirks.feat != Feat::locust && !is_relay(quirks.feat);
}

void require_hopper(const Atlas& atlas, Kind kind) {
    const std::vector<Gait>& gaits = atlas.walk(kind).gaits;
    if (std::any_of(gaits.begin(), gaits.end(), has_one_hurdle)) return;
    throw InputError(
        "the man " + std::string(atlas.roster().code(kind, Language::english)) +
        " does not hop over one hurdle, so it cannot be 'HurdleColourChanging', 'Bul' or 'Dob'");
}

/// A pawn that promotes to a kind may copy these attributes from any such man of the diagram.
void hand_on_by_promotion(Workshop& shop) {
    std::map<Kind, std::set<std::vector<Attribute>>> models;
    shop.change_men([&](Man man) {
        if (acts_on_hurdle(man)) require_hopper(shop.atlas(), man.kind());
        std::vector<Attribute> marks;
        std::copy_if(hurdle_attributes.begin(), hurdle_attributes.end(), std::back_inserter(marks),
                     [&](Attribute one) { return man.has(one); });
        models[man.kind()].insert(marks);
        return man;
    });
    shop.hooks().promotions.emplace_back([models](Play& play, Square square) {
        const auto found = models.find(play.position.at(square).kind());
        if (found == models.end()) return;
        const auto chosen = static_cast<std::ptrdiff_t>(play.choose(found->second.size()));
        for (const Attribute one : *std::next(found->second.begin(), chosen)) {
            play.position.change(square, play.position.at(square).with(one), Shown::attached);
        }
    });
}

}  // namespace

void install_hurdle_attributes(Workshop& shop) {
    for (const Attribute one : hurdle_attributes) shop.claim(one);
    if (!shop.has_man([](Man man) { return acts_on_hurdle(man); })) return;
    hand_on_by_promotion(shop);
    shop.add_rewrite(Layer::afterwards, tell_hops_apart);
    shop.add_effect(Phase::colour, recolour_hurdle);
    shop.add_effect(Phase::colour, push_hurdle);
    shop.restrict(Purpose::check, Purpose::check,
                  [](GeneralGame& game, const Mover& mover, const Move& move) {
                      const Position& position = game.position();
                      return !pushes(position.at(mover.home)) ||
                             !position.at(move.victim).is_man() ||
                             game.any_trial(move, mover.side, [](Play&) { return true; });
                  });
}

}  // namespace dawson

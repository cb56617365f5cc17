// Shards cannot hear from each other. So each works on a divided attack as if the chosen defence
// refuted it, and only a shard that finds otherwise goes on to the other defences. All that they
// record is true, and the merge searches whatever is missing: a wrong guess costs only time.

#include "solver/sharding/shard_search.hpp"

#include <algorithm>

#include "solver/report/tree_walker.hpp"
#include "solver/sharding/shard_items.hpp"

namespace dawson {
namespace {

class ShareTaker {
public:
    explicit ShareTaker(Staff& staff)
        : staff_(staff), books_(staff.books), walker_(staff, false), root_(walker_.game()) {}

    [[nodiscard]] bool owns(const Lot& lot) const {
        return lot.replies.empty() && books_.owns(root_, lot.pile);
    }

    /// Whether the lot is divided, and this shard finds that it wins.
    bool finds_win(const Lot& lot, const StipulationCursor& cursor) {
        return !lot.replies.empty() && once_played(lot.attack, cursor, [&] {
            // If an earlier reply is beaten, the last may still hold.
            bool is_beaten = false;
            for (const Lot::Reply& reply : lot.replies) is_beaten = beats(reply, cursor.next());
            return is_beaten && walker_.after(cursor);
        });
    }

private:
    bool beats(const Lot::Reply& reply, const StipulationCursor& cursor) {
        return once_played(reply.defence, cursor, [&] {
            // Without lots, no further turn is needed for the answer.
            if (reply.lots.empty()) return walker_.after(cursor);
            return own_lot_wins(reply.lots, cursor.next()) ||
                   std::any_of(reply.lots.begin(), reply.lots.end(),
                               [&](const Lot& lot) { return finds_win(lot, cursor.next()); });
        });
    }

    bool own_lot_wins(const std::vector<Lot>& lots, const StipulationCursor& cursor) {
        std::vector<Turn> attacks;
        for (const Lot& lot : lots) {
            if (owns(lot)) attacks.push_back(lot.attack);
        }
        Round round(staff_, cursor, attacks, std::vector(attacks.size(), true));
        for (std::size_t index = 0; index < attacks.size(); ++index) {
            if (round.works(index)) return true;
        }
        return false;
    }

    /// Asks `search` after the turn, unless the books know whether that works. Its no is no proof.
    bool once_played(const Turn& turn, const StipulationCursor& cursor,
                     FunctionRef<bool()> search) {
        return walker_.playing(turn, [&] {
            const Key key = books_.key(walker_.game(), cursor, true);
            books_.record_split(key);
            const auto entry = books_.find(key);
            if (entry != ResultStore::Entry::in_parts) return entry == ResultStore::Entry::works;
            if (!search()) return false;
            books_.record(key, true);
            return true;
        });
    }

    Staff& staff_;
    const Books& books_;
    Walker walker_;
    GeneralGame root_;
};

bool is_long_battle(const SearchSpec& spec, const StipulationCursor& cursor) {
    constexpr int shortest = 7;
    return cursor.most >= shortest && spec.step(cursor).type == StepType::attack &&
           spec.step(cursor.next()).type == StepType::defence;
}

}  // namespace

std::vector<bool> take_share(Staff& staff, const StipulationCursor& cursor,
                             std::span<const Turn> first_moves, bool may_divide) {
    const SearchSpec& spec = staff.searcher.spec();
    if (staff.books.shards() == 1 || !is_long_battle(spec, cursor) ||
        staff.books.sharing(staff.searcher, cursor) != Books::Sharing::dealt) {
        return {};
    }
    // Under a narrowing, the search of a defence changes what the next attack may do.
    may_divide = may_divide && !spec.narrowing.binds(cursor);
    ShareTaker taker(staff);
    std::vector<bool> owned;
    for (const Lot& lot : draw_lots(staff, cursor, first_moves, may_divide)) {
        owned.push_back(taker.owns(lot) || taker.finds_win(lot, cursor));
    }
    return owned;
}

}  // namespace dawson

#include "core/square_set.hpp"

namespace dawson {

std::vector<Square> SquareSet::to_vector() const {
    std::vector<Square> members;
    for_each([&](Square square) { members.push_back(square); });
    return members;
}

bool SquareSet::any_far(FunctionRef<bool(Square)> test) const {
    // The loop counts, because `test` may make the vectors grow.
    for (std::size_t group = 0; group < summary_.size(); ++group) {
        for (std::uint64_t used = summary_[group]; used != 0; used &= used - 1) {
            const std::size_t word = group * 64 + std::countr_zero(used);
            for (std::uint64_t rest = words_[word]; rest != 0; rest &= rest - 1) {
                if (test(static_cast<Square>(word * 64 + std::countr_zero(rest)))) return true;
            }
        }
    }
    return false;
}

int SquareSet::far_size() const {
    int count = 0;
    static_cast<void>(any_far([&](Square) { return ++count < 0; }));
    return count;
}

SquareMask SquareSet::far_mask() const {
    SquareMask mask;
    static_cast<void>(any_far([&](Square square) {
        mask.insert(square);
        return false;
    }));
    return mask;
}

void SquareSet::insert_far(Square square) {
    const std::size_t word = square / 64;
    if (word >= words_.size()) {
        words_.resize(word + 1);
        summary_.resize(word / 64 + 1);
    }
    words_[word] |= bit(square);
    summary_[word / 64] |= bit(word);
}

void SquareSet::erase_far(Square square) {
    const std::size_t word = square / 64;
    if (word >= words_.size()) return;
    words_[word] &= ~bit(square);
    if (words_[word] == 0) summary_[word / 64] &= ~bit(word);
}

}  // namespace dawson

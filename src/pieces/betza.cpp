// Betza's notation: a man is a row of terms, each of them modifiers, an atom and maybe a range.

#include "pieces/betza.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "core/input_error.hpp"
#include "geometry/board.hpp"
#include "pieces/definition/walk_builders.hpp"

namespace dawson {
namespace {

struct Atom {
    std::vector<Vector> leaps;
    bool rides = false;
};

std::optional<Atom> atom_named(char letter) {
    switch (letter) {
        case 'W': return Atom{{{1}}};
        case 'F': return Atom{{{1, 1}}};
        case 'D': return Atom{{{2}}};
        case 'N': return Atom{{{1, 2}}};
        case 'A': return Atom{{{2, 2}}};
        case 'H': return Atom{{{3}}};
        case 'C':
        case 'L': return Atom{{{1, 3}}};
        case 'Z':
        case 'J': return Atom{{{2, 3}}};
        case 'G': return Atom{{{3, 3}}};
        case 'K': return Atom{walk_builders::every_way()};
        case 'R': return Atom{{{1}}, true};
        case 'B': return Atom{{{1, 1}}, true};
        case 'Q': return Atom{walk_builders::every_way(), true};
        default: return std::nullopt;
    }
}

bool is_one_of(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

bool is_vertical(char direction) { return is_one_of(direction, "fbv"); }

/// Whether the step goes that way at all.
bool leans(const Vector& step, char direction) {
    const int part = step[is_vertical(direction) ? 1 : 0];
    if (is_one_of(direction, "vs")) return part != 0;
    return is_one_of(direction, "fr") ? part > 0 : part < 0;
}

/// Whether the step goes that way at least as much as any other.
bool heads(const Vector& step, char direction) {
    const int axis = is_vertical(direction) ? 1 : 0;
    return leans(step, direction) && std::abs(step[axis]) >= std::abs(step[1 - axis]);
}

/// Whether a row of direction letters picks the step. Letters add up, but some pairs are one word.
bool is_picked(const Vector& step, std::string_view letters) {
    const bool straight = step[0] == 0 || step[1] == 0;
    const bool oblique = !straight && std::abs(step[0]) != std::abs(step[1]);
    for (std::size_t index = 0; index < letters.size(); ++index) {
        const char first = letters[index];
        const char second = index + 1 < letters.size() ? letters[index + 1] : ' ';
        const bool crosses = second != ' ' && is_vertical(first) != is_vertical(second);
        bool picked = heads(step, first);
        if (second == 'h' || second == first) {
            picked = second == 'h' ? leans(step, first) : heads(step, first);
            ++index;
        } else if (crosses && !straight) {
            // `fs` is the wide pair of forward leaps and `lv` the narrow pair to the left; in `fl`
            // the first letter names the long side.
            const char along = is_one_of(second, "vs") ? second : first;
            picked = leans(step, first) && leans(step, second) && (!oblique || heads(step, along));
            ++index;
        }
        if (picked) return true;
    }
    return false;
}

class BetzaReader {
public:
    explicit BetzaReader(std::string_view text) : text_(text) {}

    Walk read() {
        Walk walk;
        do {
            walk.components.push_back(term());
        } while (next_ < text_.size());
        return walk;
    }

private:
    [[nodiscard]] char peek() const { return next_ < text_.size() ? text_[next_] : '\0'; }
    [[nodiscard]] bool has(char modifier) const { return is_one_of(modifier, modifiers_); }

    [[noreturn]] static void fail(const std::string& cause, std::size_t at, std::size_t length) {
        throw InputError(cause, {0, static_cast<int>(at) + 1, static_cast<int>(length)});
    }

    [[noreturn]] void fail_term(const std::string& cause) const {
        const std::string term(text_.substr(start_, next_ - start_));
        fail("the Betza term '" + term + "' " + cause, start_, term.size());
    }

    [[noreturn]] void expected(const std::string& what) const {
        fail("expected " + what + " in the Betza text '" + std::string(text_) + "'", next_, 1);
    }

    void skip(char sign) {
        if (peek() != sign) expected(std::string{'\'', sign, '\''});
        ++next_;
    }

    [[nodiscard]] bool at_digit() const { return peek() >= '0' && peek() <= '9'; }

    int number() {
        if (!at_digit()) expected("a number");
        const std::size_t first = next_;
        int value = 0;
        while (at_digit()) value = std::min(value * 10 + text_[next_++] - '0', max_extent + 1);
        if (value > max_extent) {
            fail("a number in a Betza text is past the limit of " + std::to_string(max_extent),
                 first, next_ - first);
        }
        return value;
    }

    void read_modifiers() {
        for (; peek() >= 'a' && peek() <= 'z'; ++next_) {
            if (is_one_of(peek(), "mcpgnqfblrvsh")) continue;
            fail("Dawson does not play the Betza modifier '" + std::string{peek()} + "'", next_, 1);
        }
        modifiers_ = text_.substr(start_, next_ - start_);
    }

    Atom atom() {
        const char letter = peek();
        if (auto named = atom_named(letter)) {
            ++next_;
            if (!named->rides && peek() == letter) {
                ++next_;
                named->rides = true;
            }
            return *named;
        }
        if (letter != '(') expected("one of W F D N A H C Z G K R B Q, or a leap such as (1,4),");
        Vector leap{};
        for (int axis = 0; axis < 2 || (axis < max_axes && peek() == ','); ++axis) {
            skip(axis == 0 ? '(' : ',');
            leap[axis] = number();
        }
        skip(')');
        if (leap == Vector{}) fail_term("goes nowhere");
        return {{leap}};
    }

    MoveComponent term() {
        start_ = next_;
        read_modifiers();
        const Atom read = atom();
        const int range = at_digit() ? number() : static_cast<int>(!read.rides);
        MoveComponent component = range == 1 ? walk_builders::leap(read.leaps)
                                             : walk_builders::ride(read.leaps, {}, range);
        if (has('m') != has('c'))
            component.modality = has('m') ? Modality::move : Modality::capture;
        if (has('p') || has('g')) make_hopper(component);
        if (has('n')) make_lame(component);
        if (has('q')) make_circular(component);
        direct(component);
        return component;
    }

    void make_hopper(MoveComponent& component) const {
        if (has('p') && has('g')) fail_term("has both p and g; write a term for each");
        if (component.movement == Movement::leap)
            fail_term("hops, so it needs a rider such as R or NN");
        component.movement = has('p') ? Movement::lion : Movement::hop;
    }

    void make_lame(MoveComponent& component) const {
        if (component.leaps != walk_builders::Leaps{{1, 2}})
            fail_term("is lame, which only N can be");
        if (component.movement == Movement::leap)
            component = walk_builders::only(component.modality,
                                            walk_builders::ride(component.leaps, {}, 1));
        component.modifiers.path_shape = PathShape::mao;
    }

    void make_circular(MoveComponent& component) const {
        if (has('n')) fail_term("cannot be both lame and circular");
        // A circle of one leap would be no circle.
        if (component.movement == Movement::leap) component.movement = Movement::ride;
        component.modifiers.path_shape = PathShape::circle;
    }

    void direct(MoveComponent& component) const {
        std::string letters(modifiers_);
        std::erase_if(letters, [](char letter) { return !is_one_of(letter, "fblrvsh"); });
        if (letters.empty()) return;
        if (has('q')) fail_term("is circular, so it takes no direction");
        for (std::size_t index = 0; index < letters.size(); ++index) {
            if (letters[index] == 'h' && (index == 0 || !is_one_of(letters[index - 1], "fblr"))) {
                fail_term("needs one of f, b, l and r before h");
            }
        }
        component.leaps = orientations(component.leaps, 2);
        std::erase_if(component.leaps,
                      [&](const Vector& step) { return !is_picked(step, letters); });
        if (component.leaps.empty()) fail_term("goes nowhere");
        component.oriented = true;
    }

    std::string_view text_;
    std::size_t next_ = 0;
    std::size_t start_ = 0;  // Of the current term.
    std::string_view modifiers_;
};

}  // namespace

Walk betza_walk(std::string_view text) { return BetzaReader(text).read(); }

}  // namespace dawson

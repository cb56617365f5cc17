#include "language/betza/betza.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "core/input_error.hpp"
#include "geometry/board.hpp"
#include "grammar/betza.hpp"
#include "pieces/definition/walk_builders.hpp"

namespace dawson {
namespace {

struct BetzaAtom {
    std::vector<Vector> leaps;
    bool rides = false;
};

BetzaAtom atom_named(char letter) {
    switch (letter) {
        case 'W': return {{{1}}};
        case 'F': return {{{1, 1}}};
        case 'D': return {{{2}}};
        case 'N': return {{{1, 2}}};
        case 'A': return {{{2, 2}}};
        case 'H': return {{{3}}};
        case 'C':
        case 'L': return {{{1, 3}}};
        case 'Z':
        case 'J': return {{{2, 3}}};
        case 'G': return {{{3, 3}}};
        case 'K': return {walk_builders::every_way()};
        case 'R': return {{{1}}, true};
        case 'B': return {{{1, 1}}, true};
        default: return {walk_builders::every_way(), true};
    }
}

bool is_one_of(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

bool is_vertical(char direction) { return is_one_of(direction, "fbv"); }

/// Whether the step goes that way at all.
bool has_direction(const Vector& step, char direction) {
    const int part = step[is_vertical(direction) ? 1 : 0];
    if (is_one_of(direction, "vs")) return part != 0;
    return is_one_of(direction, "fr") ? part > 0 : part < 0;
}

/// Whether the step goes that way at least as much as any other.
bool has_main_direction(const Vector& step, char direction) {
    const int axis = is_vertical(direction) ? 1 : 0;
    return has_direction(step, direction) && std::abs(step[axis]) >= std::abs(step[1 - axis]);
}

/// Whether a row of direction letters selects the step. Letters add up, but some pairs are one
/// word.
bool is_selected(const Vector& step, std::string_view letters) {
    const bool straight = step[0] == 0 || step[1] == 0;
    const bool oblique = !straight && std::abs(step[0]) != std::abs(step[1]);
    for (std::size_t index = 0; index < letters.size(); ++index) {
        const char first = letters[index];
        const char second = index + 1 < letters.size() ? letters[index + 1] : ' ';
        const bool crosses = second != ' ' && is_vertical(first) != is_vertical(second);
        bool selected = has_main_direction(step, first);
        if (second == 'h' || second == first) {
            selected = second == 'h' ? has_direction(step, first) : has_main_direction(step, first);
            ++index;
        } else if (crosses && !straight) {
            // `fs` is the wide pair of forward leaps and `lv` the narrow pair to the left; in `fl`
            // the first letter names the long side.
            const char along = is_one_of(second, "vs") ? second : first;
            selected = has_direction(step, first) && has_direction(step, second) &&
                       (!oblique || has_main_direction(step, along));
            ++index;
        }
        if (selected) return true;
    }
    return false;
}

/// Turns each term into a component of the walk.
class BetzaBuilder {
public:
    explicit BetzaBuilder(std::string_view text) : text_(text) {}

    void refuse_modifier(const Token& letter) const {
        throw InputError("Dawson does not play the Betza modifier " + in_quotes(letter.text),
                         letter.place);
    }

    void start_term(const Token& modifiers) {
        modifiers_ = modifiers.text;
        atom_ = {{Vector{}}};
        axis_ = 0;
        range_ = 1;
    }

    void set_atom(const Token& letters) {
        atom_ = atom_named(letters.text[0]);
        if (atom_.rides || letters.text.size() == 2) range_ = unlimited;
    }
    void add_coordinate(const Token& digits) { atom_.leaps[0][axis_++] = number(digits); }
    void set_range(const Token& digits) { range_ = number(digits); }

    void end_term(const Token& term) {
        term_ = term;
        if (atom_.leaps[0] == Vector{}) fail_term("goes nowhere");
        MoveComponent component = range_ == 1 ? walk_builders::leap(atom_.leaps)
                                              : walk_builders::ride(atom_.leaps, {}, range_);
        if (has('m') != has('c')) {
            component.modality = has('m') ? Modality::move : Modality::capture;
        }
        if (has('p') || has('g')) make_hopper(component);
        if (has('n')) make_lame(component);
        if (has('q')) make_circular(component);
        restrict_directions(component);
        walk_.components.push_back(component);
    }

    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] const Walk& walk() const { return walk_; }

private:
    static constexpr int unlimited = 0;

    [[nodiscard]] bool has(char modifier) const { return is_one_of(modifier, modifiers_); }

    [[noreturn]] void fail_term(const std::string& cause) const {
        throw InputError("the Betza term " + in_quotes(term_.text) + ' ' + cause, term_.place);
    }

    static int number(const Token& digits) {
        int value = 0;
        for (const char digit : digits.text)
            value = std::min(value * 10 + digit - '0', max_extent + 1);
        if (value <= max_extent) return value;
        throw InputError(
            "a number in a Betza text is past the limit of " + std::to_string(max_extent),
            digits.place);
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

    void restrict_directions(MoveComponent& component) const {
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
                      [&](const Vector& step) { return !is_selected(step, letters); });
        if (component.leaps.empty()) fail_term("goes nowhere");
        component.oriented = true;
    }

    std::string_view text_;
    Walk walk_;
    // Of the current term.
    Token term_;
    std::string_view modifiers_;
    BetzaAtom atom_;
    int axis_ = 0;
    int range_ = 1;
};

}  // namespace

namespace grammar::betza {

// clang-format off
template <class Rule> struct Actions : peg::nothing<Rule> {};
template <> struct Actions<UnknownModifier> : Call<&BetzaBuilder::refuse_modifier> {};
template <> struct Actions<Modifiers> : Call<&BetzaBuilder::start_term> {};
template <> struct Actions<NamedAtom> : Call<&BetzaBuilder::set_atom> {};
template <> struct Actions<Coordinate> : Call<&BetzaBuilder::add_coordinate> {};
template <> struct Actions<Range> : Call<&BetzaBuilder::set_range> {};
template <> struct Actions<Term> : Call<&BetzaBuilder::end_term> {};
// clang-format on

template <class Rule>
struct Messages : peg::normal<Rule> {
    [[noreturn]] static void raise(const TokenInput& in, const BetzaBuilder& builder) {
        SourcePlace place = rest_of(in).place;
        place.length = 1;
        throw InputError("expected " + std::string(expected<Rule>) + " in the Betza text " +
                             in_quotes(builder.text()),
                         place);
    }
};

}  // namespace grammar::betza

Walk betza_walk(std::string_view text, SourcePlace place) {
    namespace rules = grammar::betza;
    BetzaBuilder builder(text);
    grammar::TokenInput in(text, place);
    grammar::peg::parse<rules::Terms, rules::Actions, rules::Messages>(in, builder);
    return builder.walk();
}

}  // namespace dawson

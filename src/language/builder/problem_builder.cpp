#include "language/builder/problem_builder.hpp"

#include <algorithm>
#include <utility>

#include "core/square_set.hpp"
#include "geometry/square_names.hpp"
#include "language/builder/condition_values.hpp"
#include "language/builder/declarations.hpp"
#include "language/builder/forsyth.hpp"
#include "language/builder/option_values.hpp"
#include "language/builder/twin_builder.hpp"
#include "language/keywords/commands.hpp"
#include "language/stipulation/read_stipulation.hpp"
#include "notation/intention.hpp"
#include "pieces/definition/board_defaults.hpp"
#include "text/input_limits.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

class ProblemBuilder {
public:
    ProblemBuilder(const Draft& draft, std::vector<InputError>& warnings)
        : phrases_(draft), values_(base_.diagram, draft.language), warnings_(warnings) {
        problem_.language = draft.language;
        base_.place = phrases_.peek().head.place;
        base_.diagram.men.reserve(32);
        own_shape_ = read_board_and_roster(draft, base_.diagram);
    }

    Problem build(const ReadOptions& options) {
        while (!phrases_.at_end()) {
            if (phrases_.at(Topic::twin)) {
                read_twin_change(phrases_, values_, twins_.back());
            } else {
                read_command(phrases_.take());
            }
        }
        if (base_.stipulation.text.empty() && !options.stipulation.empty()) {
            base_.stipulation = read_stipulation(options.stipulation, StipulationStyle::traditional,
                                                 base_.diagram.board);
        }
        if (covering_ && base_.conditions.empty()) throw InputError(*covering_);
        gather_twins();
        for (const Twin& twin : problem_.twins) require_complete(twin.setting, options);
        return std::move(problem_);
    }

private:
    void read_command(const Phrase& phrase) {
        const std::span<const Token> words = phrases_.values(phrase);
        const auto place = [&](const PlacedMan& man, const Token& word) { place_man(man, word); };
        const auto command = static_cast<Command>(phrase.row);
        switch (command) {
            case Command::author: return add_line(problem_.authors, words[0].text);
            case Command::origin: return add_line(problem_.origins, words[0].text);
            case Command::award: return add_line(problem_.awards, words[0].text);
            case Command::title: return add_line(problem_.titles, words[0].text);
            case Command::remark: return add_line(problem_.remarks, words[0].text);
            case Command::protocol: problem_.protocol = trimmed(words[0].text); return;
            case Command::latex:
            case Command::latex_pieces:
                warnings_.emplace_back(in_quotes(phrase.head.text) + " has no effect in Dawson",
                                       phrase.head.place);
                return;
            case Command::pieces: return values_.men(phrases_, place);
            case Command::forsyth: return read_forsyth(words[0], values_, place, warnings_);
            case Command::fen: return read_fen(words, values_, place, base_);
            case Command::game_array: return place_game_array(phrase.head);
            case Command::board:
                if (phrases_.at(Topic::shape)) phrases_.take();
                return;
            case Command::define: return;
            case Command::condition: read_conditions(phrases_, values_, base_.conditions); return;
            case Command::reserve:
                return base_.conditions.push_back(read_reserve(phrase, phrases_, values_));
            case Command::stipulation: return stipulate(words[0], StipulationStyle::traditional);
            case Command::structured_stipulation:
                return stipulate(words[0], StipulationStyle::structured);
            case Command::option: return read_options(phrases_, values_, base_.options);
            case Command::intended:
                return read_intention(words, twins_.empty() ? intention_ : twins_.back().intention);
            case Command::twin:
            case Command::zero_position:
                return open_twin(phrase.head, command == Command::zero_position);
        }
    }

    void place_man(const PlacedMan& placed, const Token& word) {
        Diagram& diagram = base_.diagram;
        if (!occupied_.contains(placed.square)) {
            occupied_.insert(placed.square);
            diagram.men.push_back(placed);
            return;
        }
        const InputError fault("two men stand on " + square_name(diagram.board, placed.square),
                               word.place);
        constexpr std::size_t most_buried = 1000;
        if (diagram.buried.size() == most_buried) throw InputError(fault);
        if (!covering_) covering_ = fault;
        const auto covered =
            std::find_if(diagram.men.begin(), diagram.men.end(),
                         [&](const auto& man) { return man.square == placed.square; });
        diagram.buried.push_back(std::exchange(*covered, placed));
    }

    void place_game_array(const Token& command) {
        try {
            for (const PlacedMan& man : game_array(base_.diagram.board)) place_man(man, command);
        } catch (const InputError& fault) {
            throw fault.at(command.place);
        }
    }

    void stipulate(const Token& text, StipulationStyle style) {
        base_.stipulation =
            read_stipulation(text.text, style, base_.diagram.board, problem_.language, text.place);
        if (!base_.stipulation.a_to_b || base_.start_men) return;
        // The men so far are where play starts, and those that follow are what it must reach.
        base_.start_men = std::exchange(base_.diagram.men, {});
        occupied_ = {};
    }

    void open_twin(const Token& keyword, bool is_zero_position) {
        if (is_zero_position && !twins_.empty()) {
            throw InputError(in_quotes(keyword.text) + " must open the first twin", keyword.place);
        }
        if (twins_.empty() && !is_zero_position) twins_.emplace_back().setting.place = base_.place;
        if (twins_.size() == max_twins) {
            throw InputError("the problem is past the limit of 10,000 twins", keyword.place);
        }
        has_zero_position_ = has_zero_position_ || is_zero_position;
        twins_.emplace_back().setting.place = keyword.place;
    }

    void gather_twins() {
        if (twins_.empty()) {
            twins_.emplace_back().setting = std::move(base_);
        } else {
            make_twins(base_, own_shape_, twins_);
            if (has_zero_position_) problem_.zero_position = std::move(base_);
        }
        for (Twin& twin : twins_) {
            if (!twin.intention.empty()) continue;
            if (&twin == twins_.data()) {
                twin.intention = intention_;
            } else {
                twin.intention = {
                    intention_.solutions, intention_.branching, {}, {}, intention_.place};
            }
        }
        problem_.twins = std::move(twins_);
    }

    static void require_complete(const Setting& setting, const ReadOptions& options) {
        const auto has_men = [](const ConditionUse& use) { return !use.men.empty(); };
        const bool may_be_empty =
            setting.start_men || setting.stipulation.uses(GoalType::diagram) ||
            std::any_of(setting.conditions.begin(), setting.conditions.end(), has_men);
        if (setting.diagram.men.empty() && !may_be_empty && options.needs_stipulation) {
            throw InputError("the problem has no men; give them after 'Pieces', 'Forsyth' or 'FEN'",
                             setting.place);
        }
        if (setting.stipulation.text.empty() && options.needs_stipulation) {
            throw InputError("the problem has no stipulation", setting.place);
        }
        if (setting.stipulation.a_to_b && !setting.start_men) {
            throw InputError("'a=>b' must stand between its two positions", setting.place);
        }
    }

    Phrases phrases_;
    Setting base_;
    NameResolver values_;
    std::vector<InputError>& warnings_;
    Problem problem_;
    Intention intention_;
    std::vector<Twin> twins_;
    Shape own_shape_ = Shape::flat;
    bool has_zero_position_ = false;
    SquareSet occupied_;
    std::optional<InputError> covering_;  ///< The first man that was put on another.
};

}  // namespace

Problem build_problem(const Draft& draft, const ReadOptions& options,
                      std::vector<InputError>& warnings) {
    return ProblemBuilder(draft, warnings).build(options);
}

}  // namespace dawson

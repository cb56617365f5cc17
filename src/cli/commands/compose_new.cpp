#include <algorithm>
#include <limits>

#include "cli/arguments/compose_session.hpp"
#include "cli/arguments/resumable_command.hpp"
#include "compose/enumerate/enumerate.hpp"
#include "compose/generate/generate.hpp"
#include "compose/ranking/candidate.hpp"
#include "formats/problem_reader.hpp"
#include "language/stipulation/read_stipulation.hpp"
#include "language/writer/problem_writer.hpp"
#include "render/text/composition_text.hpp"
#include "text/strings.hpp"

namespace dawson::cli {
namespace {

constexpr const char* usual_material = "KQRRBBSSPPP";
constexpr int usual_men = 8;
constexpr double seconds_to_invent = 60;
constexpr int candidates_a_problem = 3;
constexpr int fewest_candidates = 10;

/// The same stipulation with another number of moves.
Stipulation with_length(const Setting& frame, int moves) {
    std::string text = frame.stipulation.text;
    const std::string length = std::to_string(frame.stipulation.moves);
    const std::size_t place = text.rfind(length + (frame.stipulation.half_move ? ".5" : ""));
    if (frame.stipulation.structured || place == std::string::npos) {
        throw InputError("--longest needs a stipulation with a number of moves, such as #1");
    }
    text =
        text.substr(0, place) + std::to_string(moves) + (frame.stipulation.half_move ? ".5" : "");
    return read_stipulation(text, StipulationStyle::traditional, frame.diagram.board);
}

class ComposeNew : public ResumableCommand {
public:
    void declare(Arguments& arguments) override {
        constexpr int any = std::numeric_limits<int>::max();
        arguments.text("-s,--stipulation", stipulation_,
                       "What is to be achieved, such as '#2' or 'h#3'");
        arguments.text("--white", material_[Side::white],
                       "The most that White may have: KQRS, or K,Q,G");
        arguments.text("--black", material_[Side::black], "The most that Black may have");
        arguments.number("--men", most_men_, 1, 10'000,
                         "The most men in all (default: 8, unless both sides are given)");
        arguments.text("--board", board_, "A size, a shape or both, such as VerticalCylinder");
        arguments.texts("--condition", conditions_, "A fairy condition; may be repeated");
        arguments.texts("--theme", themes_, "A theme that the play must show; may be repeated");
        arguments.number("--solutions", solutions_, 1, 1000, "How many solutions (default: 1)");
        arguments.text("--matrix", matrix_, "A problem whose men stay where they are");
        inputs_.declare_encoding(arguments);
        inputs_.options.needs_stipulation = false;
        arguments.number("--seed", seed_, 0, any, "Another seed gives other problems (default: 1)");
        arguments.number(
            "--candidates", candidates_, 1, any,
            "How many problems to choose the best from (default: 3 for each, at least 10)");
        arguments.flag("--exhaustive", exhaustive_, "Find every sound problem, up to symmetry");
        arguments.flag("--longest", longest_,
                       "Find exhaustively the sound problems with the most moves");
        flags_.declare(arguments, "1, or all if the search is exhaustive");
        declare_checkpoint_flags(arguments);
    }

    Status run() override {
        if (!matrix_.empty()) inputs_.files = {matrix_};
        if (!stores_results()) return compose(read_commission());
        if (!exhaustive_ && !longest_)
            throw InputError("--checkpoint and --shard need --exhaustive");
        if (longest_ && is_shard()) {
            throw InputError(
                "--longest takes no --shard, as each length depends on all of the "
                "last; shard --exhaustive for one length");
        }
        if (!matrix_.empty()) inputs_.load();
        const Commission commission = read_commission();
        return run_with_results("compose", [&] { return compose(commission); });
    }

private:
    Status compose(const Commission& commission) {
        Studio studio(flags_);
        const Status status = longest_      ? run_longest(commission, studio)
                              : is_shard()  ? run_share(commission, studio)
                              : exhaustive_ ? run_census(commission, studio)
                                            : run_invention(commission, studio);
        studio.close();
        return status;
    }

    Means census_means(Studio& studio) {
        Means means = studio.means(0);
        if (stores_results()) means.enumeration_store = &results_->enumeration;
        return means;
    }

    [[nodiscard]] Setting read_matrix() const {
        std::optional<Setting> matrix;
        const Status status = inputs_.for_each_problem([&](const ReadResult& reading) {
            if (matrix || reading.problem->twins.size() > 1)
                throw InputError("a matrix is one problem without twins");
            matrix = reading.problem->base();
            return Status::done;
        });
        if (status != Status::done || !matrix)
            throw InputError("cannot use " + in_quotes(matrix_) + " as a matrix");
        return *matrix;
    }

    /// The flags are read as commands, after those of the matrix.
    [[nodiscard]] Setting read_frame() const {
        std::string text = "BeginProblem\n";
        if (!matrix_.empty()) {
            Setting matrix = read_matrix();
            if (!stipulation_.empty()) matrix.stipulation = {};
            text += setting_commands(matrix);
        }
        if (!board_.empty()) text += "Board " + board_ + '\n';
        for (const std::string& condition : conditions_) text += "Condition " + condition + '\n';
        if (!stipulation_.empty()) {
            const bool lacks_length = longest_ && !is_digit(stipulation_.back());
            text += "Stipulation " + stipulation_ + (lacks_length ? "1\n" : "\n");
        }
        Setting frame = read_problem(text + "EndProblem\n", {.needs_stipulation = false}).base();
        if (frame.stipulation.graph.empty())
            throw InputError("--stipulation is required, as in --stipulation '#2'");
        return frame;
    }

    [[nodiscard]] Commission read_commission() const {
        Commission commission{
            .frame = read_frame(), .solutions = solutions_, .most_men = most_men_};
        const Setting& frame = commission.frame;
        const int fixed = static_cast<int>(frame.start_men.value_or(frame.diagram.men).size());
        const bool is_proof_game = frame.stipulation.uses(GoalType::diagram) && !frame.start_men;
        for (const Side side : both_sides) {
            const std::string& given = material_[side];
            if (is_proof_game && (!given.empty() || fixed > 0))
                throw InputError("a proof game takes neither material nor a matrix");
            if (given.empty() && (exhaustive_ || longest_) && most_men_ == 0) {
                throw InputError("an exhaustive search needs --white and --black, or --men");
            }
            if (given.empty() && most_men_ == 0)
                commission.most_men = std::max(usual_men, fixed + 3);
            for (const Man man : read_material(given.empty() ? usual_material : given, side,
                                               frame.diagram.piece_types)) {
                commission.material.push_back(man);
            }
        }
        for (const std::string& theme : themes_) commission.themes.push_back(read_theme(theme));
        return commission;
    }

    Status run_invention(const Commission& commission, Studio& studio) const {
        const std::size_t count = std::max(flags_.count, 1);
        const std::size_t usual =
            std::max<std::size_t>(candidates_a_problem * count, fewest_candidates);
        const Quota quota{static_cast<std::uint64_t>(seed_), count,
                          candidates_ > 0 ? candidates_ : usual};
        Harvest harvest = invent(commission, quota, studio.means(seconds_to_invent));
        for (const Composition& made : harvest.compositions) studio.write(made);
        // This search has no end of its own, so running out of time is how it finds nothing.
        const std::size_t found = harvest.compositions.size();
        if (harvest.labour.stopped && !studio.is_interrupted() && (found == 0 || found == count)) {
            harvest.labour.stopped = false;
            studio.note(found == 0 ? "the time is up\n"
                                   : "the time is up, so the choice was from fewer candidates\n");
        }
        return studio.report(harvest.labour, harvest.labour.found, "");
    }

    /// Finding nothing in a share is no flaw: that is for the merge to say.
    Status run_share(const Commission& commission, Studio& studio) {
        const Labour labour =
            take_census(commission, census_means(studio), [](const Composition& /*made*/) {});
        const Status status = studio.report(labour, labour.found, "in this shard, ");
        return status == Status::stopped ? status : Status::done;
    }

    Status run_census(const Commission& commission, Studio& studio) {
        std::vector<Composition> best;
        const auto count = static_cast<std::size_t>(flags_.count);
        const Labour labour = take_census(commission, census_means(studio), [&](Composition made) {
            if (count == 0) return studio.write(made);
            best.push_back(std::move(made));
            if (best.size() < 2 * count + 64) return;
            sort_by_rank(best);
            best.resize(count);
        });
        write_best(best, studio);
        return studio.report(labour, labour.found, "up to symmetry, ");
    }

    Status run_longest(const Commission& commission, Studio& studio) {
        const auto restate = [&](int moves) { return with_length(commission.frame, moves); };
        static_cast<void>(restate(1));
        LengthRecord record = find_longest(commission, restate, census_means(studio));
        const std::size_t found = record.harvest.compositions.size();
        write_best(record.harvest.compositions, studio);
        studio.note(record_text(record));
        return studio.report(record.harvest.labour, found, "up to symmetry, ");
    }

    void write_best(std::vector<Composition>& found, Studio& studio) const {
        const std::size_t count = flags_.count > 0 ? flags_.count : found.size();
        sort_by_rank(found);
        for (std::size_t index = 0; index < std::min(count, found.size()); ++index)
            studio.write(found[index]);
    }

    std::string stipulation_;
    BySide<std::string> material_;
    std::string board_;
    std::vector<std::string> conditions_;
    std::vector<std::string> themes_;
    std::string matrix_;
    int most_men_ = 0;
    int solutions_ = 1;
    int seed_ = 1;
    int candidates_ = 0;
    bool exhaustive_ = false;
    bool longest_ = false;
    ComposeFlags flags_;
};

}  // namespace

std::shared_ptr<Subcommand> compose_new_command() { return std::make_shared<ComposeNew>(); }

}  // namespace dawson::cli

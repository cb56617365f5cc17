#include "formats/json/solution_json.hpp"

#include <string_view>
#include <utility>

#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

bool refutes_play(const SolutionNode& node) {
    const bool has_ended_before_play = node.role == TurnRole::given && !node.goals.empty();
    return node.role == TurnRole::refutation || node.role == TurnRole::obligation ||
           has_ended_before_play;
}

}  // namespace

void SolutionJson::take(SolutionNode play) {
    if (phase_ == PhaseType::play) keys_.add(play);
    array_for(any_node(play, &refutes_play)).add(writer_.play(play));
}

void SolutionJson::enter(const SolutionNode& node, bool /*has_threat*/) {
    if (open_nodes_++ == 0) {
        if (phase_ == PhaseType::play) keys_.add(node);
        open_tree_.append(writer_.play_start(node));
    }
    is_open_tree_refuted_ = is_open_tree_refuted_ || refutes_play(node);
    open_tree_.append(writer_.enter(node));
}

void SolutionJson::leave() {
    open_tree_.append(writer_.leave());
    if (--open_nodes_ > 0) return;
    SpooledJsonArray& array = array_for(std::exchange(is_open_tree_refuted_, false));
    array.add({});
    open_tree_.drain([&](std::string_view text) { array.append(text); });
    array.append(PlayJson::play_end);
}

SpooledJsonArray& SolutionJson::array_for(bool is_refuted) {
    if (phase_ == PhaseType::set_play) return set_play_;
    if (phase_ == PhaseType::main_line) return main_line_;
    return is_refuted ? tries_ : solutions_;
}

void SolutionJson::add_to(SpooledJsonArray& twins, bool is_complete) {
    open_twin_json(twin_, is_complete, keys_.texts, twins);
    twins.append_member("solutions", solutions_);
    twins.append_member("tries", tries_);
    twins.append_member("set_play", set_play_);
    if (!main_line_.empty()) twins.append_member("main_line", main_line_);
    if (!odds_.empty()) twins.append_member("odds", odds_);
    twins.append("}");
}

}  // namespace dawson

#include "compose/generate/anneal.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "compose/ranking/candidate.hpp"

namespace dawson {
namespace {

// The heights of positions. A sound problem with all that was asked for stands at its merit, so
// one with a crude key is no higher than a cooked one, and the climb can leave it again.
constexpr double nowhere = -std::numeric_limits<double>::infinity();
constexpr double short_height = -50;
constexpr double cooked_height = -30;
constexpr double fall_a_doubling = 3;
constexpr double themeless_height = -27;
constexpr double themes_rise = 60;
constexpr double cooked_theme_height = 32;
constexpr double temperature = 3.5;

// A climb's length is counted in tests, not in time, so that a seed always gives the same problem.
constexpr int most_draws = 20'000;
constexpr int quick_budget = 6000;
constexpr int cost_of_study = 6;

/// Fewer tests where each takes longer, and more where a solvable position is hard to come by.
int budget_for(const Groundwork& ground) {
    const Stipulation& stipulation = ground.frame.stipulation;
    const bool is_battle = stipulation.form == PlayForm::battle;
    const bool is_slow =
        !is_battle || !ground.rules->is_plain() || stipulation.goal.type == GoalType::win;
    const int budget = quick_budget / std::clamp(stipulation.moves - 1, 1, 4) / (is_slow ? 2 : 1);
    return is_battle && stipulation.ending == Ending::self ? 4 * budget : budget;
}

class Climb {
public:
    Climb(const Groundwork& ground, Tester& tester, Luck& luck, std::vector<Composition>& found)
        : ground_(ground),
          wanted_(ground.commission.solutions),
          tester_(tester),
          luck_(luck),
          sketcher_(ground, luck),
          setting_(ground.frame),
          found_(found),
          is_battle_(setting_.stipulation.form == PlayForm::battle),
          full_budget_(budget_for(ground)),
          budget_(full_budget_) {
        for (const ThemeUse& wish : ground.commission.themes) {
            if (wish.theme->is_rare_key) rare_keys_.push_back(wish);
        }
        for (const Man man : ground.others) {
            if (man.kind() > Kind::bishop &&
                std::find(fairies_.begin(), fairies_.end(), man) == fairies_.end())
                fairies_.push_back(man);
        }
    }

    void run() {
        Sketch sketch = first_solvable();
        double height = height_of(sketch);
        for (int idle = 0; height > nowhere && budget_ > 0 && idle < 1000; ++idle) {
            Sketch next = sketch;
            const bool goes_back = height <= short_height && luck_.percent(40);
            if (!(goes_back ? sketcher_.retract_both(next) : sketcher_.vary(next))) continue;
            idle = 0;
            const double next_height = height_of(next);
            if (next_height < height + temperature * std::log(1 - luck_.fraction())) continue;
            sketch = std::move(next);
            height = next_height;
        }
        if (!found_.empty()) finish(found_.back().setting);
    }

private:
    /// Few positions are solvable in self play, and those in one move are the quickest to find.
    Sketch first_solvable() {
        Setting probe = setting_;
        Branch& root = probe.stipulation.graph.back().branch;
        if (is_battle_ && probe.stipulation.ending == Ending::self && root.least == 0)
            root.most = std::min(root.most, 2);
        Sketch sketch;
        for (int draw = 0; draw < most_draws; ++draw) {
            sketch = sketcher_.fresh();
            if (sketch.size() < ground_.kings.size()) continue;
            ground_.fill(probe, sketch);
            if (tester_.test(probe, 1).solutions > 0) break;
        }
        return sketch;
    }

    double height_of(const Sketch& sketch) {
        --budget_;
        ground_.fill(setting_, sketch);
        const Sounding sounding =
            tester_.test(setting_, wanted_, (is_battle_ ? 4 : 12) * std::uint64_t{1} * wanted_);
        const double weight = -0.5 * static_cast<double>(sketch.size());
        if (sounding.standing < Standing::too_short) return nowhere;
        if (sounding.standing == Standing::too_short) return short_height + weight;
        if (sounding.standing == Standing::sound) return height_of_sound(weight);
        const double doublings =
            std::abs(std::log2(static_cast<double>(sounding.solutions) / wanted_));
        return height_of_cooked(doublings) + weight;
    }

    /// A rare kind of key seldom turns up in a sound position, but often among several keys, and
    /// then only the others have to go.
    double height_of_cooked(double doublings) {
        const double height = cooked_height - fall_a_doubling * doublings;
        if (!is_battle_ || rare_keys_.empty()) return height;
        Candidate candidate(tester_, setting_);
        const double closeness = candidate.closeness(rare_keys_);
        if (closeness < 1) return height + themes_rise * closeness / 2;
        const auto keys = static_cast<double>(candidate.solved().solutions().size());
        return cooked_theme_height - 3 * fall_a_doubling * std::log2(keys);
    }

    double height_of_sound(double weight) {
        budget_ -= cost_of_study / 2;
        Candidate candidate(tester_, setting_);
        const double closeness = closeness_of(candidate);
        if (closeness < 1) return themeless_height + themes_rise * closeness / 2 + weight;
        budget_ -= cost_of_study;
        Composition made = candidate.quick_appraisal();
        const int score = made.merit.score();
        if (found_.empty()) {
            budget_ = std::max(budget_, full_budget_ / 2);
            found_.push_back(std::move(made));
        } else if (score > found_.back().merit.score()) {
            found_.back() = std::move(made);
        }
        const bool has_wishes = !ground_.commission.themes.empty() || !fairies_.empty();
        return score + (has_wishes ? themes_rise : 0);
    }

    /// A fairy man that the user named is a wish too: it must be there, and be needed.
    double closeness_of(Candidate& candidate) {
        const double themes = candidate.closeness(ground_.commission.themes);
        if (themes < 1) return themes;
        const std::vector<PlacedMan>& men = candidate.solved().queries.setting().diagram.men;
        const bool has_all = std::all_of(fairies_.begin(), fairies_.end(), [&](Man fairy) {
            for (std::size_t index = 0; index < men.size(); ++index) {
                if (men[index].man == fairy && !candidate.can_spare(index)) return true;
            }
            return false;
        });
        return has_all ? 1 : ground_.commission.themes.empty() ? 0 : 0.9;
    }

    /// Takes off the men that are not needed, and appraises the rest in full.
    void finish(Setting setting) {
        const std::size_t fixed = ground_.frame.diagram.men.size();
        for (std::size_t man = fixed; man < setting.diagram.men.size(); ++man) {
            if (!Candidate(tester_, setting).can_spare(man)) continue;
            Setting lighter = setting;
            lighter.diagram.men.erase(lighter.diagram.men.begin() +
                                      static_cast<std::ptrdiff_t>(man));
            Candidate candidate(tester_, lighter);
            if (closeness_of(candidate) < 1) continue;
            setting = std::move(lighter);
            man = fixed - 1;  // Others may have been needed only because of it.
        }
        found_.back() = Candidate(tester_, setting).full_appraisal();
    }

    const Groundwork& ground_;
    int wanted_;
    Tester& tester_;
    Luck& luck_;
    Sketcher sketcher_;
    Setting setting_;
    std::vector<Composition>& found_;
    std::vector<Man> fairies_;
    std::vector<ThemeUse> rare_keys_;
    bool is_battle_;
    int full_budget_;
    int budget_;
};

}  // namespace

void climb(const Groundwork& ground, Tester& tester, Luck& luck, std::vector<Composition>& found) {
    Climb(ground, tester, luck, found).run();
}

}  // namespace dawson

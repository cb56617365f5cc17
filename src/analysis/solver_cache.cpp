#include "analysis/solver_cache.hpp"

#include "conditions/make_rules.hpp"

namespace dawson {

std::shared_ptr<const Rules> SolverCache::rules_for(const Setting& setting) {
    std::shared_ptr<const Rules> rules =
        make_rules(setting, stipulation_needs(setting), move_tables_);
    move_tables_ = rules->move_tables;
    return rules;
}

SolverCache& SolverCache::secondary() {
    if (!secondary_) {
        Resources small = resources_;
        small.hash_bytes /= 8;
        secondary_ = std::make_unique<SolverCache>(small);
    }
    return *secondary_;
}

}  // namespace dawson

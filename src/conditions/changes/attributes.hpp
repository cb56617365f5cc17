#pragma once

namespace dawson {

class RulesBuilder;

/// Adds the rules of the attributes that change a man as it moves, or that restrict it.
void install_attributes(RulesBuilder& builder);

// Its parts, each beside the conditions that do the same to all men.
void install_chameleons(RulesBuilder& builder);
void install_protean_men(RulesBuilder& builder);
void install_colour_attributes(RulesBuilder& builder);

}  // namespace dawson

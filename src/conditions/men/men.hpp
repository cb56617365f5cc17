#pragma once

namespace dawson {

class RulesBuilder;

/// Adds the hooks of those men and attributes of the setting that need more than a walk.
void install_men(RulesBuilder& builder);

// Its parts. Each does nothing unless the setting has such a man.

void install_borrowers(RulesBuilder& builder);
void install_hurdle_attributes(RulesBuilder& builder);
void install_magic(RulesBuilder& builder);
void install_paralysing(RulesBuilder& builder);

}  // namespace dawson

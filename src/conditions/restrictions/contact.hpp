#pragma once

namespace dawson {

class Workshop;

/// Does nothing unless the setting has a jigger.
void install_jiggers(Workshop& shop);

}  // namespace dawson

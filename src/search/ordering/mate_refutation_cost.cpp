#include "search/ordering/ordering_network.hpp"
const dawson::bits::OrderingNetwork dawson::bits::mate_refutation_cost{};

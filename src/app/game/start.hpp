#pragma once

#include "app/game/options.hpp"

namespace backstep::app {

class Director;
struct Context;

/// Opens whatever the command line names.
void open_start(const Options& options, const Context& context, Director& director);
/// Opens what follows the # of a link to the game's page: "daily", or a puzzle.
void open_link(std::string_view fragment, const Context& context, Director& director);

} // namespace backstep::app

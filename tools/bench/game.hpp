// What the benchmarks of the whole game share.
#pragma once

#include "app/game/application.hpp"

namespace backstep::bench {

using Samples = std::vector<double>;

inline constexpr app::Point window{1280, 720};

app::HostServices services();
app::Options options_for(const std::filesystem::path& folder);

void win_level(app::Application& game, int number, const std::function<void()>& after_each_turn);

/// Prints the times of Descent's rules and of frames, beside a blank frame's.
void time_frames(const std::filesystem::path& folder);

} // namespace backstep::bench

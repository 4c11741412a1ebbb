// Adding the progress of another device to this one's. Doing it twice changes nothing more.
#pragma once

#include "progress/descent_records.hpp"
#include "progress/profile.hpp"
#include "progress/records.hpp"
#include "progress/workshop.hpp"

namespace backstep::progress {

/// All that a player has played and drawn.
struct Career {
    std::optional<Profile> profile;
    std::optional<Game> game;
    Records records;
    Workshop workshop;
    std::optional<DescentRecords> descent_records;
    std::optional<SavedRun> saved_run;

    friend bool operator==(const Career&, const Career&) = default;
};

struct Merged {
    Career career;
    /// Each had a different run of Descent under way, and only ours was kept.
    bool left_out_their_run = false;
};

/// Where both have a result, the better is kept. Where only one thing can be current, ours is, and
/// theirs is put aside as it would be in play.
Merged merge(Career ours, const Career& theirs);

/// The seeds of every Journey that has a record, in order.
std::vector<std::uint64_t> journey_seeds(const Records& records);

} // namespace backstep::progress

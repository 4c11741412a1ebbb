#include "app/session.hpp"

#include "core/curve.hpp"
#include "core/daily.hpp"

namespace backstep::app {

using progress::Game;
using progress::Mode;
using progress::PuzzleId;

namespace {

/// Should the profile be lost, the records still say which Journey the player is on.
progress::Profile new_profile(const progress::Records& records, std::uint64_t seed) {
    progress::Profile profile{seed, {seed}};
    int farthest = 0;
    for (const auto& [id, record] : records) {
        if (id.mode == Mode::journey && id.number > farthest) {
            farthest = id.number;
            profile.journey_seed = id.seed;
        }
    }
    return profile;
}

} // namespace

Session::Session(const std::filesystem::path& data_folder, store::SaveFolder::Access access,
                 std::uint64_t new_seed, Notices& notices)
    : notices_(notices), folder_(data_folder, access), saved_(folder_.take_saved()),
      profile_(saved_.profile ? std::move(*saved_.profile) : new_profile(saved_.records, new_seed)),
      writer_(folder_) {
    for (const std::string& notice : saved_.notices) {
        notices_.warn(notice);
    }
    if (has_game() && game().is_won()) {
        enter_result(); // in case the last run ended between writing the win and its record
    }
}

PuzzleId Session::classic_id() const {
    return {Mode::classic, profile_.classic.first_seed, profile_.classic.dealt};
}

void Session::save_settings(const progress::Settings& settings) {
    writer_.write(store::file_for(settings));
}

void Session::save_game() {
    writer_.write(store::file_for(game()));
    if (game().is_won()) {
        enter_result();
    }
}

void Session::note_aid() {
    game().aided = true;
    save_game();
}

void Session::enter_result() {
    // A Classic level is never played again, so there is nothing to compare a record with.
    if (game().id.mode != Mode::classic) {
        progress::enter_result(saved_.records, game());
        writer_.write(store::file_for(saved_.records, game().id));
    }
}

const Game* Session::find_unfinished(const PuzzleId& id) const {
    if (saved_.game && saved_.game->id == id) {
        return saved_.game->is_won() ? nullptr : &*saved_.game;
    }
    return find_shelved(profile_, id);
}

bool Session::open(const PuzzleId& id, std::chrono::milliseconds patience) {
    if (const Game* unfinished = find_unfinished(id)) {
        switch_to(*unfinished);
    } else if (const auto record = records().find(id); record != records().end()) {
        switch_to({id, progress::level_of(record->second.board)});
    } else if (id.mode == Mode::classic) {
        switch_to(deal(profile_.classic));
    } else {
        const DailyRecipe recipe =
            id.mode == Mode::daily ? daily_recipe(date_of(id)) : DailyRecipe{id.seed, id.number};
        maker_.start(recipe.seed, recipe.level);
        std::optional<Level> level = maker_.result(patience);
        if (!level) {
            return false;
        }
        switch_to({id, std::move(*level)});
    }
    return true;
}

void Session::open_custom(const Board& board) {
    const PuzzleId id = progress::custom_id(board);
    const Game* unfinished = find_unfinished(id);
    switch_to(unfinished != nullptr ? *unfinished : Game(id, progress::level_of(board)));
}

void Session::start_classic_run(std::uint64_t seed) {
    discard_shelved(profile_, classic_id());
    profile_.classic = {seed};
    switch_to(deal(profile_.classic));
}

void Session::retry() {
    switch_to({game().id, game().level});
}

void Session::switch_to(Game game) {
    // The profile is written first and keeps its copy of the new game, so that stopping between the
    // two files loses neither game.
    if (saved_.game) {
        shelve(profile_, *saved_.game);
    }
    saved_.game = std::move(game);
    writer_.write(store::file_for(profile_));
    save_game();

    if (const std::optional<PuzzleId> next = next_puzzle();
        next && next->mode == Mode::journey && !records().contains(*next)) {
        maker_.start(next->seed, next->number);
    }
}

std::optional<PuzzleId> Session::next_puzzle() const {
    const PuzzleId id = saved_.game.value().id;
    if ((id.mode != Mode::journey && id.mode != Mode::classic) || id.number == last_level) {
        return std::nullopt;
    }
    return PuzzleId{id.mode, id.seed, id.number + 1};
}

void Session::skip() {
    enter_result();
}

void Session::check_saving() {
    if (const std::optional<std::string> failure = writer_.take_failure()) {
        notices_.warn("The game " + *failure +
                      ". Your last save is safe, and it will keep trying.");
    }
}

} // namespace backstep::app

#include "app/session.hpp"

#include "core/curve.hpp"
#include "core/journey.hpp"
#include "os/program.hpp"
#include "store/content_tables.hpp"

#include <algorithm>
#include <utility>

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
                 std::uint64_t new_seed, const store::Assets& assets, Notices& notices)
    : notices_(notices), content_(store::load_content(assets)),
      folder_(data_folder, access, *content_), saved_(folder_.take_saved()),
      profile_(saved_.profile ? std::move(*saved_.profile) : new_profile(saved_.records, new_seed)),
      writer_(folder_), library_(assets, folder_, writer_, std::move(saved_.workshop)),
      expedition_(*content_, writer_,
                  saved_.chronicle.value_or(progress::Chronicle{.next_seed = new_seed}),
                  std::move(saved_.crawl)) {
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
    if (!game().origin.is_test) {
        expedition_.set_aside();
    }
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
        start_making(id);
        std::optional<Level> level = maker_.result(patience);
        if (!level) {
            return false;
        }
        switch_to({id, std::move(*level)});
    }
    return true;
}

void Session::start_making(const PuzzleId& id) {
    const DailyRecipe recipe =
        id.mode == Mode::daily ? daily_recipe(date_of(id)) : DailyRecipe{id.seed, id.number};
    if (std::exchange(being_made_, recipe) != recipe) {
        maker_.start(JourneySearch(recipe.seed, recipe.level));
    }
}

void Session::open_custom(const Board& board, const progress::Origin& origin) {
    const PuzzleId id = progress::custom_id(board);
    const Game* unfinished = find_unfinished(id);
    Game game = unfinished != nullptr ? *unfinished : Game(id, progress::level_of(board));
    game.origin = origin;
    switch_to(std::move(game));
}

void Session::open_selected() {
    const Pack& pack = library_.pack();
    const Puzzle& puzzle = pack.puzzles.at(library_.selected);
    open_custom(puzzle.board, {pack.key, static_cast<int>(library_.selected), puzzle.title});
}

bool Session::take_puzzles(const std::filesystem::path& file, std::vector<Puzzle> puzzles) {
    if (puzzles.size() == 1) {
        open_custom(puzzles.front().board, {.title = puzzles.front().title});
        return false;
    }
    const auto unwon = std::find_if(puzzles.begin(), puzzles.end(), [this](const Puzzle& puzzle) {
        return stars_of(records(), progress::custom_id(puzzle.board)) == 0;
    });
    const std::size_t index = static_cast<std::size_t>(unwon - puzzles.begin()) % puzzles.size();
    library_.add(file, std::move(puzzles));
    library_.selected = index;
    return true;
}

bool Session::select_in_pack(int after) {
    const progress::Origin& origin = game().origin;
    if (origin.pack.empty()) {
        return false;
    }
    try {
        if (library_.pack().key != origin.pack) {
            library_.open(origin.pack);
        }
    } catch (const os::BadInput&) {
        return false; // the packs menu says why
    }
    // The pack may have been reordered since, so the index only chooses among equal boards.
    const std::vector<Puzzle>& puzzles = library_.pack().puzzles;
    const auto is_ours = [this](const Puzzle& puzzle) {
        return puzzle.board == game().level.board;
    };
    std::ptrdiff_t index = origin.index;
    if (index >= std::ssize(puzzles) || !is_ours(puzzles[static_cast<std::size_t>(index)])) {
        index = std::find_if(puzzles.begin(), puzzles.end(), is_ours) - puzzles.begin();
    }
    if (index + after >= std::ssize(puzzles)) {
        return false;
    }
    library_.selected = static_cast<std::size_t>(index + after);
    return true;
}

void Session::start_classic_run(std::uint64_t seed) {
    discard_shelved(profile_, classic_id());
    profile_.classic = {seed};
    switch_to(deal(profile_.classic));
}

void Session::return_to_start() {
    if (game().history.restart()) {
        save_game();
    }
}

void Session::retry() {
    Game fresh(game().id, game().level);
    fresh.origin = game().origin;
    switch_to(std::move(fresh));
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
        start_making(*next);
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

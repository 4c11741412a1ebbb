#pragma once

#include "app/expedition.hpp"
#include "app/library.hpp"
#include "app/platform/background_search.hpp"
#include "app/platform/save_writer.hpp"
#include "app/ui/notices.hpp"
#include "core/daily.hpp"
#include "store/save_folder.hpp"

#include <chrono>
#include <optional>

namespace backstep::app {

/// The player's progress while the game runs. Every change that goes through here is saved.
class Session {
public:
    /// `new_seed` starts the Journey, Classic and Descent of a player who has none.
    Session(const std::filesystem::path& data_folder, store::SaveFolder::Access access,
            std::uint64_t new_seed, const store::Assets& assets, Notices& notices);

    [[nodiscard]] const std::filesystem::path& data_folder() const { return folder_.path(); }
    [[nodiscard]] const progress::Records& records() const { return saved_.records; }
    [[nodiscard]] std::uint64_t journey_seed() const { return profile_.journey_seed; }
    /// The Classic level that the run has reached.
    [[nodiscard]] progress::PuzzleId classic_id() const;

    [[nodiscard]] Library& library() { return library_; }
    [[nodiscard]] Expedition& expedition() { return expedition_; }

    [[nodiscard]] progress::Settings& settings() { return saved_.settings; }
    void save_settings(const progress::Settings& settings);

    [[nodiscard]] bool has_game() const { return saved_.game.has_value(); }
    [[nodiscard]] progress::Game& game() { return saved_.game.value(); }
    /// Call after every change to the game. It also enters a win in the records.
    void save_game();
    void note_aid();

    /// Makes a Journey, daily or Classic puzzle the game in hand, where it was left if it was
    /// begun. False if the level is still being made after that much patience; ask again later.
    bool open(const progress::PuzzleId& id, std::chrono::milliseconds patience);
    [[nodiscard]] int percent_made() const { return maker_.percent_done(); }
    void open_custom(const Board& board, const progress::Origin& origin = {});
    /// The puzzle that is selected in the open pack.
    void open_selected();
    /// Plays a puzzle on its own. Several are kept as a pack, and the first not yet won is
    /// selected. Says whether they were.
    bool take_puzzles(const std::filesystem::path& file, std::vector<Puzzle> puzzles);
    void start_classic_run(std::uint64_t seed);
    /// As a restart, so that any moves already made are one undo away.
    void return_to_start();
    /// The same puzzle with a clean slate.
    void retry();

    /// The puzzle that follows the game in hand, in the Journey or in Classic.
    [[nodiscard]] std::optional<progress::PuzzleId> next_puzzle() const;
    /// Opens the pack that the game in hand is from, and selects the puzzle that many after it.
    /// False if there is no such pack or puzzle, or no longer.
    bool select_in_pack(int after);
    /// Opens the way to the next level without a win.
    void skip();

    /// Tells the player if saving has begun to fail.
    void check_saving();
    void wait_until_saved() { writer_.wait_until_written(); }

private:
    [[nodiscard]] const progress::Game* find_unfinished(const progress::PuzzleId& id) const;
    void start_making(const progress::PuzzleId& id);
    void switch_to(progress::Game game);
    void enter_result();

    Notices& notices_;
    std::unique_ptr<const descent::Content>
        content_; // outlasts the writer, whose runs point into it
    store::SaveFolder folder_;
    store::Saved saved_;
    progress::Profile profile_;
    SaveWriter writer_;
    Library library_;
    Expedition expedition_;
    BackgroundSearch maker_;
    DailyRecipe being_made_{};
};

} // namespace backstep::app

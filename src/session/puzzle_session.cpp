#include "session/puzzle_session.hpp"

#include "castle/catacombs.hpp"
#include "core/curve.hpp"
#include "core/journey.hpp"
#include "session/save_writer.hpp"

#include <algorithm>
#include <utility>

namespace backstep::session {

using progress::Game;
using progress::Mode;
using progress::PuzzleId;

namespace {

bool is_endless(Mode mode) {
    return mode == Mode::journey || mode == Mode::catacombs;
}

/// If the profile was lost, the player's Journey seed is recovered from the records.
progress::Profile new_profile(const progress::Records& records, std::uint64_t seed) {
    progress::Profile profile{seed, {seed}};
    int farthest = 0;
    for (const auto& [id, record] : records) {
        if (is_endless(id.mode) && id.number > farthest) {
            farthest = id.number;
            profile.journey_seed = id.seed;
        }
    }
    return profile;
}

} // namespace

PuzzleSession::PuzzleSession(store::Saved& saved, castle::Campaign campaign, std::uint64_t new_seed,
                             Pacing pacing)
    : campaign_(std::move(campaign)), records_(std::move(saved.records)),
      profile_(saved.profile ? std::move(*saved.profile) : new_profile(records_, new_seed)),
      game_(std::move(saved.game)), search_(pacing), par_search_(pacing) {
    if (has_game()) {
        record_if_won(); // in case the last run ended between writing the win and its record
        find_par_if_unknown();
    }
}

std::optional<PuzzleId> PuzzleSession::next_puzzle() const {
    const PuzzleId id = game().id;
    if ((!is_endless(id.mode) && id.mode != Mode::classic) || id.number == last_level) {
        return std::nullopt;
    }
    return PuzzleId{id.mode, id.seed, id.number + 1};
}

PuzzleId PuzzleSession::deepest_catacomb() const {
    return {Mode::catacombs, journey_seed(), frontier(records_, journey_seed(), Mode::catacombs)};
}

const castle::Room* PuzzleSession::room() const {
    const std::optional<castle::RoomId> id = room_of(game().id);
    return id && campaign_.room(*id).board == game().level.board ? &campaign_.room(*id) : nullptr;
}

std::string PuzzleSession::name_of(progress::Tale tale) const {
    return campaign_.wing(room_of(game().id).value().wing).place +
           (tale == progress::Tale::opening ? ".opening" : ".closing");
}

bool PuzzleSession::is_untold(progress::Tale tale) const {
    return game().id.mode == Mode::castle && !profile_->tales_told.contains(name_of(tale));
}

castle::Turn PuzzleSession::play(Action action) {
    castle::Turn turn = castle::step(game().history.current().board, action);
    if (turn.passed) {
        edit_game().history.play(action);
        record_if_won();
    }
    if (turn.outcome == Outcome::slain) {
        judge_for_streak(false);
    }
    return turn;
}

progress::Move PuzzleSession::undo() {
    return edit_game().history.undo();
}

progress::Move PuzzleSession::redo() {
    const progress::Move move = edit_game().history.redo();
    record_if_won();
    return move;
}

bool PuzzleSession::restart() {
    return game().history.current().turns > 0 && edit_game().history.restart();
}

void PuzzleSession::go_to_turn(int turn) {
    // A click is on the last frame that was drawn, which may show moves that have since gone.
    turn = std::clamp(turn, 0, static_cast<int>(game().history.attempt_actions().size()));
    while (game().history.current().turns > turn) {
        undo();
    }
    for (int ahead = turn - game().history.current().turns; ahead > 0; --ahead) {
        redo();
    }
}

void PuzzleSession::retry() {
    Game fresh(game().id, game().level);
    fresh.origin = game().origin;
    switch_to(std::move(fresh));
}

void PuzzleSession::skip() {
    record_result();
}

bool PuzzleSession::would_help_cost(const Position& board) const {
    return !has_game() || game().level.board != board || !(game().is_won() || game().aided);
}

void PuzzleSession::note_help(const Position& board) {
    const bool is_current = has_game() && game().level.board == board;
    if (is_current && game().is_won()) {
        return;
    }
    progress::note_help(records_, board);
    changed_records_.insert(progress::custom_id(board));
    if (is_current) {
        edit_game().aided = true;
        judge_for_streak(false);
    }
}

void PuzzleSession::record_if_won() {
    if (game().is_won()) {
        record_result();
        if (clear_help(records_, game())) {
            changed_records_.insert(progress::custom_id(game().level.board));
        }
    }
}

void PuzzleSession::judge_for_streak(bool is_clean_win) {
    if (decides_streak(*profile_, game())) {
        judge_classic_level(profile_.edit(), is_clean_win);
    }
}

void PuzzleSession::record_result() {
    ++results_entered_;
    judge_for_streak(game().is_won() && !game().aided);
    // A Classic level is never played again, so there is nothing to compare a record with.
    if (game().id.mode != Mode::classic) {
        enter_result(records_, game());
        changed_records_.insert(game().id);
    }
}

const Game* PuzzleSession::find_unfinished(const PuzzleId& id) const {
    if (has_game() && game().id == id) {
        return game().is_won() ? nullptr : &game();
    }
    return find_shelved(*profile_, id);
}

bool PuzzleSession::open(const PuzzleId& id, std::chrono::milliseconds patience) {
    if (const Game* unfinished = find_unfinished(id)) {
        switch_to(*unfinished);
    } else if (const auto record = records_.find(id); record != records_.end()) {
        switch_to({id, castle::quick_level(record->second.board)});
    } else if (const std::optional<castle::RoomId> room = room_of(id)) {
        switch_to({id, castle::quick_level(campaign_.room(*room).board)});
    } else if (id.mode == Mode::classic) {
        switch_to(deal(profile_.edit().classic));
    } else {
        start_making(id);
        search_.tick(patience);
        if (search_.is_running()) {
            awaited_ = id;
            return false;
        }
        switch_to({id, *search_.result()});
    }
    return true;
}

void PuzzleSession::start_making(const PuzzleId& id) {
    if (std::exchange(being_made_, id) == id) {
        return;
    }
    if (id.mode == Mode::catacombs) {
        search_.start(castle::CatacombSearch(id.seed, id.number));
    } else {
        const DailyRecipe recipe =
            id.mode == Mode::daily ? daily_recipe(date_of(id)) : DailyRecipe{id.seed, id.number};
        search_.start(JourneySearch(recipe.seed, recipe.level));
    }
}

void PuzzleSession::open_custom(const Position& board, const progress::Origin& origin) {
    const PuzzleId id = progress::custom_id(board);
    const Game* unfinished = find_unfinished(id);
    Game next = unfinished != nullptr ? *unfinished : Game(id, castle::quick_level(board));
    next.origin = origin;
    switch_to(std::move(next));
}

void PuzzleSession::switch_classic_run(std::uint64_t seed) {
    progress::switch_classic_run(profile_.edit(), seed);
}

void PuzzleSession::follow_renamed_pack(const std::string& old_key, const std::string& new_key) {
    // A shelved game is given its origin again when it is opened.
    if (has_game() && game().origin.pack == old_key) {
        edit_game().origin.pack = new_key;
    }
}

void PuzzleSession::switch_to(Game next) {
    progress::Profile& profile = profile_.edit(); // a new player's seeds are first saved here
    if (has_game()) {
        shelve(profile, game());
    }
    next.aided = next.aided || has_help(records_, next);
    game_.edit() = std::move(next);
    find_par_if_unknown();

    if (const std::optional<PuzzleId> after = next_puzzle();
        after && is_endless(after->mode) && !records_.contains(*after)) {
        start_making(*after);
    }
}

void PuzzleSession::find_par_if_unknown() {
    par_search_.cancel();
    if (game().level.verdict == Verdict::undecided) {
        par_search_.start(castle::Solver(game().level.board));
    }
}

std::optional<int> PuzzleSession::percent_solved() const {
    return par_search_.is_running() ? std::optional(par_search_.percent_done()) : std::nullopt;
}

void PuzzleSession::tick() {
    search_.tick();
    if (par_search_.tick() && par_search_.result()->verdict != Verdict::undecided) {
        edit_game().level = {game().level.board, *par_search_.result()};
        record_if_won(); // a win that came first may turn out to be at par
    }
}

bool PuzzleSession::save_changes(SaveWriter& writer) {
    // Write the profile first, with a just-resumed game still on its shelf, so that a crash between
    // the two files loses neither the old game nor the new one.
    if (profile_.take_change()) {
        writer.write(store::file_for(*profile_));
    }
    const bool has_played = game_.take_change();
    if (has_played) {
        writer.write(store::file_for(game()));
    }
    for (const PuzzleId& id : std::exchange(changed_records_, {})) {
        writer.write(store::file_for(records_, id));
    }
    return has_played && !game().origin.is_test;
}

} // namespace backstep::session

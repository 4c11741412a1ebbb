#pragma once

#include "progress/workshop.hpp"
#include "session/appraiser.hpp"
#include "session/tracked.hpp"

#include <optional>

namespace backstep::session {

class SaveWriter;

/// The editor's draft and the player's own puzzles, while the game runs.
class EditorSession {
public:
    EditorSession(progress::Workshop workshop, Pacing pacing);

    [[nodiscard]] const progress::Workshop& workshop() const { return *workshop_; }
    [[nodiscard]] const progress::DraftHistory& drafts() const { return drafts_; }
    [[nodiscard]] const Puzzle& draft() const { return drafts_.current(); }
    /// `continues` merges it into the previous change, so that one drag is one undo step.
    void change_draft(const Puzzle& next, bool continues = false);
    void undo();
    void redo();

    [[nodiscard]] TileSet locked() const { return workshop_->locked; }
    /// Locks or unlocks the piece on a tile. A lock goes when its piece does.
    void switch_lock(Tile tile);
    /// Changes the draft to what Make it harder found.
    void take_harder(const Position& harder);
    /// The board before that, for as long as the draft is what it found.
    [[nodiscard]] std::optional<Position> before_harder() const;

    /// What became of a draft that was replaced.
    struct Kept {
        /// Its title among the player's own puzzles. Empty if it had no foe: undo then restores
        /// it.
        std::string title;
    };
    /// Replaces the whole draft. The old one is saved first, unless it is blank or exists
    /// elsewhere.
    std::optional<Kept> replace_draft(const Puzzle& next);

    [[nodiscard]] const std::vector<Puzzle>& own_puzzles() const { return workshop_->puzzles; }
    [[nodiscard]] bool has_own_puzzle(const std::string& title) const;
    /// The first title that `numbered` gives, from a number upward, that is not yet taken.
    [[nodiscard]] std::string free_title(std::string (*numbered)(std::size_t),
                                         std::size_t first) const;
    /// Adds the draft to the player's own puzzles, in place of any with the same title.
    void keep_draft(const std::string& title);
    void swap_own_puzzles(std::size_t a, std::size_t b);
    void remove_own_puzzle(std::size_t index);

    void save_changes(SaveWriter& writer);

    progress::Brush brush = progress::Brush::goblin;
    /// The editor's screen keeps it on the draft.
    Appraiser appraiser;

private:
    void note_draft();

    Tracked<progress::Workshop> workshop_;
    progress::DraftHistory drafts_;
    /// The board that `replace_draft` was last given. It exists elsewhere, so it need not be saved.
    Position opened_ = progress::empty_room;
    /// The draft before and after the last Make it harder.
    std::optional<std::pair<Position, Position>> made_harder_;
};

} // namespace backstep::session

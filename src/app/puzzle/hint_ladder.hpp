#pragma once

#include "app/draw/painter.hpp"
#include "app/shell/context.hpp"
#include "castle/explain.hpp"
#include "progress/aids.hpp"
#include "session/background_search.hpp"

namespace backstep::app {

/// The hints of the current puzzle. Each press gives more away: the room's idea, which is free;
/// which foe falls next, and where; and the next move.
class HintLadder {
public:
    explicit HintLadder(Context& context);

    /// Shows the next hint, or stops a search that is still running. If the player has been told
    /// that the position is lost, it returns the number of turns to undo instead.
    int climb();
    /// Call it when the position changes. The next hint is on the same rung as the last.
    void put_away();
    void tick();

    /// Empty if no hint is shown.
    [[nodiscard]] std::string message() const;
    [[nodiscard]] std::string spoken_message() const;
    void draw(Painter& painter) const;

private:
    enum class Rung : std::uint8_t { none, idea, next_foe, next_move };

    [[nodiscard]] bool is_searching() const;
    [[nodiscard]] const progress::Hint* shown_hint() const;
    [[nodiscard]] std::optional<castle::Idea> listed_idea() const;
    [[nodiscard]] std::string idea_message() const;
    void announce();

    Context& context_;
    Rung shown_ = Rung::none;
    /// The highest rung that has counted as help.
    Rung paid_for_ = Rung::none;
    session::BackgroundSearch<castle::Explanation> explanation_;
    session::BackgroundSearch<progress::Hint> hint_;
};

} // namespace backstep::app

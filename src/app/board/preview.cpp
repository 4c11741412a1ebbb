#include "app/board/preview.hpp"

#include "app/board/marks.hpp"
#include "app/draw/theme.hpp"
#include "app/ui/layout.hpp"
#include "core/geometry.hpp"

namespace backstep::app {
namespace {

void draw_order(Painter& painter, Point corner, Tile tile, int order) {
    const std::string number = std::to_string(order);
    const Rect badge = Rect::at(square_of(corner, tile).corner(), {painter.width(number) + 4, 11});
    painter.fill(badge, theme::ink.faded(0.85));
    painter.text(number, badge.corner() + Point{2, -1}, {.colour = theme::text, .shadow = false});
}

/// The square that a blast on a tile would reach.
void draw_reach(Painter& painter, Point corner, Tile tile) {
    const TileSet reached = tiles_around(tile) | TileSet{tile};
    const Rect first = square_of(corner, reached.first());
    Rect area = first;
    for (const Tile each : reached) {
        const Rect square = square_of(corner, each);
        area = {first.x, first.y, square.right() - first.x, square.bottom() - first.y};
    }
    painter.fill(area, theme::hostile.faded(0.18));
    painter.outline(area.inset(1), theme::hostile);
    painter.outline(area.inset(2), theme::ink.faded(0.7));
}

void draw_dotted_line(Painter& painter, Point from, Point to, Colour colour) {
    constexpr int pitch = 6;
    const int length = std::abs(to.x - from.x) + std::abs(to.y - from.y);
    for (int along = 2 * pitch; along < length - pitch; along += pitch) {
        const Rect dot = Rect::at(from + (to - from) * along / length, {}).inset(-1);
        painter.fill(dot.inset(-1), theme::ink);
        painter.fill(dot, colour);
    }
}

/// Draws events as they come. Ghosts are drawn by `finish`, where things come to rest.
class PreviewPainter {
public:
    PreviewPainter(Painter& painter, Point corner, const Position& board)
        : painter_(painter), corner_(corner), board_(board) {}

    void operator()(const Swung& event) const {
        painter_.icon("icon.sword", centre(board_.warrior) + offset_of(event.direction) * 18);
    }
    void operator()(const WarriorMoved& event) {
        draw_ghost(painter_, corner_, Piece::none, event.to, event.direction,
                   theme::friendly.faded(0.6));
        draw_arrow(painter_, corner_, event.from, event.direction, theme::friendly);
        board_.warrior = event.to;
    }
    void operator()(const WarriorSlain& event) const {
        draw_danger(painter_, corner_, board_.warrior);
        if (distance(event.killer, board_.warrior) == 1) {
            draw_arrow(painter_, corner_, event.killer, event.direction, theme::danger);
        }
        painter_.icon("icon.skull", centre(board_.warrior));
    }
    void operator()(const castle::FoeMoved& event) {
        move(event.from, event.to, event.direction, theme::hostile);
    }
    void operator()(const castle::DrivenBack& event) {
        move(event.from, event.to, event.direction, theme::friendly);
    }
    void operator()(const castle::FoeStuck& event) const {
        painter_.icon("icon.lock", centre(event.tile) + Point{9, -9});
    }
    void operator()(const castle::FoeSlain& event) {
        crosses_.insert(event.tile);
        ghosts_.erase(event.tile);
    }
    void operator()(const castle::Shattered& event) { crosses_.insert(event.tile); }
    void operator()(const castle::ArmourBroken& event) { board_.put(event.tile, Piece::goblin); }
    void operator()(const castle::BarrelRolled& event) {
        draw_arrow(painter_, corner_, event.from, event.direction, theme::friendly);
    }
    void operator()(const castle::BarrelStopped& event) const { barrel_ghost(event.tile); }
    void operator()(const castle::BarrelFell& event) const { barrel_ghost(event.tile); }
    void operator()(const castle::StoneThrown& event) const {
        draw_dotted_line(painter_, centre(event.from), centre(event.to), theme::danger);
        draw_arrow(painter_, corner_, event.from, event.direction, theme::danger);
    }
    void operator()(const castle::Covered& event) const {
        draw_dotted_line(painter_, centre(event.slinger), centre(event.cover), theme::quiet);
        painter_.icon("icon.armour", centre(event.cover) - offset_of(event.direction) * 12);
    }
    void operator()(const castle::Exploded& event) const {
        draw_reach(painter_, corner_, event.tile);
    }
    template <typename Other>
    void operator()(const Other& /*event*/) const {}

    void finish() const {
        for (const Tile tile : ghosts_) {
            draw_ghost(painter_, corner_, board_.at(tile), tile,
                       facings_[static_cast<std::size_t>(tile.index())], theme::hostile.faded(0.6));
        }
        for (const auto& [from, direction, colour] : arrows_) {
            draw_arrow(painter_, corner_, from, direction, colour);
        }
        for (const Tile tile : crosses_) {
            draw_cross(painter_, centre(tile) + Point{0, 2});
        }
    }

private:
    struct Arrow {
        Tile from;
        Direction direction;
        Colour colour;
    };

    [[nodiscard]] Point centre(Tile tile) const { return corner_ + centre_of(tile); }

    void barrel_ghost(Tile tile) const {
        draw_ghost(painter_, corner_, Piece::barrel, tile, Direction::down,
                   theme::friendly.faded(0.6));
    }

    void move(Tile from, Tile to, Direction direction, Colour colour) {
        board_.put(to, board_.at(from));
        ghosts_.erase(from);
        ghosts_.insert(to);
        facings_[static_cast<std::size_t>(to.index())] = direction;
        arrows_.push_back({from, direction, colour});
    }

    Painter& painter_;
    Point corner_;
    Position board_;
    TileSet ghosts_;
    TileSet crosses_;
    std::array<Direction, tile_count> facings_{};
    std::vector<Arrow> arrows_;
};

void draw_turn(Painter& painter, Point corner, const Position& board, Action action,
               bool shows_swing) {
    PreviewPainter visitor(painter, corner, board);
    std::vector<castle::Trail> trails = castle::trails_from(board);
    std::vector<Tile> acting;
    for (const castle::Event& event : castle::step(board, action).events) {
        if (shows_swing || !std::holds_alternative<Swung>(event)) {
            std::visit(visitor, event);
        }
        const std::optional<Tile> actor = actor_of(trails, event);
        if (actor && !std::holds_alternative<WarriorSlain>(event) &&
            (acting.empty() || acting.back() != *actor)) {
            acting.push_back(*actor);
        }
        follow(trails, event);
    }
    visitor.finish();
    int order = 0;
    for (const Tile tile : acting) {
        draw_order(painter, corner, tile, ++order);
    }
}

} // namespace

void draw_preview(Painter& painter, Point corner, const Position& board, Action action) {
    draw_turn(painter, corner, board, action, true);
}

void draw_foes_steps(Painter& painter, Point corner, const Position& board) {
    draw_turn(painter, corner, board, Action::attack, false);
}

void draw_inspection(Painter& painter, Point corner, const Position& board,
                     std::span<const castle::FoePlan> plans, Tile tile) {
    if (board.at(tile) == Piece::imp) {
        draw_reach(painter, corner, tile);
    }
    draw_ring(painter, corner, tile, board.foes().contains(tile) ? theme::hostile : theme::text);
    if (!board.foes().contains(tile)) {
        return;
    }
    const castle::FoePlan& own =
        *std::find_if(plans.begin(), plans.end(),
                      [tile](const castle::FoePlan& plan) { return plan.tile == tile; });
    PreviewPainter visitor(painter, corner, board);
    for (const castle::Event& event : own.events) {
        std::visit(visitor, event);
    }
    visitor.finish();
    int order = 0;
    for (const castle::FoePlan& plan : plans) {
        draw_order(painter, corner, plan.tile, ++order);
    }
}

} // namespace backstep::app

#include "app/board/marks.hpp"

#include "app/board/piece_art.hpp"
#include "app/draw/theme.hpp"
#include "app/input/input.hpp"
#include "app/ui/layout.hpp"
#include "core/rules.hpp"

namespace backstep::app {

Rect square_of(Point corner, Tile tile) {
    return Rect::at(corner + centre_of(tile), {}).inset(1 - tile_size / 2);
}

void draw_arrow(Painter& painter, Point corner, Tile from, Direction direction, Colour colour) {
    painter.icon(icon_of(direction),
                 corner + centre_of(from) + offset_of(direction) * (tile_size / 2),
                 {.tint = colour});
}

void draw_danger(Painter& painter, Point corner, Tile tile) {
    painter.fill(square_of(corner, tile), theme::danger.faded(0.3));
    painter.outline(square_of(corner, tile), theme::danger);
}

void draw_ring(Painter& painter, Point corner, Tile tile, Colour colour) {
    painter.outline(square_of(corner, tile), colour);
    painter.outline(square_of(corner, tile).inset(1), theme::ink);
}

void draw_cross(Painter& painter, Point centre) {
    for (const Direction way : all_directions) {
        painter.icon("icon.cross", centre + offset_of(way), {.solid = true});
    }
    painter.icon("icon.cross", centre);
}

void draw_ghost(Painter& painter, Point corner, Piece piece, Tile tile, Direction facing,
                Colour colour) {
    const SpriteStyle style{0, colour, true};
    if (piece != Piece::none && !is_foe(piece)) {
        painter.sprite(name_of(piece), corner + centre_of(tile), style);
        return;
    }
    const std::string kind(piece == Piece::none ? "warrior" : figure_of(piece));
    painter.sprite(kind + ".idle." + std::string(name_of(facing)),
                   corner + centre_of(tile) + feet_from_centre, style);
}

std::string icon_of(Direction direction) {
    return "icon." + std::string(name_of(direction));
}

std::string icon_of(Action action) {
    return action == Action::attack ? "icon.sword" : icon_of(direction_of(action));
}

void draw_facing(Painter& painter, Point hero, Direction facing, Faced faced, double strength) {
    const Colour tint = theme::gold.faded(strength);
    const Point way = offset_of(facing);
    const Sprite& marker = painter.art().sprite("marker");
    const int beat = painter.idle_frame(marker);
    if (faced != Faced::wall) {
        painter.sprite(marker, hero + way * tile_size, {beat, tint});
    }
    // On empty floor the arrow has the tile. Otherwise it is at the edge, beside the sword.
    // In the order of Direction.
    constexpr std::array at_the_edge{Point{-9, -19}, Point{-10, 16}, Point{-18, 9}, Point{18, 9}};
    const Point place = faced == Faced::floor ? way * (tile_size + 1 + beat)
                                              : at_the_edge[static_cast<std::size_t>(facing)];
    painter.icon(faced == Faced::floor ? "facing." + std::string(name_of(facing)) : icon_of(facing),
                 hero + place, {.tint = tint});
}

void draw_obstruction(Painter& painter, Point corner, const Position& board,
                      const castle::Obstruction& obstruction) {
    const auto& [from, to, wanted, was_beaten] = obstruction;
    draw_ring(painter, corner, to, theme::friendly);
    if (to != from) {
        const Direction way = rules::direction_between(from, to);
        draw_ghost(painter, corner, board.at(to), from, way, theme::friendly.faded(0.6));
        draw_arrow(painter, corner, from, way, theme::friendly);
    }
    draw_danger(painter, corner, wanted);
    draw_cross(painter, corner + (centre_of(from) + centre_of(wanted) * 2) / 3);
}

void draw_changes(Painter& painter, Point corner, const Position& before, const Position& after) {
    for (const Tile tile : changed_tiles(before, after)) {
        const Point centre = corner + centre_of(tile);
        if (!free_tiles(after).contains(tile)) {
            draw_ring(painter, corner, tile, theme::good);
            painter.icon("icon.star", centre + Point{-10, -10});
            continue;
        }
        draw_ghost(painter, corner, before.at(tile), tile, Direction::down, theme::ink.faded(0.4));
        painter.icon("icon.cross", centre + Point{-10, -10});
    }
}

void draw_fatal_moves(Painter& painter, Point corner, const Position& board) {
    for (const Action action : all_actions) {
        // A skull on the foe that the warrior faces would look like a warning not to strike it.
        const bool is_onto_his_prey = action == move_toward(board.facing) &&
                                      board.foes().contains(board.faced().value_or(board.warrior));
        if (is_onto_his_prey || castle::step(board, action).outcome != Outcome::slain) {
            continue;
        }
        const Point toward = action == Action::attack ? Point{} : offset_of(direction_of(action));
        const Point centre = corner + centre_of(board.warrior) + toward * tile_size;
        painter.outline(Rect::at(centre, {}).inset(3 - tile_size / 2), theme::danger.faded(0.8));
        painter.icon("icon.skull", centre + Point{9, -9}, {.tint = {255, 190, 180}});
    }
}

void draw_hint(Painter& painter, Point corner, const Position& board, Action action) {
    const Direction direction = action == Action::attack ? board.facing : direction_of(action);
    const int sway = painter.beat() / 2 % 2;
    // At a wall the tile is off the board, so the sword stays near the warrior.
    const std::optional<Tile> tile = neighbour(board.warrior, direction);
    const int reach = tile ? tile_size : tile_size / 2;
    Point centre = corner + centre_of(board.warrior) + offset_of(direction) * (reach + sway);
    if (tile && board.pieces().contains(*tile)) {
        // Put the icon on a corner of the tile, where it hides neither piece nor warrior.
        painter.outline(square_of(corner, *tile), theme::gold);
        centre = centre + Point{direction == Direction::left ? -15 : 15, -15};
    }
    painter.nine_slice("button.focus", Rect::at(centre, {}).inset(-9));
    painter.icon(icon_of(action), centre);
}

void draw_next_to_fall(Painter& painter, Point corner, const Position& board,
                       const castle::Trail& trail) {
    if (trail.end != trail.start) {
        draw_ghost(painter, corner, board.at(trail.start), trail.end, Direction::down,
                   theme::gold.faded(0.6));
    }
    draw_ring(painter, corner, trail.start, theme::good);
    draw_cross(painter, corner + centre_of(trail.end) + Point{0, 2});
}

Rect draw_miniature(Painter& painter, Point top, const Position& board) {
    constexpr Point cell{14, 14};
    const Rect area = Rect::at(top - Point{cell.x * board_side / 2, 0}, cell * board_side);
    painter.nine_slice("panel.inset", area.inset(-2));
    for (const Tile tile : ~TileSet{}) {
        const Rect square =
            Rect::at(area.corner() + Point{tile.column(), tile.row()} * cell.x, cell);
        const bool is_light = (tile.row() + tile.column()) % 2 == 0;
        painter.fill(square, is_light ? Colour{92, 88, 108} : Colour{76, 72, 92});
        if (tile == board.warrior) {
            painter.icon(icon_of(board.facing), square.centre(), {.tint = theme::gold});
        } else if (!free_tiles(board).contains(tile)) {
            painter.icon(icon_of(board.at(tile)), square.centre());
        }
    }
    return area;
}

std::optional<Action> action_toward(const Position& board, Tile tile) {
    const bool has_foe = board.foes().contains(tile);
    if (tile == board.warrior ||
        ((has_foe || board.at(tile) == Piece::barrel) && tile == board.faced())) {
        return Action::attack;
    }
    for (const Direction direction : all_directions) {
        if (tile == neighbour(board.warrior, direction) && !has_foe) {
            return move_toward(direction);
        }
    }
    return std::nullopt;
}

void draw_hover(Painter& painter, Point corner, Tile tile) {
    painter.outline(square_of(corner, tile), theme::text.faded(0.8));
}

} // namespace backstep::app

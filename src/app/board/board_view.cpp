// Drawing a board. How turns become motion is in choreography.cpp and rewinding.cpp.
#include "app/board/board_view.hpp"

#include "app/board/marks.hpp"
#include "app/board/piece_art.hpp"
#include "app/draw/theme.hpp"
#include "app/ui/layout.hpp"

#include <cassert>

namespace backstep::app {

Direction facing_toward(Tile from, Tile to) {
    if (from.column() == to.column()) {
        return to.row() < from.row() ? Direction::up : Direction::down;
    }
    return to.column() < from.column() ? Direction::left : Direction::right;
}

BoardView::BoardView(const progress::Snapshot& snapshot, std::uint64_t look, std::string_view hero)
    : look_(look), hero_(hero), warrior_(hero, {}, Direction::right), scenery_({}, {}, look) {
    show(snapshot);
}

void BoardView::show(const progress::Snapshot& snapshot) {
    shown_ = snapshot;
    const Position& board = shown_.board;
    warrior_ = Figure(hero_, centre_of(board.warrior), board.facing);
    foes_.clear();
    for (const Tile tile : board.foes()) {
        foes_.emplace_back(figure_of(board.at(tile)), centre_of(tile),
                           facing_toward(tile, board.warrior), tile.index() * 3);
    }
    scenery_ = Scenery(board, shown_.remains, look_);
    dying_.clear();
    death_.reset();
    effects_ = {};
    sequence_end_ = -never;
    blasts_ = {};
    has_won_ = shown_.is_won() && shown_.turns > 0; // a draft may just have no foe yet
    if (has_won_) {
        warrior_.celebrate(-never / 2, 1);
    }
}

std::vector<Figure>::iterator BoardView::foe_at(Tile tile) {
    const auto found = std::find_if(foes_.begin(), foes_.end(), [tile](const Figure& foe) {
        return foe.destination() == centre_of(tile);
    });
    assert(found != foes_.end());
    return found;
}

std::vector<Sound> BoardView::take_due_sounds(Millis now) {
    std::erase_if(dying_, [now](const Figure& figure) { return figure.is_gone(now); });
    return effects_.take_due_sounds(now);
}

void BoardView::draw(Painter& painter, const Room& room, Point corner, Motion motion) const {
    corner = corner + effects_.shake_offset(painter);
    Room::draw(painter, corner, look_);
    Room::draw_details(painter, corner, !motion.is_reduced);
    draw_ground(painter, corner);
    draw_standing(painter, corner);
    if (!painter.is_high_contrast()) {
        room.draw_light(painter, corner, !motion.is_reduced);
    }
    draw_overlay(painter, corner);
}

void BoardView::draw_board_corner(Painter& painter, Point corner, Point tiles) const {
    draw_floor(painter, corner, look_, tiles);
    draw_ground(painter, corner);
    draw_standing(painter, corner);
    draw_overlay(painter, corner);
}

void BoardView::draw_ground(Painter& painter, Point corner) const {
    scenery_.draw_ground(painter, corner);
    for (const Tile pit : painter.is_high_contrast() ? shown_.board.all(Piece::pit) : TileSet{}) {
        painter.outline(square_of(corner, pit).inset(1), theme::friendly);
    }
    if (death_ && painter.now() >= death_->time) {
        const Rect tile = Rect::at(corner + centre_of(death_->killer), {}).inset(1 - tile_size / 2);
        painter.fill(tile, theme::danger.faded(0.35));
        painter.outline(tile, theme::danger);
    }
    // A tint would make a pit look filled.
    if (const std::optional<Tile> ahead = shown_.board.faced();
        !death_ && !has_won_ && ahead && shown_.board.at(*ahead) != Piece::pit) {
        const Point centre =
            corner + warrior_.position(painter.now()) + offset_of(shown_.board.facing) * tile_size;
        painter.fill(Rect::at(centre, {}).inset(2 - tile_size / 2), theme::gold.faded(0.25));
    }
    for (const std::vector<Figure>* figures : {&dying_, &foes_}) {
        for (const Figure& figure : *figures) {
            figure.draw_shadow(painter, corner);
        }
    }
    warrior_.draw_shadow(painter, corner);
}

Faced BoardView::faced() const {
    const std::optional<Tile> tile = shown_.board.faced();
    if (!tile) {
        return Faced::wall;
    }
    return shown_.board.pieces().contains(*tile) ? Faced::piece : Faced::floor;
}

void BoardView::draw_standing(Painter& painter, Point corner) const {
    struct Standing {
        int y;
        // One of the two is null.
        const Scenery::Upright* upright;
        const Figure* figure;
    };
    const std::vector<Scenery::Upright> uprights = scenery_.uprights(painter, corner);
    std::vector<Standing> things;
    things.reserve(uprights.size() + dying_.size() + foes_.size() + 1);
    for (const Figure& figure : dying_) {
        things.push_back({figure.position(painter.now()).y, nullptr, &figure});
    }
    for (const Scenery::Upright& upright : uprights) {
        things.push_back({upright.place.y, &upright, nullptr});
    }
    for (const Figure& figure : foes_) {
        things.push_back({figure.position(painter.now()).y, nullptr, &figure});
    }
    things.push_back({warrior_.position(painter.now()).y, nullptr, &warrior_});
    std::stable_sort(things.begin(), things.end(),
                     [](const Standing& a, const Standing& b) { return a.y < b.y; });
    for (const auto& [y, upright, figure] : things) {
        if (figure != nullptr) {
            figure->draw(painter, corner, figure == &warrior_ ? theme::gold : Colour{});
        } else {
            painter.rim(painter.art().sprite(upright->sprite), corner + upright->place,
                        upright->style.frame, theme::friendly);
            painter.sprite(upright->sprite, corner + upright->place, upright->style);
        }
    }
}

void BoardView::draw_overlay(Painter& painter, Point corner) const {
    if (!death_ && !has_won_) {
        draw_facing(painter, corner + warrior_.position(painter.now()), shown_.board.facing,
                    faced());
    }
    effects_.draw(painter, corner);
    if (blasts_.contains(painter.now())) {
        warrior_.draw(painter, corner);
    }
    if (death_ && painter.now() >= death_->time) {
        painter.icon("icon.skull", corner + centre_of(death_->killer) - Point{0, 17});
    }
}

} // namespace backstep::app

#include "app/castle/doors.hpp"
#include "app/castle/screens.hpp"
#include "app/castle/walker.hpp"
#include "app/draw/theme.hpp"
#include "app/shell/scene.hpp"
#include "app/ui/key_hints.hpp"
#include "app/ui/panel.hpp"
#include "session/puzzle_session.hpp"
#include "text/puzzle_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

constexpr int map_margin = 4;

std::size_t index_of(castle::RoomId room) {
    return static_cast<std::size_t>(room.wing) * castle::rooms_in_a_wing +
           static_cast<std::size_t>(room.index);
}

/// A picture of the castle, in which the warrior walks from door to door.
class CastleMapScene : public Scene {
public:
    explicit CastleMapScene(Context& context)
        : Scene(context), puzzles_(context.puzzles()), campaign_(puzzles_.campaign()),
          so_far_(puzzles_.castle_progress()), map_(store::load_castle_map(context.assets)),
          doors_(doors_on(map_, so_far_)), focus_(last_door()), hero_(door().place),
          camera_{view_of(door()), view_of(door())} {
        if (door().room && door().stars > 0 && puzzles_.has_game() && puzzles_.game().is_won()) {
            walk_to(index_of(so_far_.next_after(*door().room).value_or(*door().room)), 500);
        }
    }

    void handle(const Input& input) override {
        if (const auto* press = std::get_if<Press>(&input)) {
            hovered_.reset();
            handle_press(*press);
        } else if (const auto* scroll = std::get_if<Scrolled>(&input)) {
            go_to_wing(wing() + std::clamp(scroll->notches, -1, 1));
        } else if (const auto* pointer = std::get_if<PointerMoved>(&input)) {
            hovered_ = door_at(pointer->position);
        } else if (const auto* click = std::get_if<Clicked>(&input)) {
            if (const std::optional<std::size_t> clicked = door_at(click->position)) {
                walk_to(*clicked);
                enter();
            }
        }
    }

    [[nodiscard]] bool has_world() const override { return true; }
    [[nodiscard]] Framing framing() const override { return Framing::dungeon; }
    [[nodiscard]] bool needs_built_in_art() const override { return true; }
    [[nodiscard]] std::vector<std::string> sprites_to_come() const override {
        return {"map.castle"};
    }
    [[nodiscard]] InputContext input_context() const override { return InputContext::pages; }
    [[nodiscard]] std::string caption() const override { return tr("Castle"); }
    [[nodiscard]] Surroundings surroundings() const override {
        return {.tune = campaign_.wing(wing()).tune};
    }

    [[nodiscard]] Description spoken() const override {
        return {aloud(tr("Castle map") + "\n" + text::stars_in_words(so_far_.all_stars()) + "\n" +
                      what_opens_next(campaign_, so_far_, wing())),
                aloud(heading_of(door()) + "\n" + state_of(door()) + "\n" +
                      tr_data(campaign_.wing(wing()).name)),
                aloud(tr("[left] and [right] choose a room, and [up] and [down] a wing. [strike] "
                         "enters, and [back] goes back."))};
    }

    void draw_world(Painter& painter) const override {
        const Point corner = picture_corner(painter);
        painter.fill(painter.bounds(), theme::ink);
        painter.sprite("map.castle", corner);
        for (const store::CastleMap::Detail& detail : map_.details) {
            if (detail.sprite != "map.king" || so_far_.stars(castle::finale) == 0) {
                draw_moving(painter, detail.sprite, corner + point_of(detail.spot), detail.spot.x);
            }
        }
        for (const Door& one : doors_) {
            draw_door(painter, one, corner + one.place);
        }
        int number = 0;
        for (const store::CastleMap::Wing& part : map_.wings) {
            if (!so_far_.is_open(number++)) {
                painter.fill(Rect::at(corner + point_of(part.corner), point_of(part.size)),
                             theme::ink.faded(0.55));
            }
        }
        hero_.draw(painter, corner, context().motion());
        const int bob = context().motion().is_reduced ? 0 : painter.beat() / 2 % 2;
        painter.icon("facing.down",
                     corner + door().place - Point{0, (door().stars > 0 ? 33 : 27) + bob},
                     {.tint = theme::gold});
    }

    void draw_interface(Painter& painter) const override {
        const Point corner = picture_corner(painter);
        const Rect tally = draw_tally(painter);
        const Rect caption = draw_caption(painter, doors_[hovered_.value_or(focus_)]);
        draw_signs(painter, corner,
                   {tally,
                    caption,
                    {0, painter.bounds().bottom() - key_row_height, painter.bounds().width,
                     key_row_height}});
        for (std::size_t index = 0; index < doors_.size(); ++index) {
            const Rect area =
                Rect::at(corner + doors_[index].area().corner(), doors_[index].area().size());
            if (doors_[index].is_in_reach && area.overlap(caption) == 0) {
                painter.hotspots().add({Hotspot::cell, area, static_cast<int>(index)});
            }
        }
        painter.kept_clear.push_back(
            Rect::at(corner + door().area().corner(), door().area().size()));
        std::vector<KeyHint> hints{{tr("[move] Move")},
                                   {tr("[strike] Play"), Command::strike, door().is_open}};
        if (so_far_.is_open(1)) {
            hints.push_back({tr("[previous_page] [next_page] Wing")});
        }
        hints.push_back({tr("[back] Back"), Command::back});
        draw_key_footer(painter, hints, prompts(), painter.bounds().centre().x);
    }

private:
    [[nodiscard]] const Door& door() const { return doors_[focus_]; }
    [[nodiscard]] int wing() const {
        return door()
            .room.value_or(castle::RoomId{progress::CastleProgress::wing_above_catacombs})
            .wing;
    }

    [[nodiscard]] std::size_t last_door() const {
        const progress::PuzzleId last =
            puzzles_.has_game() ? puzzles_.game().id : progress::PuzzleId{};
        const std::size_t index = last.mode == progress::Mode::catacombs
                                      ? doors_.size() - 1
                                      : index_of(room_of(last).value_or(so_far_.room_to_play()));
        return doors_[index].is_in_reach ? index : index_of(so_far_.room_to_play());
    }

    /// The camera rests on a wing and not on the warrior, so that the doors keep still.
    [[nodiscard]] Point view_of(const Door& one) const {
        if (!one.room) {
            return one.place;
        }
        const store::CastleMap::Wing& part =
            map_.wings.at(static_cast<std::size_t>(one.room->wing));
        return point_of(part.corner) + point_of(part.size) / 2;
    }

    [[nodiscard]] Point picture_corner(Painter& painter) const {
        constexpr int room_for_caption = 64;
        painter.animate(camera_.span);
        const Point view = painter.bounds().size() - Point{0, room_for_caption};
        const Point spare = view - painter.art().sprite("map.castle").size();
        const Point wanted = view / 2 - camera_.at(painter.now()) + Point{0, 10};
        const auto kept_in_view = [](int corner, int slack) {
            return slack >= 0 ? slack / 2 : std::clamp(corner, slack, 0);
        };
        return {kept_in_view(wanted.x, spare.x), kept_in_view(wanted.y, spare.y)};
    }

    [[nodiscard]] std::optional<std::size_t> door_at(Point point) const {
        const std::optional<Hotspot> spot = context().hotspots.at(Hotspot::cell, point);
        return spot ? std::optional(static_cast<std::size_t>(spot->index)) : std::nullopt;
    }

    void handle_press(const Press& press) {
        if (const std::optional<Direction> direction = direction_of(press.command)) {
            context().narrator.is_on() ? walk_in_order(*direction)
                                       : walk_to(door_toward(doors_, focus_, *direction));
        } else if (press.command == Command::previous_page || press.command == Command::next_page) {
            go_to_wing(wing() + (press.command == Command::next_page ? 1 : -1));
        } else if (is_press(press, Command::strike)) {
            enter();
        } else if (is_press(press, Command::back)) {
            play(Sound::menu_back);
            ask(Open{Screen::title});
        }
    }

    /// By ear the doors are a list, since their places in the picture are not known.
    void walk_in_order(Direction way) {
        const std::size_t before = focus_;
        if (column_change(way) == 0) {
            go_to_wing(wing() + row_change(way));
        }
        const auto by = static_cast<std::size_t>(column_change(way)); // it wraps round for -1
        for (std::size_t index = focus_ + by; by != 0 && focus_ == before && index < doors_.size();
             index += by) {
            walk_to(doors_[index].is_in_reach ? index : before);
        }
        context().narrator.tell(focus_ == before ? tr("Nothing is open that way.") : "");
    }

    void go_to_wing(int number) {
        if (number >= 0 && number < castle::wing_count && so_far_.is_open(number)) {
            const std::optional<castle::RoomId> next = so_far_.next_after({number, -1});
            walk_to(index_of(next && next->wing == number ? *next : castle::RoomId{number, 0}));
        }
    }

    void walk_to(std::size_t index, Millis delay = 0) {
        const Point old_view = view_of(door());
        if (std::exchange(focus_, index) == index) {
            return;
        }
        const bool is_same_wing = view_of(door()) == old_view;
        hero_.go_to(door().place,
                    is_same_wing
                        ? std::optional(map_.wings.at(static_cast<std::size_t>(wing())).ladder)
                        : std::nullopt,
                    context().now + delay, context().motion());
        camera_ = {camera_.at(context().now), view_of(door()),
                   context().motion().is_reduced ? Span{} : hero_.span()};
        play(Sound::step);
    }

    void enter() {
        play(door().is_open ? Sound::room_open : Sound::bump);
        if (door().is_open) {
            ask(Play{door().room ? progress::castle_id(campaign_, *door().room)
                                 : puzzles_.deepest_catacomb()});
        }
    }

    void draw_moving(Painter& painter, std::string_view name, Point place, int phase) const {
        const Sprite& sprite = painter.art().sprite_or(name, "map.star");
        const bool moves = sprite.spec.loops && !context().motion().is_reduced;
        painter.sprite(sprite, place, {moves ? painter.idle_frame(sprite, phase) : 0});
    }

    void draw_door(Painter& painter, const Door& one, Point place) const {
        if (one.room || !one.is_open) { // the arch of the Catacombs is in the picture
            draw_moving(painter, one.sprite(), place, one.place.x);
        }
        for (int star = 0; star < (one.stars > 0 ? progress::most_stars : 0); ++star) {
            painter.sprite(star < one.stars ? "map.star" : "map.star.empty",
                           place +
                               Point{6 * (star - 1), -painter.art().sprite(one.sprite()).size().y});
        }
    }

    /// A sign that would be cut off or covered is left out.
    void draw_signs(Painter& painter, Point corner, std::initializer_list<Rect> panels) const {
        for (int number = 0; number < castle::wing_count; ++number) {
            const bool is_open = so_far_.is_open(number);
            const std::string name = tr_data(campaign_.wing(number).name);
            const int lock = is_open ? 0 : 12;
            const Point middle =
                corner + point_of(map_.wings.at(static_cast<std::size_t>(number)).sign);
            const Rect plate = Rect::at(middle, {}).centred({painter.width(name) + 8 + lock, 14});
            const bool is_covered = std::any_of(panels.begin(), panels.end(), [plate](Rect panel) {
                return plate.overlap(panel) > 0;
            });
            if (is_covered || plate.overlap(painter.bounds()) < plate.overlap(plate)) {
                continue;
            }
            painter.fill(plate, theme::ink.faded(0.88));
            painter.text(name, plate.corner() + Point{4 + lock, 0},
                         {is_open ? theme::gold : theme::quiet});
            if (!is_open) {
                painter.icon("icon.lock", plate.corner() + Point{8, 7});
            }
        }
    }

    Rect draw_tally(Painter& painter) const {
        std::string lines =
            tr("[icon.star] {some} of {all}",
               {{"some", so_far_.all_stars()}, {"all", castle::room_count * progress::most_stars}});
        if (const std::string next = what_opens_next(campaign_, so_far_, wing()); !next.empty()) {
            add_line(lines, next);
        }
        const Paragraph words(painter.art(), lines, painter.bounds().width - 24, prompts());
        const Rect panel = Rect::at({map_margin, map_margin}, words.size() + Point{16, 13});
        painter.nine_slice("panel", panel);
        words.draw(painter, panel.corner() + Point{8, 7}, theme::text);
        return panel;
    }

    [[nodiscard]] std::string state_of(const Door& one) const {
        if (!one.is_open) {
            return how_to_open(one, campaign_, so_far_);
        }
        if (!one.room) {
            return tr("Rooms without end. You have reached level {number}.",
                      {{"number", puzzles_.deepest_catacomb().number}});
        }
        if (one.stars == progress::most_stars) {
            return tr("[icon.star] [icon.star] [icon.star] Won at par.");
        }
        if (one.stars > 0) {
            return one.stars == 1
                       ? tr("[icon.star] Won with help. Win without it for more stars.")
                       : tr("[icon.star] [icon.star] Won. Win at par for the third star.");
        }
        return one.room->is_side() ? tr("A harder room, which you may leave for later.")
                                   : tr("Not won yet.");
    }

    [[nodiscard]] std::string heading_of(const Door& one) const {
        if (!one.room) {
            return tr("The Catacombs");
        }
        const std::string id = format_room_id(*one.room);
        return one.is_open ? tr("{room}: {title}",
                                {{"room", id}, {"title", tr_data(campaign_.room(*one.room).title)}})
                           : tr("{room}: locked", {{"room", id}});
    }

    Rect draw_caption(Painter& painter, const Door& one) const {
        const int width = std::min(painter.bounds().width - 2 * map_margin, 330);
        const Paragraph words(painter.art(), state_of(one), width - 14, prompts(), 12);
        const int height = 27 + words.size().y;
        const Rect panel{painter.bounds().centre().x - width / 2,
                         painter.bounds().bottom() - key_row_height - 2 - height, width, height};
        painter.nine_slice("panel", panel);
        painter.text(heading_of(one), {panel.centre().x, panel.y + 6},
                     {one.is_open ? theme::gold : theme::quiet, Align::centre});
        words.draw(painter, {panel.centre().x, panel.y + 20}, theme::text, Align::centre);
        painter.kept_clear.push_back(panel);
        return panel;
    }

    PuzzleSession& puzzles_;
    const castle::Campaign& campaign_;
    progress::CastleProgress so_far_;
    store::CastleMap map_;
    std::vector<Door> doors_;
    std::size_t focus_;
    std::optional<std::size_t> hovered_;
    Walker hero_;
    Glide camera_;
};

} // namespace

ScenePointer make_castle_map_scene(Context& context) {
    return std::make_unique<CastleMapScene>(context);
}

} // namespace backstep::app

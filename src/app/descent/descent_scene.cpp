#include "app/descent/card_view.hpp"
#include "app/descent/errand.hpp"
#include "app/descent/hud.hpp"
#include "app/descent/hud_layout.hpp"
#include "app/descent/inspector.hpp"
#include "app/descent/screens.hpp"
#include "app/descent/view/dungeon_marks.hpp"
#include "app/descent/view/four_way.hpp"
#include "app/descent/view/places.hpp"
#include "app/descent/wording.hpp"
#include "app/input/controls.hpp"
#include "app/shell/scene.hpp"
#include "progress/settings.hpp"
#include "session/descent_session.hpp"
#include "session/notices.hpp"
#include "text/descent_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using namespace descent;

constexpr Millis walking_step = 85;

class DescentScene : public Scene {
public:
    explicit DescentScene(Context& context)
        : Scene(context), descent_(context.descent()), view_(descent_.run()) {}

    void handle(const Input& input) override {
        if (const auto* pointer = std::get_if<PointerMoved>(&input)) {
            inspector_.pointer = pointer->position;
        } else if (is_waiting_to_ask() || run().vault) {
            // Ignore input for now, so that extra presses do not reach the screen about to open.
            if (is_press(input, Command::back) && run().fate != Fate::playing) {
                ask(Open{Screen::results});
            }
        } else if (const auto* press = std::get_if<Press>(&input)) {
            handle_press(*press);
        } else if (const auto* click = std::get_if<Clicked>(&input)) {
            handle_click(click->position);
        }
        play(view_.take_due_sounds(context().now));
    }

    void take(const Order& order) override {
        give(order);
        if (order.kind == Order::Kind::accept &&
            run().floor.terrain(run().hero.faced()) == Terrain::shop &&
            !run().floor.is_fighting()) {
            open_offer(); // he may want more than one thing
        }
    }

    void tick() override {
        const Millis now = context().now;
        play(view_.take_due_sounds(now));
        if (run().vault) {
            ask(Open{Screen::vault});
        } else if (is_waiting_to_ask() && now >= question_time()) {
            ask(Open{run().fate == Fate::playing ? Screen::level_up : Screen::results});
        } else if (mode_ == Mode::walking && now >= next_step_) {
            walk_on();
        }
    }

    [[nodiscard]] bool has_world() const override { return true; }
    [[nodiscard]] Framing framing() const override { return Framing::dungeon; }
    [[nodiscard]] bool needs_built_in_art() const override { return true; }
    [[nodiscard]] std::vector<std::string> sprites_to_come() const override {
        return sprites_of_floor(run());
    }
    [[nodiscard]] bool is_dark() const override { return view_.is_dark(context().now); }
    [[nodiscard]] int touch_buttons() const override { return 14; }
    [[nodiscard]] Point least_size() const override { return dungeon_screen; }
    [[nodiscard]] Surroundings surroundings() const override { return {.tune = tune_of(run())}; }
    [[nodiscard]] InputContext input_context() const override {
        return is_looking() ? InputContext::menu : InputContext::descent;
    }

    [[nodiscard]] std::string caption() const override {
        const std::string place = tr("Descent - floor {number}", {{"number", run().floor.depth}});
        switch (run().fate) {
        case Fate::won: return tr("{place} - won", {{"place", place}});
        case Fate::slain: return tr("{place} - slain", {{"place", place}});
        case Fate::abandoned: return tr("{place} - abandoned", {{"place", place}});
        case Fate::playing: break;
        }
        return tr("{place} - turn {turn}", {{"place", place}, {"turn", run().turns}});
    }

    void draw_world(Painter& painter) const override {
        if (mode_ == Mode::walking || is_waiting_to_ask()) {
            painter.animate(
                {mode_ == Mode::walking ? next_step_ : question_time(), 2 * tick_length});
        }
        if (is_four_way()) {
            four_way_.draw(painter, view_, mode_ == Mode::aiming);
        } else {
            const Point origin = view_.draw(painter, context().room,
                                            hud_layout::stage_of(painter.bounds(), *view_.seen()),
                                            context().motion());
            painter.hotspots().add({Hotspot::map_origin, Rect::at(origin, {})});
            if (mode_ == Mode::aiming) {
                draw_aim(painter, *view_.seen(), view_.forecast(), origin);
            } else {
                draw_risks(painter, *view_.seen(), view_.forecast(), origin);
            }
        }
        if (const std::optional<Spot> spot = subject(); spot && is_four_way()) {
            painter.outline(tiles(painter.hotspots()).place_of(*spot).inset(-1), {});
        } else if (spot) {
            painter.sprite("mark.cursor", tiles(painter.hotspots()).place_of(*spot).centre(),
                           {.tint = Colour{}.faded(is_looking() ? 1 : 0.6)});
        }
    }

    void draw_interface(Painter& painter) const override {
        const Run& seen = *view_.seen();
        const std::optional<Spot> spot = subject();
        const std::optional<Card> shown = card();
        const std::vector<KeyHint> none;
        if (!is_four_way()) {
            const Point origin = tiles(painter.hotspots()).origin;
            painter.kept_clear = hero_and_doors(seen, origin);
            for (const Monster& monster : seen.floor.monsters) {
                painter.kept_clear.push_back(square_of(monster.at, origin));
            }
        }
        const HudAreas hud = draw_hud(painter, context(), seen, view_.forecast(),
                                      is_looking() ? none : keys(), shown ? "" : message());
        if (painter.hotspots().first(Hotspot::map_origin)) {
            view_.draw_hidden_foes(
                painter, tiles(painter.hotspots()).origin, hud.hero_panel, [&](Point at) {
                    return painter.hotspots().at(Hotspot::panel, at) || hud.message.contains(at);
                });
        }
        if (shown) {
            draw_card(painter, *shown, prompts(), is_looking() ? keys() : none,
                      spot ? tiles(painter.hotspots()).place_of(*spot).centre() : Point{},
                      tiles(painter.hotspots()).place_of(seen.hero.at).centre());
        }
    }

private:
    enum class Mode : std::uint8_t { playing, aiming, walking };

    [[nodiscard]] const Run& run() const { return descent_.run(); }
    [[nodiscard]] bool is_four_way() const { return context().settings().four_way_view; }
    [[nodiscard]] bool is_looking() const { return inspector_.cursor.has_value(); }
    [[nodiscard]] bool is_waiting_to_ask() const {
        return run().fate != Fate::playing || !run().offer.empty();
    }
    [[nodiscard]] Millis question_time() const { return view_.settles_at() + 450; }

    [[nodiscard]] TileFinder tiles(const Hotspots& frame) const {
        const std::optional<Hotspot> map = frame.first(Hotspot::map_origin);
        return {Rect::at({}, context().layout.ui_size), is_four_way(),
                map ? map->area.corner() : Point{}, *view_.seen()};
    }

    [[nodiscard]] std::optional<Spot> subject() const {
        return is_waiting_to_ask()
                   ? std::nullopt
                   : inspector_.subject(tiles(context().hotspots), context().hotspots);
    }

    /// Of a tile, or else of a skill under the mouse.
    [[nodiscard]] std::optional<Card> card() const {
        const Hotspots& frame = context().hotspots;
        std::optional<Card> shown =
            subject() ? inspector_.card(tiles(frame), frame, view_.forecast()) : std::nullopt;
        return !shown && inspector_.pointer && remark_.empty()
                   ? skill_card_at(frame, *inspector_.pointer, *view_.seen())
                   : shown;
    }

    void handle_press(const Press& press) {
        const std::optional<Direction> direction = direction_of(press.command);
        inspector_.pointer.reset();
        if (inspector_.cursor) {
            look(press, *inspector_.cursor);
        } else if (press.is_repeat) {
            keep_walking(direction);
        } else if (const Mode was = std::exchange(mode_, Mode::playing); was == Mode::aiming) {
            if (direction || press.command == Command::strike) {
                give(Order::shoot(direction.value_or(run().hero.facing)));
            }
        } else if (direction) {
            move(*direction);
        } else if (was != Mode::walking ||
                   (press.command != Command::strike && press.command != Command::back)) {
            obey(press.command);
        }
    }

    /// A held key never walks into a fight or down the ladder.
    void keep_walking(std::optional<Direction> direction) {
        if (direction && mode_ == Mode::playing && context().now >= next_step_ && is_calm() &&
            view_.seen()->is_free(toward(run().hero.at, *direction))) {
            give(Order::move(*direction));
        }
    }

    [[nodiscard]] bool is_calm() const { return !is_foe_in_sight(view_.seen()); }

    void obey(Command command) {
        remark_.clear();
        switch (command) {
        case Command::strike: strike(); break;
        case Command::shoot: aim(); break;
        case Command::explore: start_walking(Errand(Errand::Goal::explore)); break;
        case Command::ladder: start_walking(Errand(Errand::Goal::ladder)); break;
        case Command::look: look_at_monster_after(run().hero.at); break;
        case Command::view:
            context().settings().four_way_view = !is_four_way();
            remark_ = is_four_way() ? tr("Each direction leads into its pane.") : "";
            break;
        case Command::bag: open(Screen::bag); break;
        case Command::map: open(Screen::floor_map); break;
        case Command::hero: open(Screen::hero_sheet); break;
        case Command::log: open(Screen::log); break;
        case Command::back: open(Screen::descent_pause); break;
        case Command::undo: refuse(tr("There is no undo down here.")); break;
        default:
            if (command >= Command::skill1 && command <= Command::skill4) {
                give(
                    Order::numbered(Order::Kind::use_skill,
                                    static_cast<int>(command) - static_cast<int>(Command::skill1)));
            }
        }
    }

    void open(Screen screen) {
        inspector_.pointer.reset();
        play(Sound::menu_select);
        ask(Open{screen});
    }

    void open_offer() {
        mode_ = Mode::playing;
        declined_.push_back(run().hero.faced());
        open(Screen::offer);
    }

    void refuse(std::string_view reason) {
        remark_ = reason;
        play(reason.empty() ? Sound::bump : Sound::refuse);
    }

    [[nodiscard]] bool faces_offer() const {
        return is_offering(run().floor.terrain(run().hero.faced()));
    }

    void strike() {
        if (faces_offer() && !run().floor.is_fighting()) {
            open_offer();
        } else {
            give({Order::Kind::strike});
        }
    }

    void move(Direction direction) {
        const bool is_toward_offer =
            is_offering(run().floor.terrain(toward(run().hero.at, direction)));
        const bool is_facing = run().hero.facing == direction;
        if (!is_toward_offer || !is_facing) {
            give(Order::move(direction));
        }
        // In a fight the player may only want to turn, so the offer needs a second press.
        if (is_toward_offer && !is_waiting_to_ask() && (is_facing || !run().floor.is_fighting())) {
            open_offer();
        }
    }

    void aim() {
        if (const Refusal refusal = refusal_of(run(), Order::shoot(run().hero.facing))) {
            refuse(text::refusal_text(*refusal));
        } else {
            mode_ = Mode::aiming;
            play(Sound::preview);
        }
    }

    void give(const Order& order) {
        Events events;
        if (const Refusal refusal = descent_.act(order, events)) {
            mode_ = Mode::playing;
            refuse(text::refusal_text(*refusal));
            return;
        }
        next_step_ = context().now + walking_step * context().motion().pace;
        view_.play(run(), events, context().now, context().motion());
        remark_ = announcement_of(descent_.content(), events);
        for (const descent::Event& event : events) {
            const auto* happened = std::get_if<Happened>(&event);
            if (happened != nullptr && happened->news == News::floor_reached) {
                mode_ = Mode::playing;
                declined_.clear();
            } else if (happened != nullptr && happened->news == News::chest_appeared) {
                std::erase(declined_, happened->at);
            }
        }
        tell_of_openings(descent_, context().notices);
    }

    void handle_click(Point point) {
        const std::optional<Spot> spot =
            uncovered_spot(tiles(context().hotspots), context().hotspots, point);
        const Mode was = std::exchange(mode_, Mode::playing);
        inspector_.pointer.reset(); // closes the card, which would hide the log
        if (!spot || was == Mode::walking) {
            inspector_.cursor.reset();
            return;
        }
        const Spot hero = run().hero.at;
        const std::optional<Order> order = order_toward(view_.seen(), *spot);
        if (is_looking()) {
            inspector_.cursor = spot;
        } else if (was == Mode::aiming && !are_in_line(hero, *spot)) {
            refuse(tr("A missile flies only along your row or column."));
        } else if (was == Mode::aiming) {
            give(Order::shoot(*spot == hero ? run().hero.facing : direction_toward(hero, *spot)));
        } else if (!order) {
            play(Sound::bump);
        } else if (order->kind != Order::Kind::move) {
            give(*order);
        } else if (distance(hero, *spot) > 1 && is_calm()) {
            start_walking(Errand(Errand::Goal::tile, *spot));
        } else {
            move(order->direction);
        }
    }

    void start_walking(Errand errand) {
        errand_ = errand;
        mode_ = Mode::walking;
        const int turns = run().turns;
        walk_on();
        if (run().turns == turns && !remark_.empty()) {
            play(Sound::refuse);
        }
    }

    void walk_on() {
        const Errand::Step step = errand_.next(view_.seen(), declined_);
        const Hero before = run().hero;
        if (step.direction) {
            move(*step.direction);
        } else if (!step.remark.empty()) {
            remark_ = step.remark;
        }
        const bool has_slid = distance(before.at, run().hero.at) > 1;
        if (step.is_last || has_slid || run().hero.health < before.health || !is_calm()) {
            mode_ = Mode::playing;
        }
    }

    void look_at_monster_after(Spot spot) {
        inspector_.cursor = next_monster_after(*view_.seen(), spot);
        play(Sound::menu_move);
    }

    void look(const Press& press, Spot cursor) {
        if (const std::optional<Direction> direction = direction_of(press.command)) {
            inspector_.cursor = tiles(context().hotspots).shown_beside(cursor, *direction);
        } else if (is_press(press, Command::strike)) {
            look_at_monster_after(cursor);
        } else if (!press.is_repeat) {
            inspector_.cursor.reset();
            play(Sound::menu_back);
        }
    }

    [[nodiscard]] std::string message() const {
        if (mode_ == Mode::aiming) {
            return tr("Shoot which way? [move]");
        }
        if (std::string warning = threshold_warning(*view_.seen());
            remark_.empty() && !warning.empty()) {
            return warning;
        }
        const bool is_new =
            descent_.saved_run().number <= 2 && run().floor.depth <= 2 && !is_waiting_to_ask();
        return remark_.empty() && is_new ? tip_for(*view_.seen(), view_.forecast()) : remark_;
    }

    [[nodiscard]] std::vector<KeyHint> keys() const {
        if (is_looking()) {
            return {{"[move]"},
                    {tr("[strike] Next"), Command::strike},
                    {tr("[back] Done"), Command::back}};
        }
        if (mode_ == Mode::aiming) {
            return {{tr("[move] Aim")}, {tr("[shoot] Cancel"), Command::shoot}};
        }
        std::vector<KeyHint> keys = keys_in_play(view_.seen());
        if (context().controls.is_using_touch()) {
            const std::vector<KeyHint> skills = keys_of_skills(*view_.seen());
            keys.insert(keys.begin() + 2, skills.begin(), skills.end());
        }
        std::erase_if(keys, [this](const KeyHint& key) {
            return !context().controls.can_give(*key.command, input_context());
        });
        return keys;
    }

    DescentSession& descent_;
    DungeonView view_;
    FourWayView four_way_;

    Mode mode_ = Mode::playing;
    Inspector inspector_;
    Errand errand_;
    /// The chests, shops, shrines and vaults on this floor that the player has looked at. Explore
    /// skips them.
    std::vector<Spot> declined_;
    Millis next_step_ = 0;
    std::string remark_;
};

} // namespace

ScenePointer make_descent_scene(Context& context) {
    return std::make_unique<DescentScene>(context);
}

} // namespace backstep::app

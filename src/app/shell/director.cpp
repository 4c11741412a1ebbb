#include "app/shell/director.hpp"

#include "app/draw/painter.hpp"
#include "app/input/controls.hpp"
#include "app/shell/sharing.hpp"
#include "progress/settings.hpp"
#include "session/descent_session.hpp"
#include "session/notices.hpp"
#include "session/pack_play.hpp"
#include "session/puzzle_session.hpp"
#include "text/tr.hpp"

namespace backstep::app {

Director::Director(Context& context, std::span<const ScreenInfo> screens)
    : context_(context), screens_(screens) {
    open(Screen::title);
}

void Director::open(Screen screen) {
    const ScreenInfo& info =
        *std::find_if(screens_.begin(), screens_.end(),
                      [screen](const ScreenInfo& one) { return one.screen == screen; });
    if (info.placement == ScreenInfo::replacing_all) {
        stack_.clear();
        fade_in_ = {context_.now, 180};
        is_world_new_ = true;
    }
    stack_.push_back({screen, info.make(context_)});
}

void Director::guarded(const std::function<void()>& change) {
    try {
        change();
    } catch (const std::exception& error) {
        context_.notices.warn(
            tr("That screen could not be opened: {fault}.", {{"fault", message_of(error)}}));
    }
    if (stack_.empty()) {
        open(Screen::title);
    }
    context_.hotspots.keep_only(Hotspot::map_origin);
    context_.narrator.begin_screen();
}

void Director::carry_out(const Request& request) {
    guarded([&] { obey(request); });
    if (const auto* resuming = std::get_if<Resume>(&request);
        resuming != nullptr && resuming->then && top().has_world()) {
        context_.narrator.skip_overview();
    }
}

void Director::obey(const Request& request) {
    if (const auto* opening = std::get_if<Open>(&request)) {
        open(opening->screen);
    } else if (std::holds_alternative<Close>(request)) {
        stack_.pop_back();
        if (!stack_.empty()) {
            top().resume();
            follow_request();
        }
    } else if (const auto* resuming = std::get_if<Resume>(&request)) {
        while (!top().has_world()) {
            stack_.pop_back();
        }
        top().resume();
        if (resuming->then) {
            top().handle(Press{*resuming->then});
        }
        follow_request();
    } else if (const auto* giving = std::get_if<Give>(&request)) {
        stack_.erase(stack_.begin() + 1, stack_.end());
        top().take(giving->order);
        follow_request();
    } else if (const auto* playing = std::get_if<Play>(&request)) {
        // Most levels are made within a frame or two, and a waiting screen would only flicker.
        const bool is_ready =
            context_.puzzles().open(playing->puzzle, std::chrono::milliseconds(30));
        open(is_ready ? Screen::puzzle : Screen::waiting);
        if (is_ready && context_.puzzles().is_untold(progress::Tale::opening)) {
            open(Screen::wing_opening);
        }
    } else if (std::holds_alternative<Paste>(request)) {
        if (std::vector<Puzzle> pasted = paste_puzzles(context_); !pasted.empty()) {
            take_puzzles({}, std::move(pasted));
        }
    } else {
        wants_to_quit_ = true;
    }
}

void Director::take_puzzles(const std::filesystem::path& file, std::vector<Puzzle> puzzles) {
    guarded([&] {
        // Open scenes may hold references to the game or the pack that is about to be replaced.
        stack_.clear();
        tell_of_shortened_titles(puzzles, context_.notices);
        if (session::take_puzzles(context_.packs(), context_.puzzles(), file, std::move(puzzles))) {
            open(Screen::title);
            open(Screen::pack);
        } else {
            open(Screen::puzzle);
        }
    });
}

void Director::reopen_after(const std::function<void()>& reload) {
    const Screen base = base_screen();
    stack_.clear();
    reload();
    return_to(base);
}

void Director::remake_scenes() {
    std::vector<std::pair<Screen, std::size_t>> layers;
    layers.reserve(stack_.size());
    for (const Layer& layer : stack_) {
        layers.emplace_back(layer.screen, layer.scene->bookmark());
    }
    const Span fade_in = fade_in_;
    guarded([&] {
        for (const auto& [screen, bookmark] : layers) {
            open(screen);
            top().return_to(bookmark);
        }
    });
    fade_in_ = fade_in;
}

void Director::return_to(Screen base) {
    const bool is_in_descent = base == Screen::descent || base == Screen::vault;
    if (is_in_descent && context_.descent().is_under_way()) {
        carry_out(Open{Screen::descent});
    } else {
        const bool is_still_there =
            base == Screen::editor || (base == Screen::puzzle && context_.puzzles().has_game());
        carry_out(Open{is_still_there ? base : Screen::title});
    }
}

void Director::follow_request() {
    if (const std::optional<Request> request = top().take_request()) {
        carry_out(*request);
    }
}

void Director::handle(Input input) {
    if (auto* pointer = std::get_if<PointerMoved>(&input)) {
        pointer_ = pointer->position = context_.layout.ui_point(pointer->position);
    } else if (auto* click = std::get_if<Clicked>(&input)) {
        click->position = context_.layout.ui_point(click->position);
        if (const std::optional<Hotspot> button =
                context_.hotspots.at(Hotspot::button, click->position)) {
            pointer_ = {-1, -1}; // so that no button of the next screen looks hovered
            input = Press{static_cast<Command>(button->index)};
        }
    }
    if (is_press(input, Command::paste) && !top().takes_pasting()) {
        carry_out(Paste{});
        return;
    }
    top().handle(input);
    follow_request();
}

void Director::tick() {
    top().tick();
    follow_request();
}

Scene& Director::stage() const {
    return *std::find_if(stack_.rbegin(), stack_.rend(), [](const Layer& layer) {
                return layer.scene->has_world();
            })->scene;
}

Surroundings Director::surroundings() const {
    for (auto layer = stack_.rbegin(); layer != stack_.rend(); ++layer) {
        if (Surroundings own = layer->scene->surroundings(); !own.tune.empty()) {
            return own;
        }
    }
    return {.tune = "music"};
}

Layout Director::layout_for(Point window, Scale point) const {
    const Point under = stage().least_size();
    const Point over = top().least_size();
    Handling handling{.point = point, .text_size = context_.settings().text_size};
    if (context_.controls.is_using_touch()) {
        handling.touch_buttons = std::max(stage().touch_buttons(), top().touch_buttons());
    }
    return Layout(window, top().has_pictures() ? Framing::dungeon : stage().framing(),
                  {std::max(under.x, over.x), std::max(under.y, over.y)}, handling);
}

void Director::note_frame(bool shows_world) {
    is_world_new_ = is_world_new_ && !shows_world;
    fade_in_.start = is_world_new_ ? context_.now : fade_in_.start;
}

void Director::draw_world(Painter& painter) const {
    stage().draw_world(painter);
    const double covered = &stage() == &top() ? 0.0 : 0.6;
    if (const double darkness = std::max(covered, 0.8 * (1 - painter.animate(fade_in_)));
        darkness > 0) {
        painter.fill(painter.bounds(), Colour{4, 2, 10}.faded(darkness));
    }
}

void Director::draw_interface(Painter& painter) const {
    top().draw_interface(painter);
}

std::string Director::window_title() const {
    for (auto layer = stack_.rbegin(); layer != stack_.rend(); ++layer) {
        if (const std::string caption = layer->scene->caption(); !caption.empty()) {
            return tr("Backstep - {screen}", {{"screen", caption}});
        }
    }
    return "Backstep";
}

} // namespace backstep::app

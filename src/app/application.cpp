#include "app/application.hpp"

#include "app/draw/calciumtrice.hpp"
#include "app/platform/desktop.hpp"
#include "os/paths.hpp"
#include "os/system.hpp"
#include "store/board_source.hpp"

namespace backstep::app {
namespace {

using progress::ArtSet;
using progress::Mode;

bool is_fullscreen_key(const SDL_KeyboardEvent& event) {
    const SDL_Scancode key = event.keysym.scancode;
    const bool is_enter = key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
    return key == SDL_SCANCODE_F11 || (is_enter && (event.keysym.mod & KMOD_ALT) != 0);
}

SDL_Event with_pixel_positions(SDL_Event event, const Display& display) {
    const auto convert = [&display](Sint32& x, Sint32& y) {
        const Point pixel = display.pixel_at({x, y});
        x = pixel.x;
        y = pixel.y;
    };
    if (event.type == SDL_MOUSEMOTION) {
        convert(event.motion.x, event.motion.y);
    } else if (event.type == SDL_MOUSEBUTTONDOWN) {
        convert(event.button.x, event.button.y);
    }
    return event;
}

std::pair<Art, Room> make_scenery(const store::Assets& assets, ArtSet set) {
    Art art(assets, set == ArtSet::calciumtrice);
    for (const char* name : {"logo", "panel", "floor.light", "shadow", "warrior.idle.down",
                             "goblin.idle.down", "bones"}) {
        static_cast<void>(art.sprite(name).sheet->image()); // the first frame needs these unpacked
    }
    Room room;
    SDL_TLSCleanup(); // SDL frees its last error only for threads of its own making
    return {std::move(art), std::move(room)};
}

} // namespace

Application::Application(const Options& options, const Surroundings& surroundings)
    : assets_({options.assets_folder, options.data_folder},
              [this](const std::string& fault) { notices_.warn(fault); }),
      session_(options.data_folder,
               options.screenshot ? store::SaveFolder::Access::read_only
                                  : store::SaveFolder::Access::read_write,
               options.seed ? *options.seed : os::random_seed(), assets_, notices_),
      scenery_(std::async(std::launch::async, make_scenery, std::cref(assets_),
                          options.art.value_or(session_.settings().art))),
      display_(options.size), preferred_art_(session_.settings().art), room_(take_scenery()),
      controls_(surroundings.keyboard), context_{session_,
                                                 controls_,
                                                 audio_,
                                                 notices_,
                                                 assets_,
                                                 room_,
                                                 surroundings.today,
                                                 Layout(display_.size())},
      director_(context_), applied_(session_.settings()), is_muted_(options.is_muted) {
    applied_.art = session_.settings().art = options.art.value_or(preferred_art_);
    if (options.art == ArtSet::calciumtrice && !art_->uses_calciumtrice()) {
        notices_.warn("This copy does not have the Calciumtrice sheets. Drop them on the window to "
                      "add them.");
    }
    controls_.set_keys(applied_.keys);
    apply_volumes();
    start(options);
    display_.set_icon(cut_out(art_->sprite("app.icon"), 4));
    display_.set_title(director_.window_title());
    display_.set_fullscreen(applied_.fullscreen && !options.screenshot);
    SDL_ShowWindow(display_.window());
}

Room Application::take_scenery() {
    auto [art, room] = scenery_.get();
    art_ = std::move(art);
    return std::move(room);
}

void Application::start(const Options& options) {
    std::optional<progress::PuzzleId> puzzle;
    if (const auto* given = std::get_if<StartPuzzles>(&options.start)) {
        if (session_.take_puzzles(given->file, given->puzzles)) {
            session_.open_selected();
        }
    } else if (const auto* level = std::get_if<StartLevel>(&options.start)) {
        puzzle = {Mode::journey, options.seed.value_or(session_.journey_seed()), level->number};
    } else if (const auto* date = std::get_if<Date>(&options.start)) {
        puzzle = progress::daily_id(*date);
    } else if (std::holds_alternative<StartAtTitle>(options.start)) {
        return;
    } else if (std::holds_alternative<StartDescent>(options.start)) {
        Expedition& expedition = session_.expedition();
        const bool resumes = expedition.is_under_way() &&
                             options.seed.value_or(expedition.run().seed) == expedition.run().seed;
        if (options.seed && !resumes) {
            expedition.choose_seed(*options.seed);
        }
        director_.carry_out(Open{resumes ? Screen::descent : Screen::creation});
        return;
    } else if (options.seed) {
        session_.start_classic_run(*options.seed);
    } else {
        puzzle = session_.classic_id();
    }
    using namespace std::chrono_literals;
    if (puzzle && !session_.open(*puzzle, options.screenshot ? 10min : 250ms)) {
        director_.carry_out(Play{*puzzle});
        return;
    }
    session_.return_to_start();
    director_.carry_out(Open{Screen::puzzle});
}

bool Application::handle(const SDL_Event& event) {
    gamepads_.handle(event);
    const std::optional<Input> input =
        controls_.translate(with_pixel_positions(event, display_), director_.input_context());
    const bool is_ours = handle_window_event(event);
    if (input && !is_ours) {
        director_.handle(*input);
    }
    follow_settings();
    set_text_input(director_.input_context() == InputContext::typing);
    display_.set_title(director_.window_title());
    return is_ours || input || event.type == SDL_WINDOWEVENT ||
           event.type == SDL_CONTROLLERDEVICEREMOVED;
}

bool Application::handle_window_event(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT: is_closing_ = true; return true;
    case SDL_DROPFILE: take_dropped_file(os::to_path(event.drop.file)); return true;
    case SDL_KEYMAPCHANGED: controls_.set_keys(applied_.keys); return true;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: display_.forget_textures(); return true;
    case SDL_KEYDOWN:
        if (is_fullscreen_key(event.key) && event.key.repeat == 0) {
            session_.settings().fullscreen = !session_.settings().fullscreen;
        }
        return is_fullscreen_key(event.key);
    case SDL_WINDOWEVENT:
        switch (event.window.event) {
        case SDL_WINDOWEVENT_MINIMIZED:
        case SDL_WINDOWEVENT_HIDDEN: set_hidden(true); break;
        case SDL_WINDOWEVENT_SHOWN:
        case SDL_WINDOWEVENT_RESTORED:
        case SDL_WINDOWEVENT_MAXIMIZED: set_hidden(false); break;
        default: break;
        }
        return false;
    default: return false;
    }
}

void Application::set_hidden(bool is_hidden) {
    if (std::exchange(is_hidden_, is_hidden) == is_hidden) {
        return;
    }
    Gamepads::set_polling(!is_hidden);
    if (is_hidden) {
        audio_.close();
    } else {
        open_audio();
    }
}

void Application::open_audio() {
    if (!is_muted_) {
        audio_.open(assets_);
    }
}

void Application::take_dropped_file(const std::filesystem::path& file) {
    const std::string name = os::to_text(file.filename());
    try {
        if (SDL_strcasecmp(os::to_text(file.extension()).c_str(), ".png") != 0) {
            director_.take_puzzles(file, store::read_pack_file(file));
            return;
        }
        keep_calciumtrice_sheet(file, session_.data_folder());
    } catch (const os::BadInput& error) {
        notices_.warn(std::string(error.what()) + ".");
        return;
    } catch (const std::runtime_error& error) {
        notices_.warn(name + " cannot be used: " + error.what() + ".");
        return;
    }
    session_.settings().art = ArtSet::calciumtrice;
    load_art();
    const SheetCount sheets = count_calciumtrice_sheets(assets_);
    notices_.tell("Kept " + name + ". The game has " + std::to_string(sheets.present) + " of the " +
                  std::to_string(sheets.wanted) + " Calciumtrice sheets.");
}

void Application::follow_settings() {
    if (session_.settings() == applied_) {
        return;
    }
    const progress::Settings before = std::exchange(applied_, session_.settings());
    if (applied_.art != before.art) {
        preferred_art_ = applied_.art;
        load_art();
    }
    if (applied_.fullscreen != before.fullscreen) {
        display_.set_fullscreen(applied_.fullscreen);
    }
    controls_.set_keys(applied_.keys);
    apply_volumes();
    progress::Settings lasting = applied_;
    lasting.art = preferred_art_;
    session_.save_settings(lasting);
}

void Application::apply_volumes() {
    constexpr double full = progress::full_volume;
    audio_.set_volumes(applied_.music_volume / full, applied_.sound_volume / full);
}

void Application::load_art() {
    display_.forget_textures();
    art_.emplace(assets_, session_.settings().art == ArtSet::calciumtrice);
}

void Application::tick() {
    context_.now = static_cast<Millis>(++ticks_) * tick_length;
    if (const std::optional<Input> repeat = controls_.repeat_held_direction()) {
        director_.handle(*repeat);
        follow_settings();
    }
    director_.tick();
    audio_.set_tune(director_.stage().tune());
    session_.check_saving();
    if (notices_.tick(context_.now)) {
        audio_.play(Sound::notice);
    }
    display_.set_title(director_.window_title());
}

void Application::paint_world(Frame& frame) {
    const Layout& layout = context_.layout;
    display_.begin_canvas(layout.canvas_size);
    Painter world(display_, art_.value(), frame, layout.canvas_size, 1);
    std::vector<DrawnText>* const text_log = std::exchange(frame.text_log, nullptr);
    director_.draw_world(world);
    frame.text_log = text_log;
    display_.show_canvas(layout.canvas_place);
}

void Application::paint(Frame& frame, bool shows_world) {
    const Layout& layout = context_.layout = Layout(display_.size(), director_.stage().zoom());
    if (shows_world) {
        paint_world(frame);
    } else {
        display_.clear();
    }
    Painter panels(display_, art_.value(), frame, layout.ui_size, layout.ui_scale);
    director_.draw_interface(panels);
    notices_.draw(panels);
}

Millis Application::draw(Millis ahead) {
    Frame frame{context_.now + ahead};
    // The world fades in from darkness, so the first frame need not wait for its textures.
    paint(frame, has_drawn_);
    display_.present();
    if (!std::exchange(has_drawn_, true)) {
        // Both can take a while to start, and the player need not look at nothing meanwhile.
        open_audio();
        gamepads_.start();
        return 0;
    }
    return frame.next_change - frame.now;
}

Image Application::capture(Millis ahead, std::vector<DrawnText>* text_log) {
    Frame frame{context_.now + ahead, never, text_log};
    paint(frame, true);
    return display_.capture();
}

} // namespace backstep::app

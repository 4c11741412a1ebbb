#include "app/game/application.hpp"

#include "app/draw/calciumtrice.hpp"
#include "app/game/screens.hpp"
#include "app/game/speech.hpp"
#include "app/game/start.hpp"
#include "app/platform/desktop.hpp"
#include "app/ui/notice_view.hpp"
#include "os/memory.hpp"
#include "os/paths.hpp"
#include "os/program.hpp"
#include "store/board_source.hpp"
#include "store/progress_file.hpp"
#include "text/languages.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using progress::ArtSet;

/// The setting that a key switches on any screen, or null.
bool* switch_of(const SDL_KeyboardEvent& event, const Keymap& keymap,
                progress::Settings& settings) {
    const SDL_Scancode key = event.keysym.scancode;
    const bool is_enter = key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
    if (key == SDL_SCANCODE_F11 || (is_enter && (event.keysym.mod & KMOD_ALT) != 0)) {
        return &settings.fullscreen;
    }
    // A player of release 1 may have given this key to a command.
    return key == SDL_SCANCODE_F2 && !keymap.command_for(event.keysym) ? &settings.speech : nullptr;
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
    } else if (event.type >= SDL_FINGERDOWN && event.type <= SDL_FINGERMOTION) {
        event.tfinger.x *= static_cast<float>(display.size().x);
        event.tfinger.y *= static_cast<float>(display.size().y);
    }
    return event;
}

session::SessionOptions session_options_for(const Options& options, const HostServices& services) {
    using Access = store::SaveFolder::Access;
    return {options.data_folder,
            options.is_read_only ? Access::read_only : Access::read_write,
            options.seed ? *options.seed : services.random_seed(),
            services.pacing,
            options.overrides,
            services.locales};
}

} // namespace

Application::Application(const Options& options, HostServices services)
    : services_(std::move(services)),
      assets_(
          {{options.assets_folder}, {options.data_folder, store::calciumtrice_folder}},
          [this](const Message& fault) { asset_faults_.add(fault); }, store::embedded_media()),
      session_options_(session_options_for(options, services_)),
      art_(assets_, services_.pacing,
           [this] { return opened_session().settings().art == ArtSet::calciumtrice; }),
      display_(options.size.value_or(Display::usual_size)), window_(display_.window()),
      audio_(assets_, services_.pacing), controls_(services_.keyboard, options.starts_with_touch),
      context_{started_session(), controls_, audio_,
               notices_,          narrator_, assets_,
               art_.room(),       services_, Layout(display_.size())},
      director_(context_, all_screens()), fixed_point_(options.point),
      applied_(session_->settings()), is_muted_(options.is_muted) {
    report_asset_faults();
    if (options.overrides.art == ArtSet::calciumtrice && !art_.usual_art().uses_calciumtrice()) {
        notices_.warn(
            tr("This copy does not have the Calciumtrice sheets. Drop them on the window to "
               "add them."));
    }
    if (const auto* given = std::get_if<StartPuzzles>(&options.start)) {
        just_opened_ = given->file;
    } else if (const auto* import = std::get_if<StartImport>(&options.start)) {
        take_file(import->file);
        just_opened_ = import->file;
    }
    controls_.follow(applied_);
    apply_volumes();
    open_start(options, context_, director_);
    session_->save_changes();
    art_.make_textures_of_title(display_);
    display_.set_icon(cut_out(art_.usual_art().sprite("app.icon"), 4));
    display_.set_title(director_.window_title());
    options.size ? window_.show() : window_.show_at(session_->window());
    window_.set_fullscreen(applied_.fullscreen && !options.size);
    follow_speech_setting(context_, director_);
}

Application::~Application() {
    follow_window(never); // in case the window was moved a moment ago
}

// The art depends on the settings, so its loader reads the saves too, while the window opens.
session::Session& Application::opened_session() {
    return session_ ? *session_ : session_.emplace(session_options_, assets_, notices_);
}

session::Session& Application::started_session() {
    art_.finish_starting();
    return opened_session();
}

void Application::report_asset_faults() {
    for (const Message& fault : asset_faults_.take()) {
        notices_.warn(tr(fault));
    }
}

bool Application::handle(const SDL_Event& event) {
    gamepads_.handle(event);
    audio_.handle(event);
    const std::optional<Input> input = controls_.translate(with_pixel_positions(event, display_),
                                                           director_.input_context(), point());
    const bool is_ours = handle_window_event(event);
    if (input && !is_ours) {
        handle_input(*input);
    }
    follow_settings();
    session_->save_changes();
    if (is_ours || input) {
        speak_news(context_, director_, Voice::Timing::cutting_off);
    }
    set_text_input(director_.input_context() == InputContext::typing);
    display_.set_title(director_.window_title());
    return is_ours || input || event.type == SDL_WINDOWEVENT ||
           event.type == SDL_CONTROLLERDEVICEREMOVED || event.type == SDL_FINGERDOWN;
}

void Application::handle_input(const Input& input) {
    if (std::holds_alternative<Press>(input) || std::holds_alternative<Clicked>(input)) {
        constexpr Millis longest_think = 10 * 60'000;
        awake_until_ = controls_.is_using_pad() ? context_.now + longest_think : 0;
        just_opened_.clear();
    }
    if (answer_listener(input, narrator_)) {
        return;
    }
    const auto* click = std::get_if<Clicked>(&input);
    if (click == nullptr || !touch_bar_ || !context_.layout.touch_bar.contains(click->position)) {
        director_.handle(input);
    } else if (const std::optional<Input> pressed = touch_bar_->input_at(click->position)) {
        director_.handle(*pressed);
    }
}

bool Application::handle_window_event(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT: is_closing_ = true; return true;
    case SDL_DROPFILE: take_file(os::to_path(event.drop.file)); return true;
    case SDL_KEYMAPCHANGED: controls_.follow(applied_); return true;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: display_.forget_textures(); return true;
    case SDL_KEYDOWN:
        if (bool* const setting = switch_of(event.key, controls_.keymap(), session_->settings())) {
            *setting = event.key.repeat == 0 ? !*setting : *setting;
            return true;
        }
        return false;
    case SDL_WINDOWEVENT:
        window_.note_event(context_.now);
        switch (event.window.event) {
        case SDL_WINDOWEVENT_MINIMIZED:
        case SDL_WINDOWEVENT_HIDDEN: set_hidden(true); break;
        case SDL_WINDOWEVENT_SHOWN:
        case SDL_WINDOWEVENT_RESTORED:
        case SDL_WINDOWEVENT_MAXIMIZED: set_hidden(false); break;
        case SDL_WINDOWEVENT_FOCUS_LOST:
        case SDL_WINDOWEVENT_FOCUS_GAINED:
            has_focus_ = event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
            apply_volumes();
            break;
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
        keep_screen_awake(false);
    } else if (!is_muted_) {
        audio_.open();
    }
}

void Application::take_file(const std::filesystem::path& file) {
    // macOS also delivers a file argument as a drop.
    if (std::error_code absent; equivalent(file, std::exchange(just_opened_, {}), absent)) {
        return;
    }
    try {
        if (SDL_strcasecmp(os::to_text(file.extension()).c_str(), ".png") == 0) {
            take_sheet(file);
        } else if (store::is_progress_file(file)) {
            session_->import_progress(os::read_file(file, os::largest_own_file));
        } else {
            director_.take_puzzles(file, store::read_pack_file(file));
        }
    } catch (const os::BadInput& error) {
        notices_.warn(tr_sentence(error));
    } catch (const std::exception& error) {
        notices_.warn(tr("{file} cannot be used: {fault}.",
                         {{"file", os::to_text(file.filename())}, {"fault", message_of(error)}}));
    }
    reload_if_outdated();
}

void Application::take_sheet(const std::filesystem::path& file) {
    const SheetFile sheet = read_calciumtrice_sheet(file, assets_);
    session_->keep_file(sheet.name, sheet.bytes);
    session_->settings().art = ArtSet::calciumtrice;
    load_art();
    const SheetCount sheets = count_calciumtrice_sheets(assets_);
    notices_.tell(tr("Kept {file}. The game has {some} of the {all} Calciumtrice sheets.",
                     {{"file", os::to_text(file.filename())},
                      {"some", sheets.present},
                      {"all", sheets.wanted}}));
}

void Application::add_asset(const std::string& name, std::string bytes) {
    art_.finish(display_); // no thread may be reading the assets
    audio_.finish();
    assets_.add(name, std::move(bytes));
    if (name.ends_with(".png")) {
        load_art();
    } else if (name == text::catalogue_name(session_->language().code())) {
        apply_language();
    } else {
        audio_.note_arrival(os::to_text(os::to_path(name).stem()));
    }
}

void Application::reload_if_outdated() {
    if (session_->is_outdated()) {
        director_.reopen_after([this] { session_.emplace(session_options_, assets_, notices_); });
    }
}

void Application::follow_window(Millis now) {
    const bool was_fullscreen = window_.is_fullscreen();
    window_.tick(now);
    if (window_.is_fullscreen() != was_fullscreen) {
        session_->settings().fullscreen = window_.is_fullscreen();
    }
    if (window_.chosen_place()) {
        session_->window() = window_.chosen_place();
    }
}

void Application::follow_settings() {
    if (session_->settings() == applied_) {
        return;
    }
    const progress::Settings before = std::exchange(applied_, session_->settings());
    if (applied_.art != before.art) {
        load_art();
    }
    if (applied_.fullscreen != before.fullscreen) {
        window_.set_fullscreen(applied_.fullscreen);
    }
    controls_.follow(applied_);
    apply_volumes();
    if (applied_.language != before.language) {
        apply_language();
    }
    if (applied_.speech != before.speech) {
        follow_speech_setting(context_, director_);
    }
}

void Application::apply_language() {
    session_->language().choose(applied_.language);
    director_.remake_scenes();
}

void Application::apply_volumes() {
    const double step =
        has_focus_ || !applied_.mute_in_background ? 1.0 / progress::full_volume : 0;
    audio_.set_volumes(applied_.music_volume * step, applied_.sound_volume * step);
}

void Application::load_art() {
    display_.forget_textures();
    art_.reload();
}

void Application::ask_for_art() {
    const Scene& stage = director_.stage();
    art_.ask_for(
        {director_.surroundings().place, stage.needs_built_in_art(), stage.sprites_to_come()},
        display_);
}

// A new world fades in from darkness, so it can stay dark for the few frames that its art takes.
bool Application::prepare_world() {
    ask_for_art();
    const bool is_ready = art_.is_ready(display_);
    if (!director_.is_world_new() && !director_.stage().is_dark()) {
        if (art_.is_place_missing()) {
            art_.finish(display_);
        }
        return true;
    }
    // By then the world has faded in, and what it shows has textures.
    constexpr Millis settling_time = 1000;
    free_pixels_at_ = display_.is_software() ? never : context_.now + settling_time;
    return has_drawn_ && is_ready && !art_.make_a_large_texture(display_);
}

void Application::tick() {
    context_.now = static_cast<Millis>(++ticks_) * tick_length;
    if (const std::optional<Input> held = controls_.tick()) {
        handle_input(*held);
        speak_news(context_, director_, Voice::Timing::cutting_off);
    }
    director_.tick();
    follow_window(context_.now);
    session_->tick();
    reload_if_outdated();
    follow_settings();
    keep_screen_awake(context_.now < awake_until_);
    audio_.tick();
    audio_.set_surroundings(director_.surroundings());
    if (context_.now >= free_pixels_at_) {
        free_pixels_at_ = never;
        art_.free_spare_pixels(display_);
        os::return_free_pages();
    }
    report_asset_faults();
    if (notices_.tick(context_.now)) {
        audio_.play(Sound::notice);
    }
    speak_news(context_, director_, Voice::Timing::afterward);
    display_.set_title(director_.window_title());
}

void Application::paint(Frame& frame, bool shows_world) {
    const Layout& layout = context_.layout = director_.layout_for(display_.size(), point());
    const Art art = art_.art();
    director_.note_frame(shows_world);
    frame.pointer = director_.pointer();
    frame.is_high_contrast = session_->settings().high_contrast;
    touch_bar_.reset();
    if (layout.is_touched()) {
        frame.touch_bar = &touch_bar_.emplace(layout, director_.input_context());
        frame.next_change = controls_.is_finger_down() ? frame.now : never;
    }
    if (shows_world) {
        display_.begin_canvas(layout.canvas_size);
        Painter world(display_, art, frame, layout.canvas_size, Scale{});
        director_.draw_world(world);
        if (frame.log != nullptr) {
            frame.log->world_texts = std::exchange(frame.log->texts, {});
            frame.log->world_sprites = frame.log->sprites;
        }
        display_.show_canvas(layout.canvas_place);
    } else {
        display_.clear();
    }
    Painter panels(display_, art, frame, layout.ui_size, layout.ui_scale);
    director_.draw_interface(panels);
    if (session_->is_unsaved() ||
        (services_.browser != nullptr && services_.browser->is_storage_failing())) {
        draw_unsaved_badge(panels);
    }
    if (!notices_.shown().empty()) {
        draw_notice(panels, notices_.shown());
    }
    if (touch_bar_) {
        touch_bar_->add_arrows_if_needed(frame.hotspots);
        const Scale scale = touch_bar_->scale();
        Painter buttons(display_, art, frame, scale.units(display_.size()), scale);
        touch_bar_->draw(buttons);
    }
    context_.hotspots = std::move(frame.hotspots);
}

Millis Application::draw(Millis ahead) {
    Frame frame{context_.now + ahead};
    const bool shows_world = prepare_world();
    paint(frame, shows_world);
    display_.present();
    if (!std::exchange(has_drawn_, true)) {
        // Audio and gamepads can be slow to start, so start them after the first frame.
        if (!is_muted_) {
            audio_.open();
        }
        gamepads_.start();
        return 0;
    }
    return shows_world ? frame.next_change - frame.now : 0;
}

Image Application::capture(Millis ahead, FrameLog* log) {
    Frame frame{context_.now + ahead, never, log};
    ask_for_art();
    art_.finish(display_);
    paint(frame, true);
    return display_.capture();
}

} // namespace backstep::app

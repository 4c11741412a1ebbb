#include "app/rig.hpp"

#include "app/board/piece_art.hpp"
#include "app/command_line.hpp"
#include "os/paths.hpp"

#include <backstep/notation.hpp>

#include <algorithm>
#include <cstring>
#include <thread>

namespace backstep::test {

SDL_Event key_event(SDL_Scancode key, Uint16 modifiers, bool is_repeat) {
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN,
                 .state = SDL_PRESSED,
                 .repeat = is_repeat,
                 .keysym = {.scancode = key, .mod = modifiers}};
    return event;
}

SDL_Event window_event(SDL_WindowEventID what) {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)};
    return event;
}

SDL_Scancode key_for(Action action) {
    constexpr std::array keys{SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT,
                              SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE};
    return keys[static_cast<std::size_t>(action)];
}

bool same_pixels(const app::Image& a, const app::Image& b) {
    return a.size() == b.size() &&
           std::memcmp(a.pixels().data(), b.pixels().data(), a.pixels().size_bytes()) == 0;
}

Rig::Rig(const os::Arguments& arguments, app::Point size, session::Pacing pacing)
    : size_(size), pacing_(pacing) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    relaunch(arguments);
}

void Rig::relaunch(os::Arguments arguments) {
    quit();
    if (std::find(arguments.begin(), arguments.end(), "--art") == arguments.end()) {
        arguments.insert(arguments.end(), {"--art", "builtin"});
    }
    arguments.insert(arguments.end(), {"--data-dir", os::to_text(data_.path())});
    app::Options options = app::parse_command_line(arguments).value().options;
    options.size = size_;
    options.point = point;
    game_.emplace(options, app::HostServices{SDL_GetKeyFromScancode, [this] { return today; },
                                             [this] { return seeds_.next(); }, pacing_, site,
                                             browser, locales, open_voice});
}

std::string Rig::title() {
    return SDL_GetWindowTitle(game().display().window());
}

void Rig::press(SDL_Scancode key, Uint16 modifiers) {
    game().handle(key_event(key, modifiers));
}

void Rig::play(const std::string& moves) {
    for (const Action action : parse_moves(moves)) {
        press(key_for(action));
    }
}

void Rig::play_shortest_win() {
    play(format_moves(puzzle().level.shortest_win));
}

void Rig::wait(app::Millis time) {
    for (int ticks = app::rounded(time / app::tick_length); ticks > 0; --ticks) {
        game().tick();
    }
}

void Rig::wait_for_title(const std::string& part) {
    wait_until([&] { return title().find(part) != std::string::npos; });
}

void Rig::wait_until(const std::function<bool()>& is_done) {
    for (int tries = 0; !is_done(); ++tries) {
        if (tries > 60'000) {
            throw std::runtime_error("waited in vain, at " + title());
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        game().tick();
    }
}

void Rig::pump() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        game().handle(event);
    }
}

void Rig::drop(const std::filesystem::path& file) {
    std::string name = os::to_text(file);
    SDL_Event event{};
    event.drop = {.type = SDL_DROPFILE, .file = name.data()};
    game().handle(event);
    game().tick();
}

void Rig::paste(const std::string& text) {
    app::copy_to_clipboard(text);
    press(SDL_SCANCODE_V, KMOD_LCTRL);
    wait(50);
}

void Rig::type(const std::string& text) {
    SDL_Event event{};
    event.text.type = SDL_TEXTINPUT;
    SDL_strlcpy(event.text.text, text.c_str(), sizeof event.text.text);
    game().handle(event);
}

void Rig::choose(std::initializer_list<std::string> items) {
    for (const std::string& item : items) {
        click_text(item);
    }
}

void Rig::choose_in_menu(std::initializer_list<std::string> items) {
    press(SDL_SCANCODE_ESCAPE);
    choose(items);
}

void Rig::let_it_save() {
    wait(1100);
    game().session().wait_until_saved();
    wait(50);
}

void Rig::move_mouse(app::Point pixel, Uint32 buttons) {
    SDL_Event event{};
    event.motion = {.type = SDL_MOUSEMOTION, .state = buttons, .x = pixel.x, .y = pixel.y};
    game().handle(event);
}

void Rig::click(app::Point pixel) {
    SDL_Event event{};
    event.button = {
        .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = pixel.x, .y = pixel.y};
    game().handle(event);
}

void Rig::touch(SDL_EventType what, app::Point pixel) {
    SDL_Event event{};
    event.tfinger = {.type = what,
                     .x = (static_cast<float>(pixel.x) + 0.5F) / static_cast<float>(size_.x),
                     .y = (static_cast<float>(pixel.y) + 0.5F) / static_cast<float>(size_.y)};
    game().handle(event);
}

void Rig::tap(app::Point pixel) {
    touch(SDL_FINGERDOWN, pixel);
    touch(SDL_FINGERUP, pixel);
    game().capture();
}

void Rig::tap_button(const std::string& start) {
    game().capture();
    for (const auto& [button, place] : game().touch_bar().value().buttons()) {
        if (button.label.starts_with(start)) {
            tap(place.centre());
            return;
        }
    }
    throw std::runtime_error("there is no button '" + start + "', only: " + screen());
}

void Rig::swipe(Direction way, int points) {
    constexpr int stride = 5;
    const auto at = [&](int moved) {
        return size_ / 2 + point.value_or(app::Scale{}).pixels(app::offset_of(way) * moved);
    };
    touch(SDL_FINGERDOWN, at(0));
    for (int moved = stride; moved < points; moved += stride) {
        touch(SDL_FINGERMOTION, at(moved));
    }
    touch(SDL_FINGERUP, at(points));
    game().capture();
}

app::Point Rig::pixel_of(int row, int column) {
    const app::Point centre = app::centre_of(Tile::at(row, column).value());
    return app::Layout(size_).board_pixels(app::Rect::at(centre, {})).corner();
}

app::Point Rig::pixel_of(const std::string& start) {
    for (const app::DrawnText& drawn : drawn_text()) {
        if (drawn.text.starts_with(start)) {
            return drawn.area.centre();
        }
    }
    throw std::runtime_error("'" + start + "' is not on screen, only: " + screen());
}

void Rig::click_text(const std::string& start) {
    click(pixel_of(start));
}

std::string Rig::pixel_row(app::Point start) {
    const app::Image frame = game().capture();
    const int first = start.y * size_.x + start.x;
    const auto row = frame.pixels().subspan(static_cast<std::size_t>(first), 96);
    return {reinterpret_cast<const char*>(row.data()), row.size_bytes()};
}

app::FrameLog Rig::frame() {
    app::FrameLog log;
    game().capture(0, &log);
    return log;
}

TileSet Rig::tiles_showing(const std::string& start) {
    TileSet tiles;
    for (const app::DrawnSprite& sprite : frame().world_sprites) {
        if (sprite.name.starts_with(start)) {
            const app::Point cell = (sprite.at - layout().board_corner) / app::tile_size;
            tiles.insert(Tile::at(cell.y, cell.x).value());
        }
    }
    return tiles;
}

TileSet Rig::tiles_showing(Piece piece, const app::FrameLog& frame) {
    const std::string name(is_foe(piece) ? app::figure_of(piece) : app::name_of(piece));
    TileSet tiles;
    for (const app::DrawnSprite& sprite : frame.world_sprites) {
        if (sprite.name == name || sprite.name.starts_with(name + ".idle.")) {
            const app::Point cell = (sprite.at - layout().board_corner) / app::tile_size;
            tiles.insert(Tile::at(cell.y, cell.x).value());
        }
    }
    return tiles;
}

std::string Rig::screen() {
    std::string all;
    for (const app::DrawnText& drawn : drawn_text()) {
        all += drawn.text + " ";
    }
    return all;
}

SDL_VirtualJoystickDesc pad_description() {
    return {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
            .naxes = SDL_CONTROLLER_AXIS_MAX,
            .nbuttons = SDL_CONTROLLER_BUTTON_MAX};
}

VirtualPad::VirtualPad(Rig& rig, Uint16 vendor, Uint16 product) : rig_(rig) {
    SDL_VirtualJoystickDesc description = pad_description();
    description.vendor_id = vendor;
    description.product_id = product;
    id_ = SDL_JoystickGetDeviceInstanceID(SDL_JoystickAttachVirtualEx(&description));
    rig_.pump();
}

} // namespace backstep::test

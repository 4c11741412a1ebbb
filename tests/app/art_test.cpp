#include "app/draw/calciumtrice.hpp"
#include "app/draw/painter.hpp"
#include "app/rig.hpp"
#include "app/screenshot/screenshot.hpp"
#include "os/paths.hpp"
#include "store/embedded.hpp"
#include "support/catch.hpp"

#include <set>

namespace backstep::test {
namespace {

/// A stand-in for a sheet, of one colour.
std::string png_of(app::Point size) {
    const app::Image image(size);
    std::fill(image.pixels().begin(), image.pixels().end(), app::Colour{255, 0, 255});
    return image.to_png();
}

/// A stand-in for a sheet, on which no two frames look the same.
std::string patterned_png() {
    const app::Image image({320, 320});
    int index = 0;
    for (app::Colour& pixel : image.pixels()) {
        pixel = {static_cast<std::uint8_t>(index % 320 / 32 * 8),
                 static_cast<std::uint8_t>(index / 320 / 32 * 8), 0};
        ++index;
    }
    return image.to_png();
}

int magenta_pixels(Rig& rig) {
    rig.wait(300);
    const app::Image frame = rig.game().capture();
    return static_cast<int>(
        std::count_if(frame.pixels().begin(), frame.pixels().end(), [](auto pixel) {
            return pixel.red > 150 && pixel.blue > 150 && pixel.green < 20;
        }));
}

os::Arguments with_assets(const TempFolder& folder) {
    return {"--board", sample_board, "--assets", os::to_text(folder.path())};
}

} // namespace

TEST_CASE("Both sets have every action in every direction with four poses or more") {
    const TempFolder folder;
    folder.write("calciumtrice/warrior spritesheet calciumtrice.png", patterned_png());
    folder.write("calciumtrice/goblin spritesheet calciumtrice.png", patterned_png());
    const bool is_calciumtrice = GENERATE(false, true);
    const app::Art art(store::Assets(
                           {{folder.path()}}, [](const Message& fault) { FAIL(fill_in(fault)); },
                           store::embedded_media()),
                       is_calciumtrice);
    for (const char* kind : {"warrior.", "goblin."}) {
        for (const char* action : {"idle.", "walk.", "attack.", "death.", "victory."}) {
            for (const char* direction : {"up", "down", "left", "right"}) {
                const std::string name = std::string(kind) + action + direction;
                CAPTURE(name);
                const app::Sprite& sprite = art.sprite(name);
                std::set<std::string> poses;
                for (int frame = 0; frame < sprite.frame_count(); ++frame) {
                    poses.insert(cut_out(sprite, 1, frame).to_png());
                }
                CHECK(poses.size() >= 4);
                CHECK((&sprite != &art.built_in().sprite(name)) == is_calciumtrice);
            }
        }
    }
}

TEST_CASE("Every sound is compiled in") {
    for (const std::string_view name : app::sound_names) {
        CHECK(store::embedded_media().contains("sound/" + std::string(name) + ".ogg"));
    }
    CHECK(app::sound_names.size() == static_cast<std::size_t>(app::Sound::buy) + 1);
}

TEST_CASE("A good override replaces one file") {
    const TempFolder assets;
    const auto manifest =
        store::parse_sheet_manifest(store::embedded_media().at("art/builtin/goblin.json"));
    assets.write("art/builtin/goblin.png", png_of({manifest.image.width, manifest.image.height}));
    Rig rig({"--board", sample_board});
    CHECK(magenta_pixels(rig) == 0);
    rig.relaunch(with_assets(assets));
    CHECK(magenta_pixels(rig) > 1000);
}

TEST_CASE("A panel repeats its edges and middle whether they are plain or striped or patterned") {
    const app::Point grain =
        GENERATE(app::Point{0, 0}, app::Point{1, 0}, app::Point{0, 1}, app::Point{1, 1});
    const auto paint = [grain](app::Point at) {
        return app::Colour{static_cast<std::uint8_t>(at.x * grain.x * 20),
                           static_cast<std::uint8_t>(at.y * grain.y * 20),
                           static_cast<std::uint8_t>(at.x / 4 * 20 + at.y / 4 * 60)};
    };
    const app::Image picture({12, 12});
    int index = 0;
    for (app::Colour& pixel : picture.pixels()) {
        pixel = paint({index % 12, index / 12});
        ++index;
    }
    const TempFolder folder;
    folder.write("art/builtin/own.png", picture.to_png());
    folder.write("art/builtin/ui.json", R"({"version":1,"image":"own.png","size":[12,12],
        "sprites":{"panel":{"size":[12,12],"frames":[[0,0]]}}})");
    const app::Art art(store::Assets(
                           {{folder.path()}}, [](const Message& fault) { FAIL(fill_in(fault)); },
                           store::embedded_media()),
                       false);

    Rig rig({}, {640, 480});
    app::Display& display = rig.game().display();
    app::Frame frame;
    constexpr app::Point size{39, 22};
    constexpr int scale = 3;
    app::Painter(display, art, frame, size, app::Scale::whole(scale))
        .nine_slice("panel", app::Rect::at({}, size));
    const app::Image drawn = display.capture();
    const auto source_of = [](int place, int length) {
        if (place >= length - 4) {
            return place - length + 12;
        }
        return place < 4 ? place : 4 + place % 4;
    };
    int wrong = 0;
    for (int y = 0; y < size.y * scale; ++y) {
        for (int x = 0; x < size.x * scale; ++x) {
            const app::Point source{source_of(x / scale, size.x), source_of(y / scale, size.y)};
            wrong += drawn.pixel({x, y}) != paint(source) ? 1 : 0;
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("A bad override is named in a notice and the built-in file takes its place") {
    Rig rig({"--board", sample_board}, {800, 600});
    rig.wait(15'000);
    const app::Image usual = rig.game().capture();
    const std::string_view room = store::embedded_media().at("art/builtin/room.png");
    const std::vector<std::pair<std::string, std::string>> faults{
        {"art/builtin/warrior.png", png_of({16, 16})},
        {"art/builtin/room.png", std::string(room.substr(0, room.size() / 2))},
        {"art/builtin/ui.png", ""},
        {"art/builtin/goblin.json", "{"},
        {"art/builtin/goblin.json",
         R"({"version":1,"image":"none.png","size":[1,1],"sprites":{}})"},
        {"art/fonts/text.png", "not a picture"},
        {"sound/kill.ogg", "not a sound"},
        {"sound/music.ogg", "not music"},
    };
    for (const auto& [name, contents] : faults) {
        CAPTURE(name);
        const TempFolder assets;
        assets.write(name, contents);
        rig.relaunch(with_assets(assets));
        rig.game().draw(0);
        rig.game().context().audio.finish();
        rig.wait(100);
        std::string said = rig.screen();
        std::erase(said, ' '); // a long path is broken across lines
        CHECK_THAT(said, mentions(name + "cannotbeused"));
        rig.wait(14'900);
        CHECK(same_pixels(rig.game().capture(), usual));
    }
}

TEST_CASE("A mistake in a manifest is reported with its field") {
    CHECK_THROWS_WITH(store::parse_sheet_manifest(R"({"version":1,"image":"a.png","size":[32,32],
        "sprites":{"bones":{"size":[16,16],"frames":[[0,0],[20,0]]}}})"),
                      mentions("sprites/bones/frames/1: it reaches outside the image"));
    CHECK_THROWS_WITH(store::parse_sheet_manifest(R"({"version":1,"image":"a.png","size":[32,32],
        "sprites":{"bones":{"size":[16,16],"frames":[[["torch",1]]]}}})"),
                      mentions("frames/0/0: expected a name and two or four numbers"));
}

TEST_CASE("A manifest can repeat one sprite inside another, and mirror one") {
    const app::Image picture({2, 1});
    constexpr app::Colour red{255, 0, 0};
    constexpr app::Colour blue{0, 0, 255};
    picture.pixels()[0] = red;
    picture.pixels()[1] = blue;
    const TempFolder folder;
    folder.write("art/builtin/own.png", picture.to_png());
    const std::string inset = GENERATE("pair", "nothing");
    folder.write("art/builtin/room.json", R"({"version":1,"image":"own.png","size":[2,1],
        "sprites":{"pair":{"size":[2,1],"frames":[[0,0]]}, "turned":{"like":"pair","mirror":true},
        "row":{"size":[4,1],"frames":[[[")" + inset +
                                              R"(",0,0,2,1]]]}}})");
    std::string faults;
    const auto note = [&faults](const Message& fault) { faults += fill_in(fault); };
    const app::Art art(store::Assets({{folder.path()}}, note, store::embedded_media()), false);
    if (inset == "nothing") {
        CHECK_THAT(faults, mentions("no sprite is called nothing"));
        CHECK_FALSE(art.has("pair"));
        return;
    }
    const auto pixels_of = [&art](const char* name) {
        const app::Image image = cut_out(art.sprite(name), 1);
        return std::vector(image.pixels().begin(), image.pixels().end());
    };
    CHECK(pixels_of("row") == std::vector{red, blue, red, blue});
    CHECK(pixels_of("turned") == std::vector{blue, red});
}

TEST_CASE("No screen of Descent shows any of the Calciumtrice sheets") {
    const TempFolder assets;
    for (const std::string& name :
         app::calciumtrice_manifests(store::Assets::compiled_in(store::embedded_media()))) {
        const auto image = store::parse_sheet_manifest(store::embedded_media().at(name)).image;
        assets.write("calciumtrice/" + image.file, png_of({image.width, image.height}));
    }
    os::Arguments arguments = with_assets(assets);
    arguments.insert(arguments.end(), {"--art", "calciumtrice", "--seed", "3"});
    Rig rig(arguments, {800, 600}, session::Pacing::slices);
    REQUIRE(magenta_pixels(rig) > 1000);
    const app::Art built_in(rig.game().context().assets, false);
    for (const char* name : {"creation", "introduction", "descent", "vault", "results"}) {
        CAPTURE(name);
        app::stage_scene(rig.game(), name);
        for (const app::DrawnSprite& drawn : rig.frame().sprites) {
            CAPTURE(drawn.name);
            REQUIRE(built_in.has(drawn.name));
            const app::Sheet& own = *built_in.sprite(drawn.name).sheet;
            REQUIRE(same_pixels(*drawn.sprite->sheet->image(), *own.image()));
        }
    }
}

TEST_CASE("A dropped sheet is used at once and kept and anything else is refused") {
    const TempFolder downloads;
    Rig rig({"--board", sample_board});
    rig.drop(downloads.write("goblin spritesheet calciumtrice.png", png_of({64, 64})));
    CHECK_THAT(rig.screen(), mentions("it is 64x64, not 320x320"));
    rig.wait(15'000);
    rig.drop(downloads.write("holiday.png", png_of({320, 320})));
    CHECK_THAT(rig.screen(), mentions("holiday.png cannot be used"));
    CHECK_FALSE(rig.data().has("calciumtrice"));

    rig.drop(downloads.write("Goblin%20spritesheet%20calciumtrice (1).PNG", png_of({320, 320})));
    CHECK(magenta_pixels(rig) > 1000);
    rig.relaunch({"--board", sample_board, "--art", "calciumtrice"});
    CHECK(magenta_pixels(rig) > 1000);
    rig.relaunch({"--board", sample_board, "--art", "builtin"});
    CHECK(magenta_pixels(rig) == 0);
}

TEST_CASE("The picture is the same after a render reset") {
    Rig rig({"--board", sample_board});
    const app::Image before = rig.game().capture();
    SDL_Event reset{};
    reset.type = GENERATE(SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET);
    CHECK(rig.game().handle(reset));
    CHECK(rig.game().display().texture_count() == 0);
    CHECK(same_pixels(rig.game().capture(), before));
}

TEST_CASE("Reduced motion leaves out the shake of a kill") {
    const auto frames_shaken = [](bool is_reduced) {
        Rig rig({"--board", sample_board}, {640, 480});
        rig.settings().reduced_motion = is_reduced;
        const auto far_row = [&rig] { return rig.pixel_row(rig.pixel_of(3, 4)); };
        rig.play("D");
        rig.wait(1000);
        const std::string still = far_row();
        rig.play("A");
        int shaken = 0;
        for (int tick = 0; tick < 20; ++tick) {
            rig.wait(app::tick_length);
            shaken += far_row() != still ? 1 : 0;
        }
        return shaken;
    };
    CHECK(frames_shaken(false) > 0);
    CHECK(frames_shaken(true) == 0);
}

} // namespace backstep::test

// How well the pieces and the warrior's facing can be seen.
#include "app/board/piece_art.hpp"
#include "app/contrast.hpp"
#include "app/input/input.hpp"
#include "app/rig.hpp"
#include "core/position_notation.hpp"
#include "os/paths.hpp"
#include "support/catch.hpp"

#include <backstep/notation.hpp>

namespace backstep::test {
namespace {

using app::Point;

/// The solid pixels of a frame, measured from the sprite's anchor.
std::vector<Point> shape_of(const app::Sprite& sprite, int frame) {
    const app::Image image = cut_out(sprite, 1, frame);
    std::vector<Point> shape;
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x) {
            if (image.pixel({x, y}).alpha == 255) {
                shape.push_back(Point{x, y} - sprite.anchor());
            }
        }
    }
    return shape;
}

bool holds(const std::vector<Point>& shape, Point point) {
    return std::find(shape.begin(), shape.end(), point) != shape.end();
}

std::vector<Point> edge_of(const std::vector<Point>& shape) {
    std::vector<Point> edge;
    std::copy_if(shape.begin(), shape.end(), std::back_inserter(edge), [&shape](Point point) {
        return !std::all_of(all_directions.begin(), all_directions.end(), [&](Direction way) {
            return holds(shape, point + app::offset_of(way));
        });
    });
    return edge;
}

/// The median over some of the canvas's pixels, as they are lit in the window.
double median_luminance(Rig& rig, const app::Image& frame, Point origin,
                        const std::vector<Point>& points) {
    std::vector<double> values;
    for (const Point point : points) {
        const app::Rect place = app::Rect::at(origin + point - rig.layout().board_corner, {1, 1});
        values.push_back(luminance_of(frame.pixel(rig.layout().board_pixels(place).centre())));
    }
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

std::vector<Point> whole_tile() {
    std::vector<Point> points;
    for (int y = 0; y < app::tile_size; ++y) {
        for (int x = 0; x < app::tile_size; ++x) {
            points.push_back({x, y});
        }
    }
    return points;
}

/// Between a sprite's outline in `frame` and its tile in `empty`.
double contrast_of(Rig& rig, const app::DrawnSprite& drawn, const app::Image& frame,
                   const app::Image& empty) {
    const Point corner = rig.layout().board_corner;
    const Point tile = corner + (drawn.at - corner) / app::tile_size * app::tile_size;
    const double floor = median_luminance(rig, empty, tile, whole_tile());
    const double edge =
        median_luminance(rig, frame, drawn.at, edge_of(shape_of(*drawn.sprite, drawn.frame)));
    return (floor + 0.05) / (edge + 0.05);
}

} // namespace

// These three need the sheets, so tests/CMakeLists.txt lists them by themselves.
TEST_CASE("Calciumtrice's goblins and statues have 3:1 contrast with the floor", "[.sheets]") {
    const std::string art = "calciumtrice";
    Rig rig({"--art", art, "--board", "^...../....../....../....../....../.....g"});
    rig.wait(300);
    const app::Image empty = rig.game().capture();
    double least = 100;
    int measured = 0;
    for (const char* board : {"^#g#g#/#g#g#g/g#g#g#/#g#g#g/g#g#g#/#g#g#.",
                              "^g#g#g/g#g#g#/#g#g#g/g#g#g#/#g#g#g/g#g#g."}) {
        rig.relaunch({"--art", art, "--board", board});
        rig.wait(300);
        app::FrameLog log;
        const app::Image frame = rig.game().capture(0, &log);
        for (const app::DrawnSprite& drawn : log.world_sprites) {
            if (drawn.name == "pillar" || drawn.name.starts_with("goblin.")) {
                least = std::min(least, contrast_of(rig, drawn, frame, empty));
                ++measured;
            }
        }
    }
    CHECK(measured == 68);
    CHECK(least >= 3);
}

TEST_CASE("Every other piece in the Calciumtrice art has 3:1 contrast with the floor",
          "[.sheets]") {
    Rig rig({"--art", "calciumtrice", "--board", "^...../....../....../....../....../.....g"});
    rig.wait(300);
    const app::Image empty = rig.game().capture();
    const Piece piece = GENERATE(Piece::barrel, Piece::wolf, Piece::armoured, Piece::slinger,
                                 Piece::imp, Piece::king);
    Position board = parse_board("^...../....../....../....../....../.....g");
    for (const int tile : {3, 8, 17, 18, 27, 31}) {
        board.put(Tile(tile), piece);
    }
    rig.relaunch({"--art", "calciumtrice", "--board", format_position(board)});
    rig.wait(300);
    app::FrameLog log;
    const app::Image frame = rig.game().capture(0, &log);
    std::vector<double> contrasts;
    for (const app::DrawnSprite& drawn : log.world_sprites) {
        if (drawn.name.starts_with(app::figure_of(piece))) {
            contrasts.push_back(contrast_of(rig, drawn, frame, empty));
        }
    }
    CAPTURE(piece);
    REQUIRE(contrasts.size() == 6);
    CHECK(*std::min_element(contrasts.begin(), contrasts.end()) >= 3);
}

TEST_CASE("In every place of the Castle a goblin has 3:1 contrast on every tile", "[.sheets]") {
    const TempFolder assets;
    const int wing = GENERATE(0, 1, 2, 3, 4, 5, 6, 7, 8);
    const auto rig_with = [&](const std::string& board) {
        // The first room is given the board, and the place to be measured.
        std::string file(store::Assets::compiled_in().built_in("castle/wing-1.json").value());
        file.replace(file.find(format_position(campaign().room({}).board)), board.size(), board);
        file.replace(file.find("gatehouse"), 9,
                     wing < castle::wing_count ? campaign().wing(wing).place : "catacombs");
        assets.write("castle/wing-1.json", file);
        return os::Arguments{"--art", "calciumtrice", "--room",
                             "1-1",   "--assets",     os::to_text(assets.path())};
    };
    Rig rig(rig_with("^...../....../....../....../....../.....g"));
    rig.wait(300);
    const app::Image empty = rig.game().capture();
    rig.relaunch(rig_with("^ggggg/gggggg/gggggg/gggggg/gggggg/ggggg."));
    rig.wait(300);
    app::FrameLog log;
    const app::Image frame = rig.game().capture(0, &log);
    std::vector<double> contrasts;
    for (const app::DrawnSprite& drawn : log.world_sprites) {
        if (drawn.name.starts_with("goblin.")) {
            contrasts.push_back(contrast_of(rig, drawn, frame, empty));
        }
    }
    CAPTURE(wing);
    REQUIRE(contrasts.size() == 34);
    CHECK(*std::min_element(contrasts.begin(), contrasts.end()) >= 3);
}

TEST_CASE("No pillar hides any of a figure that stands behind it") {
    Rig rig;
    const store::Assets& assets = rig.game().context().assets;
    const app::Art usual(assets, GENERATE(true, false));
    const std::string place = GENERATE("", "gatehouse", "oubliettes", "kennels", "cellars",
                                       "barracks", "battlements", "powder", "throne", "catacombs");
    const app::Art art = place.empty() ? usual : usual.in_place(assets, place);
    const app::Sprite& pillar = art.sprite("pillar");
    const Point feet = app::feet_from_centre - Point{0, app::tile_size};
    for (int variant = 0; variant < pillar.frame_count(); ++variant) {
        std::vector<Point> top = shape_of(pillar, variant);
        std::erase_if(top, [](Point point) { return point.y >= 0; });
        for (const std::string kind : {"warrior.idle.", "goblin.idle."}) {
            for (const Direction way : all_directions) {
                const app::Sprite& figure = art.sprite(kind + std::string(app::name_of(way)));
                const std::vector<Point> shape = shape_of(figure, 0);
                CAPTURE(place, variant, figure.name, art.uses_calciumtrice());
                CHECK(std::count_if(top.begin(), top.end(),
                                    [&](Point point) { return holds(shape, point - feet); }) == 0);
            }
        }
    }
}

TEST_CASE("The faced tile's marker is drawn over every figure and pillar") {
    const char facing = GENERATE('^', 'v', '<', '>');
    const std::string board = std::string("....../..#.../.g") + facing + "g../..#.../....../......";
    Rig rig({"--art", GENERATE("calciumtrice", "builtin"), "--board", board});
    const Board start = parse_board(board);
    CHECK(rig.tiles_showing("marker") == TileSet{neighbour(start.warrior, start.facing).value()});
    bool is_marked = false;
    for (const app::DrawnSprite& drawn : rig.frame().world_sprites) {
        is_marked |= drawn.name == "marker";
        CHECK_FALSE((is_marked &&
                     (drawn.name == "pillar" || drawn.name.find(".idle.") != std::string::npos)));
    }
}

} // namespace backstep::test

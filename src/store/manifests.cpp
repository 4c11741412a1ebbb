#include "store/manifests.hpp"

#include "core/utf8.hpp"
#include "os/program.hpp"
#include "store/field.hpp"

namespace backstep::store {
namespace {

constexpr int manifest_version = 1;
constexpr int largest = 4096;

ImageSpec read_image(const Field& root) {
    const std::vector<int> size = root["size"].numbers(2, 1, largest);
    const std::string file = root["image"].text();
    if (file.find_first_of("/\\:") != std::string::npos) {
        root["image"].fail(msg("expected a file name without a folder"));
    }
    return {file, size[0], size[1]};
}

Cutout within(const ImageSpec& image, const Field& field, const Cutout& cutout) {
    if (cutout.x + cutout.width > image.width || cutout.y + cutout.height > image.height) {
        field.fail(msg("it reaches outside the image"));
    }
    return cutout;
}

Layer read_layer(const Field& field, const ImageSpec& image) {
    const std::vector<Field> items = field.items();
    if (items.empty() || !items.front().is_text()) {
        const std::vector<int> n = field.numbers(6, 0, largest);
        return within(image, field, {n[0], n[1], n[2], n[3], n[4], n[5]});
    }
    if (items.size() != 3 && items.size() != 5) {
        field.fail(msg("expected a name and two or four numbers"));
    }
    constexpr int most_repeats = 64;
    Inset inset{items[0].text(), items[1].number(0, largest), items[2].number(0, largest)};
    if (items.size() == 5) {
        inset.across = items[3].number(1, most_repeats);
        inset.down = items[4].number(1, most_repeats);
    }
    return inset;
}

std::vector<Layer> read_frame(const Field& field, const SpriteSpec& sprite,
                              const ImageSpec& image) {
    const std::vector<Field> items = field.items();
    if (items.empty() || !items.front().is_list()) {
        const std::vector<int> at = field.numbers(2, 0, largest);
        return {within(image, field, {at[0], at[1], sprite.width, sprite.height})};
    }
    std::vector<Layer> layers;
    layers.reserve(items.size());
    for (const Field& item : items) {
        layers.push_back(read_layer(item, image));
    }
    return layers;
}

SpriteSpec read_sprite(const Field& field, const ImageSpec& image) {
    const std::vector<int> size = field["size"].numbers(2, 1, largest);
    SpriteSpec sprite{size[0], size[1]};
    for (const Field& frame : field["frames"].items()) {
        sprite.frames.push_back(read_frame(frame, sprite, image));
    }
    if (sprite.frames.empty()) {
        field["frames"].fail(msg("expected at least one frame"));
    }
    if (field.has("anchor")) {
        const std::vector<int> anchor = field["anchor"].numbers(2, -largest, largest);
        sprite.anchor_x = anchor[0];
        sprite.anchor_y = anchor[1];
    }
    if (field.has("ms")) {
        sprite.durations_ms = field["ms"].numbers(sprite.frames.size(), 1, 60'000);
    }
    if (field.has("impact")) {
        sprite.impact = field["impact"].number(0, static_cast<int>(sprite.frames.size()) - 1);
    }
    if (field.has("tint")) {
        const std::vector<int> tint = field["tint"].numbers(3, 0, 4 * 255);
        sprite.tint = {tint[0], tint[1], tint[2]};
    }
    sprite.loops = field.has("loop") && field["loop"].flag();
    sprite.is_outlined = field.has("outline") && field["outline"].flag();
    return sprite;
}

RoomSpec read_room(const Field& field) {
    const auto colour = [&field](const char* key) {
        const std::vector<int> channels = field[key].numbers(3, 0, 255);
        return std::array{channels[0], channels[1], channels[2]};
    };
    const auto fittings = [&field](const char* key) {
        std::vector<RoomSpec::Fitting> list;
        for (const Field& one : field.items_of(key)) {
            const std::vector<int> at = one["at"].numbers(2, -largest, largest);
            list.push_back({one["sprite"].text(), at[0], at[1]});
        }
        return list;
    };
    RoomSpec room{colour("ambient"),  colour("lamplight"),
                  colour("glow"),     field["reach"].number(1, largest),
                  fittings("lamps"),  fittings("flames"),
                  fittings("details")};
    for (const Field& one : field.items_of("drifts")) {
        const std::vector<int> step = one["step"].numbers(2, -64, 64);
        room.drifts.push_back(
            {one["sprite"].text(), one["count"].number(1, 400), step[0], step[1]});
    }
    return room;
}

} // namespace

SheetManifest parse_sheet_manifest(std::string_view text) {
    const Field root = Field::document(text, manifest_version);
    SheetManifest sheet{read_image(root)};
    for (const auto& [name, field] : root["sprites"].members()) {
        SpriteSpec sprite = read_sprite(
            field.has("like") ? root["sprites"][field["like"].text()] : field, sheet.image);
        sprite.mirrored = field.has("mirror") && field["mirror"].flag();
        sheet.sprites.emplace(name, std::move(sprite));
    }
    if (root.has("room")) {
        sheet.room = read_room(root["room"]);
    }
    return sheet;
}

FontManifest parse_font_manifest(std::string_view text) {
    const Field root = Field::document(text, manifest_version);
    FontManifest font{read_image(root), root["height"].number(1, 64)};
    font.headroom = root.number_or("headroom", 0, 0, font.height - 1);
    for (const auto& [code, field] : root["glyphs"].members()) {
        const std::vector<int> n = field.numbers(3, 0, largest);
        try {
            font.glyphs.emplace(static_cast<char32_t>(os::parse_number("key", code, 0, 0x10FFFF)),
                                within(font.image, field, {n[0], n[1], n[2], font.height}));
        } catch (const os::BadInput& error) {
            field.fail(message_of(error));
        }
    }
    for (const Field& field : root.items_of("composed")) {
        const std::vector<int> n = field.numbers(3, 0, 0x10FFFF);
        font.composed[{static_cast<char32_t>(n[0]), static_cast<char32_t>(n[1])}] =
            static_cast<char32_t>(n[2]);
    }
    if (!font.glyphs.contains(replacement_character)) {
        root["glyphs"].fail(msg("65533, which stands in for missing glyphs, is missing"));
    }
    return font;
}

} // namespace backstep::store

#include "app/draw/art.hpp"

#include "app/draw/calciumtrice.hpp"
#include "app/draw/composing.hpp"
#include "store/save_files.hpp"

#include <optional>

namespace backstep::app {
namespace {

/// Loads a manifest with its picture. If no picture fits a replacement manifest, the next manifest
/// of that name is tried.
template <typename Parse, typename Use>
void load_pair(const store::Assets& assets, const std::string& manifest_name,
               const std::string& image_folder, const Parse& parse, const Use& use) {
    assets.load(manifest_name, [&](std::string_view text) {
        auto manifest = parse(text);
        const Point size{manifest.image.width, manifest.image.height};
        std::shared_ptr<const Sheet> sheet;
        assets.load(image_folder + manifest.image.file, [&](std::string_view bytes) {
            const auto make = [png = std::string(bytes), size] {
                return Image::from_png(png, size);
            };
            sheet = std::make_shared<const Sheet>(make, make());
        });
        if (sheet) {
            use(std::move(manifest), sheet);
        } else if (image_folder != store::calciumtrice_folder) {
            throw Fault<std::runtime_error>(msg("no picture fits it"));
        }
    });
}

std::shared_ptr<const Font> load_font(const store::Assets& assets, const std::string& name) {
    std::shared_ptr<const Font> font;
    load_pair(assets, "art/fonts/" + name + ".json", "art/fonts/", store::parse_font_manifest,
              [&font](store::FontManifest manifest, const std::shared_ptr<const Sheet>& sheet) {
                  font = std::make_shared<const Font>(std::move(manifest), sheet);
              });
    if (!font) {
        throw std::runtime_error("the font " + name + " is missing from this build");
    }
    return font;
}

/// Adds all of a manifest's sprites to `set`, or throws and adds none. An inset may name a sprite
/// of the manifest that has no insets itself, or one of `props`.
void add_sprites(Art::Sprites& set, const store::SheetManifest& manifest,
                 const std::shared_ptr<const Sheet>& sheet, const Art::Sprites& props) {
    std::map<std::string, Sprite> added;
    std::map<std::string, Sprite> with_insets;
    const auto find = [&](const std::string& name) {
        if (!added.contains(name) && !props.contains(name)) {
            throw Fault<std::runtime_error>(msg("no sprite is called {name}", {{"name", name}}));
        }
        return added.contains(name) ? added.at(name) : *props.at(name);
    };
    for (const auto& [name, spec] : manifest.sprites) {
        Sprite recipe{spec, sheet, name, sheet};
        if (has_insets(recipe.spec)) {
            with_insets.emplace(name, std::move(recipe));
        } else {
            added.emplace(name, composed(std::move(recipe), find));
        }
    }
    for (auto& [name, sprite] : with_insets) {
        sprite = composed(std::move(sprite), find);
    }
    added.merge(with_insets);
    for (auto& [name, sprite] : added) {
        set.insert_or_assign(name, std::make_shared<const Sprite>(std::move(sprite)));
    }
}

/// Returns the manifest's room, if it has one.
std::optional<store::RoomSpec> add_sheet(Art::Sprites& set, const store::Assets& assets,
                                         const std::string& manifest_name,
                                         const std::string& image_folder,
                                         const Art::Sprites& props) {
    std::optional<store::RoomSpec> room;
    load_pair(assets, manifest_name, image_folder, store::parse_sheet_manifest,
              [&](const store::SheetManifest& manifest, const std::shared_ptr<const Sheet>& sheet) {
                  add_sprites(set, manifest, sheet, props);
                  room = manifest.room;
              });
    return room;
}

Art::Sprites load_built_in(const store::Assets& assets) {
    const std::string folder = "art/builtin/";
    Art::Sprites set;
    for (const std::string& name : assets.names(folder, ".json")) {
        // Load the built-in sheet first, to supply any sprites that a replacement leaves out.
        store::SheetManifest own = store::parse_sheet_manifest(assets.built_in(name).value());
        const std::string picture = folder + own.image.file;
        const std::optional<std::string_view> png = assets.built_in(picture);
        const Point size{own.image.width, own.image.height};
        // In a browser, a picture that is still on its way is blank.
        add_sprites(set, own, std::make_shared<const Sheet>([png, size] {
                        return png ? Image::from_png(*png, size) : Image(size);
                    }),
                    set);
        if (assets.is_replaced(name) || assets.is_replaced(picture)) {
            add_sheet(set, assets, name, folder, set);
        }
    }
    return set;
}

Art::Sprites load_calciumtrice(const store::Assets& assets, const Art::Sprites& props) {
    Art::Sprites set;
    for (const std::string& name : calciumtrice_manifests(assets)) {
        add_sheet(set, assets, name, store::calciumtrice_folder, props);
    }
    return set;
}

} // namespace

Art::Art(const store::Assets& assets, bool wants_calciumtrice)
    : built_in_(std::make_shared<const Sprites>(load_built_in(assets))),
      calciumtrice_(std::make_shared<const Sprites>(
          wants_calciumtrice ? load_calciumtrice(assets, *built_in_) : Sprites{})),
      text_(load_font(assets, "text")), heading_(load_font(assets, "heading")) {}

Art Art::built_in() const {
    Art plain = *this;
    plain.calciumtrice_ = std::make_shared<const Sprites>();
    return plain;
}

Art Art::in_place(const store::Assets& assets, const std::string& place) const {
    const std::string folder = "art/places/";
    Sprites set = *built_in_;
    add_sheet(set, assets, folder + place + ".json", folder, set);
    const bool has_tileset = calciumtrice_->contains("hall");
    std::optional<store::RoomSpec> room;
    if (!has_tileset) {
        room = add_sheet(set, assets, folder + place + ".builtin.json", folder, set);
    }
    for (const auto& [name, sprite] : *calciumtrice_) {
        set.insert_or_assign(name, sprite);
    }
    if (has_tileset) {
        room = add_sheet(set, assets, folder + place + ".calciumtrice.json",
                         store::calciumtrice_folder, set);
    }
    Art art = *this;
    (uses_calciumtrice() ? art.calciumtrice_ : art.built_in_) =
        std::make_shared<const Sprites>(std::move(set));
    art.room_ = room ? std::make_shared<const store::RoomSpec>(std::move(*room)) : nullptr;
    return art;
}

std::set<const Sheet*> Art::sheets() const {
    std::set<const Sheet*> sheets{&text_->sheet(), &text_->shadowed_sheet(), &heading_->sheet(),
                                  &heading_->shadowed_sheet()};
    for (const Sprites* set : {calciumtrice_.get(), built_in_.get()}) {
        for (const auto& [name, sprite] : *set) {
            sheets.insert({sprite->sheet.get(), sprite->source.get()});
        }
    }
    return sheets;
}

const Sprite& Art::sprite(std::string_view name) const {
    for (const Sprites* set : {calciumtrice_.get(), built_in_.get()}) {
        if (const auto found = set->find(name); found != set->end()) {
            return *found->second;
        }
    }
    throw std::out_of_range("no sprite is called " + std::string(name));
}

} // namespace backstep::app

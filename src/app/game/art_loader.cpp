#include "app/game/art_loader.hpp"

namespace backstep::app {

ArtLoader::ArtLoader(const store::Assets& assets, session::Pacing pacing,
                     std::function<bool()> wants_calciumtrice)
    : assets_(assets), wants_calciumtrice_(std::move(wants_calciumtrice)),
      worker_(session::Worker::make(pacing)) {
    in_background([this] {
        usual_.emplace(assets_, wants_calciumtrice_());
        for (const char* name : {"logo", "panel", "floor.light", "floor.dark", "hall", "shadow",
                                 "warrior.idle.down", "goblin.idle.down", "bones"}) {
            // The first frames need these.
            static_cast<void>(usual_->sprite_or(name, "wall.top").sheet->image());
        }
        room_.emplace();
    });
}

void ArtLoader::in_background(std::function<void()> job) {
    worker_->add([job = std::move(job)] {
        try {
            job();
        } catch (const std::exception&) {
            // What it should have made is missing, and is made again when it is needed.
        }
        SDL_TLSCleanup(); // SDL does this by itself only for threads that it created
        return true;
    });
}

void ArtLoader::finish_starting() {
    worker_->finish();
    if (!room_) {
        usual_.emplace(assets_, wants_calciumtrice_());
        room_.emplace();
    }
}

void ArtLoader::reload() {
    worker_->cancel();
    needs_ = {};
    place_name_.clear();
    place_.reset();
    arriving_.reset();
    usual_.emplace(assets_, wants_calciumtrice_());
}

ArtLoader::Place ArtLoader::load_place(const std::string& name) const {
    Art art = usual_art().in_place(assets_, name);
    auto lighting = art.room() ? std::make_shared<const Room::Lighting>(art.room()) : nullptr;
    return {std::move(art), std::move(lighting)};
}

void ArtLoader::ask_for(Needs needs, Display& display) {
    if (needs.is_built_in) {
        needs.place.clear();
    }
    if (needs == needs_) {
        return;
    }
    needs_ = std::move(needs);
    if (needs_.place.empty() || needs_.place == place_name_) {
        unpack_sprites(display);
        return;
    }
    display.forget_images();
    worker_->cancel();
    arriving_.reset();
    place_name_ = needs_.place;
    // Freeing the old place is slow too.
    in_background([this, name = place_name_, old = std::exchange(place_, {})]() mutable {
        old.reset();
        arriving_ = load_place(name);
    });
}

std::vector<const Sprite*> ArtLoader::sprites_wanted() const {
    const Art shown = art();
    std::vector<std::string> names = needs_.sprites;
    if (shown.room()) {
        const std::vector<std::string> of_room = Room::sprites_of(*shown.room());
        names.insert(names.end(), of_room.begin(), of_room.end());
    }
    std::vector<const Sprite*> sprites;
    for (const std::string& name : names) {
        if (shown.has(name)) {
            sprites.push_back(&shown.sprite(name));
        }
    }
    return sprites;
}

void ArtLoader::unpack_sprites(const Display& display) {
    for (const Sprite* sprite : sprites_wanted()) {
        if (const auto& sheet = sprite->sheet; !sheet->is_made() && !display.has_texture(*sheet)) {
            in_background([sheet] { static_cast<void>(sheet->image()); });
        }
    }
}

void ArtLoader::take_place(const Display& display) {
    place_ = arriving_ ? std::exchange(arriving_, {}) : load_place(place_name_);
    room_.value().light_places_with(place_.value().lighting);
    unpack_sprites(display);
}

bool ArtLoader::is_ready(const Display& display) {
    if (is_place_missing() && worker_->wait({})) {
        take_place(display);
    }
    return !is_place_missing() && worker_->wait({});
}

void ArtLoader::finish(const Display& display) {
    worker_->finish();
    if (is_place_missing()) {
        take_place(display);
        worker_->finish();
    }
}

Art ArtLoader::art() const {
    if (needs_.is_built_in) {
        return usual_art().built_in();
    }
    return !needs_.place.empty() && place_ ? place_->art : usual_art();
}

void ArtLoader::make_textures_of_title(Display& display) const {
    const Art& art = usual_art();
    display.make_texture(*art.sprite("logo").sheet);
    display.make_texture(*art.sprite("panel").sheet);
    display.make_texture(art.font(Face::text).sheet());
    display.make_texture(art.font(Face::text).shadowed_sheet());
}

bool ArtLoader::make_a_large_texture(Display& display) const {
    constexpr int large = 256 * 256;
    for (const Sprite* sprite : sprites_wanted()) {
        if (sprite->size().x * sprite->size().y > large && display.make_texture(*sprite->sheet)) {
            return true;
        }
    }
    return art().room() && display.make_texture(place_.value().lighting->light);
}

void ArtLoader::free_spare_pixels(const Display& display) const {
    std::set<const Sheet*> spare = usual_art().sheets();
    if (place_) {
        spare.merge(place_->art.sheets());
    }
    for (const Sprite* sprite : sprites_wanted()) {
        if (!display.has_texture(*sprite->sheet)) {
            spare.erase(sprite->sheet.get());
        }
    }
    for (const Sheet* sheet : spare) {
        sheet->free_pixels();
    }
}

} // namespace backstep::app

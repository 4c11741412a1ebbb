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

bool ArtLoader::ask_for(Needs needs) {
    if (needs.is_built_in) {
        needs.place.clear();
    }
    if (needs == needs_) {
        return false;
    }
    needs_ = std::move(needs);
    if (needs_.place.empty() || needs_.place == place_name_) {
        unpack_sprites();
        return false;
    }
    worker_->cancel();
    arriving_.reset();
    place_name_ = needs_.place;
    // Freeing the old place is slow too.
    in_background([this, name = place_name_, old = std::exchange(place_, {})]() mutable {
        old.reset();
        arriving_ = load_place(name);
    });
    return true;
}

std::vector<std::string> ArtLoader::sprites_wanted(const Art& art) const {
    std::vector<std::string> names = needs_.sprites;
    if (art.room()) {
        const std::vector<std::string> of_room = Room::sprites_of(*art.room());
        names.insert(names.end(), of_room.begin(), of_room.end());
    }
    std::erase_if(names, [&art](const std::string& name) { return !art.has(name); });
    return names;
}

void ArtLoader::unpack_sprites() {
    const Art shown = art();
    for (const std::string& name : sprites_wanted(shown)) {
        if (const auto& sheet = shown.sprite(name).sheet; !sheet->is_made()) {
            in_background([sheet] { static_cast<void>(sheet->image()); });
        }
    }
}

void ArtLoader::take_place() {
    place_ = arriving_ ? std::exchange(arriving_, {}) : load_place(place_name_);
    room_.value().light_places_with(place_.value().lighting);
    unpack_sprites();
}

bool ArtLoader::is_ready() {
    if (is_place_missing() && worker_->wait({})) {
        take_place();
    }
    return !is_place_missing() && worker_->wait({});
}

void ArtLoader::finish() {
    worker_->finish();
    if (is_place_missing()) {
        take_place();
        worker_->finish();
    }
}

Art ArtLoader::art() const {
    if (needs_.is_built_in) {
        return usual_art().built_in();
    }
    return !needs_.place.empty() && place_ ? place_->art : usual_art();
}

std::vector<const Image*> ArtLoader::pictures_of_title() const {
    const Art& art = usual_art();
    const Font& font = art.font(Face::text);
    return {&art.sprite("logo").sheet->image(), &art.sprite("panel").sheet->image(), &font.image(),
            &font.shadowed_image()};
}

std::vector<const Image*> ArtLoader::large_pictures() const {
    constexpr int large = 256 * 256;
    const Art shown = art();
    std::vector<const Image*> pictures;
    for (const std::string& name : sprites_wanted(shown)) {
        if (const Sprite& sprite = shown.sprite(name); sprite.size().x * sprite.size().y > large) {
            pictures.push_back(&sprite.sheet->image());
        }
    }
    if (shown.room()) {
        pictures.push_back(&place_.value().lighting->light);
    }
    return pictures;
}

} // namespace backstep::app

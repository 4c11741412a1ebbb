#include "app/draw/sheet_loader.hpp"

namespace backstep::app {

void SheetLoader::tick(const Art& art, std::vector<std::string> sprites) {
    if (!sprites.empty() && sprites != asked_for_) {
        asked_for_ = std::move(sprites);
        worker_ = worker_ ? std::move(worker_) : session::Worker::make(pacing_);
        const Art built_in = art.built_in();
        for (const std::string& name : asked_for_) {
            if (built_in.has(name)) {
                worker_->add([sheet = built_in.sprite(name).sheet] {
                    try {
                        static_cast<void>(sheet->image());
                    } catch (const std::exception&) {
                        // Drawing the sheet tries again, and reports the error.
                    }
                    SDL_TLSCleanup(); // SDL does this by itself only for threads that it created
                    return true;
                });
            }
        }
    }
    if (worker_) {
        worker_->wait({});
    }
}

} // namespace backstep::app

#include "app/platform/sheet.hpp"

namespace backstep::app {

Sheet::Sheet(std::function<Image()> make, std::optional<Image> made)
    : make_(std::move(make)),
      image_(made ? std::make_shared<const Image>(std::move(*made)) : nullptr) {}

std::shared_ptr<const Image> Sheet::image() const {
    const std::lock_guard lock(making_);
    if (!image_) {
        image_ = std::make_shared<const Image>(make_());
    }
    return image_;
}

bool Sheet::is_made() const {
    const std::unique_lock lock(making_, std::try_to_lock);
    return lock.owns_lock() && image_;
}

void Sheet::free_pixels() const {
    constexpr std::size_t small = std::size_t{256} * 128;
    const std::unique_lock lock(making_, std::try_to_lock);
    if (lock.owns_lock() && image_ && image_->pixels().size() > small) {
        image_.reset();
    }
    if (silhouette_) {
        silhouette_->free_pixels();
    }
}

const Sheet& Sheet::silhouette() const {
    if (!silhouette_) {
        silhouette_ = std::make_unique<const Sheet>([this] { return image()->silhouette(); });
    }
    return *silhouette_;
}

} // namespace backstep::app

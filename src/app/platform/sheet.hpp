#pragma once

#include "app/platform/image.hpp"

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace backstep::app {

/// A picture whose pixels are made when they are first needed, since most of the art is only for
/// Descent, and may be freed once a texture holds them. Any thread may use it, except `silhouette`.
class Sheet {
public:
    /// `make` must give the same pixels each time. `made` is them, if they are at hand already.
    explicit Sheet(std::function<Image()> make, std::optional<Image> made = {});

    [[nodiscard]] std::shared_ptr<const Image> image() const;
    /// Whether `image` would return at once.
    [[nodiscard]] bool is_made() const;
    /// Does nothing to a picture so small that freeing it is not worth making it again.
    void free_pixels() const;
    [[nodiscard]] const Image& silhouette() const;
    /// Unlike its image's, this stays the same when the pixels are made again.
    [[nodiscard]] std::uint64_t id() const { return id_; }

private:
    std::function<Image()> make_;
    std::uint64_t id_ = new_picture_id();
    mutable std::mutex making_;
    mutable std::shared_ptr<const Image> image_;
    mutable std::optional<Image> silhouette_;
};

} // namespace backstep::app

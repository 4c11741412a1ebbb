#pragma once

#include "app/platform/image.hpp"

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace backstep::app {

/// A picture whose pixels are made when they are first needed, since most of the art is only for
/// Descent, and may be freed once a texture holds them. Any thread may call `image` and `is_made`.
class Sheet {
public:
    /// `make` must give the same pixels each time. `made` is them, if they are at hand already.
    explicit Sheet(std::function<Image()> make, std::optional<Image> made = {});

    [[nodiscard]] std::shared_ptr<const Image> image() const;
    /// Whether `image` would return at once.
    [[nodiscard]] bool is_made() const;
    /// Frees the pixels of the picture and of its silhouette. A small picture keeps them, since
    /// it is not worth making again.
    void free_pixels() const;
    [[nodiscard]] const Sheet& silhouette() const;
    /// Unlike its image's, this stays the same when the pixels are made again.
    [[nodiscard]] std::uint64_t id() const { return id_; }

private:
    std::function<Image()> make_;
    std::uint64_t id_ = new_picture_id();
    mutable std::mutex making_;
    mutable std::shared_ptr<const Image> image_;
    mutable std::unique_ptr<const Sheet> silhouette_;
};

} // namespace backstep::app

#pragma once

#include "app/platform/sdl.hpp"

namespace backstep::app {

/// A shared library that the game can do without, and so loads as it runs.
class Library {
public:
    /// Throws SdlError, as `function` does.
    explicit Library(const char* name) : handle_(checked(SDL_LoadObject(name), verbatim(name))) {}

    template <typename Signature>
    [[nodiscard]] Signature* function(const char* name) const {
        return reinterpret_cast<Signature*>(
            checked(SDL_LoadFunction(handle_.get(), name), verbatim(name)));
    }

private:
    Handle<void, SDL_UnloadObject> handle_;
};

} // namespace backstep::app

// What every scene may use. Most parts are only forward-declared, so a scene includes the headers
// that it needs.
#pragma once

#include "app/draw/hotspots.hpp"
#include "app/ui/layout.hpp"

namespace backstep::progress {
struct Settings;
}
namespace backstep::store {
class Assets;
}
namespace backstep::session {
class Achievements;
class DescentSession;
class EditorSession;
class Notices;
class PackLibrary;
class PuzzleSession;
class Session;
} // namespace backstep::session

namespace backstep::app {

class Audio;
class Controls;
class Narrator;
class Room;
struct Motion;
struct HostServices;

using session::DescentSession;
using session::EditorSession;
using session::Notices;
using session::PackLibrary;
using session::PuzzleSession;

struct Context {
    session::Session& session;
    const Controls& controls;
    Audio& audio;
    Notices& notices;
    Narrator& narrator;
    const store::Assets& assets;
    const Room& room;
    const HostServices& services;
    /// The layout and the hotspots of the last frame drawn.
    Layout layout;
    Hotspots hotspots;
    /// The time of the last tick.
    Millis now = 0;

    /// Changes take effect, and are saved, after the current input has been handled.
    [[nodiscard]] progress::Settings& settings() const;
    [[nodiscard]] PuzzleSession& puzzles() const;
    [[nodiscard]] EditorSession& editor() const;
    [[nodiscard]] PackLibrary& packs() const;
    [[nodiscard]] DescentSession& descent() const;
    [[nodiscard]] const session::Achievements& achievements() const;
    [[nodiscard]] Motion motion() const;
};

} // namespace backstep::app

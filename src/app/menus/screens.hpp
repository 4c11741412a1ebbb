#pragma once

#include "app/shell/screen.hpp"

namespace backstep::app {

ScenePointer make_title_scene(Context& context);
ScenePointer make_puzzles_scene(Context& context);
ScenePointer make_more_scene(Context& context);
ScenePointer make_statistics_scene(Context& context);
ScenePointer make_settings_scene(Context& context);
ScenePointer make_aid_settings_scene(Context& context);
ScenePointer make_keys_scene(Context& context);
ScenePointer make_gamepad_scene(Context& context);
ScenePointer make_notices_scene(Context& context);
ScenePointer make_how_to_play_scene(Context& context);
ScenePointer make_transfer_scene(Context& context);
ScenePointer make_credits_scene(Context& context);

} // namespace backstep::app

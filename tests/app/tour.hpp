// Visiting every screen, and finding what is wrong with one.
#pragma once

#include "app/rig.hpp"

namespace backstep::test {

/// Shows every screen, and each page, class and menu item of it, and calls `check` with a name for
/// each. The rig must work in slices. `arguments` are added to each start.
void tour_every_screen(Rig& rig, const std::function<void(std::string_view)>& check,
                       const os::Arguments& arguments = {});

/// A small screen has no room beside a page, so a notice may cover some of it for a moment.
void wait_out_notices(Rig& rig);

/// What is wrong with the text on screen, if anything.
std::vector<std::string> text_faults(Rig& rig, bool may_be_english = true);

} // namespace backstep::test

// What the game says over a puzzle. Words in brackets become buttons and icons.
#pragma once

#include "app/shell/context.hpp"
#include "castle/plans.hpp"
#include "progress/profile.hpp"
#include "progress/records.hpp"

#include <string>

namespace backstep::app {

/// The line to show when there is nothing else to say: a teaching level's lesson, or a word about
/// the puzzle before its first move. May be empty.
std::string introduction_to(const PuzzleSession& puzzles, bool is_for_mouse);

/// A rule that has just decided where a goblin went.
struct RuleAtWork {
    progress::Lesson lesson;
    castle::Obstruction obstruction;
};

/// The first such rule of a turn that is not among those `learnt`.
std::optional<RuleAtWork> find_rule_to_teach(const castle::Turn& turn,
                                             const std::set<progress::Lesson>& learnt);
std::string explain(progress::Lesson lesson);
std::string explain_aloud(const RuleAtWork& rule);

/// Whether it is one of the three teaching levels or rooms, where a mistake is pointed out at once.
bool has_lesson(const progress::PuzzleId& id);

} // namespace backstep::app

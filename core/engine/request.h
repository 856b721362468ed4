#pragma once

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/engine/scenario.h"

#include <algorithm>

namespace rigfit {

enum class Arrivals : std::uint8_t { Staggered, Together };
constexpr Names<Arrivals, 2> arrivalsNames{{"staggered", "together"}};

/// What is written, which decides how often a drafted token is right.
enum class Task : std::uint8_t { Code, Mixed, Prose };
constexpr Names<Task, 3> taskNames{{"code", "mixed", "prose"}};

/// What one user sends. It ends at the context.
struct Request {
    Tokens cached; ///< what lies before the prompt
    Tokens prompt;
    Tokens answer;

    bool operator==(const Request&) const = default;
};

/// The scenario's lengths. Where the context is too short for them, those that were not given shrink first.
Request requestOf(const Scenario& scenario, Tokens context);

/// The least context that holds the request as it was given.
Tokens lengthAsked(const Scenario& scenario);

Arrivals arrivalsOf(const Scenario& scenario);
Task taskOf(const Scenario& scenario);

/// What users ask of a server. Every engine takes these settings, and no program's command line has them.
namespace demand {

inline constexpr Setting prompt{.key = "prompt_tokens",
                                .kind = SettingKind::TokenCount,
                                .least = 1,
                                .most = limits::context.real(),
                                .usualFor = [](const Scenario&) { return 2048.0; }};

inline constexpr Setting answer{.key = "answer_tokens",
                                .kind = SettingKind::TokenCount,
                                .least = 1,
                                .most = limits::context.real(),
                                .usualFor = [](const Scenario&) { return 512.0; }};

inline constexpr Setting arrivals{
    .key = "arrivals", .kind = SettingKind::Choice, .choices = arrivalsNames.spellings, .usual = 0};

inline constexpr Setting task{
    .key = "task", .kind = SettingKind::Choice, .most = 2, .choices = taskNames.spellings, .usual = 1};

/// tok/s for each user, below which nothing is recommended. A rig search lists slower rigs only while it is not given.
inline constexpr Setting minSpeed{.key = "min_speed",
                                  .kind = SettingKind::Number,
                                  .most = limits::speed,
                                  .usualFor = [](const Scenario&) { return 10.0; }};

/// Seconds. The default is about as long as a person keeps their attention on a task.
inline constexpr Setting maxFirstToken{.key = "max_first_token",
                                       .kind = SettingKind::Number,
                                       .least = limits::leastWait,
                                       .most = limits::wait,
                                       .usualFor = [](const Scenario&) { return 10.0; }};

inline constexpr std::array settings{&prompt, &answer, &arrivals, &task, &minSpeed, &maxFirstToken};

/// An engine's own settings, and then these.
template <typename... Own>
constexpr auto after(const Own*... own)
{
    std::array<const Setting*, sizeof...(own) + settings.size()> all{own...};
    std::ranges::copy(settings, all.begin() + sizeof...(own));
    return all;
}

} // namespace demand

} // namespace rigfit

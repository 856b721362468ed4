#include "core/plan/launch.h"

namespace rigfit {

Command commandFor(const Program& program, const Outcome& outcome)
{
    if (outcome.plan.obstacle)
        throw Error(*outcome.plan.obstacle);
    return program.write(outcome.scenario, outcome.plan.layout, outcome.plan.usage);
}

} // namespace rigfit

#include "core/plan/pastedcommand.h"

#include "core/engine/commonsettings.h"
#include "core/engine/enginemodel.h"
#include "core/engine/request.h"

#include <algorithm>

namespace rigfit {

PastedCommand::PastedCommand(const FoundCommand& found)
    : m_engine(*found.engine), m_reader(*found.reader), m_flags(found.command, m_reader.kinds),
      m_files(m_reader.files(m_flags))
{
}

bool PastedCommand::starts(const EngineModel& engine) const
{
    return std::ranges::count(engine.traits().programs, &m_reader, &Program::reader) > 0;
}

void PastedCommand::applyTo(Scenario& scenario)
{
    static constexpr Setting link = common::fastLinkWhere(nullptr);
    Settings assumptions; // the user's, of which no program knows
    for (const Setting* setting : demand::after(&link, &common::headroom, &common::overhead)) {
        if (const SettingValue* value = scenario.settings.find(*setting))
            assumptions.set(*setting, *value);
    }
    scenario.settings = assumptions;
    scenario.cache = {};
    useListedGpus(m_flags, "CUDA_VISIBLE_DEVICES HIP_VISIBLE_DEVICES ROCR_VISIBLE_DEVICES GGML_VK_VISIBLE_DEVICES",
                  scenario);
    m_reader.apply(m_flags, scenario);
}

void PastedCommand::settle(Scenario& scenario, bool mayChooseContext)
{
    if (m_reader.settle && starts(scenario.engine()))
        m_reader.settle(m_flags, scenario, mayChooseContext);
}

} // namespace rigfit

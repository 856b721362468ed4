#pragma once

#include "core/engine/enginemodel.h"

namespace rigfit {

/// The textbook: no padding, every weight on the GPUs, and overhead by the rule of thumb.
class GenericEngine : public EngineModel {
public:
    const EngineTraits& traits() const override;
    std::vector<Quant> quants(const Model& model) const override;
    bool loadsFormat(std::string_view checkpointFormat) const override;
    std::string defaultQuantName(const Model& model) const override;
    QuantAdvice quantAdvice(const Model& model) const override;

    void addNotes(const Scenario& scenario, const Usage& usage, std::vector<Note>& notes) const override;
    Layout place(const Scenario& scenario) const override;
    Usage allocate(const Scenario& scenario, const Layout& layout, Tokens context) const override;
    Execution execution(const Scenario& scenario) const override;
};

} // namespace rigfit

#pragma once

#include "core/engine/enginemodel.h"

namespace rigfit::vllm {

class VllmEngine : public EngineModel {
public:
    const EngineTraits& traits() const override;
    std::vector<Quant> quants(const Model& model) const override;
    bool loadsFormat(std::string_view checkpointFormat) const override;
    std::string defaultQuantName(const Model& model) const override;
    QuantAdvice quantAdvice(const Model& model) const override;
    std::vector<std::optional<Attention>> cachesOf(const Model& model) const override;

    void validate(const Scenario& scenario) const override;
    void mend(Scenario& scenario) const override;
    void addNotes(const Scenario& scenario, const Usage& usage, std::vector<Note>& notes) const override;

    Layout place(const Scenario& scenario) const override;
    Usage allocate(const Scenario& scenario, const Layout& layout, Tokens context) const override;
    Execution execution(const Scenario& scenario) const override;
    Settings spelledOut(const Scenario& scenario, const Layout& layout, const Usage& usage) const override;

    std::optional<Scenario> onEveryGpu(const Scenario& scenario) const override;

private:
    std::optional<Error> ownObstacle(const Scenario& scenario) const override;
};

} // namespace rigfit::vllm

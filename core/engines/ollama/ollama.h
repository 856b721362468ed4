#pragma once

#include "core/engines/llamacpp/llamacpp.h"

namespace rigfit::ollama {

/// llama.cpp with Ollama's defaults. It loads and sizes models as llama.cpp does.
class OllamaEngine : public llamacpp::LlamaCppEngine {
public:
    const EngineTraits& traits() const override;
    std::optional<VisionTower> ownProjector(const Model& model) const override;

    void validate(const Scenario& scenario) const override;
    void mend(Scenario& scenario) const override;
    void addNotes(const Scenario& scenario, const Usage& usage, std::vector<Note>& notes) const override;

    Layout place(const Scenario& scenario) const override;
    Usage allocate(const Scenario& scenario, const Layout& layout, Tokens context) const override;
    Execution execution(const Scenario& scenario) const override;
    CacheSize cellsOf(const Scenario& scenario, const CacheKind& kind) const override;
    Settings spelledOut(const Scenario& scenario, const Layout& layout, const Usage& usage) const override;
    std::vector<Note> choices(const Scenario& scenario, const Layout& layout) const override;

    std::optional<Scenario> placedAutomatically(const Scenario& scenario) const override;
    bool placesItself(const Scenario& scenario) const override;
    bool canHold(const Scenario& scenario, Verdict worst) const override;

private:
    std::optional<Error> ownObstacle(const Scenario& scenario) const override;
};

} // namespace rigfit::ollama

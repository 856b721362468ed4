#include "core/engines/llamacpp/overrides.h"

#include "core/engines/llamacpp/tensorpattern.h"

#include <algorithm>
#include <limits>

namespace rigfit::llamacpp {

namespace {

constexpr std::string_view overrideFlag = "ot override-tensor LLAMA_ARG_OVERRIDE_TENSOR";
constexpr std::array expertMatrices{"ffn_gate_exps", "ffn_up_exps", "ffn_down_exps"};

/// The rules of -ot, of which the first that matches a tensor places it.
class Overrides {
public:
    Overrides(const std::vector<std::string>& values, std::size_t gpus)
    {
        constexpr std::size_t mostText = 4096; // bounds the time
        std::size_t length = 0;
        for (const std::string& value : values) {
            for (const std::string_view rule : split(value, ',')) {
                const std::string_view pattern = rule.substr(0, rule.find('='));
                const auto buffer = after(rule, "=");
                length += rule.size() + 1;
                const bool isRead = buffer && length <= mostText && findsPattern(pattern, "").has_value();
                const bool toRam = isRead && isListed(*buffer, "CPU* *_Host");
                if (isRead)
                    m_rules.push_back({std::string(pattern), toRam});
                // A plan cannot move a tensor from one GPU to another.
                m_allRead = m_allRead && isRead && (toRam || (gpus == 1 && buffer->ends_with('0')));
            }
        }
    }

    bool allRead() const { return m_allRead; }

    bool movesToRam(const std::string& tensor) const
    {
        const auto first = std::ranges::find_if(
            m_rules, [&](const Rule& rule) { return findsPattern(rule.pattern, tensor).value_or(false); });
        return first != m_rules.end() && first->toRam;
    }

    template <typename Tensors>
    Count movedOf(Count layer, const Tensors& tensors) const
    {
        return std::ranges::count_if(tensors, [&](const char* tensor) {
            return movesToRam("blk." + std::to_string(layer) + '.' + tensor + ".weight");
        });
    }

private:
    struct Rule {
        std::string pattern;
        bool toRam;
    };

    std::vector<Rule> m_rules;
    bool m_allRead = true;
};

bool movesMoreThanExperts(const Overrides& overrides, const SizedModel& sized)
{
    constexpr std::array attention{"attn_q", "attn_k", "attn_v", "attn_qkv", "attn_output", "ssm_out"};
    constexpr std::array dense{"ffn_gate", "ffn_up", "ffn_down"};
    constexpr std::array shared{"ffn_gate_shexp", "ffn_up_shexp", "ffn_down_shexp"};
    for (Count layer = 0; layer < std::ssize(sized.layers); ++layer) {
        const bool routes = !sized.layers[layer].experts.bytes.isZero();
        if (overrides.movedOf(layer, attention) + overrides.movedOf(layer, routes ? shared : dense) > 0)
            return true;
    }
    return overrides.movesToRam("output.weight");
}

} // namespace

std::optional<Count> readExpertsInRam(Flags& flags, const Scenario& scenario)
{
    const SizedModel& sized = *scenario.sized;
    const Count layers = std::ssize(sized.layers);
    auto first = flags.count("ncmoe n-cpu-moe LLAMA_ARG_N_CPU_MOE", 0, std::numeric_limits<int>::max());
    if (flags.isOn("cmoe cpu-moe LLAMA_ARG_CPU_MOE").value_or(false))
        first = layers;
    const std::vector<std::string> rules = flags.texts(overrideFlag);
    if (rules.empty())
        return first > 0 ? std::optional(std::min(*first, layers)) : std::nullopt;

    const Overrides overrides(rules, scenario.rig.gpus.size());
    if (!overrides.allRead() || movesMoreThanExperts(overrides, sized))
        flags.decline(overrideFlag);

    constexpr Count whole = std::ssize(expertMatrices);
    std::vector<Count> withExperts;
    Count moved = 0;
    bool fromTheFirst = true;
    for (Count layer = 0; layer < layers; ++layer) {
        if (sized.layers[layer].experts.bytes.isZero() || !sized.layers[layer].loaded)
            continue;
        const Count matrices = layer < first ? whole : overrides.movedOf(layer, expertMatrices);
        fromTheFirst =
            fromTheFirst && (matrices == 0 || (matrices == whole && moved == whole * std::ssize(withExperts)));
        moved += matrices;
        withExperts.push_back(layer);
    }
    // Rounded down, which leaves the GPUs no less than they would hold.
    const Count equivalent = moved < whole ? 0 : withExperts[(moved / whole) - 1] + 1;
    if (!fromTheFirst)
        flags.addNote({Caveat::ExpertsAsFirstLayers, {equivalent}});
    return equivalent;
}

} // namespace rigfit::llamacpp

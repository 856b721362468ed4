#include "core/formats/config/reading.h"

#include "core/base/text.h"
#include "core/formats/config/checkpointformat.h"
#include "core/formats/config/inferredlayer.h"
#include "core/formats/config/modelbuilder.h"
#include "core/formats/config/refusals.h"
#include "core/formats/config/ropereader.h"
#include "core/formats/config/unreadkeys.h"
#include "core/formats/config/visionreader.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <tuple>

namespace rigfit::config {

namespace {

const Fields::Keys& tieKeys()
{
    static const Fields::Keys keys{"tie_word_embeddings", "tie_embedding"};
    return keys;
}

/// The sizes of experts are read for every family, but explain nothing where no layer got any.
void forgetUnusedExperts(const Json& config, const Model& model, Fields::Consulted& consulted)
{
    const bool hasAny = std::ranges::any_of(model.layers, &Layer::hasExperts);
    for (const auto& [key, value] : config.items()) {
        if (!hasAny && value > 1 && isListed(key, "*experts *experts_per_tok*"))
            consulted.erase(&value);
    }
}

/// Keeps the reading that agrees with the count and explains the most. Of equals, it keeps the first.
class Contest {
public:
    explicit Contest(const ConfigFile& file) : m_file(file) {}

    void enter(const ConfigReader& reader, std::span<const FamilyPart> parts, std::optional<bool> tied = {})
    {
        if (m_best && rankOf(*m_best) == Rank())
            return;
        try {
            if (Reading reading = readWith(m_file, reader, parts, tied); !m_best || rankOf(reading) < rankOf(*m_best))
                m_best = std::move(reading);
        } catch (const Error& error) {
            if (!m_firstError)
                m_firstError = error;
        }
    }

    Reading winner()
    {
        refuseUnknownMemory(m_best ? m_best->unexplained : m_file.written.keys(), m_file.modelType);
        // Without its experts, a model would come out at a small part of its size.
        if (m_best && std::ranges::any_of(m_best->unexplained, [](const std::string& key) {
                return std::ranges::count(expertCountKeys, key) > 0;
            }))
            throw Error(Fault::CannotInfer, {m_file.modelType.empty() ? "?" : m_file.modelType});
        if (m_best)
            return std::move(*m_best);
        // The key is one that the usual models have. This one may never have needed it.
        if (m_firstError->code() == Fault::KeyMissing && !m_file.modelType.empty())
            throw Error(Fault::CannotInfer, {m_file.modelType});
        throw m_firstError->code() == Fault::CannotSize ? Error(Fault::CannotSize, {m_file.modelType}) : *m_firstError;
    }

private:
    /// The keys that decide most of a model's size go before the number of the others.
    using Rank = std::tuple<bool, std::ptrdiff_t, std::size_t>;
    static Rank rankOf(const Reading& reading)
    {
        const auto isWeighty = [](const std::string& key) {
            return isListed(key, "*experts layer_types kv_lora_rank routed_expert_hidden_size");
        };
        return {!reading.agreesWithCount, std::ranges::count_if(reading.unexplained, isWeighty),
                reading.unexplained.size()};
    }

    const ConfigFile& m_file;
    std::optional<Reading> m_best;
    std::optional<Error> m_firstError;
};

} // namespace

Reading readWith(const ConfigFile& file, const ConfigReader& reader, std::span<const FamilyPart> parts,
                 std::optional<bool> tied)
{
    Json withDefaults = Json::parse(reader.defaults);
    // A wrapper's own class default says nothing about the checkpoint, so only a written key counts there.
    const bool saidTied = file.written.flag(tieKeys(), file.top.flag(tieKeys(), Fields(withDefaults).flag(tieKeys())));
    withDefaults.update(file.written.json());
    Fields::Consulted consulted;
    const Fields config(withDefaults, file.path, &consulted);

    Reading reading{buildModel(config, reader, tied.value_or(saidTied))};
    Model& model = reading.model;
    finish(model);
    forgetUnusedExperts(withDefaults, model, consulted);
    reading.unexplained = unexplainedKeys(withDefaults, consulted, parts, model);
    std::erase_if(reading.unexplained, [&](const std::string& key) {
        return withDefaults.contains(key) && !file.written.json().contains(key);
    });
    if (!model.isTied() && !namesGenerator(file.top))
        reading.unexplained.emplace_back("architectures");
    readCheckpointFormat(file.top, config, file.quantConfig, model);
    readRope(config, model);
    model.rope.inTextConfig = file.top.has("text_config");
    readVisionTower(file.top, model);
    reading.agreesWithCount = !file.count || file.count->agreesWith(model);
    return reading;
}

Reading inferReading(const ConfigFile& file, std::span<const Family> known)
{
    Contest contest(file);
    // Before version 5, transformers left the key out of a config where it was true.
    const bool omitsTie = file.top.text("transformers_version").starts_with("4.");
    const std::string_view defaults = omitsTie ? R"({"tie_word_embeddings": true})" : "{}";
    const ConfigReader usual{{}, defaults, buildInferredLayer, completeInferredModel};
    const ConfigReader regated{{}, defaults, buildInferredLayerRegated, completeInferredModel};
    contest.enter(usual, {});
    if (file.count) {
        contest.enter(regated, {});
        contest.enter(usual, {}, !omitsTie);
        contest.enter(regated, {}, !omitsTie);
    }
    for (const Family& family : known) {
        for (const ConfigReader& reader : family.readers)
            contest.enter(reader, family.parts);
    }
    return contest.winner();
}

} // namespace rigfit::config

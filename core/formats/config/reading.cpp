#include "core/formats/config/reading.h"

#include "core/formats/config/checkpointformat.h"
#include "core/formats/config/inferredlayer.h"
#include "core/formats/config/modelbuilder.h"
#include "core/formats/config/refusals.h"
#include "core/formats/config/ropereader.h"
#include "core/formats/config/unreadkeys.h"
#include "core/formats/config/visionreader.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace rigfit::config {

namespace {

const Fields::Keys& tieKeys()
{
    static const Fields::Keys keys{"tie_word_embeddings", "tie_embedding"};
    return keys;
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
        if (m_best)
            return std::move(*m_best);
        // The key is one that the usual models have. This one may never have needed it.
        if (m_firstError->code() == Fault::KeyMissing && !m_file.modelType.empty())
            throw Error(Fault::CannotInfer, {m_file.modelType});
        throw m_firstError->code() == Fault::CannotSize ? Error(Fault::CannotSize, {m_file.modelType}) : *m_firstError;
    }

private:
    using Rank = std::pair<bool, std::size_t>;
    static Rank rankOf(const Reading& reading) { return {!reading.agreesWithCount, reading.unexplained.size()}; }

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
    contest.enter({.defaults = defaults, .buildLayer = buildInferredLayer}, {});
    if (file.count) {
        contest.enter({.defaults = defaults, .buildLayer = buildInferredLayerRegated}, {});
        for (const auto build : {buildInferredLayer, buildInferredLayerRegated})
            contest.enter({.defaults = defaults, .buildLayer = build}, {}, !omitsTie);
    }
    for (const Family& family : known) {
        for (const ConfigReader& reader : family.readers)
            contest.enter(reader, family.parts);
    }
    return contest.winner();
}

} // namespace rigfit::config

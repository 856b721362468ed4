#include "core/formats/config/configreader.h"

#include "core/base/text.h"
#include "core/formats/config/mistralparams.h"
#include "core/formats/config/reading.h"
#include "core/formats/config/refusals.h"
#include "core/formats/unexplained.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace rigfit {

namespace {

using namespace config;

struct KnownReader {
    const Family& family;
    const ConfigReader& reader;
};

std::optional<KnownReader> readerOf(std::span<const Family> known, const std::string& modelType)
{
    for (const Family& family : known) {
        for (const ConfigReader& reader : family.readers) {
            if (std::ranges::count(reader.modelTypes, modelType) > 0)
                return KnownReader{family, reader};
        }
    }
    return std::nullopt;
}

std::string modelTypeOf(std::span<const Family> known, const Fields& top, const Fields& inner)
{
    const std::string outerType = top.text("model_type");
    const auto outer = readerOf(known, outerType);
    return outer && outer->reader.outranksInnerType ? outerType : inner.text("model_type", outerType);
}

} // namespace

Model readConfigAmong(std::span<const Family> known, std::string_view text, const BesideConfig& beside)
{
    const Json json = withUsualKeys(parseJson(text));
    if (!json.is_object())
        throw Error(Fault::NotAModel);
    const Fields top(json);
    const std::vector nests{"text_config", "llm_config", "language_config"};
    const auto nest = std::ranges::find_if(nests, [&](const char* key) { return top.has(key); });
    const auto nested = nest == nests.end() ? std::nullopt : top.optionalObject(*nest);
    const Fields& written = nested ? *nested : top;
    const ConfigFile file{top,
                          written,
                          nested ? std::string(*nest) + '.' : std::string(),
                          modelTypeOf(known, top, written),
                          beside.quantConfig,
                          beside.count};
    if (file.modelType.empty() && !written.has({"num_hidden_layers", "hidden_size", "architectures"}))
        throw Error(Fault::NotAModel);

    const auto own = readerOf(known, file.modelType);
    refuseEncoder(top, written, file.modelType, own.has_value());
    Reading reading = own ? readWith(file, own->reader, own->family.parts) : inferReading(file, known);
    Model& model = reading.model;
    // A reader names the family only where one model type stands for two.
    if (!own || model.family.empty())
        model.family = own ? own->family.architecture : std::string_view();
    if (!own)
        model.notes.insert(model.notes.begin(),
                           {Caveat::UnfamiliarArchitecture, {file.modelType.empty() ? "?" : file.modelType}});
    noteUnexplained(model, reading.unexplained);
    if (!reading.agreesWithCount)
        model.notes.push_back(
            {Caveat::ParametersDisagree, {plainNumber(std::round(real(beside.count->parameters) / 1e7) / 100) + 'B'}});
    return std::move(model);
}

Model readConfig(std::string_view text, const BesideConfig& beside)
{
    return readConfigAmong(families(), text, beside);
}

} // namespace rigfit
